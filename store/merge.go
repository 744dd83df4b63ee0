package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
)

// mergeRows is how many rows a merge commits at a time.
const mergeRows = 10_000

// Merged counts what became of the puzzles of one merged corpus.
type Merged struct {
	Added, Present, Conflicts, Damaged int
}

// ConflictError is a key under which two corpora hold different puzzles or solutions.
type ConflictError struct {
	Key               Key
	KeptURL, OtherURL string
}

// Error names the key and both puzzles.
func (e *ConflictError) Error() string {
	return fmt.Sprintf("conflict: %v: kept %s, not the other puzzle or solution, %s", e.Key, e.KeptURL, e.OtherURL)
}

// Merge copies a corpus's runs, puzzles and rejections. It commits as it goes
// and skips what is present, so it can be stopped and repeated. It calls leftOut
// with a [*ConflictError] or a [*DamageError] for each puzzle that it does not take.
func (w *Writer) Merge(ctx context.Context, part *Corpus, leftOut func(error)) (Merged, error) {
	m := merger{Writer: w, part: part, leftOut: leftOut, runIDs: map[int64]int64{}}
	// Rows up to this id belong to runs that exist by now, even if the part is still being written.
	newest, err := newestID(ctx, part.db)
	if err == nil {
		err = m.runs(ctx)
	}
	for after := int64(-1); err == nil && after < newest; {
		after, err = m.puzzles(ctx, after, newest)
	}
	for after := (&Key{}); err == nil && after != nil; {
		after, err = m.rejections(ctx, *after)
	}
	if err != nil {
		return m.counts, fmt.Errorf("merging %s: %w", part.path, err)
	}
	return m.counts, nil
}

type merger struct {
	*Writer
	part    *Corpus
	leftOut func(error)
	runIDs  map[int64]int64 // from the part's to ours
	counts  Merged
}

func (m *merger) runs(ctx context.Context) error {
	const changing = "updated_at, ended_at, ending, stored, rejected, skipped"
	const columns = "uid, command, version, encoder, solver, host, pid, started_at, " + changing
	type runRow struct {
		id     int64
		values [14]any
	}
	runs, err := collect(ctx, m.part.db, func(r *runRow) []any {
		fields := []any{&r.id}
		for i := range r.values {
			fields = append(fields, &r.values[i])
		}
		return fields
	}, "SELECT id, "+columns+" FROM runs")
	if err != nil {
		return err
	}
	return m.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, run := range runs {
			// A run merged while it was live is brought up to date.
			_, err := tx.ExecContext(ctx, "INSERT INTO runs ("+columns+") VALUES ("+repeated("?", len(run.values))+`)
				ON CONFLICT DO UPDATE SET (`+changing+`) = (?9, ?10, ?11, ?12, ?13, ?14)
				WHERE ?9 > updated_at OR ?9 = updated_at AND ending = 'running'`, run.values[:]...)
			if err != nil {
				return err
			}
			var id int64
			if err := tx.QueryRowContext(ctx, "SELECT id FROM runs WHERE uid = ?", run.values[0]).Scan(&id); err != nil {
				return err
			}
			m.runIDs[run.id] = id
		}
		return nil
	})
}

// puzzles copies the next rows after an id, and returns the last id it copied.
func (m *merger) puzzles(ctx context.Context, after, newest int64) (int64, error) {
	last := newest
	rows, err := collect(ctx, m.part.db, func(r *row) []any { return append(r.fields(), &last) },
		"SELECT "+rowColumns+", id FROM puzzles WHERE id > ? AND id <= ? ORDER BY id LIMIT ?", after, newest, mergeRows)
	if err != nil {
		return 0, err
	}
	rows = slices.DeleteFunc(rows, m.isDamaged)
	for i := range rows {
		rows[i].run = m.runIDs[rows[i].run]
	}
	return last, m.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		added, err := insertRows(ctx, tx, rows)
		if err != nil {
			return err
		}
		conflicts := 0
		if int(added) < len(rows) {
			conflicts, err = m.reportConflicts(ctx, tx, rows)
		}
		m.counts.Added += int(added)
		m.counts.Conflicts += conflicts
		m.counts.Present += len(rows) - int(added) - conflicts
		return err
	})
}

// isDamaged reports a bad row, which once merged would keep a good one out.
func (m *merger) isDamaged(r row) bool {
	record, err := r.record()
	if err == nil {
		err = record.Check()
	}
	if _, known := m.runIDs[r.run]; err == nil && !known {
		err = &DamageError{r.Key, errors.New("its run is missing")}
	}
	if err != nil {
		m.counts.Damaged++
		m.leftOut(err)
	}
	return err != nil
}

func (m *merger) reportConflicts(ctx context.Context, tx *sql.Tx, rows []row) (int, error) {
	lookup, err := tx.PrepareContext(ctx, "SELECT url, solution FROM puzzles WHERE (seed, type, width, height, recipe) = (?, ?, ?, ?, ?)")
	if err != nil {
		return 0, err
	}
	conflicts := 0
	for _, r := range rows {
		var url, solution string
		if err := lookup.QueryRowContext(ctx, r.Seed, r.Type, r.Size.Width, r.Size.Height, r.Recipe).Scan(&url, &solution); err != nil {
			return 0, err
		}
		if url != r.url || solution != r.solution {
			conflicts++
			m.leftOut(&ConflictError{r.Key, url, r.url})
		}
	}
	return conflicts, nil
}

// rejections copies the next rejections after a key, and returns the last key
// it copied, or nil at the end.
func (m *merger) rejections(ctx context.Context, after Key) (*Key, error) {
	const key = "type, width, height, seed, recipe"
	rows, err := collect(ctx, m.part.db, func(r *rejectionRow) []any {
		return []any{&r.Type, &r.Size.Width, &r.Size.Height, &r.Seed, &r.Recipe, &r.Reason, &r.Detail, &r.URL, &r.run}
	}, "SELECT "+key+", reason, detail, coalesce(url, ''), run_id FROM rejections WHERE ("+key+") > (?, ?, ?, ?, ?) ORDER BY "+key+" LIMIT ?",
		after.Type, after.Size.Width, after.Size.Height, after.Seed, after.Recipe, mergeRows)
	if err != nil {
		return nil, err
	}
	for i := range rows {
		rows[i].run = m.runIDs[rows[i].run]
	}
	err = m.transact(ctx, func(ctx context.Context, tx *sql.Tx) error { return insertRejections(ctx, tx, rows) })
	if len(rows) < mergeRows {
		return nil, err
	}
	return &rows[len(rows)-1].Key, err
}
