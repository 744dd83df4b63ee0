package store

import (
	"context"
	"fmt"

	"github.com/gridproof/gridproof/puzzle"
)

// ScoreBin is the width of the score ranges that a [Tally] tells apart.
const ScoreBin = 250

// Tally counts the rows that agree in all of its other fields.
type Tally struct {
	Type puzzle.Type
	Size puzzle.Size
	// Grade has its score rounded down to a multiple of [ScoreBin].
	Grade puzzle.Grade
	Clues int
	// Duplicates is how many of the Rows are turns or mirrorings of another.
	Rows, Duplicates int
}

// Tallies counts the rows that a query picks, by type, size, score and clues.
// Without a limit or a draw that is all that it admits, duplicates too.
func (c *Corpus) Tallies(ctx context.Context, q Query) (tallies []Tally, err error) {
	if q.Limit > 0 || q.Sample > 0 || q.Each > 0 {
		return c.tallyOneByOne(ctx, q)
	}
	err = c.read(ctx, q, func(r *reading) (err error) {
		tallies, err = r.tallies(ctx)
		return err
	})
	return tallies, err
}

func (r *reading) tallies(ctx context.Context) ([]Tally, error) {
	const group = "type, width, height, bin, clues"
	where := r.where
	columns := fmt.Sprintf("type, width, height, score / %d * %[1]d AS bin, clues", ScoreBin)
	// Looking for twins is slow, so look only where a fingerprint repeats.
	tallies, err := collect(ctx, r.conn, func(t *Tally) []any {
		return []any{&t.Type, &t.Size.Width, &t.Size.Height, &t.Grade.Score, &t.Clues, &t.Rows, &t.Duplicates}
	}, fmt.Sprintf(`SELECT %[1]s, sum(stored), sum(twins) FROM (
			SELECT %[2]s, count(*) AS stored, 0 AS twins FROM puzzles INDEXED BY puzzles_in_order
			WHERE %[3]v GROUP BY ((bin * 65536 + clues) * 256 + width) * 256 + height, type -- one integer sorts fastest
			UNION ALL
			SELECT %[2]s, 0, count(*) FROM puzzles AS p INDEXED BY puzzles_by_fingerprint
			WHERE fingerprint IN (SELECT fingerprint FROM puzzles INDEXED BY puzzles_by_fingerprint GROUP BY fingerprint HAVING count(*) > 1)
			AND %[3]v AND %[4]s GROUP BY %[1]s
		) GROUP BY %[1]s ORDER BY %[1]s`, group, columns, where, where.hasEarlierTwin()), where.args...)
	for i := range tallies {
		tallies[i].Grade.Difficulty = puzzle.DifficultyOf(tallies[i].Grade.Score)
	}
	return tallies, err
}

func (c *Corpus) tallyOneByOne(ctx context.Context, q Query) ([]Tally, error) {
	var tallies []Tally
	places, seen := map[Tally]int{}, map[puzzle.Fingerprint]bool{}
	for r, err := range c.Select(ctx, q) {
		if err != nil {
			return nil, err
		}
		r.Grade.Score -= r.Grade.Score % ScoreBin
		kind := Tally{Type: r.Type, Size: r.Size, Grade: r.Grade, Clues: r.Clues}
		if _, known := places[kind]; !known {
			places[kind], tallies = len(tallies), append(tallies, kind)
		}
		tally := &tallies[places[kind]]
		tally.Rows++
		if seen[r.Fingerprint] {
			tally.Duplicates++
		}
		seen[r.Fingerprint] = true
	}
	return tallies, nil
}

// Holding is how many rows a corpus has of one type and size.
type Holding struct {
	Type puzzle.Type
	Size puzzle.Size
	Rows int
	// Scores spans the rows' scores.
	Scores Range
}

// Holdings is a quick outline of the whole corpus.
func (c *Corpus) Holdings(ctx context.Context) ([]Holding, error) {
	return collect(ctx, c.db, func(h *Holding) []any {
		return []any{&h.Type, &h.Size.Width, &h.Size.Height, &h.Rows, &h.Scores.Min, &h.Scores.Max}
	}, "SELECT type, width, height, count(*), min(score), max(score) FROM puzzles INDEXED BY puzzles_in_order GROUP BY 1, 2, 3")
}

// Fingerprints returns that of every row, as [Query.Exclude] takes them.
func (c *Corpus) Fingerprints(ctx context.Context) ([]puzzle.Fingerprint, error) {
	stored, err := collect(ctx, c.db, onlyField[int64], "SELECT fingerprint FROM puzzles INDEXED BY puzzles_by_fingerprint")
	fingerprints := make([]puzzle.Fingerprint, len(stored))
	for i, number := range stored {
		fingerprints[i] = puzzle.Fingerprint(number)
	}
	return fingerprints, err
}

// RejectionCount is how many seeds of one type and size were rejected for one reason.
type RejectionCount struct {
	Type   puzzle.Type
	Size   puzzle.Size
	Reason Reason
	Seeds  int
}

// RejectionCounts counts the rejections with the filter's types, sizes, seeds and recipes.
func (c *Corpus) RejectionCounts(ctx context.Context, f Filter) ([]RejectionCount, error) {
	where := f.keyCondition()
	where.addRange("CAST(seed AS INTEGER)", f.SeedNumbers)
	return collect(ctx, c.db, func(r *RejectionCount) []any {
		return []any{&r.Type, &r.Size.Width, &r.Size.Height, &r.Reason, &r.Seeds}
	}, "SELECT type, width, height, reason, count(*) FROM rejections WHERE "+where.String()+" GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4", where.args...)
}
