package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestASeriesOfTwoVolumes(t *testing.T) {
	newWorkspace(t).makeSeries("batch --type akari,shikaku ", 2)
}

// makeSeries runs the commands of the docs, with a batch command that makes so many types.
func (w *workspace) makeSeries(batch string, types int) {
	w.Helper()
	recipe := w.codeBlocks("docs/books.md", "## A series of two volumes", "sh")[0]
	recipe = strings.Replace(recipe, "batch ", batch, 1)
	w.sh(recipe)
	seen, listed := map[puzzle.Fingerprint]bool{}, 0
	for _, volume := range []string{"one", "two"} {
		groups, widths := map[string]int{}, map[puzzle.Type]int{}
		for line := range strings.Lines(w.sh("cat " + volume + ".jsonl")) {
			var row struct{ Difficulty, URL string }
			w.must(json.Unmarshal([]byte(line), &row))
			p, err := puzzlink.Parse(row.URL)
			w.must(err)
			if p.Width < widths[p.Type] {
				w.Errorf("volume %s has a %v after a larger one", volume, p)
			}
			seen[p.Fingerprint()], widths[p.Type] = true, p.Width
			groups[p.String()+row.Difficulty]++
			listed++
		}
		for group, count := range groups {
			if count != 2 || len(groups) != 2*types {
				w.Fatalf("volume %s has %d of %v, one of %d groups", volume, count, group, len(groups))
			}
		}
	}
	if len(seen) != listed {
		w.Errorf("the volumes hold %d different puzzles among %d", len(seen), listed)
	}

	w.sh("mkdir first; mv one.pdf two.pdf first; rm corpus.db")
	_, loop, _ := strings.Cut(recipe, "first=1")
	w.sh("first=1" + loop)
	w.sh("cmp one.pdf first/one.pdf; cmp two.pdf first/two.pdf")
	w.sh("test $(cmp one.pdf two.pdf | wc -l) = 1")
}

func TestEveryTypeGoesFromAListToABookAndAPage(t *testing.T) {
	w := newWorkspace(t)
	w.sh(`batch --size 6 --seed 1
		corpus book --out corpus.pdf --paper 8x10
		for ending in jsonl csv text; do corpus export --format $ending --out list.$ending; done
		rm corpus.db
		verify --regenerate list.*
		for list in list.csv list.text; do corpus export $list --format url | cmp - <(corpus export list.jsonl --format url); done
		corpus book list.text --out list.pdf --paper 8x10; cmp list.pdf corpus.pdf`)
	page := w.sh("corpus export list.jsonl --format html")
	for _, kind := range puzzle.Types() {
		_, section, _ := strings.Cut(page, `<section id="`+string(kind)+`">`)
		section, _, _ = strings.Cut(section, "</section>")
		if !strings.Contains(section, " data-hints") {
			t.Errorf("the page has no %s with hints", kind)
		}
	}
}
