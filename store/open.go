package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/mattn/go-sqlite3"
)

const (
	applicationID = 0x47525046 // "GRPF"
	schemaVersion = 1
	// busyTimeoutMillis covers another program's recovery or last checkpoint.
	busyTimeoutMillis = 600_000
)

var (
	// ErrNotCorpus means that a file is something other than a corpus.
	ErrNotCorpus = errors.New("not a gridproof corpus")
	// ErrNewerVersion means that a corpus was written by a later release.
	ErrNewerVersion = errors.New("written by a newer gridproof; upgrade to open it")

	errBlank = fmt.Errorf("%w: the file is empty", ErrNotCorpus)
)

// Corpus is a corpus file, open for reading. It is safe for concurrent use.
type Corpus struct {
	db   *sql.DB
	path string
}

// Open opens an existing corpus read-only.
func Open(path string) (*Corpus, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: %w: not a regular file", path, ErrNotCorpus)
	}
	options := "mode=ro"
	if logSize(path) < 0 && (!canWrite(path) || !canWrite(filepath.Dir(path))) {
		// No one has the corpus open. To share it we would have to make a log:
		// either we cannot, or it would be left behind and lock the owner out.
		options += "&immutable=1"
	}
	db, err := connect(path, options)
	if err != nil {
		return nil, err
	}
	c := &Corpus{db, path}
	if err := identify(context.Background(), db); err != nil {
		_ = c.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

// connect names the file by an escaped URI, since the driver cuts a plain path at "?".
func connect(path, options string) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	query := fmt.Sprintf("%s&_busy_timeout=%d", options, busyTimeoutMillis)
	return sql.Open("sqlite3", (&url.URL{Scheme: "file", Path: filepath.ToSlash(absolute), RawQuery: query}).String())
}

// identify returns nil if the database is a corpus that this release can read.
func identify(ctx context.Context, q querier) error {
	var id, version, objects int
	err := q.QueryRowContext(ctx, `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &objects)
	switch {
	case hasCode(err, sqlite3.ErrNotADB):
		return ErrNotCorpus
	case err != nil:
		return err
	case id == 0 && version == 0 && objects == 0:
		return errBlank
	case id != applicationID || version < 1:
		return ErrNotCorpus
	case version > schemaVersion:
		return fmt.Errorf("schema version %d: %w", version, ErrNewerVersion)
	}
	return nil
}

// Close releases the file.
func (c *Corpus) Close() error {
	err := c.db.Close()
	// A read-only connection makes an empty log and its index but may not remove
	// them. One that may write does so on closing, unless others still use them;
	// as the log is empty, it writes nothing to the corpus.
	if logSize(c.path) == 0 {
		if db, err := connect(c.path, "mode=rw"); err == nil {
			_ = identify(context.Background(), db)
			_ = db.Close()
		}
	}
	return err
}

// logSize is the length of a corpus's write-ahead log, or -1 if it has none.
func logSize(path string) int64 {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	info, err := os.Stat(path + "-wal")
	if err != nil {
		return -1
	}
	return info.Size()
}

// CheckIntegrity returns what SQLite finds wrong with the file's structure.
func (c *Corpus) CheckIntegrity(ctx context.Context) ([]string, error) {
	problems, err := collect(ctx, c.db, func(text *string) []any { return []any{text} },
		`SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
		UNION ALL SELECT DISTINCT 'rows of ' || "table" || ' name a run that is missing' FROM pragma_foreign_key_check`)
	if IsCorrupt(err) {
		return append(problems, err.Error()), nil
	}
	return problems, err
}

// IsCorrupt reports whether an error comes from damage to the file's structure.
func IsCorrupt(err error) bool { return hasCode(err, sqlite3.ErrCorrupt) }
