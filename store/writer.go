package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/mattn/go-sqlite3"

	"github.com/gridproof/gridproof"
)

const (
	// cacheKiB holds the upper levels of the indexes and a commit's dirty pages.
	cacheKiB = 56 << 10
	// maxLogBytes is the size past which a commit waits for readers so that the
	// log can start over.
	maxLogBytes = 64 << 20
	// rowsPerInsert spreads the cost of a statement over many rows.
	rowsPerInsert = 64
)

// Writer is a corpus open for writing. Reads may be concurrent; writes may not.
type Writer struct {
	Corpus
	conn *sql.Conn
}

// OpenWriter opens a corpus for writing, and creates it if the file is missing
// or empty. Any other file that is not a corpus is left untouched.
func OpenWriter(path string) (*Writer, error) {
	switch c, err := Open(path); {
	case err == nil:
		_ = c.db.Close()
	case !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, errBlank):
		return nil, err
	}
	db, err := connect(path, "mode=rwc&_synchronous=FULL&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	w := &Writer{Corpus: Corpus{db, path}}
	if err := w.prepare(context.Background()); err != nil {
		if w.conn != nil {
			_ = w.conn.Close()
		}
		_ = db.Close()
		return nil, err
	}
	return w, nil
}

func (w *Writer) prepare(ctx context.Context) (err error) {
	if w.conn, err = w.db.Conn(ctx); err != nil {
		return w.explain(err)
	}
	settings := fmt.Sprintf(`PRAGMA journal_mode = WAL; PRAGMA fullfsync = ON;
		PRAGMA cache_size = -%d; PRAGMA journal_size_limit = %d`, cacheKiB, maxLogBytes)
	// When two processes switch a new file to WAL at once, one is turned away
	// without waiting.
	for range 100 {
		if _, err = w.conn.ExecContext(ctx, settings); !hasCode(err, sqlite3.ErrBusy) {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	if err != nil {
		return w.explain(err)
	}
	return w.transact(ctx, func(tx *sql.Tx) error {
		err := identify(ctx, tx)
		if errors.Is(err, errBlank) {
			_, err = tx.ExecContext(ctx, gridproof.Schema())
		}
		return err
	})
}

// transact commits all that write does, durably, or none of it.
func (w *Writer) transact(ctx context.Context, write func(*sql.Tx) error) error {
	tx, err := w.conn.BeginTx(ctx, nil)
	if err != nil {
		return w.explain(err)
	}
	if err := write(tx); err != nil {
		_ = tx.Rollback()
		return w.explain(err)
	}
	if err := tx.Commit(); err != nil {
		return w.explain(err)
	}
	if logSize(w.path) > maxLogBytes {
		w.checkpoint("RESTART")
	}
	return nil
}

// checkpoint moves the log into the file, waiting only briefly for readers. If
// it fails nothing is lost: the commits stay in the log until the next one.
func (w *Writer) checkpoint(mode string) {
	ctx := context.Background()
	_, _ = w.conn.ExecContext(ctx, "PRAGMA busy_timeout = 300; PRAGMA wal_checkpoint("+mode+")")
	_, _ = w.conn.ExecContext(ctx, fmt.Sprint("PRAGMA busy_timeout = ", busyTimeoutMillis))
}

func (w *Writer) explain(err error) error {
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

// insertRows adds the rows whose keys are new, and returns how many those were.
func insertRows(ctx context.Context, tx *sql.Tx, rows []row) (int64, error) {
	var inserted int64
	var statement *sql.Stmt
	var args []any
	for chunk := range slices.Chunk(rows, rowsPerInsert) {
		args = args[:0]
		for i := range chunk {
			args = chunk[i].appendValues(args)
		}
		if statement == nil || len(chunk) < rowsPerInsert {
			// With OR IGNORE a statement cannot abort halfway, so SQLite keeps no
			// journal of the pages that it touches.
			values := repeated("("+repeated("?", len(args)/len(chunk))+")", len(chunk))
			var err error
			if statement, err = tx.PrepareContext(ctx, "INSERT OR IGNORE INTO puzzles ("+rowColumns+") VALUES "+values); err != nil {
				return 0, err
			}
		}
		result, err := statement.ExecContext(ctx, args...)
		if err != nil {
			return 0, err
		}
		count, _ := result.RowsAffected()
		inserted += count
	}
	return inserted, nil
}
