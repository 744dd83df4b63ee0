package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"slices"
)

// This file holds the merging of what a corpus knows of its runs: the runs
// themselves, their times and their rejected seeds.

// runRow is a run as the table holds it.
type runRow struct {
	id                                           int64
	uid, command, version, encoder, solver, host string
	pid                                          int64
	started, updated                             string
	ended                                        sql.NullString
	ending                                       Ending
	stored, rejected, skipped                    int64
}

const (
	changingRunColumns = "updated_at, ended_at, ending, stored, rejected, skipped"
	runColumns         = "uid, command, version, encoder, solver, host, pid, started_at, " + changingRunColumns
)

// fields points at the id and then the runColumns.
func (r *runRow) fields() []any {
	return []any{&r.id, &r.uid, &r.command, &r.version, &r.encoder, &r.solver, &r.host, &r.pid,
		&r.started, &r.updated, &r.ended, &r.ending, &r.stored, &r.rejected, &r.skipped}
}

// add returns the run's id among ours. One that was merged while it was live is brought up to date.
func (r *runRow) add(ctx context.Context, tx *sql.Tx) (int64, error) {
	values := r.fields()[1:]
	_, err := tx.ExecContext(ctx, "INSERT INTO runs ("+runColumns+") VALUES ("+repeated("?", len(values))+`)
		ON CONFLICT DO UPDATE SET (`+changingRunColumns+`) = (?9, ?10, ?11, ?12, ?13, ?14)
		WHERE ?9 > updated_at OR ?9 = updated_at AND ending = 'running'`, values...)
	if err != nil {
		return 0, err
	}
	return scalar[int64](ctx, tx, "SELECT id FROM runs WHERE uid = ?", r.uid)
}

// hasTimes is false of a damaged run, which would make the whole history unreadable.
func (r *runRow) hasTimes() bool {
	var at timestamp
	return at.Scan(r.started) == nil && at.Scan(r.updated) == nil
}

// copyRuns copies the rows of a table of runs, or of a query with its columns.
func (m *merger) copyRuns(ctx context.Context, table string) error {
	var damage error
	runs := slices.Collect(fromBothEnds(ctx, m.part.db, (*runRow).fields, "SELECT id, "+runColumns+" FROM "+table, "id", &damage))
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if damage != nil {
		m.leftOut(fmt.Errorf("some of its runs cannot be read: %w", damage))
	}
	return m.transact(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		for _, run := range runs {
			if !run.hasTimes() {
				m.leftOut(fmt.Errorf("its run %d is damaged: its times cannot be read", run.id))
				continue
			}
			m.runIDs[run.id], err = run.add(ctx, tx)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// ourRun returns our id for one of the part's runs. All that are lost share one run of unknown origin.
func (m *merger) ourRun(ctx context.Context, theirs int64) (int64, error) {
	if ours, known := m.runIDs[theirs]; known {
		return ours, nil
	}
	if m.unknownRun != 0 {
		return m.unknownRun, nil
	}
	m.leftOut(errors.New("some rows name a run that is missing, so they go under a run of unknown origin"))
	const unknown = "unknown"
	at := now()
	run := runRow{
		uid: unknown, command: "(lost to damage before a merge)", version: unknown, encoder: unknown, solver: unknown, host: unknown,
		started: at, updated: at, ended: sql.NullString{String: at, Valid: true}, ending: Failed,
	}
	err := m.transact(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		m.unknownRun, err = run.add(ctx, tx)
		return err
	})
	return m.unknownRun, err
}

// copyKindTimes keeps the greater of two figures, since a live run's only grow.
func (m *merger) copyKindTimes(ctx context.Context) error {
	times, damage := m.part.KindTimes(ctx, Filter{})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if damage != nil {
		m.leftOut(fmt.Errorf("some of the times of its runs cannot be read: %w", damage))
	}
	return m.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, k := range times {
			k.RunID = m.runIDs[k.RunID]
			if k.RunID == 0 {
				continue
			}
			if err := k.upsert(ctx, tx, "max(stored, ?6), max(rejected, ?7), max(generating_micros, ?8), max(proving_micros, ?9)"); err != nil {
				return err
			}
		}
		return nil
	})
}

func (m *merger) copyRejections(ctx context.Context) error {
	const key = "type, width, height, seed, recipe"
	fields := func(r *rejectionRow) []any {
		return []any{&r.Type, &r.Size.Width, &r.Size.Height, &r.Seed, &r.Recipe, &r.Reason, &r.Detail, &r.URL, &r.run}
	}
	var pending []rejectionRow
	commit := func() error {
		return m.transact(ctx, func(ctx context.Context, tx *sql.Tx) error { return insertRejections(ctx, tx, pending) })
	}
	var damage error
	for r := range fromBothEnds(ctx, m.part.db, fields, "SELECT "+key+", reason, detail, coalesce(url, ''), run_id FROM rejections", key, &damage) {
		r.run = m.runIDs[r.run]
		if r.run == 0 {
			continue // its run is lost, or began after the merge did; either way a later run tries the seed again
		}
		pending = append(pending, r)
		if len(pending) == mergeRows {
			if err := commit(); err != nil {
				return err
			}
			pending = nil
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if damage != nil {
		m.leftOut(fmt.Errorf("some of its rejected seeds cannot be read, so a later run will try them again: %w", damage))
	}
	return commit()
}

// fromBothEnds streams a query in an order. If an error ends that, it sets damage
// and streams in reverse, to reach the rows beyond a damaged page.
func fromBothEnds[T any](ctx context.Context, q querier, fields func(*T) []any, query, order string, damage *error) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, terms := range []string{order, reversed(order)} {
			var failure error
			for one, err := range scan(ctx, q, fields, query+" ORDER BY "+terms) {
				if err != nil {
					failure = err
				} else if !yield(one) {
					return
				}
			}
			if failure == nil {
				return
			}
			*damage = failure
		}
	}
}
