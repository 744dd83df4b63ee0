package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestRowsOfVersion1KeepTheirGradesAndAreNotRebuilt(t *testing.T) {
	for _, name := range []string{"v1.sql", "v2.sql"} {
		w := newWorkspace(t)
		dump, err := os.ReadFile(filepath.Join(root, "store/testdata", name))
		w.must(err)
		w.query("old.db", string(dump))
		rows, old := w.query("old.db", "SELECT count(*) FROM puzzles"), w.query("old.db", "SELECT count(*) FROM puzzles WHERE recipe LIKE 'v1%'")
		if old == "0" {
			t.Fatalf("%s has no rows of version 1", name)
		}
		w.sh("corpus export --db old.db --with-duplicates --out old.jsonl")
		for _, input := range []string{"--db old.db", "old.jsonl"} {
			passed := fmt.Sprintf(`(?m): %s unique\n%s grades? not checked`, rows, old)
			if got := w.sh("verify " + input + " 2>&1"); !regexp.MustCompile(passed).MatchString(got) {
				t.Errorf("%s, verify %s:\n%s", name, input, got)
			}
			got := w.sh("verify --regenerate " + input + ` 2>&1 || echo "status $?"`)
			if !strings.Contains(got, fmt.Sprintf(": %s unique, %s not rebuilt\n", rows, old)) || !strings.HasSuffix(got, "status 3\n") ||
				!strings.Contains(got, "d94a373") || strings.Contains(got, "mismatch") {
				t.Errorf("%s, verify --regenerate %s:\n%s", name, input, got)
			}
		}
	}
}
