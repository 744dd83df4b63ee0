package score

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// accuracy is the share of cells in which an attempt agrees with a solution.
func (a attempt) accuracy(p puzzle.Puzzle, solution puzzle.Solution) float64 {
	if p.Type.Labelled() {
		return float64(a.cellsInPairedRegions(solution.Renumbered())) / float64(p.Area())
	}
	right := 0
	for cell, value := range a.values {
		if a.filled[cell] && value == solution[cell] {
			right++
		}
	}
	return float64(right) / float64(p.Area())
}

// cellsInPairedRegions pairs labels with regions one to one, the largest
// overlap first, and counts the cells that the pairs share. So one label for
// the whole board earns only the largest region.
func (a attempt) cellsInPairedRegions(regions puzzle.Solution) int {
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
	labelTaken, regionTaken := make([]bool, len(regions)), make([]bool, len(regions))
	shared := 0
	for _, p := range pairs {
		if !labelTaken[p.label] && !regionTaken[p.region] {
			labelTaken[p.label], regionTaken[p.region] = true, true
			shared += overlaps[p]
		}
	}
	return shared
}
