package store

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

const keyOrder = "type, width, height, seed_number, seed, recipe"

// listing is a statement that lists ids in order. It names its index, as the
// planner has no statistics to choose by.
func (r *reading) listing(index, extra, order string) string {
	return fmt.Sprintf("SELECT id FROM puzzles %s WHERE %v AND %s ORDER BY %s", index, r.where, extra, order)
}

func (r *reading) order() string {
	effort := r.version.workload("effort")
	order := map[Order]string{
		BySeed: "seed_number, seed, ", ByScore: "score, ", ByClues: "clues, ", ByEffort: effort + ", ",
		ByGrade: fmt.Sprintf("score / %d, width * height, width, score, ", puzzle.ScoreBand),
	}[r.Order] + keyOrder
	if r.Descending {
		order = reversed(order)
	}
	if r.Order == ByEffort {
		order = effort + " IS NULL, " + order
	}
	return order
}

// listings returns the statements that list the query's ids, one after another.
func (r *reading) listings(ctx context.Context, limited bool) ([]string, error) {
	listing := func(index, extra string) string { return r.listing("INDEXED BY "+index, extra, r.order()) }
	switch {
	case r.Each > 0:
		return []string{r.listing("NOT INDEXED", "id IN drawn", r.order())}, nil
	case len(r.Seeds) > 0:
		return []string{listing("puzzles_by_key", "TRUE")}, nil
	case (r.Order == ByScore || r.Order == ByGrade) && limited:
		// Both orders rise from one difficulty to the next, so the index on
		// difficulty and score gives a first page without sorting the corpus.
		var listings []string
		for _, d := range r.difficulties() {
			listings = append(listings, listing("puzzles_by_grade", hasDifficulty(d)))
		}
		if r.Descending {
			slices.Reverse(listings)
		}
		return listings, nil
	}
	if rare, err := r.gradeIsRare(ctx); rare || err != nil {
		return []string{listing("puzzles_by_grade", hasDifficulty(r.difficulties()...))}, err
	}
	return []string{listing("puzzles_in_order", "TRUE")}, nil
}

// gradeIsRare reports whether so few rows have the grade asked for that sorting
// them beats walking the corpus in order until they turn up.
func (r *reading) gradeIsRare(ctx context.Context) (bool, error) {
	const few = 3000
	if len(r.Difficulties) == 0 && r.Score == nil {
		return false, nil
	}
	where := Filter{Difficulties: r.difficulties(), Score: r.Score}.condition(r.version)
	return scalar[bool](ctx, r.conn, fmt.Sprintf(
		"SELECT count(*) < %d FROM (SELECT 1 FROM puzzles INDEXED BY puzzles_by_grade WHERE %v LIMIT %[1]d)", few, where),
		where.args...)
}
