// Package oracle gives tests answers that owe nothing to the solvers under
// test: a brute force over small boards, and boards with known verdicts.
package oracle

import (
	"iter"
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/gridproof/gridproof/puzzle"
)

// MaxArea is the largest board that [Solutions] can take in every type. [Fits] has the limit for each.
const MaxArea = 20

// enumeration lists the candidates for one kind of answer, on boards of up to some area.
type enumeration struct {
	candidates func(puzzle.Puzzle) iter.Seq[puzzle.Solution]
	maxArea    int
}

var enumerations = map[puzzle.AnswerKind]enumeration{
	puzzle.RegionAnswer:     {partitions, MaxArea},
	puzzle.NumberAnswer:     {partitions, MaxArea},
	puzzle.ShadingAnswer:    {shadings, 25},
	puzzle.BulbAnswer:       {shadings, MaxArea},
	puzzle.LoopAnswer:       {shadings, MaxArea},
	puzzle.DigitAnswer:      {latinSquares, 36},
	puzzle.StarAnswer:       {starPatterns, 81},
	puzzle.PathAnswer:       {paths, 25},
	puzzle.ShadedPathAnswer: {paths, 25},
}

// Fits reports whether a board is small enough for [Solutions].
func Fits(p puzzle.Puzzle) bool { return p.Area() <= enumerations[p.Type.AnswerKind()].maxArea }

// cells is a set of cells, one bit each in reading order.
type cells uint32

func (c cells) count() int { return bits.OnesCount32(uint32(c)) }
func (c cells) first() int { return bits.TrailingZeros32(uint32(c)) }

// Solutions returns every solution of a board that [Fits], in the order of
// [Sort]. It tries all answers of the type's kind, such as all shadings, and
// leaves the judging to the rule checker.
func Solutions(p puzzle.Puzzle) []puzzle.Solution { return solutions(p, math.MaxInt) }

// solutions stops once it has so many.
func solutions(p puzzle.Puzzle, limit int) []puzzle.Solution {
	if !Fits(p) {
		panic("oracle: board too large for brute force: " + p.String())
	}
	var found []puzzle.Solution
	for s := range enumerations[p.Type.AnswerKind()].candidates(p) {
		if p.Check(s) == nil {
			found = append(found, slices.Clone(s))
			if len(found) == limit {
				break
			}
		}
	}
	Sort(found)
	return slices.CompactFunc(found, slices.Equal)
}

// Sort puts solutions in one fixed order, so that sets of them can be compared.
func Sort(solutions []puzzle.Solution) { slices.SortFunc(solutions, slices.Compare) }

// shadings yields the ways to give each cell 0 or 1. The slice is reused.
func shadings(p puzzle.Puzzle) iter.Seq[puzzle.Solution] {
	return func(yield func(puzzle.Solution) bool) {
		s, limitsOn := make(puzzle.Solution, p.Area()), make([][]limit, p.Area())
		for _, l := range plainLimits(p) {
			for rest := l.among | l.centre; rest != 0; rest &= rest - 1 {
				limitsOn[rest.first()] = append(limitsOn[rest.first()], l)
			}
		}
		// fill decides the cells from one on, given the ones before it.
		var fill func(cell int, ones cells) bool
		fill = func(cell int, ones cells) bool {
			if cell == len(s) {
				return yield(s)
			}
			for s[cell] = range 2 {
				ones |= cells(s[cell]) << cell
				broken := slices.ContainsFunc(limitsOn[cell], func(l limit) bool { return l.broken(ones, cell+1) })
				if !broken && !fill(cell+1, ones) {
					return false
				}
			}
			return true
		}
		fill(0, 0)
	}
}

// partitions yields the ways to cut up the board. The slice is reused.
func partitions(p puzzle.Puzzle) iter.Seq[puzzle.Solution] {
	startingAt := make([][]cells, p.Area())
	plausible := plausibleRegions(p)
	for _, region := range connectedSets(p.Size) {
		if plausible(region) {
			startingAt[region.first()] = append(startingAt[region.first()], region)
		}
	}
	return func(yield func(puzzle.Solution) bool) {
		s := make(puzzle.Solution, p.Area())
		var cut func(free cells, number int) bool
		cut = func(free cells, number int) bool {
			if free == 0 {
				return yield(s)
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
				if !cut(free&^region, number+1) {
					return false
				}
			}
			return true
		}
		cut(1<<p.Area()-1, 0)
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
