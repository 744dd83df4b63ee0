package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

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
// Each names its index, as the planner has no statistics to choose by.
func (s *selection) listings(ctx context.Context) ([]string, error) {
	const key = "type, width, height, seed_number, seed, recipe"
	order := map[Order]string{BySeed: "seed_number, seed, ", ByScore: "score, ", ByClues: "clues, "}[s.Order] + key
	if s.Descending {
		order = strings.ReplaceAll(order, ",", " DESC,") + " DESC"
	}
	listing := func(index, extra string) string {
		return fmt.Sprintf("SELECT id FROM puzzles INDEXED BY %s WHERE %v AND %s ORDER BY %s", index, s.where, extra, order)
	}
	if len(s.Seeds) > 0 {
		return []string{listing("puzzles_by_key", "TRUE")}, nil
	}
	if s.Order == ByScore && s.left > 0 {
		// Scores rise from one difficulty to the next, so the index on both gives
		// a first page without sorting the corpus.
		var listings []string
		for _, d := range s.difficulties() {
			listings = append(listings, listing("puzzles_by_grade", hasDifficulty(d)))
		}
		if s.Descending {
			slices.Reverse(listings)
		}
		return listings, nil
	}
	if rare, err := s.gradeIsRare(ctx); rare || err != nil {
		return []string{listing("puzzles_by_grade", hasDifficulty(s.difficulties()...))}, err
	}
	return []string{listing("puzzles_in_order", "TRUE")}, nil
}

// gradeIsRare reports whether so few rows have the grade asked for that sorting
// them beats walking the corpus in order until they turn up.
func (s *selection) gradeIsRare(ctx context.Context) (rare bool, err error) {
	const few = 3000
	if len(s.Difficulties) == 0 && s.Score == nil {
		return false, nil
	}
	where := Filter{Difficulties: s.difficulties(), Score: s.Score}.condition()
	err = s.conn.QueryRowContext(ctx, fmt.Sprintf(
		"SELECT count(*) < %d FROM (SELECT 1 FROM puzzles INDEXED BY puzzles_by_grade WHERE %v LIMIT %[1]d)", few, where),
		where.args...).Scan(&rare)
	return rare, err
}
