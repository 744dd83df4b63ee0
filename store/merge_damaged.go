package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
)

// leastRowBytes is less than any puzzle takes in a file, and so bounds their number.
const leastRowBytes = 100

// damagedPart reads the puzzles of a part that has failed its integrity check.
// There a scan may stop at a bad page, or skip or repeat rows in silence, so the
// indexes say which rows there are and what they should hold.
type damagedPart struct {
	*merger
	query string // for all of a row
	taken idSet
	// refused holds, by id, the rows that have so far been read only in a damaged state, or not at all.
	refused map[int64]refusal
}

type refusal struct {
	row    row
	damage error
}

// idSet has a bit for each id.
type idSet map[int64]uint64

func (s idSet) add(id int64)      { s[id>>6] |= 1 << (id & 63) }
func (s idSet) has(id int64) bool { return s[id>>6]>>(id&63)&1 != 0 }

func (m *merger) copyPuzzlesAroundDamage(ctx context.Context) error {
	d := damagedPart{m, "SELECT " + m.version.readColumns() + " FROM puzzles", idSet{}, map[int64]refusal{}}
	if err := m.copyRuns(ctx, "runs"); err != nil {
		return err
	}
	var damage error
	for r := range fromBothEnds(ctx, m.part.db, (*row).fields, d.query, "id", &damage) {
		if err := d.consider(ctx, r); err != nil {
			return err
		}
	}
	allListed, err := d.fetchListed(ctx)
	if err == nil && !allListed {
		m.leftOut(errors.New("its indexes are damaged, so it may have lost rows that cannot be named"))
		err = d.fetchAnyID(ctx)
	}
	if err := cmp.Or(err, ctx.Err(), m.commitPending(ctx)); err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(d.refused)) {
		m.refuse(ctx, d.refused[id].row, d.refused[id].damage)
	}
	return nil
}

// consider takes a row if it is sound and new.
func (d *damagedPart) consider(ctx context.Context, r row) error {
	damage := r.check()
	if damage == nil {
		r.id, damage = d.confirm(ctx, r)
	}
	switch {
	case d.taken.has(r.id):
	case damage != nil:
		d.refused[r.id] = refusal{r, damage}
	default:
		delete(d.refused, r.id)
		d.taken.add(r.id)
		d.pending = append(d.pending, r)
	}
	if len(d.pending) < mergeRows {
		return nil
	}
	return d.commitPending(ctx)
}

// confirm holds a row's key and score to the indexes, and returns its id there.
// Each is in two indexes, so that damage to one index costs no row.
func (d *damagedPart) confirm(ctx context.Context, r row) (int64, error) {
	lookUp := func(index, condition string, args ...any) (int64, error) {
		return scalar[int64](ctx, d.part.db, "SELECT id FROM puzzles INDEXED BY "+index+" WHERE "+condition, args...)
	}
	id, inOrder := lookUp("puzzles_in_order",
		hasKey+" AND seed_number IS iif(CAST(CAST(?4 AS INTEGER) AS TEXT) = ?4, CAST(?4 AS INTEGER), NULL) AND score = ?6",
		append(r.keyValues(), r.score)...)
	if inOrder == nil {
		return id, nil
	}
	_, byKey := lookUp("puzzles_by_key", hasKey, r.keyValues()...)
	_, byGrade := lookUp("puzzles_by_grade", "(difficulty, score, type, width, height, id) = (?, ?, ?, ?, ?, ?)",
		r.difficulty, r.score, r.Type, r.Size.Width, r.Size.Height, r.id)
	for _, second := range []error{byKey, byGrade} {
		if second != nil && (errors.Is(second, sql.ErrNoRows) || errors.Is(inOrder, sql.ErrNoRows)) {
			return r.id, &DamageError{r.Key, errors.New("its key or score differs from that in the file's indexes")}
		}
	}
	return r.id, nil
}

// fetchListed asks for each row that an index lists and that has not been
// taken. It reports whether some index could be read from end to end.
func (d *damagedPart) fetchListed(ctx context.Context) (allListed bool, err error) {
	fields := func(r *row) []any { return []any{&r.id, &r.Type, &r.Size.Width, &r.Size.Height, &r.Seed, &r.Recipe} }
	asked := idSet{}
	for _, index := range []struct{ name, order string }{
		{"puzzles_by_key", "seed, type, width, height, recipe"},
		{"puzzles_in_order", keyOrder},
	} {
		var damage error
		query := "SELECT id, type, width, height, seed, recipe FROM puzzles INDEXED BY " + index.name
		for listed := range fromBothEnds(ctx, d.part.db, fields, query, index.order, &damage) {
			if d.taken.has(listed.id) || asked.has(listed.id) {
				continue
			}
			asked.add(listed.id)
			if err := d.fetch(ctx, listed.id); err != nil {
				return false, err
			}
			d.name(listed)
		}
		allListed = allListed || damage == nil
	}
	return allListed, nil
}

// name gives a row that is not taken the key that an index has for it.
func (d *damagedPart) name(listed row) {
	if d.taken.has(listed.id) {
		return
	}
	refused := d.refused[listed.id]
	cause := errors.New("its page of the file cannot be read")
	if damage, wasRead := errors.AsType[*DamageError](refused.damage); wasRead {
		cause = damage.Cause
	}
	refused.row.Key, refused.damage = listed.Key, &DamageError{listed.Key, cause}
	d.refused[listed.id] = refused
}

// fetchAnyID asks for every id that a file of the part's length is likely to have.
func (d *damagedPart) fetchAnyID(ctx context.Context) error {
	info, err := os.Stat(d.part.file)
	for id := int64(1); err == nil && id <= info.Size()/leastRowBytes; id++ {
		if !d.taken.has(id) {
			err = cmp.Or(d.fetch(ctx, id), ctx.Err())
		}
	}
	return err
}

// fetch considers the row with an id, if it can be read.
func (d *damagedPart) fetch(ctx context.Context, id int64) error {
	for r, damage := range scan(ctx, d.part.db, (*row).fields, fmt.Sprint(d.query, " WHERE id = ", id)) {
		if damage == nil {
			return d.consider(ctx, r)
		}
	}
	return nil
}
