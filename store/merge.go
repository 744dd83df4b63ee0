package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
)

// mergeRows is how many rows a merge commits at a time. More would spread the
// cost of a commit further, and take more memory.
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
// and skips what is present, so it can be stopped and repeated.
//
// It checks the part's integrity and each of its rows, and tells leftOut of every
// doubt: a [*ConflictError] or a [*DamageError] for each puzzle that it does not
// take, and an error for which [IsCorrupt] holds if the file itself is damaged.
// From such a file it takes what SQL can still read.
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
	// unknownRun is our id for the part's runs that are lost, or 0 until one is needed.
	unknownRun int64
	// pending holds the checked rows that await a commit.
	pending []row
}

func (m *merger) merge(ctx context.Context) error {
	tables, err := collect(ctx, m.part.db, onlyField[string], "SELECT name FROM sqlite_schema WHERE type = 'table'")
	if err != nil {
		return err
	}
	if !slices.Contains(tables, recoveredTable) {
		return m.mergeCorpus(ctx)
	}
	if slices.Contains(tables, "puzzles") {
		if err := m.mergeCorpus(ctx); err != nil {
			return err
		}
	}
	return m.mergeRecovered(ctx)
}

func (m *merger) mergeCorpus(ctx context.Context) error {
	problems, err := m.part.CheckIntegrity(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		problems = append(problems, err.Error())
	}
	m.version, err = identify(ctx, m.part.db)
	if err != nil {
		return err
	}
	// Damage to the text of the schema may only rename a column, which passes that check.
	if _, err := collect(ctx, m.part.db, (*row).fields, "SELECT "+m.version.readColumns()+" FROM puzzles LIMIT 0"); err != nil {
		problems = append(problems, err.Error())
	}
	copyPuzzles := m.copyPuzzles
	if len(problems) > 0 {
		first := strings.Join(strings.Fields(strings.TrimPrefix(problems[0], "*** in database main ***")), " ")
		m.leftOut(corruptError{fmt.Errorf("it fails the integrity check: %.200s", first)})
		copyPuzzles = m.copyPuzzlesAroundDamage
	}
	if err := copyPuzzles(ctx); err != nil {
		return err
	}
	if err := m.copyKindTimes(ctx); err != nil {
		return err
	}
	return m.copyRejections(ctx)
}

func (m *merger) copyPuzzles(ctx context.Context) error {
	// Rows up to this id belong to runs that exist by now, even if the part is still being written.
	newest, err := newestID(ctx, m.part.db)
	if err != nil {
		return err
	}
	if err := m.copyRuns(ctx, "runs"); err != nil {
		return err
	}
	return m.copyRows(ctx, "puzzles", newest)
}

// copyRows copies the rows of a table of puzzles, or of a query with its columns, up to an id.
func (m *merger) copyRows(ctx context.Context, table string, newest int64) error {
	query := "SELECT " + m.version.readColumns() + " FROM " + table + " WHERE id >= ? AND id <= ? ORDER BY id LIMIT ?"
	for from := int64(-1 << 63); ; {
		rows, err := collect(ctx, m.part.db, (*row).fields, query, from, newest, mergeRows)
		if err != nil {
			return err
		}
		for _, r := range rows {
			if damage := r.check(); damage != nil {
				m.refuse(ctx, r, damage)
			} else {
				m.pending = append(m.pending, r)
			}
		}
		if err := m.commitPending(ctx); err != nil || len(rows) < mergeRows {
			return err
		}
		from = rows[len(rows)-1].id + 1
	}
}

// refuse reports a bad row, which once merged would keep a good one out. If it
// holds a sound puzzle and we have another under its key, that says more.
func (m *merger) refuse(ctx context.Context, r row, damage error) {
	if record, err := r.record(); err == nil && record.Check() == nil {
		ours, err := collect(ctx, m.db, (*ourRow).fields, ourRowQuery, r.keyValues()...)
		if err == nil && len(ours) == 1 && ours[0].differsFrom(r) {
			m.counts.Conflicts++
			m.leftOut(&ConflictError{r.Key, ours[0].url, r.url})
			return
		}
	}
	m.counts.Damaged++
	m.leftOut(damage)
}

func (m *merger) commitPending(ctx context.Context) (err error) {
	rows := m.pending
	m.pending = rows[:0]
	for i := range rows {
		rows[i].run, err = m.ourRun(ctx, rows[i].run)
		if err != nil {
			return err
		}
	}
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

// ourRow is what we hold under the key of one of the part's rows.
type ourRow struct {
	id            int64
	url, solution string
	lacksWorkload bool
}

const ourRowQuery = "SELECT id, url, solution, step_count IS NULL FROM puzzles WHERE " + hasKey

func (o *ourRow) fields() []any { return []any{&o.id, &o.url, &o.solution, &o.lacksWorkload} }

// differsFrom allows for schema 1, whose URLs lack their closing slash.
func (o *ourRow) differsFrom(r row) bool {
	return strings.TrimSuffix(o.url, "/") != strings.TrimSuffix(r.url, "/") || o.solution != r.solution
}

// reconcile compares rows with ours under the same keys, and counts the conflicts.
// Where they agree, ours gains the workload if it lacks one.
func (m *merger) reconcile(ctx context.Context, tx *sql.Tx, rows []row) (int, error) {
	lookup, err := tx.PrepareContext(ctx, ourRowQuery)
	if err != nil {
		return 0, err
	}
	conflicts := 0
	for _, r := range rows {
		var ours ourRow
		err := lookup.QueryRowContext(ctx, r.keyValues()...).Scan(ours.fields()...)
		switch {
		case err != nil:
		case ours.differsFrom(r):
			conflicts++
			m.leftOut(&ConflictError{r.Key, ours.url, r.url})
		case ours.lacksWorkload && r.steps > 0:
			_, err = tx.ExecContext(ctx, "UPDATE puzzles SET (step_count, techniques, effort) = (?, ?, ?) WHERE id = ?", r.steps, r.techniques, r.effort, ours.id)
		}
		if err != nil {
			return 0, err
		}
	}
	return conflicts, nil
}
