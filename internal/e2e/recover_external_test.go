//go:build external

package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// The sqlite3 on the PATH must have .recover, which not every build of it does.
func TestExternalThePrintedCommandsRecoverADamagedPart(t *testing.T) {
	const pageBytes = 4096
	w := newWorkspace(t)
	w.sh("batch --db whole.db --type shikaku --size 6 --seeds 1..400")
	w.query("whole.db", "PRAGMA secure_delete = OFF; DELETE FROM puzzles WHERE seed_number > 300")
	content, err := os.ReadFile(filepath.Join(w.dir, "whole.db"))
	w.must(err)
	for name, page := range map[string]int{"the header": 1, "the root of the puzzles": w.rootPage("whole.db", "puzzles")} {
		damaged := append([]byte(nil), content...)
		clear(damaged[(page-1)*pageBytes:][:pageBytes])
		w.sh("rm -f all.db a\\ part.db*")
		w.must(os.WriteFile(filepath.Join(w.dir, "a part.db"), damaged, 0o600))
		var commands []string
		for line := range strings.Lines(w.sh("! corpus merge --db all.db 'a part.db' 2>&1")) {
			if strings.HasPrefix(line, "  ") {
				commands = append(commands, line)
			}
		}
		w.sh(strings.Join(commands, "") + "corpus merge --db all.db 'a part.db.recovered' && verify --db all.db --regenerate")
		if got := w.query("all.db", "SELECT count(*) FROM verifications WHERE solver LIKE 'gophersat%' AND CAST(seed AS INTEGER) <= 300"); got != "300" {
			t.Errorf("without %s, %s rows came back", name, got)
		}
		if page > 1 { // the header also lists the pages of deleted rows
			w.sameRows("all.db", "whole.db")
		}
	}
}

func (w *workspace) rootPage(file, table string) int {
	w.Helper()
	page, err := strconv.Atoi(w.query(file, "SELECT rootpage FROM sqlite_schema WHERE name = '"+table+"'"))
	w.must(err)
	return page
}
