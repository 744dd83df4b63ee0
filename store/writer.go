package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/mattn/go-sqlite3"

	"github.com/gridproof/gridproof/internal/wholefile"
)

// maxLogBytes is the size past which a commit waits for readers so that the
// log can start over.
const maxLogBytes = 64 << 20

// Writer is a corpus open for writing. Reads may be concurrent; writes may not.
// A write fails if the file has been deleted or replaced since it was opened.
type Writer struct {
	Corpus
	conn   *sql.Conn
	opened openFiles
	// overwritten is set once the file is found to hold another database.
	overwritten bool
}

// OpenWriter opens a corpus for writing, and creates it if the file is missing
// or empty. It brings an older schema up to date, in one transaction. Any other
// file that is not a corpus is left untouched.
func OpenWriter(path string) (*Writer, error) { return OpenWriterContext(context.Background(), path) }

// OpenWriterContext is [OpenWriter], but waits for a lock only until the context ends.
func OpenWriterContext(ctx context.Context, path string) (*Writer, error) {
	if wholefile.IsLog(path) {
		return nil, fmt.Errorf("cannot write %s: SQLite keeps another file's log under that name", path)
	}
	c, err := OpenContext(ctx, path)
	exists := !errors.Is(err, fs.ErrNotExist)
	if err == nil {
		_ = c.Close()
	} else if exists && !errors.Is(err, errBlank) {
		return nil, err
	}
	file := resolve(path)
	if folder := filepath.Dir(file); !canWrite(folder) {
		return nil, fmt.Errorf("cannot write %s: the folder %s is missing or read-only", path, folder)
	}
	if exists && !canWrite(file) {
		return nil, fmt.Errorf("cannot write %s: the file is read-only", path)
	}
	if !exists {
		// Only now, or a later connection would put an empty file in a deleted one's place.
		db := connect(file, "mode=rwc")
		_ = db.PingContext(ctx)
		_ = db.Close()
	}
	w := &Writer{Corpus: Corpus{connect(file, "mode=rw&_synchronous=FULL&_txlock=immediate&_mutex=no"), path, file}}
	if err := w.prepare(ctx); err != nil {
		if w.conn != nil {
			_ = w.conn.Close()
		}
		_ = w.db.Close()
		return nil, w.explain(err)
	}
	w.opened = w.currentFiles()
	return w, nil
}

func (w *Writer) prepare(ctx context.Context) (err error) {
	w.conn, err = takeConn(ctx, w.db)
	if err != nil {
		return err
	}
	err = whileBusy(ctx, func() error {
		_, err := w.conn.ExecContext(ctx, fmt.Sprint("PRAGMA journal_mode = WAL; PRAGMA fullfsync = ON; PRAGMA journal_size_limit = ", maxLogBytes))
		return err
	})
	if err != nil {
		return err
	}
	if version, _ := identify(ctx, w.conn); version == currentSchema {
		return nil
	}
	return w.commit(ctx, upgrade)
}

// transact commits all that write does, durably, or none of it. The context
// limits only the wait for other writers: a transaction that has begun finishes.
func (w *Writer) transact(ctx context.Context, write func(context.Context, *sql.Tx) error) error {
	err := w.commit(ctx, write)
	err = cmp.Or(w.checkInPlace(), err)
	if err != nil {
		return w.explain(err)
	}
	if logSize(w.file) > maxLogBytes {
		w.checkpoint("RESTART")
	}
	return nil
}

func (w *Writer) commit(ctx context.Context, write func(context.Context, *sql.Tx) error) error {
	toTheEnd := context.WithoutCancel(ctx)
	var tx *sql.Tx
	err := whileBusy(ctx, func() (err error) {
		tx, err = w.conn.BeginTx(toTheEnd, nil)
		return err
	})
	if err != nil {
		return err
	}
	if err := write(toTheEnd, tx); err != nil {
		_ = tx.Rollback()
		return err
	}
	return tx.Commit()
}

// checkpoint moves the log into the file, waiting only briefly for readers. If
// it fails nothing is lost: the commits stay in the log until the next one.
func (w *Writer) checkpoint(mode string) {
	_, _ = w.conn.ExecContext(context.Background(), "PRAGMA wal_checkpoint("+mode+")")
}

func (w *Writer) explain(err error) error {
	if hasCode(err, sqlite3.ErrBusy) {
		return fmt.Errorf("cannot write %s: another program kept a transaction open until this one had to stop: %w", w.path, err)
	}
	if hasCode(err, sqlite3.ErrFull, sqlite3.ErrIoErr) {
		return fmt.Errorf("cannot write %s: %w (earlier commits are safe; make room and run the command again)", w.path, err)
	}
	return fmt.Errorf("cannot write %s: %w", w.path, err)
}

// Close leaves the corpus as one file, unless another process has it open.
func (w *Writer) Close() error {
	if w.overwritten {
		// The log belongs to a database that is gone, and would ruin the one in its place.
		_ = os.Truncate(w.file+"-wal", 0)
	} else {
		// Closing locks readers out while it empties the log, so empty it first.
		w.checkpoint("TRUNCATE")
	}
	return errors.Join(w.conn.Close(), w.db.Close())
}
