package store

import (
	"context"
	"fmt"
)

// Census keeps count of the distinct puzzles that a filter admits while the
// corpus grows, whoever writes to it.
type Census struct {
	Filter Filter

	distinct int
	newest   int64
}

// Count brings a census up to date and returns its count. After the first call
// it reads only the rows that are new.
func (c *Corpus) Count(ctx context.Context, census *Census) (int, error) {
	err := c.read(ctx, Query{Filter: census.Filter}, func(r *reading) error {
		if r.newest == census.newest {
			return nil
		}
		query := fmt.Sprintf("SELECT count(DISTINCT fingerprint) FROM puzzles INDEXED BY puzzles_in_order WHERE %v AND id <= %d", r.where, r.newest)
		if census.newest > 0 {
			query = fmt.Sprintf(`SELECT count(*) FROM puzzles AS p NOT INDEXED WHERE id > %d AND id <= %d AND %v
				AND NOT EXISTS (%s AND id < p.id AND %[3]v)`, census.newest, r.newest, r.where, twins)
		}
		added, err := scalar[int](ctx, r.conn, query, r.where.args...)
		if err == nil {
			census.distinct, census.newest = census.distinct+added, r.newest
		}
		return err
	})
	return census.distinct, err
}

// Rows is the most rows that a query can give: it does not look for duplicates.
func (c *Corpus) Rows(ctx context.Context, q Query) (rows int, err error) {
	err = c.read(ctx, q, func(r *reading) (err error) {
		query := "SELECT count(*) AS held FROM puzzles WHERE " + r.where.String()
		if q.Each > 0 {
			query = fmt.Sprintf("SELECT coalesce(sum(min(held, %d)), 0) FROM (%s GROUP BY %s)", q.Each, query, groupColumns)
		}
		rows, err = scalar[int](ctx, r.conn, query, r.where.args...)
		return err
	})
	return q.capped(rows), err
}

// RowsWithoutWorkload counts the rows that the rest of a filter admits, but of
// which its Techniques and [ByEffort] can tell nothing.
func (c *Corpus) RowsWithoutWorkload(ctx context.Context, f Filter) (rows int, err error) {
	f.Techniques = nil
	err = c.read(ctx, Query{Filter: f}, func(r *reading) (err error) {
		rows, err = scalar[int](ctx, r.conn, fmt.Sprintf("SELECT count(*) FROM puzzles WHERE %v AND %s IS NULL",
			r.where, r.version.workload("step_count")), r.where.args...)
		return err
	})
	return rows, err
}
