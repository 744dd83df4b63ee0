package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"os"
	"syscall"
	"time"
)

// Ending is how a run ended.
type Ending string

// The endings.
const (
	Running     Ending = "running"
	Finished    Ending = "finished"
	TimeUp      Ending = "duration"
	Interrupted Ending = "interrupted"
	Failed      Ending = "failed"
	Killed      Ending = "killed"
)

// Provenance says what made and proved a run's puzzles.
type Provenance struct {
	Command, Version, Encoder, Solver string
}

// Run adds puzzles to a corpus and keeps its own row in the table of runs.
type Run struct {
	writer    *Writer
	id        int64
	uid       string
	footprint footprint
}

// Batch is what one commit adds.
type Batch struct {
	Records    []Record
	Rejections []Rejection
	// Skipped counts seeds that needed no work.
	Skipped int
	// Times holds the time spent on each series since the last commit.
	Times map[Series]WorkTime
}

// StartRun records the start of a run, and marks earlier runs that were killed.
// Commit at least every few seconds, if need be an empty batch, or the run is
// taken for killed until its next commit.
func (w *Writer) StartRun(ctx context.Context, p Provenance) (*Run, error) {
	run := &Run{writer: w, uid: rand.Text()}
	host, _ := os.Hostname()
	err := w.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		history, err := readHistory(ctx, tx)
		if err != nil {
			return err
		}
		for _, earlier := range history {
			if earlier.Ending != Killed {
				continue
			}
			if _, err := tx.ExecContext(ctx, "UPDATE runs SET ending = ? WHERE id = ?", Killed, earlier.ID); err != nil {
				return err
			}
		}
		return tx.QueryRowContext(ctx, `
			INSERT INTO runs (uid, command, version, encoder, solver, host, pid, started_at, updated_at, ending, stored, rejected, skipped)
			VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?8, ?9, 0, 0, 0) RETURNING id`,
			run.uid, p.Command, p.Version, p.Encoder, p.Solver, host, os.Getpid(), now(), Running).Scan(&run.id)
	})
	if err != nil {
		return run, err
	}
	// Leave a footprint in the file itself, by which to know it again.
	w.checkpoint("PASSIVE")
	return run, run.transact(ctx, func(context.Context, *sql.Tx) error { return nil })
}

// transact commits only if the file is still the run's. It looks last of all,
// because a commit may move the log into whatever file is there.
func (r *Run) transact(ctx context.Context, write func(context.Context, *sql.Tx) error) error {
	return r.writer.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		err := write(ctx, tx)
		return cmp.Or(r.checkNotOverwritten(ctx, tx), err)
	})
}

// Commit writes a batch to disk in one transaction. A record whose key is
// already taken changes nothing and counts as skipped; Commit returns how many
// records of each series were new. An ended context stops only the wait for
// another writer, so that a run can save its last work.
func (r *Run) Commit(ctx context.Context, b Batch) (map[Series]int, error) {
	rows := map[Series][]row{}
	for i := range b.Records {
		record := &b.Records[i]
		if err := record.validate(); err != nil {
			return nil, err
		}
		rows[record.Series] = append(rows[record.Series], record.row(r.id))
	}
	var rejections []rejectionRow
	for _, rejection := range b.Rejections {
		rejections = append(rejections, rejectionRow{rejection, r.id})
	}
	stored := map[Series]int{}
	err := r.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		total := 0
		for series, rows := range rows {
			inserted, err := insertRows(ctx, tx, rows)
			if err != nil {
				return err
			}
			stored[series] = int(inserted)
			total += int(inserted)
		}
		if err := insertRejections(ctx, tx, rejections); err != nil {
			return err
		}
		if err := addKindTimes(ctx, tx, r.id, b, stored); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE runs SET updated_at = ?, ending = ?,
			stored = stored + ?, rejected = rejected + ?, skipped = skipped + ? WHERE id = ?`,
			now(), Running, total, len(rejections), b.Skipped+len(b.Records)-total, r.id)
		return err
	})
	if err != nil {
		return nil, err
	}
	return stored, nil
}

// End records how the run ended.
func (r *Run) End(ctx context.Context, ending Ending) error {
	return r.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, "UPDATE runs SET updated_at = ?1, ended_at = ?1, ending = ?2 WHERE id = ?3", now(), ending, r.id)
		return err
	})
}

// now is the time as the corpus holds it: in a form that sorts as text.
func now() string { return time.Now().UTC().Format("2006-01-02T15:04:05.000Z") }

// timestamp reads a time that now wrote.
type timestamp time.Time

func (t *timestamp) Scan(column any) error {
	text, _ := column.(string)
	return (*time.Time)(t).UnmarshalText([]byte(text))
}

// PastRun is a row of the view run_history.
type PastRun struct {
	ID                        int64
	Started                   time.Time
	Duration                  time.Duration
	Ending                    Ending
	Stored, Rejected, Skipped int
	Version, Command          string
	// Solver is the SAT solver that proved its puzzles, with its version.
	Solver string

	host string
	pid  int
}

// Runs returns every run, oldest first.
func (c *Corpus) Runs(ctx context.Context) ([]PastRun, error) { return readHistory(ctx, c.db) }

func readHistory(ctx context.Context, q querier) ([]PastRun, error) {
	history, err := collect(ctx, q, func(r *PastRun) []any {
		return []any{&r.ID, (*timestamp)(&r.Started), &r.Duration, &r.Ending, &r.Stored, &r.Rejected, &r.Skipped, &r.Version, &r.Command, &r.Solver, &r.host, &r.pid}
	}, `SELECT id, h.started_at, CAST(coalesce(seconds, 0) * 1e9 AS INTEGER), h.ending, h.stored, h.rejected, h.skipped, h.version, h.command, solver, h.host, pid
		FROM run_history AS h JOIN runs USING (id) ORDER BY h.started_at, id`)
	// The view waits for a silence; on the run's own machine we can tell at once.
	host, _ := os.Hostname()
	for i, run := range history {
		if run.Ending == Running && run.host == host && processGone(run.pid) {
			history[i].Ending = Killed
		}
	}
	return history, err
}

func processGone(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return true
	}
	defer func() { _ = process.Release() }()
	return errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
