package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestASeriesOfTwoVolumes(t *testing.T) {
	w := newWorkspace(t)
	recipe := w.codeBlocks("docs/books.md", "## A series of two volumes", "sh")[0]
	w.sh(recipe)
	seen := map[puzzle.Fingerprint]bool{}
	for _, volume := range []string{"one", "two"} {
		groups := map[[2]string]int{}
		for line := range strings.Lines(w.sh("cat " + volume + ".jsonl")) {
			var row struct{ Type, Difficulty, URL string }
			w.must(json.Unmarshal([]byte(line), &row))
			p, err := puzzlink.Parse(row.URL)
			w.must(err)
			seen[p.Fingerprint()] = true
			groups[[2]string{row.Type, row.Difficulty}]++
		}
		for group, count := range groups {
			if count != 5 || len(groups) != 24 {
				t.Errorf("volume %s has %d of %v, one of %d groups", volume, count, group, len(groups))
			}
		}
	}
	if len(seen) != 240 {
		t.Errorf("the volumes hold %d different puzzles", len(seen))
	}

	w.sh("mkdir first; mv one.pdf two.pdf first; batch --recipe v2 --size 8 --count 3")
	_, loop, _ := strings.Cut(recipe, "for volume")
	w.sh("for volume" + loop)
	w.sh("cmp one.pdf first/one.pdf; cmp two.pdf first/two.pdf")
	w.sh("test $(cmp one.pdf two.pdf | wc -l) = 1")
}

func TestEveryTypeGoesFromAListToABookAndAPage(t *testing.T) {
	w := newWorkspace(t)
	w.sh(`batch --recipe v2 --size 7x6 --seed 1
		corpus book --out corpus.pdf --paper 8x10
		for ending in jsonl csv text; do corpus export --format $ending --out list.$ending; done
		rm corpus.db
		verify --regenerate list.*
		for list in list.*; do corpus book $list --out list.pdf --paper 8x10; cmp list.pdf corpus.pdf; done`)
	wrote := w.sh("for paper in a4 letter 6x9; do corpus book list.jsonl --paper $paper --out $paper.pdf 2>&1; done")
	if strings.Count(wrote, fmt.Sprint("wrote ", len(puzzle.Types()), " puzzles")) != 3 || strings.Count(wrote, "\n") != 3 {
		t.Errorf("the books lack puzzles, or come with warnings:\n%s", wrote)
	}
	page := w.sh("corpus export list.jsonl --format html")
	for _, kind := range puzzle.Types() {
		_, section, _ := strings.Cut(page, `<section id="`+string(kind)+`">`)
		section, _, _ = strings.Cut(section, "</section>")
		if !strings.Contains(section, "Next hint") {
			t.Errorf("the page has no %s with hints", kind)
		}
	}
}
