package store

import "github.com/gridproof/gridproof/puzzle"

// Filter picks rows. A row must match one entry of every list that is not empty.
type Filter struct {
	Types   []puzzle.Type
	Sizes   []puzzle.Size
	Seeds   []string
	Recipes []string
	// Versions adds to Recipes every recipe of these generator versions.
	Versions     []int
	Difficulties []puzzle.Difficulty
	// SeedNumbers admits only seeds that are plain integers in the range.
	SeedNumbers  *Range
	Score, Clues *Range
	// Techniques admits no row whose workload is not known.
	Techniques []string
}

// Range includes both of its ends.
type Range struct {
	Min, Max int64
}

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
	// ByEffort puts rows whose workload is not known last, in either direction.
	ByEffort
	// ByGrade sorts by difficulty, then by the board's area, then by score.
	ByGrade
)

// Query says which rows to read, and in what order.
type Query struct {
	Filter
	// WithDuplicates keeps puzzles that are turns or mirrorings of another that
	// the filter admits. Otherwise the one with the least key stands for all.
	WithDuplicates bool
	// Exclude leaves out the puzzles with these fingerprints.
	Exclude []puzzle.Fingerprint
	// Each, if positive, draws that many rows of every type, size and difficulty.
	// Sample, if positive, then draws that many in all. A draw depends only on
	// the puzzles and on SampleSeed, so it can be repeated.
	Each       int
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
