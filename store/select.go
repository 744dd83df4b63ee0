package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// Order is a way to sort rows. Ties fall back on the key.
type Order int

// The orders.
const (
	// ByKey sorts by type, size, seed and recipe. Seeds that are plain integers
	// sort as numbers, after all others.
	ByKey Order = iota
	BySeed
	ByScore
	ByClues
)

// Query says which rows to read, and in what order.
type Query struct {
	Filter
	// WithDuplicates keeps puzzles that are turns or mirrorings of another that
	// the filter admits. Otherwise the one with the least key stands for all.
	WithDuplicates bool
	// Sample, if positive, draws that many rows. The draw depends only on the
	// puzzles and on SampleSeed, so it can be repeated.
	Sample     int
	SampleSeed string
	Order      Order
	Descending bool
	// Limit, if positive, ends the result after that many rows.
	Limit int
}

// capped applies the limit and the sample's size to a number of rows.
func (q Query) capped(rows int) int {
	for _, most := range []int{q.Limit, q.Sample} {
		if most > 0 {
			rows = min(rows, most)
		}
	}
	return rows
}

// pageRows is how many rows one short snapshot reads.
const pageRows = 256

// Select streams the rows that a query picks among those stored when it starts.
// A row that cannot be decoded comes with a [*DamageError], and the stream goes
// on; any other error ends it.
func (c *Corpus) Select(ctx context.Context, q Query) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		if err := c.stream(ctx, q, yield); err != nil {
			yield(Record{}, fmt.Errorf("cannot read %s: %w", c.path, err))
		}
	}
}

// selection is a query under way. It lists the ids of its rows in a temporary
// table and then fetches them a page at a time, because one long snapshot would
// keep a concurrent writer's log from ever starting over.
type selection struct {
	Query
	conn  *sql.Conn
	where *condition
	// left is how many more rows are wanted, or negative for all.
	left int
}

func (c *Corpus) stream(ctx context.Context, q Query, yield func(Record, error) bool) error {
	conn, err := c.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	s := &selection{Query: q, conn: conn, where: q.condition(), left: -1}
	if err := s.narrow(ctx); err != nil {
		return err
	}
	for _, listing := range s.listings() {
		if err := s.follow(ctx, listing, yield); err != nil {
			return err
		}
	}
	return nil
}

// follow yields the wanted rows of one listing. Under a limit it lists only a
// little more than is wanted, and goes back for more if duplicates use that up.
func (s *selection) follow(ctx context.Context, listing string, yield func(Record, error) bool) error {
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
			for _, r := range rows {
				if !yield(r.record()) {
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

// narrow pins the selection to the rows stored so far, and to the sample.
func (s *selection) narrow(ctx context.Context) error {
	newest, err := newestID(ctx, s.conn)
	if err != nil {
		return err
	}
	s.where.add("+id <= %s", newest)
	if most := s.capped(math.MaxInt); int64(most) <= newest {
		s.left = most
	}
	if s.Sample <= 0 {
		return nil
	}
	// The sample is the rows with the least lots. Twins draw the same lot.
	salt := sha256.Sum256([]byte(s.SampleSeed))
	factor := func(i int) uint32 { return binary.BigEndian.Uint32(salt[4*i:])>>2 | 1 }
	lot := fmt.Sprintf("((fingerprint & 0xffffffff) * %d + (fingerprint >> 32 & 0xffffffff) * %d) %% 1099511627689", factor(0), factor(1))
	distinct := "DISTINCT"
	if s.WithDuplicates {
		distinct = ""
	}
	var lastLot int64
	err = s.conn.QueryRowContext(ctx, fmt.Sprintf("SELECT %s %s FROM puzzles WHERE %v ORDER BY 1 LIMIT 1 OFFSET %d",
		distinct, lot, s.where, s.Sample-1), s.where.args...).Scan(&lastLot)
	if errors.Is(err, sql.ErrNoRows) {
		return nil // the sample is everything
	}
	s.where.terms = append(s.where.terms, fmt.Sprintf("%s <= %d", lot, lastLot))
	return err
}

func newestID(ctx context.Context, q querier) (id int64, err error) {
	err = q.QueryRowContext(ctx, "SELECT coalesce(max(id), 0) FROM puzzles").Scan(&id)
	return id, err
}

// listings returns the statements that list the ids in order, one after another.
func (s *selection) listings() []string {
	const key = "type, width, height, seed_number, seed, recipe"
	order := map[Order]string{BySeed: "seed_number, seed, ", ByScore: "score, ", ByClues: "clues, "}[s.Order] + key
	if s.Descending {
		order = strings.ReplaceAll(order, ",", " DESC,") + " DESC"
	}
	listing := func(index, extra string) string {
		return fmt.Sprintf("SELECT id FROM puzzles INDEXED BY %s WHERE %v%s ORDER BY %s", index, s.where, extra, order)
	}
	if len(s.Seeds) > 0 {
		return []string{listing("puzzles_by_key", "")}
	}
	if s.Order != ByScore || s.left < 0 {
		return []string{listing("puzzles_in_order", "")}
	}
	// Scores rise from one difficulty to the next, so the index on both gives
	// a first page without sorting the corpus.
	var listings []string
	for _, d := range puzzle.Difficulties() {
		if len(s.Difficulties) == 0 || slices.Contains(s.Difficulties, d) {
			listings = append(listings, listing("puzzles_by_grade", fmt.Sprintf(" AND difficulty = '%v'", d)))
		}
	}
	if s.Descending {
		slices.Reverse(listings)
	}
	return listings
}

// list fills the temporary table from a listing and returns its length.
func (s *selection) list(ctx context.Context, listing string) (int, error) {
	if _, err := s.conn.ExecContext(ctx, "CREATE TEMP TABLE IF NOT EXISTS listed (puzzle INTEGER); DELETE FROM listed"); err != nil {
		return 0, err
	}
	result, err := s.conn.ExecContext(ctx, "INSERT INTO listed "+listing, s.where.args...)
	if err != nil {
		return 0, err
	}
	count, err := result.RowsAffected()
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
		rowColumns, from, from+pageRows, wanted, s.left), args...)
}
