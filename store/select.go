package store

import (
	"context"
	"fmt"
	"iter"
	"math"
)

// pageRows is how many rows one short snapshot reads.
const pageRows = 256

// Select streams the rows that a query picks among those stored when it starts.
// A row that cannot be decoded comes with a [*DamageError], and the stream goes
// on; any other error ends it.
func (c *Corpus) Select(ctx context.Context, q Query) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		var begun bool
		var lateFailure error // of a stream that has yielded rows, and so must not start over
		err := c.read(ctx, q, func(r *reading) error {
			err := r.stream(ctx, func(found *row) bool {
				begun = true
				return yield(found.record())
			})
			if begun {
				lateFailure, err = err, nil
			}
			return err
		})
		if begun {
			err = lateFailure
		}
		if err != nil {
			yield(Record{}, fmt.Errorf("cannot read %s: %w", c.path, err))
		}
	}
}

func (r *reading) stream(ctx context.Context, yield func(*row) bool) error {
	if err := r.narrow(ctx); err != nil {
		return err
	}
	s := &selection{reading: r, left: -1, yield: yield}
	if most := r.capped(math.MaxInt); int64(most) <= r.newest {
		s.left = most
	}
	listings, err := r.listings(ctx, s.left > 0)
	for i := 0; err == nil && i < len(listings); i++ {
		err = s.follow(ctx, listings[i])
	}
	return err
}

// selection lists the ids of its rows in a temporary table and then fetches them
// a page at a time, because one long snapshot would keep a concurrent writer's
// log from ever starting over.
type selection struct {
	*reading
	// left is how many more rows are wanted, or negative for all.
	left  int
	yield func(*row) bool
}

// follow yields the wanted rows of one listing. Under a limit it lists only a
// little more than is wanted, and goes back for more if duplicates use that up.
func (s *selection) follow(ctx context.Context, listing string) error {
	size := -1
	if s.left > 0 {
		size = s.left + pageRows
	}
	for offset := 0; s.left != 0; offset, size = offset+size, size*4 {
		listed, err := s.list(ctx, fmt.Sprintf("%s LIMIT %d OFFSET %d", listing, size, offset))
		for from := 0; err == nil && from < listed && s.left != 0; from += pageRows {
			var rows []row
			rows, err = s.page(ctx, from)
			s.left -= len(rows)
			for i := range rows {
				if !s.yield(&rows[i]) {
					s.left = 0
					return nil
				}
			}
		}
		if err != nil || listed != size {
			return err
		}
	}
	return nil
}

// list fills the temporary table from a listing and returns its length.
func (s *selection) list(ctx context.Context, listing string) (int, error) {
	if _, err := s.exec(ctx, "CREATE TEMP TABLE IF NOT EXISTS listed (puzzle INTEGER); DELETE FROM listed"); err != nil {
		return 0, err
	}
	count, err := s.exec(ctx, "INSERT INTO listed "+listing, s.where.args...)
	return int(count), err
}

// page reads the wanted rows among the next few listed after a place.
func (s *selection) page(ctx context.Context, from int) ([]row, error) {
	wanted, args := "NOT "+s.where.hasEarlierTwin(), s.where.args
	if s.WithDuplicates {
		wanted, args = "TRUE", nil
	}
	return collect(ctx, s.conn, (*row).fields, fmt.Sprintf(`
		SELECT %s FROM listed CROSS JOIN puzzles AS p ON p.id = puzzle
		WHERE listed.rowid > %d AND listed.rowid <= %d AND %s ORDER BY listed.rowid LIMIT %d`,
		s.version.readColumns(), from, from+pageRows, wanted, s.left), args...)
}
