package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// narrow pins the reading to the rows stored so far, and to those that it draws.
func (r *reading) narrow(ctx context.Context) error {
	r.where.add("+id <= %s", r.newest)
	if r.Each > 0 {
		if err := r.drawEach(ctx); err != nil {
			return err
		}
	}
	if r.Sample > 0 {
		return r.drawSample(ctx)
	}
	return nil
}

// lot is the SQL for a row's place in a draw, which takes the least. Twins have the same.
func (q Query) lot() string {
	salt := sha256.Sum256([]byte(q.SampleSeed))
	factor := func(i int) uint32 { return binary.BigEndian.Uint32(salt[4*i:])>>2 | 1 }
	return fmt.Sprintf("((fingerprint & 0xffffffff) * %d + (fingerprint >> 32 & 0xffffffff) * %d) %% 1099511627689", factor(0), factor(1))
}

func (r *reading) drawSample(ctx context.Context) error {
	distinct := "DISTINCT"
	if r.WithDuplicates {
		distinct = ""
	}
	lastLot, err := scalar[int64](ctx, r.conn, fmt.Sprintf("SELECT %s %s FROM puzzles WHERE %v ORDER BY 1 LIMIT 1 OFFSET %d",
		distinct, r.lot(), r.where, r.Sample-1), r.where.args...)
	if errors.Is(err, sql.ErrNoRows) {
		return nil // the sample is everything
	}
	r.where.terms = append(r.where.terms, fmt.Sprintf("%s <= %d", r.lot(), lastLot))
	return err
}

// group is a type, size and grade as the table holds them.
type group struct {
	kind, difficulty string
	width, height    int
}

const groupColumns = "type, width, height, difficulty"

// drawEach puts the ids of the rows with the least lots of each group in the table drawn.
func (r *reading) drawEach(ctx context.Context) error {
	groups, err := collect(ctx, r.conn, func(g *group) []any { return []any{&g.kind, &g.width, &g.height, &g.difficulty} },
		"SELECT DISTINCT "+groupColumns+" FROM puzzles INDEXED BY puzzles_in_order")
	if err != nil {
		return err
	}
	var drawn []int64
	for _, g := range groups {
		// Twins may differ in size and grade, so they are sought under the whole
		// condition, and only the listing keeps to the group.
		inGroup := *r
		inGroup.where = &condition{r.where.terms, slices.Clone(r.where.args)}
		term := inGroup.where.bind("("+groupColumns+") = (%s, %s, %s, %s)", g.kind, g.width, g.height, g.difficulty)
		s := &selection{reading: &inGroup, left: min(r.Each, int(r.newest)), yield: func(found *row) bool {
			drawn = append(drawn, found.id)
			return true
		}}
		if err := s.follow(ctx, inGroup.listing("INDEXED BY puzzles_in_order", term, r.lot()+", "+keyOrder)); err != nil {
			return err
		}
	}
	r.where.add("+id IN drawn")
	return r.fill(ctx, "drawn", drawn)
}
