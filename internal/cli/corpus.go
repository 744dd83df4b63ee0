package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/gridproof/gridproof/puzzle"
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
	holdings, err := corpus.Holdings(ctx)
	if err != nil {
		return err
	}
	if len(holdings) == 0 {
		Notice("The corpus is empty; batch adds puzzles.")
		return nil
	}
	Notice("No puzzle matches. The corpus holds:")
	for _, h := range holdings[:min(len(holdings), maxLines)] {
		Notice("  %s %v: %s, from %v (score %d) to %v (%d)", h.Type, h.Size, Plural(h.Rows, "puzzle"),
			puzzle.DifficultyOf(int(h.Scores.Min)), h.Scores.Min, puzzle.DifficultyOf(int(h.Scores.Max)), h.Scores.Max)
	}
	if len(holdings) > maxLines {
		Notice("  and more; see corpus stats")
	}
	return nil
}
