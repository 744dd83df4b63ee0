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

// lots is a prime near 2⁴⁰, which every lot is below.
const lots int64 = 1099511627689

// lot is the SQL for a row's place in a draw, which takes the least. Twins have the same.
func (q Query) lot() string {
	salt := sha256.Sum256([]byte(q.SampleSeed))
	factor := func(i int) uint32 { return binary.BigEndian.Uint32(salt[4*i:])>>2 | 1 }
	return fmt.Sprintf("((fingerprint & 0xffffffff) * %d + (fingerprint >> 32 & 0xffffffff) * %d) %% %d", factor(0), factor(1), lots)
}

// listLots fills a temporary table with the ids of the lots up to one. The index
// of fingerprints gives them far sooner than the rows would.
func (r *reading) listLots(ctx context.Context, table string, last int64) error {
	if err := r.fill(ctx, table, nil); err != nil {
		return err
	}
	_, err := r.exec(ctx, fmt.Sprintf("INSERT INTO %s SELECT id FROM puzzles INDEXED BY puzzles_by_fingerprint WHERE %s <= %d", table, r.lot(), last))
	return err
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
	if err != nil {
		return err
	}
	r.where.add("+id IN sampled")
	return r.listLots(ctx, "sampled", lastLot)
}

// group is a type, size and grade as the table holds them.
type group struct {
	kind, difficulty string
	width, height    int
}

const groupColumns = "type, width, height, difficulty"

// drawEach puts the ids of the rows with the least lots of each group in the table drawn.
func (r *reading) drawEach(ctx context.Context) error {
	// Only the index's own columns narrow this, so that no row is read.
	indexed := Filter{Types: r.Types, Sizes: r.Sizes, Difficulties: r.Difficulties}.condition(r.version)
	groups, err := collect(ctx, r.conn, func(g *group) []any { return []any{&g.kind, &g.width, &g.height, &g.difficulty} },
		"SELECT DISTINCT "+groupColumns+" FROM puzzles INDEXED BY puzzles_in_order WHERE "+indexed.String(), indexed.args...)
	if err != nil {
		return err
	}
	// The least lots of the whole corpus fill all but the small groups, and spare us reading every row.
	const surplus = 16
	share := min(surplus*float64(r.Each)*float64(len(groups))/float64(r.newest+1), 1)
	if err := r.listLots(ctx, "likely", int64(share*float64(lots))); err != nil {
		return err
	}
	var drawn []int64
	for _, g := range groups {
		ids, err := r.drawGroup(ctx, g, "+id IN likely")
		if err == nil && len(ids) < r.Each && share < 1 {
			ids, err = r.drawGroup(ctx, g, "TRUE")
		}
		if err != nil {
			return err
		}
		drawn = append(drawn, ids...)
	}
	r.where.add("+id IN drawn")
	return r.fill(ctx, "drawn", drawn)
}

func (r *reading) drawGroup(ctx context.Context, g group, among string) (ids []int64, err error) {
	// Twins may differ in size and grade, so they are sought under the whole
	// condition, and only the listing keeps to the group.
	inGroup := *r
	inGroup.where = &condition{r.where.terms, slices.Clone(r.where.args)}
	term := inGroup.where.bind("("+groupColumns+") = (%s, %s, %s, %s) AND "+among, g.kind, g.width, g.height, g.difficulty)
	s := &selection{reading: &inGroup, left: min(r.Each, int(r.newest)), yield: func(found *row) bool {
		ids = append(ids, found.id)
		return true
	}}
	err = s.follow(ctx, inGroup.listing("INDEXED BY puzzles_in_order", term, r.lot()+", "+keyOrder))
	return ids, err
}
