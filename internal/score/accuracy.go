package score

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// agreement says for each cell whether it is filled as in a solution, which is
// given as the values of a whole attempt.
func (a attempt) agreement(p puzzle.Puzzle, solution []int) []bool {
	meaning := func(value int) int { return value }
	if p.Type.Labelled() {
		regions := a.pairWithRegions(solution)
		meaning = func(label int) int { return regions[label] }
	}
	agrees := make([]bool, len(solution))
	for cell, value := range a.values {
		agrees[cell] = a.filled[cell] && meaning(value) == solution[cell]
	}
	return agrees
}

// pairWithRegions returns each label's region, or -1. It pairs them one to one,
// the largest overlap first, so one label for the whole board earns only the largest region.
func (a attempt) pairWithRegions(regions []int) []int {
	type pair struct{ label, region int }
	overlaps := map[pair]int{}
	for cell, label := range a.values {
		if a.filled[cell] {
			overlaps[pair{label, regions[cell]}]++
		}
	}
	pairs := slices.SortedFunc(maps.Keys(overlaps), func(x, y pair) int {
		return cmp.Or(overlaps[y]-overlaps[x], x.region-y.region, x.label-y.label)
	})
	regionOf, taken := slices.Repeat([]int{-1}, len(regions)), make([]bool, len(regions))
	for _, p := range pairs {
		if regionOf[p.label] < 0 && !taken[p.region] {
			regionOf[p.label], taken[p.region] = p.region, true
		}
	}
	return regionOf
}

// compare sets the figures that need a solution.
func (r *Result) compare(p puzzle.Puzzle, a attempt, solution []int) {
	r.Accuracy, r.Mistakes = new(0.0), []Cell{}
	if r.Status == Unreadable {
		return
	}
	right := 0
	for cell, agrees := range a.agreement(p, solution) {
		if agrees {
			right++
		} else if a.filled[cell] {
			r.Mistakes = append(r.Mistakes, Cell(p.Cell(cell)))
		}
	}
	*r.Accuracy = float64(right) / float64(p.Area())
	if r.Status != Correct {
		r.Reward = a.partialReward(p, solution)
	}
}
