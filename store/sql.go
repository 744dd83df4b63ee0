package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"github.com/mattn/go-sqlite3"
)

// querier is a pool, a connection or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// collect reads a whole result, so that its snapshot ends before the caller
// goes on. Fields gives the places in a T that the columns go to.
func collect[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	var one T
	destinations := fields(&one)
	for rows.Next() {
		if err := rows.Scan(destinations...); err != nil {
			return all, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

func hasCode(err error, codes ...sqlite3.ErrNo) bool {
	var failure sqlite3.Error
	return errors.As(err, &failure) && slices.Contains(codes, failure.Code)
}

// repeated joins count copies of a piece of SQL with commas.
func repeated(piece string, count int) string {
	return strings.TrimSuffix(strings.Repeat(piece+",", count), ",")
}
