package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/mattn/go-sqlite3"
)

// openPatience covers another program's recovery or last checkpoint.
const openPatience = 10 * time.Minute

// Corpus is a corpus file, open for reading. It is safe for concurrent use.
type Corpus struct {
	db *sql.DB
	// path is the file as the caller named it, and file where that leads.
	path, file string
}

// Open opens an existing corpus read-only. It waits up to ten minutes for
// another program's lock.
func Open(path string) (*Corpus, error) {
	ctx, cancel := context.WithTimeout(context.Background(), openPatience)
	defer cancel()
	return OpenContext(ctx, path)
}

// OpenContext is [Open], but waits for a lock until the context ends.
func OpenContext(ctx context.Context, path string) (*Corpus, error) {
	file, options := resolve(path), "mode=ro"
	if err := checkOpenable(path, file); err != nil {
		return nil, err
	}
	if logSize(file) < 0 && (!canWrite(file) || !canWrite(filepath.Dir(file))) {
		// No one has the corpus open. To share it we would have to make a log:
		// either we cannot, or it would be left behind and lock the owner out.
		options += "&immutable=1"
	}
	c, err := openWith(ctx, path, file, options)
	if !mayLackRoom(err) {
		return c, err
	}
	// There is no room for the log's index, so SQLite is to keep it in memory.
	// That takes the index's file, even if empty; without a log we need neither.
	if logSize(file) < 0 {
		return openWith(ctx, path, file, "mode=ro&immutable=1")
	}
	return openWith(ctx, path, file, "mode=ro&readonly_shm=1")
}

// checkOpenable refuses what is no regular file, and a log whose corpus is
// missing or empty: SQLite would delete that log, with the puzzles in it.
func checkOpenable(path, file string) error {
	// In this order, a corpus that another program is creating never seems to be lost.
	hasLog := logSize(file) > 0
	info, err := os.Stat(path)
	switch {
	case hasLog && (errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() <= 1): // SQLite takes one byte for none
		return fmt.Errorf("%s: %w: it is missing or empty, and opening it would delete the commits in its log, %s-wal; "+
			"put the corpus back, or move the log away to start afresh", path, ErrNotCorpus, file)
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s: %w: not a regular file", path, ErrNotCorpus)
	}
	return nil
}

func openWith(ctx context.Context, path, file, options string) (*Corpus, error) {
	c := &Corpus{connect(file, options), path, file}
	if _, err := identify(ctx, c.db); err != nil {
		_ = c.db.Close()
		if !mayLackRoom(err) {
			removeEmptyLog(file)
		}
		if ctx.Err() != nil {
			err = fmt.Errorf("stopped waiting for another program's lock: %w", ctx.Err())
		}
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

// resolve gives the absolute path that symbolic links lead to, even if no file
// is there yet. That is where SQLite keeps the corpus and its log.
func resolve(path string) string {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		if target, err := filepath.EvalSymlinks(folder + "."); err == nil {
			path = filepath.Join(target, name)
		}
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Dir(path) + string(filepath.Separator) + target
		}
		path = target
	}
	if here, err := os.Getwd(); err == nil && !filepath.IsAbs(path) {
		path = filepath.Join(resolve(here), path)
	}
	return path
}

// connect makes a pool, which opens the file only when it is used.
func connect(file, options string) *sql.DB {
	db, _ := sql.Open("sqlite3", fileURI(filepath.ToSlash(file), options)) // fails only for an unknown driver
	return db
}

// fileURI escapes an absolute path, since the driver cuts a plain one at "?".
// A drive letter needs a slash before it, or it would be taken for a host.
func fileURI(path, options string) string {
	query := fmt.Sprintf("%s&_busy_timeout=%d", options, patienceMillis)
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/"), RawQuery: query}).String()
}

// Close releases the file.
func (c *Corpus) Close() error {
	err := c.db.Close()
	removeEmptyLog(c.file)
	return err
}

// removeEmptyLog tidies up after a read-only connection, which makes an empty
// log and its index but may not remove them. One that may write does so on
// closing, unless others still use them; it has nothing to write to the corpus.
func removeEmptyLog(file string) {
	if logSize(file) == 0 {
		db := connect(file, "mode=rw")
		_, _ = db.Exec("SELECT 1 FROM sqlite_schema LIMIT 1")
		_ = db.Close()
	}
}

// logSize is the length of a corpus's write-ahead log, or -1 if it has none.
func logSize(file string) int64 {
	info, err := os.Stat(file + "-wal")
	if err != nil {
		return -1
	}
	return info.Size()
}

// CheckIntegrity returns what SQLite finds wrong with the file's structure.
func (c *Corpus) CheckIntegrity(ctx context.Context) ([]string, error) {
	problems, err := collect(ctx, c.db, onlyField[string],
		`SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
		UNION ALL SELECT DISTINCT 'rows of ' || "table" || ' name a run that is missing' FROM pragma_foreign_key_check`)
	if IsCorrupt(err) {
		return append(problems, err.Error()), nil
	}
	return problems, err
}

// corruptError is damage to a file's structure that we, not SQLite, have put into words.
type corruptError struct{ error }

func (e corruptError) Unwrap() error { return e.error }

// IsCorrupt reports whether an error comes from damage to the file's structure.
func IsCorrupt(err error) bool {
	_, ours := errors.AsType[corruptError](err)
	return ours || hasCode(err, sqlite3.ErrCorrupt)
}
