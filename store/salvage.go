package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// A damaged page fails every statement that reaches it. This file holds a
// merge's ways around one.

// newestID returns the part's last id, from an index if the table cannot tell.
func (m *merger) newestID(ctx context.Context) (int64, error) {
	newest, err := newestID(ctx, m.part.db)
	for _, index := range []string{"puzzles_by_fingerprint", "puzzles_by_grade"} {
		if err != nil {
			newest, err = scalar[int64](ctx, m.part.db, "SELECT coalesce(max(+id), 0) FROM puzzles INDEXED BY "+index)
		}
	}
	if err != nil {
		return scalar[int64](ctx, m.part.db, "SELECT coalesce(sum(stored), 0) FROM runs")
	}
	return newest, nil
}

// readPuzzles reads the part's next rows after an id, and returns the last id that it covered.
func (m *merger) readPuzzles(ctx context.Context, after, newest int64) ([]row, int64, error) {
	query := "SELECT " + m.version.readColumns() + " FROM puzzles WHERE "
	rows, err := collect(ctx, m.part.db, (*row).fields, query+"id > ? AND id <= ? ORDER BY id LIMIT ?", after, newest, mergeRows)
	if err == nil && len(rows) < mergeRows {
		return rows, newest, nil
	}
	if len(rows) > 0 {
		after = max(after, rows[len(rows)-1].id)
	}
	if err == nil {
		return rows, after, nil
	}
	// Ask for one id at a time, until one is past the damage.
	for failed := false; after < newest && ctx.Err() == nil; {
		after++
		one, err := collect(ctx, m.part.db, (*row).fields, query+"id = ?", after)
		if err != nil && after > 0 {
			failed, m.unreadable = true, append(m.unreadable, after)
		} else if rows = append(rows, one...); err == nil && (failed || len(one) > 0) {
			break
		}
	}
	return rows, after, ctx.Err()
}

// reportUnreadable names the rows on damaged pages, by the keys that an index still has.
func (m *merger) reportUnreadable(ctx context.Context) {
	if len(m.unreadable) == 0 {
		return
	}
	m.counts.Damaged += len(m.unreadable)
	cause := errors.New("its page of the file cannot be read")
	indexed, _ := collect(ctx, m.part.db, func(r *row) []any {
		return []any{&r.id, &r.Type, &r.Size.Width, &r.Size.Height, &r.Seed, &r.Recipe}
	}, "SELECT id, type, width, height, seed, recipe FROM puzzles INDEXED BY puzzles_by_key WHERE +id IN (SELECT value FROM json_each(?))", jsonList(m.unreadable))
	slices.SortFunc(indexed, func(a, b row) int { return int(a.id - b.id) })
	for _, r := range indexed {
		m.leftOut(&DamageError{r.Key, cause})
	}
	if unnamed := len(m.unreadable) - len(indexed); unnamed > 0 {
		m.leftOut(fmt.Errorf("up to %d rows are on damaged pages, and their keys are lost too", unnamed))
	}
}
