//go:build external

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
)

// These need no other program, but take too long for every run.

func TestExternalLongScripts(t *testing.T) { runScripts(t, "testdata/long") }

func TestExternalASeriesOfEveryType(t *testing.T) {
	newWorkspace(t).makeSeries("batch ", len(puzzle.Types()))
}

func TestExternalEveryTypeFitsA4AndA5(t *testing.T) {
	w := newWorkspace(t)
	w.sh("batch --size 6 --seed 1; corpus export --out list.jsonl; rm corpus.db")
	wrote := w.sh("for paper in a4 a5; do corpus book list.jsonl --paper $paper --out $paper.pdf 2>&1; done")
	if strings.Count(wrote, fmt.Sprint("wrote ", len(puzzle.Types()), " puzzles")) != 2 || strings.Count(wrote, "\n") != 2 {
		t.Errorf("the books lack puzzles, or come with warnings:\n%s", wrote)
	}
}

func TestExternalRepeatedKills(t *testing.T) { killAndResume(t, 3) }

func TestExternalAKilledMergeCarriesOn(t *testing.T) {
	w := newWorkspace(t)
	// A merge commits 10,000 rows at a time.
	w.sh("batch --type galaxies --size 4 --seeds 1..12000 --db part.db && cp part.db before")
	merge := w.start("corpus merge --db all.db part.db")
	w.waitUntil("the merge is under way", func() bool {
		log, err := os.Stat(filepath.Join(w.dir, "all.db-wal"))
		return err == nil && log.Size() > 1<<20 || isGone(merge.Process.Pid)
	})
	_ = merge.Process.Kill()
	_ = merge.Wait()
	w.sh("corpus merge --db all.db part.db && cmp part.db before")
	w.sameRows("all.db", "part.db")
}
