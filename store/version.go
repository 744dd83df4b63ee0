package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/mattn/go-sqlite3"

	"github.com/gridproof/gridproof"
)

const applicationID = 0x47525046 // "GRPF"

// schemaVersion is the layout of a file. Readers take each as it is, and a
// writer brings it up to date.
type schemaVersion int

const currentSchema schemaVersion = 3

// migrations holds the SQL that takes a file from each version to the next.
var migrations = map[schemaVersion]string{
	1: `ALTER TABLE puzzles ADD COLUMN step_count INTEGER;
		ALTER TABLE puzzles ADD COLUMN techniques TEXT;
		ALTER TABLE puzzles ADD COLUMN effort INTEGER;
		PRAGMA user_version = 2`,
	2: `CREATE TABLE run_kinds (
  -- The time that a run's workers spent on each type, size and recipe.
  run_id            INTEGER NOT NULL REFERENCES runs,
  type              TEXT NOT NULL,
  width             INTEGER NOT NULL,
  height            INTEGER NOT NULL,
  recipe            TEXT NOT NULL,
  stored            INTEGER NOT NULL,
  rejected          INTEGER NOT NULL,
  generating_micros INTEGER NOT NULL,
  proving_micros    INTEGER NOT NULL,
  PRIMARY KEY (run_id, type, width, height, recipe)
) STRICT, WITHOUT ROWID;
		PRAGMA user_version = 3`,
}

// workload returns the SQL for one of the columns that schema 1 lacks.
func (v schemaVersion) workload(column string) string {
	if v < 2 {
		return "NULL"
	}
	return column
}

// hasKindTimes reports whether there is a table run_kinds.
func (v schemaVersion) hasKindTimes() bool { return v >= 3 }

var (
	// ErrNotCorpus means that a file is something other than a corpus.
	ErrNotCorpus = errors.New("not a gridproof corpus")
	// ErrNewerVersion means that a corpus was written by a later release.
	ErrNewerVersion = errors.New("written by a newer gridproof; upgrade to open it")

	errBlank = fmt.Errorf("%w: the file is empty", ErrNotCorpus)
	// errRecovered counts as damage, so that the file goes to [Writer.Salvage].
	errRecovered = corruptError{fmt.Errorf("%w, but rows that were recovered from one; merge it into a corpus", ErrNotCorpus)}
)

// identify returns the version of a corpus that this release can read.
func identify(ctx context.Context, q querier) (version schemaVersion, err error) {
	var id, objects, recovered int
	_, err = collect(ctx, q, func(*struct{}) []any { return []any{&id, &version, &objects, &recovered} },
		`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema), (SELECT count(*) FROM sqlite_schema WHERE name = ?)
		FROM pragma_application_id, pragma_user_version`, recoveredTable)
	switch {
	case hasCode(err, sqlite3.ErrNotADB):
		return 0, ErrNotCorpus
	case err != nil:
		return 0, err
	case id == 0 && version == 0 && objects == 0:
		return 0, errBlank
	case objects == 1 && recovered == 1:
		return 0, errRecovered
	case id != applicationID || version < 1:
		return 0, ErrNotCorpus
	case version > currentSchema:
		return 0, fmt.Errorf("schema version %d: %w", version, ErrNewerVersion)
	}
	return version, nil
}

// upgrade gives a blank or older file the current schema.
func upgrade(ctx context.Context, tx *sql.Tx) error {
	version, err := identify(ctx, tx) // another process may have come first
	if errors.Is(err, errBlank) {
		_, err = tx.ExecContext(ctx, gridproof.Schema())
		return err
	}
	for ; err == nil && version < currentSchema; version++ {
		_, err = tx.ExecContext(ctx, migrations[version])
	}
	return err
}
