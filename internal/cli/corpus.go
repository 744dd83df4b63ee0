package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/store"
)

// OpenCorpus opens a corpus read-only.
func OpenCorpus(path string) (*store.Corpus, error) {
	corpus, err := store.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no corpus at %s: name one with --db, or make one with batch", path)
	}
	return corpus, err
}

// NoticeNoMatch says what a corpus does hold, after a query that found nothing.
func NoticeNoMatch(ctx context.Context, corpus *store.Corpus) error {
	const maxLines = 24
	tallies, err := corpus.Tallies(ctx, store.Query{})
	if err != nil {
		return err
	}
	if len(tallies) == 0 {
		Notice("The corpus is empty; batch adds puzzles.")
		return nil
	}
	Notice("No puzzle matches. The corpus holds:")
	groups := Summarise(tallies)
	for _, g := range groups[:min(len(groups), maxLines)] {
		var grades []string
		for _, d := range slices.Sorted(maps.Keys(g.Grades)) {
			grades = append(grades, fmt.Sprint(g.Grades[d], " ", d))
		}
		Notice("  %s %dx%d: %s", g.Type, g.Width, g.Height, strings.Join(grades, ", "))
	}
	if len(groups) > maxLines {
		Notice("  and more; see corpus stats")
	}
	return nil
}
