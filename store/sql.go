package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/mattn/go-sqlite3"
)

// patienceMillis is how long SQLite waits for a lock at one go. Nothing can end
// that wait, so longer ones are made of many: see whileBusy.
const patienceMillis = 200

// querier is a pool, a connection or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect reads a whole result, so that its snapshot ends before the caller
// goes on. Fields gives the places in a T that the columns go to. With an error
// it returns the rows that came before it.
func collect[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) (all []T, err error) {
	err = whileBusy(ctx, func() error {
		all = nil
		for one, err := range scan(ctx, q, fields, query, args...) {
			if err != nil {
				return err
			}
			all = append(all, one)
		}
		return nil
	})
	return all, err
}

// scan streams a result. An error is its last item.
func scan[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var one T
		destinations := fields(&one)
		rows, err := q.QueryContext(ctx, query, args...)
		if err != nil {
			yield(one, err)
			return
		}
		defer rows.Close()
		for rows.Next() {
			err := rows.Scan(destinations...)
			if !yield(one, err) || err != nil {
				return
			}
		}
		if err := rows.Err(); err != nil {
			yield(one, err)
		}
	}
}

// reversed turns the terms of an ORDER BY round.
func reversed(order string) string { return strings.ReplaceAll(order, ",", " DESC,") + " DESC" }

// onlyField is the fields of a result with one column.
func onlyField[T any](value *T) []any { return []any{value} }

// scalar reads the first value of a result, or fails with [sql.ErrNoRows].
func scalar[T any](ctx context.Context, q querier, query string, args ...any) (value T, err error) {
	values, err := collect(ctx, q, onlyField[T], query, args...)
	if err != nil {
		return value, err
	}
	if len(values) == 0 {
		return value, sql.ErrNoRows
	}
	return values[0], nil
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

// takeConn takes a connection from a pool. Opening one reads the file.
func takeConn(ctx context.Context, db *sql.DB) (conn *sql.Conn, err error) {
	err = whileBusy(ctx, func() (err error) {
		conn, err = db.Conn(ctx)
		return err
	})
	return conn, err
}

func hasCode(err error, codes ...sqlite3.ErrNo) bool {
	var failure sqlite3.Error
	return errors.As(err, &failure) && slices.Contains(codes, failure.Code)
}

// mayLackRoom reports whether an error is one that a full disk or quota gives.
func mayLackRoom(err error) bool {
	return hasCode(err, sqlite3.ErrFull, sqlite3.ErrIoErr, sqlite3.ErrCantOpen)
}

// repeated joins count copies of a piece of SQL with commas.
func repeated(piece string, count int) string {
	return strings.TrimSuffix(strings.Repeat(piece+",", count), ",")
}

// jsonList gives values as a JSON array, for a column or for json_each.
func jsonList[T int64 | string | []int](values []T) string {
	if len(values) == 0 {
		return "[]"
	}
	list, _ := json.Marshal(values) // numbers and strings cannot fail
	return string(list)
}
