package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/mattn/go-sqlite3"

	"github.com/gridproof/gridproof"
)

const (
	// maxLogBytes is the size past which a commit waits for readers so that the
	// log can start over.
	maxLogBytes = 64 << 20
	// patienceMillis is how long the writer waits for a lock at one go.
	patienceMillis = 200
)

// Writer is a corpus open for writing. Reads may be concurrent; writes may not.
type Writer struct {
	Corpus
	conn *sql.Conn
}

// OpenWriter opens a corpus for writing, and creates it if the file is missing
// or empty. Any other file that is not a corpus is left untouched.
func OpenWriter(path string) (*Writer, error) {
	c, err := Open(path)
	exists := !errors.Is(err, fs.ErrNotExist)
	if err == nil {
		_ = c.Close()
	} else if exists && !errors.Is(err, errBlank) {
		return nil, err
	}
	if folder := filepath.Dir(path); !canWrite(folder) {
		return nil, fmt.Errorf("cannot write %s: the folder %s is missing or read-only", path, folder)
	} else if exists && !canWrite(path) {
		return nil, fmt.Errorf("cannot write %s: the file is read-only", path)
	}
	db, err := connect(path, "mode=rwc&_synchronous=FULL&_txlock=immediate&_mutex=no")
	if err != nil {
		return nil, err
	}
	w := &Writer{Corpus: Corpus{db, path}}
	if err := w.prepare(context.Background()); err != nil {
		if w.conn != nil {
			_ = w.conn.Close()
		}
		_ = db.Close()
		return nil, w.explain(err)
	}
	return w, nil
}

func (w *Writer) prepare(ctx context.Context) (err error) {
	if w.conn, err = w.db.Conn(ctx); err != nil {
		return err
	}
	err = whileBusy(ctx, func() error {
		_, err := w.conn.ExecContext(ctx, fmt.Sprintf(`PRAGMA busy_timeout = %d; PRAGMA journal_mode = WAL; PRAGMA fullfsync = ON;
			PRAGMA journal_size_limit = %d`, patienceMillis, maxLogBytes))
		return err
	})
	if err != nil {
		return err
	}
	if err := identify(ctx, w.db); !errors.Is(err, errBlank) {
		return err
	}
	return w.commit(ctx, func(ctx context.Context, tx *sql.Tx) error {
		err := identify(ctx, tx) // another process may have come first
		if errors.Is(err, errBlank) {
			_, err = tx.ExecContext(ctx, gridproof.Schema())
		}
		return err
	})
}

// whileBusy tries again for as long as another program holds a lock, which is
// better than losing a night's run to someone's open transaction. Once the
// context has ended it tries only a little longer.
func whileBusy(ctx context.Context, try func() error) error {
	for lastTries := 3; ; time.Sleep(10 * time.Millisecond) {
		err := try()
		if ctx.Err() != nil {
			lastTries--
		}
		if !hasCode(err, sqlite3.ErrBusy) || lastTries == 0 {
			return err
		}
	}
}

// transact commits all that write does, durably, or none of it. The context
// limits only the wait for other writers: a transaction that has begun finishes.
func (w *Writer) transact(ctx context.Context, write func(context.Context, *sql.Tx) error) error {
	if err := w.commit(ctx, write); err != nil {
		return w.explain(err)
	}
	if logSize(w.path) > maxLogBytes {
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
	// Closing locks readers out while it empties the log, so empty it first.
	w.checkpoint("TRUNCATE")
	return errors.Join(w.conn.Close(), w.db.Close())
}
