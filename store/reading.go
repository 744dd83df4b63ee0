package store

import (
	"context"
	"database/sql"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// reading is one connection, given over to a query and its temporary tables.
type reading struct {
	Query
	conn *sql.Conn
	// newest is the last id, and version the schema, as the reading began.
	newest  int64
	version schemaVersion
	// where picks the rows that the query's filter admits and it does not exclude.
	where *condition
}

// read runs a query's statements. SQLite spills large sorts and temporary tables
// to files; if there is no room for those, read starts over with them in memory.
func (c *Corpus) read(ctx context.Context, q Query, run func(*reading) error) error {
	conn, err := takeConn(ctx, c.db)
	if err != nil {
		return err
	}
	defer conn.Close()
	attempt := func() error {
		r := &reading{Query: q, conn: conn}
		if err := r.begin(ctx); err != nil {
			return err
		}
		return run(r)
	}
	if err := attempt(); !mayLackRoom(err) {
		return err
	}
	if _, err := conn.ExecContext(ctx, "PRAGMA temp_store = MEMORY"); err != nil {
		return err
	}
	return attempt()
}

func (r *reading) begin(ctx context.Context) (err error) {
	// In this order, a migration meanwhile cannot hide the values of a row up to newest.
	r.newest, err = newestID(ctx, r.conn)
	if err != nil {
		return err
	}
	r.version, err = scalar[schemaVersion](ctx, r.conn, "PRAGMA user_version")
	if err != nil {
		return err
	}
	r.where = r.condition(r.version)
	if len(r.Exclude) == 0 {
		return nil
	}
	r.where.add("+fingerprint NOT IN excluded")
	return r.fill(ctx, "excluded", signed(r.Exclude))
}

func newestID(ctx context.Context, q querier) (int64, error) {
	return scalar[int64](ctx, q, "SELECT coalesce(max(id), 0) FROM puzzles")
}

// signed gives fingerprints as the table holds them.
func signed(fingerprints []puzzle.Fingerprint) []int64 {
	numbers := make([]int64, len(fingerprints))
	for i, fingerprint := range fingerprints {
		numbers[i] = int64(fingerprint)
	}
	return numbers
}

// fill makes a temporary table hold a set of numbers, which it sorts.
func (r *reading) fill(ctx context.Context, table string, numbers []int64) error {
	const numbersPerInsert = 20_000
	if _, err := r.exec(ctx, "CREATE TEMP TABLE IF NOT EXISTS "+table+" (number INTEGER PRIMARY KEY); DELETE FROM "+table); err != nil {
		return err
	}
	slices.Sort(numbers)
	for some := range slices.Chunk(numbers, numbersPerInsert) {
		if _, err := r.exec(ctx, "INSERT OR IGNORE INTO "+table+" SELECT value FROM json_each(?)", jsonList(some)); err != nil {
			return err
		}
	}
	return nil
}

// exec changes a temporary table, and returns how many rows that took.
func (r *reading) exec(ctx context.Context, statement string, args ...any) (rows int64, err error) {
	err = whileBusy(ctx, func() error {
		result, err := r.conn.ExecContext(ctx, statement, args...)
		if err == nil {
			rows, err = result.RowsAffected()
		}
		return err
	})
	return rows, err
}
