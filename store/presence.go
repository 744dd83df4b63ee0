package store

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"time"
)

// SQLite goes on writing to files that have lost their names, and to one whose
// contents were replaced. This file holds the checks that notice.

var errGone = errors.New("it was deleted, moved or replaced while in use, so it lacks what was stored; run the command again")

// openFiles identifies the corpus and its log as a writer opened them.
type openFiles struct {
	corpus, log os.FileInfo
}

func (w *Writer) currentFiles() (files openFiles) {
	files.corpus, _ = os.Stat(w.file)
	files.log, _ = os.Stat(w.file + "-wal")
	return files
}

// checkInPlace fails if the names no longer lead to the writer's files.
func (w *Writer) checkInPlace() error {
	now := w.currentFiles()
	if !os.SameFile(w.opened.corpus, now.corpus) || w.opened.log != nil && !os.SameFile(w.opened.log, now.log) {
		return errGone
	}
	return nil
}

// runSeeds is the SQL for how far a run has come, which never falls.
const runSeeds = "SELECT stored + rejected + skipped FROM runs WHERE uid = ?"

// footprint is how far a run had come in the file itself, apart from the log.
type footprint struct {
	seen    bool
	seeds   int64
	changed time.Time
}

// checkNotOverwritten fails if the file's contents were replaced, as cp does.
// The writer sees its own log and cache over them, so this reads the file alone.
func (r *Run) checkNotOverwritten(ctx context.Context, tx *sql.Tx) error {
	w := r.writer
	if w.overwritten {
		return errGone
	}
	if _, err := scalar[int64](ctx, tx, runSeeds, r.uid); errors.Is(err, sql.ErrNoRows) {
		return errGone // replaced through SQLite, which keeps the log sound
	}
	info, err := os.Stat(w.file)
	if err != nil || !os.SameFile(info, w.opened.corpus) || info.ModTime().Equal(r.footprint.changed) {
		return nil //nolint:nilerr // checkInPlace reports a file that is gone
	}
	// The read takes no lock, so another program's checkpoint may spoil one.
	for range 3 {
		db := connect(w.file, "mode=ro&immutable=1")
		seeds, err := scalar[int64](ctx, db, runSeeds, r.uid)
		if _, foreign := identify(ctx, db); errors.Is(foreign, ErrNotCorpus) {
			err = sql.ErrNoRows
		}
		_ = db.Close()
		if err == nil && seeds >= r.footprint.seeds {
			r.footprint = footprint{true, seeds, info.ModTime()}
			return nil
		}
		if lost := err == nil || errors.Is(err, sql.ErrNoRows); !lost || !r.footprint.seen {
			return nil
		}
		time.Sleep(50 * time.Millisecond)
	}
	w.overwritten = true
	return errGone
}
