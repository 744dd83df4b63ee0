package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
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
// with a [*ConflictError] or a [*DamageError] for each puzzle that it does not
// take. It reads around damage to the part's file, and tells leftOut of that too.
func (w *Writer) Merge(ctx context.Context, part *Corpus, leftOut func(error)) (Merged, error) {
	m := merger{Writer: w, part: part, leftOut: leftOut, runIDs: map[int64]int64{}}
	if err := m.merge(ctx); err != nil {
		return m.counts, fmt.Errorf("merging %s: %w", part.path, err)
	}
	return m.counts, nil
}

type merger struct {
	*Writer
	part    *Corpus
	version schemaVersion // the part's
	leftOut func(error)
	counts  Merged

	runIDs map[int64]int64 // from the part's to ours
	// standIn is our id for the part's runs that cannot be read, or 0 if all can.
	standIn int64
	// unreadable holds the ids of the part's puzzles on damaged pages, in order.
	unreadable []int64
}

func (m *merger) merge(ctx context.Context) error {
	// Rows up to this id belong to runs that exist by now, even if the part is still being written.
	newest, err := m.newestID(ctx)
	if err == nil {
		m.version, err = identify(ctx, m.part.db)
	}
	if err == nil {
		err = m.runs(ctx)
	}
	for after := int64(-1); err == nil && after < newest; {
		var rows []row
		rows, after, err = m.readPuzzles(ctx, after, newest)
		if err == nil {
			err = m.addPuzzles(ctx, rows)
		}
	}
	if err == nil {
		err = m.scanUnreadable(ctx)
	}
	if err != nil {
		return err
	}
	m.reportUnreadable(ctx)
	return m.rejections(ctx)
}

const (
	changingRunColumns = "updated_at, ended_at, ending, stored, rejected, skipped"
	runColumns         = "uid, command, version, encoder, solver, host, pid, started_at, " + changingRunColumns
)

func (m *merger) runs(ctx context.Context) error {
	type runRow struct {
		id     int64
		values [14]any
	}
	fields := func(r *runRow) []any {
		fields := []any{&r.id}
		for i := range r.values {
			fields = append(fields, &r.values[i])
		}
		return fields
	}
	const query = "SELECT id, " + runColumns + " FROM runs ORDER BY id"
	runs, damage := collect(ctx, m.part.db, fields, query)
	if damage != nil {
		if ctx.Err() != nil {
			return damage
		}
		m.leftOut(fmt.Errorf("some of its runs cannot be read, so their puzzles go under a run of unknown origin: %w", damage))
		fromTheEnd, _ := collect(ctx, m.part.db, fields, query+" DESC")
		runs = append(runs, fromTheEnd...)
		if err := m.addStandIn(ctx); err != nil {
			return err
		}
	}
	return m.transact(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		for _, run := range runs {
			m.runIDs[run.id], err = addRun(ctx, tx, run.values[:]...)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// addRun returns a run's id. One that was merged while it was live is brought up to date.
func addRun(ctx context.Context, tx *sql.Tx, values ...any) (int64, error) {
	_, err := tx.ExecContext(ctx, "INSERT INTO runs ("+runColumns+") VALUES ("+repeated("?", len(values))+`)
		ON CONFLICT DO UPDATE SET (`+changingRunColumns+`) = (?9, ?10, ?11, ?12, ?13, ?14)
		WHERE ?9 > updated_at OR ?9 = updated_at AND ending = 'running'`, values...)
	if err != nil {
		return 0, err
	}
	return scalar[int64](ctx, tx, "SELECT id FROM runs WHERE uid = ?", values[0])
}

// ourRun returns our id for one of the part's runs, or 0 if it has no such run.
func (m *merger) ourRun(theirs int64) int64 {
	if ours, known := m.runIDs[theirs]; known {
		return ours
	}
	return m.standIn
}

func (m *merger) addPuzzles(ctx context.Context, rows []row) error {
	for i := range rows {
		rows[i].run = m.ourRun(rows[i].run)
	}
	rows = slices.DeleteFunc(rows, m.isDamaged)
	return m.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		added, err := insertRows(ctx, tx, rows)
		if err != nil {
			return err
		}
		conflicts := 0
		if int(added) < len(rows) {
			conflicts, err = m.reconcile(ctx, tx, rows)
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
	if err == nil && r.run == 0 {
		err = &DamageError{r.Key, errors.New("its run is missing")}
	}
	if err != nil {
		m.counts.Damaged++
		m.leftOut(err)
	}
	return err != nil
}

// reconcile compares rows with ours under the same keys, and counts the conflicts.
// Where they agree, ours gains the workload if it lacks one.
func (m *merger) reconcile(ctx context.Context, tx *sql.Tx, rows []row) (int, error) {
	lookup, err := tx.PrepareContext(ctx, `SELECT id, url, solution, step_count IS NULL FROM puzzles
		WHERE (seed, type, width, height, recipe) = (?, ?, ?, ?, ?)`)
	if err != nil {
		return 0, err
	}
	conflicts := 0
	for _, r := range rows {
		var ours row
		var lacksWorkload bool
		err := lookup.QueryRowContext(ctx, r.Seed, r.Type, r.Size.Width, r.Size.Height, r.Recipe).Scan(&ours.id, &ours.url, &ours.solution, &lacksWorkload)
		switch {
		case err != nil:
		// Schema 1 has URLs without their closing slash.
		case strings.TrimSuffix(ours.url, "/") != strings.TrimSuffix(r.url, "/") || ours.solution != r.solution:
			conflicts++
			m.leftOut(&ConflictError{r.Key, ours.url, r.url})
		case lacksWorkload && r.steps > 0:
			_, err = tx.ExecContext(ctx, "UPDATE puzzles SET (step_count, techniques, effort) = (?, ?, ?) WHERE id = ?", r.steps, r.techniques, r.effort, ours.id)
		}
		if err != nil {
			return 0, err
		}
	}
	return conflicts, nil
}

// rejections copies the rejections in order and, if damage ends that, in reverse.
func (m *merger) rejections(ctx context.Context) error {
	const key = "type, width, height, seed, recipe"
	var damage error
	for _, pass := range []struct {
		from           Key
		beyond, sorted string
	}{
		{Key{}, ">", key},
		{Key{Series: Series{Type: "~"}}, "<", strings.ReplaceAll(key, ",", " DESC,") + " DESC"},
	} {
		for after, more := pass.from, true; more; {
			rows, failure := collect(ctx, m.part.db, func(r *rejectionRow) []any {
				return []any{&r.Type, &r.Size.Width, &r.Size.Height, &r.Seed, &r.Recipe, &r.Reason, &r.Detail, &r.URL, &r.run}
			}, "SELECT "+key+", reason, detail, coalesce(url, ''), run_id FROM rejections WHERE ("+key+") "+pass.beyond+" (?, ?, ?, ?, ?) ORDER BY "+pass.sorted+" LIMIT ?",
				after.Type, after.Size.Width, after.Size.Height, after.Seed, after.Recipe, mergeRows)
			damage = failure
			if ctx.Err() != nil {
				return ctx.Err()
			}
			for i := range rows {
				after, rows[i].run = rows[i].Key, m.ourRun(rows[i].run)
			}
			if err := m.transact(ctx, func(ctx context.Context, tx *sql.Tx) error { return insertRejections(ctx, tx, rows) }); err != nil {
				return err
			}
			more = len(rows) == mergeRows
		}
		if damage == nil {
			return nil
		}
	}
	m.leftOut(fmt.Errorf("some of its rejected seeds cannot be read, so a later run will try them again: %w", damage))
	return nil
}
