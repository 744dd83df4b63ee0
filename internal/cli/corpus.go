package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// OpenFor opens a corpus read-only, and says where it cannot give all that a query asks.
func OpenFor(ctx context.Context, path string, query store.Query) (*store.Corpus, error) {
	corpus, err := store.OpenContext(ctx, path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no corpus at %s: name one with --db, or make one with batch", path)
	}
	if err != nil {
		return nil, err
	}
	err = noticeUnknownWorkloads(ctx, corpus, query)
	if err == nil && query.Each > 0 {
		err = noticeShortGroups(ctx, corpus, path, query)
	}
	// Damage is for the command itself to meet and report.
	if err != nil && !isDamage(err) {
		_ = corpus.Close()
		return nil, err
	}
	return corpus, nil
}

func noticeUnknownWorkloads(ctx context.Context, corpus *store.Corpus, query store.Query) error {
	consequence := "--technique cannot pick them"
	if len(query.Techniques) == 0 {
		consequence = "they sort last"
		if query.Order != store.ByEffort {
			return nil
		}
	}
	rows, err := corpus.RowsWithoutWorkload(ctx, query.Filter)
	if rows > 0 {
		Notice("no steps, techniques or effort are stored for %s from an earlier release, so %s", Plural(rows, "row"), consequence)
	}
	return err
}

// NoticeNoMatch says what a corpus does hold, after a query that found nothing.
func NoticeNoMatch(ctx context.Context, corpus *store.Corpus) error {
	const maxLines = 48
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
