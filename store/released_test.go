package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/gridproof/gridproof/store"
)

func TestAVersion1CorpusOpensWhole(t *testing.T) {
	dump, err := os.ReadFile("testdata/v1.sql")
	must(t, err)
	path := filepath.Join(t.TempDir(), "v1.db")
	execute(t, path, string(dump))
	check := func(c *store.Corpus, wantRuns int) {
		rows := 0
		for r, err := range c.Select(t.Context(), store.Query{WithDuplicates: true}) {
			must(t, err)
			if rows++; r.Check() != nil || r.Fingerprint != r.Puzzle.Fingerprint() || r.Clues != r.Puzzle.ClueCount() {
				t.Errorf("%v reads as %+v", r.Key, r)
			}
		}
		runs, _ := c.Runs(t.Context())
		rejections, _ := c.RejectionCounts(t.Context(), store.Filter{})
		if rows != 9 || len(runs) != wantRuns || len(rejections) != 1 {
			t.Errorf("%d rows, runs %v, rejections %v", rows, runs, rejections)
		}
	}
	check(open(t, path), 3)
	w, _ := startRun(t, path)
	check(&w.Corpus, 4)
}
