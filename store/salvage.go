package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/gridproof/gridproof/internal/leafscan"
	"github.com/gridproof/gridproof/puzzle"
)

// A damaged page fails every statement that reaches it. This file holds a
// merge's ways around one.

// Salvage is [Writer.Merge] for a part that is too damaged to be opened. It takes
// the puzzles on whatever pages are whole, under a run of unknown origin.
func (w *Writer) Salvage(ctx context.Context, path string, leftOut func(error)) (Merged, error) {
	m := merger{Writer: w, leftOut: leftOut}
	err := m.addStandIn(ctx)
	if err == nil {
		err = m.scan(ctx, path, func(int64) bool { return true })
	}
	return m.counts, err
}

// addStandIn makes the run that stands for those that cannot be read.
func (m *merger) addStandIn(ctx context.Context) error {
	const unknown = "unknown"
	at := now()
	return m.transact(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		m.standIn, err = addRun(ctx, tx, unknown, "(lost to damage before a merge)", unknown, unknown, unknown, unknown, 0, at, at, at, Failed, 0, 0, 0)
		return err
	})
}

// scan adds the wanted puzzles from a file's pages, without the pages that lead to them.
func (m *merger) scan(ctx context.Context, path string, wanted func(id int64) bool) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var rows []row
	for found := range leafscan.Rows(file) {
		if r, isPuzzle := scannedRow(found); isPuzzle && wanted(r.id) {
			rows = append(rows, r)
		}
		if len(rows) == mergeRows || ctx.Err() != nil {
			if err := cmp.Or(ctx.Err(), m.addPuzzles(ctx, rows)); err != nil {
				return err
			}
			rows = nil
		}
	}
	return m.addPuzzles(ctx, rows)
}

// scannedRow takes the stored columns of the table of puzzles, in the schema's order.
func scannedRow(found leafscan.Row) (r row, isPuzzle bool) {
	const firstSchema, withWorkload = 18, 21
	v := found.Values
	if len(v) != firstSchema && len(v) != withWorkload {
		return r, false
	}
	isPuzzle = true
	text := func(column int) string { value, ok := v[column].(string); isPuzzle = isPuzzle && ok; return value }
	number := func(column int) int64 { value, ok := v[column].(int64); isPuzzle = isPuzzle && ok; return value }
	r = row{
		id: found.ID, difficulty: text(7), score: number(8), clues: number(9), fingerprint: number(10), url: text(11), solution: text(12),
		run: number(13), variables: number(14), clauses: number(15), micros: number(16), checked: number(17),
	}
	r.Type, r.Size, r.Seed, r.Recipe = puzzle.Type(text(1)), puzzle.Size{Width: int(number(2)), Height: int(number(3))}, text(4), text(5)
	if len(v) == withWorkload && v[18] != nil {
		r.steps, r.techniques, r.effort = number(18), text(19), number(20)
	}
	return r, isPuzzle
}

// scanUnreadable saves the rows whose own pages are whole, under a damaged one.
func (m *merger) scanUnreadable(ctx context.Context) error {
	if len(m.unreadable) == 0 {
		return nil
	}
	found := map[int64]bool{}
	err := m.scan(ctx, m.part.file, func(id int64) bool {
		if _, wanted := slices.BinarySearch(m.unreadable, id); !wanted || found[id] {
			return false
		}
		found[id] = true
		return true
	})
	m.unreadable = slices.DeleteFunc(m.unreadable, func(id int64) bool { return found[id] })
	if len(found) > 0 {
		m.leftOut(fmt.Errorf("its table of puzzles is damaged; %d rows were found by scanning its pages", len(found)))
	}
	return err
}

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
