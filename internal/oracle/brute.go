// Package oracle gives tests answers that owe nothing to the solvers under
// test: a brute force over small boards, and boards with known verdicts.
package oracle

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/gridproof/gridproof/puzzle"
)

// MaxArea is the largest board that [Solutions] can take.
const MaxArea = 20

// cells is a set of cells, one bit each in reading order.
type cells uint32

func (c cells) count() int { return bits.OnesCount32(uint32(c)) }
func (c cells) first() int { return bits.TrailingZeros32(uint32(c)) }

// Solutions returns every solution of a board of at most [MaxArea] cells, in
// the order of [Sort]. It tries all shadings or all ways to cut up the board, and
// leaves the judging to the rule checker.
func Solutions(p puzzle.Puzzle) []puzzle.Solution {
	if p.Area() > MaxArea {
		panic("oracle: board too large for brute force: " + p.String())
	}
	var found []puzzle.Solution
	keep := func(s puzzle.Solution) {
		if p.Check(s) == nil {
			found = append(found, slices.Clone(s))
		}
	}
	if p.Type == puzzle.Nurikabe {
		eachShading(p, keep)
	} else {
		eachPartition(p, keep)
	}
	Sort(found)
	return slices.CompactFunc(found, slices.Equal)
}

// Sort puts solutions in one fixed order, so that sets of them can be compared.
func Sort(solutions []puzzle.Solution) { slices.SortFunc(solutions, slices.Compare) }

func eachShading(p puzzle.Puzzle, visit func(puzzle.Solution)) {
	var clued cells
	islandCells := 0
	for cell, clue := range p.Clues {
		if clue != puzzle.Blank {
			clued |= 1 << cell
			islandCells += max(int(clue), 1)
		}
	}
	exact := !slices.Contains(p.Clues, puzzle.Wild)
	s := make(puzzle.Solution, p.Area())
	for wall := range cells(1) << p.Area() {
		if wall&clued != 0 || exact && wall.count() != p.Area()-islandCells {
			continue
		}
		for cell := range s {
			s[cell] = int(wall >> cell & 1)
		}
		visit(s)
	}
}

func eachPartition(p puzzle.Puzzle, visit func(puzzle.Solution)) {
	startingAt := make([][]cells, p.Area())
	plausible := plausibleRegions(p)
	for _, region := range connectedSets(p.Size) {
		if plausible(region) {
			startingAt[region.first()] = append(startingAt[region.first()], region)
		}
	}
	s := make(puzzle.Solution, p.Area())
	var cut func(free cells, number int)
	cut = func(free cells, number int) {
		if free == 0 {
			visit(s)
			return
		}
		for _, region := range startingAt[free.first()] {
			if region&^free != 0 {
				continue
			}
			value := region.count()
			if p.Type.Labelled() {
				value = number
			}
			for rest := region; rest != 0; rest &= rest - 1 {
				s[rest.first()] = value
			}
			cut(free&^region, number+1)
		}
	}
	cut(1<<p.Area()-1, 0)
}

// plausibleRegions returns a test that drops the regions which their clues rule
// out at a glance. Without it a 4x4 board has 1.7 million partitions to check.
func plausibleRegions(p puzzle.Puzzle) func(cells) bool {
	var clued cells
	for position, clue := range p.Clues {
		if clue != puzzle.Blank {
			clued |= 1 << p.Touched(position)[0]
		}
	}
	if p.Type.Labelled() {
		// Both a rectangle and a galaxy look the same after a half turn, which
		// reverses the reading order of their cells.
		return func(region cells) bool {
			reversed := cells(bits.Reverse32(uint32(region)))
			return (region&clued).count() == 1 && region>>region.first() == reversed>>reversed.first()
		}
	}
	return func(region cells) bool {
		for rest := region & clued; rest != 0; rest &= rest - 1 {
			if clue := p.Clues[rest.first()]; clue != puzzle.Wild && int(clue) != region.count() {
				return false
			}
		}
		return true
	}
}

var connectedSetsBySize sync.Map

func connectedSets(size puzzle.Size) []cells {
	if sets, known := connectedSetsBySize.Load(size); known {
		return sets.([]cells)
	}
	var leftColumn cells
	for row := range size.Height {
		leftColumn |= 1 << (row * size.Width)
	}
	var sets []cells
	for set := cells(1); set < 1<<size.Area(); set++ {
		reached, before := set&-set, cells(0)
		for reached != before {
			before = reached
			reached |= set & (reached<<size.Width | reached>>size.Width | reached<<1&^leftColumn | reached&^leftColumn>>1)
		}
		if reached == set {
			sets = append(sets, set)
		}
	}
	connectedSetsBySize.Store(size, sets)
	return sets
}
