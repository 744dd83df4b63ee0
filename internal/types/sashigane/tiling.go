package sashigane

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
)

// free is the label of a cell that no L covers. An L's is one more than its bend.
const free = 0

const (
	largestL = 12
	// Boards from largeArea cells up have larger Ls, as published ones do.
	largeArea = 150
	// setbacksPerCell bounds the Ls that are taken up again in filling a board, before a new one is quicker.
	setbacksPerCell = 4
)

// The weights of each choice for a free cell: an L of some size, or a setback, which takes up one beside it.
var (
	smallWeights = weights{sizes: [largestL + 1]int{3: 400, 300, 240, 120, 70, 50, 20, 10, 5, 5}, setback: 1}
	largeWeights = weights{sizes: [largestL + 1]int{3: 5, 14, 400, 300, 200, 100, 40, 15, 5, 3}, setback: 45}
)

type weights struct {
	sizes   [largestL + 1]int
	setback int
}

// shape is an L with an arm on one side of its bend and on the next, clockwise.
type shape struct {
	corner  logic.Cell
	side    int
	lengths [2]int
}

// tiling cuts the board into Ls. Their labels in the solution are its only state.
type tiling struct {
	*construct.Draft
	weights
	steps   [4]logic.Cell // from a cell to the next on each side
	largest int
	// waiting holds the free cells, of which the last is covered next.
	waiting []logic.Cell
	// choices and odds are scratch for cover.
	choices []shape
	odds    []int
}

func (t *tiling) begin() {
	t.steps = [4]logic.Cell{-logic.Cell(t.Width), 1, logic.Cell(t.Width), -1}
	t.largest, t.weights, t.waiting = min(t.LargestRegion(), largestL), smallWeights, t.waiting[:0]
	// A symmetry can pair few of the clues of large Ls.
	if t.Area() >= largeArea && t.largest > 7 && t.Symmetry == construct.None {
		t.weights = largeWeights
	}
	for cell := range t.Grid.Cells {
		t.waiting = append(t.waiting, cell)
	}
	construct.Shuffle(&t.Rand, t.waiting)
}

func (t *tiling) bendOf(cell logic.Cell) logic.Cell { return logic.Cell(t.Solution[cell] - 1) }

// run counts the cells with a label that follow a cell on one side, up to the longest arm.
func (t *tiling) run(cell logic.Cell, side, label int) (length int) {
	for cell = t.Grid.Beside[cell][side]; cell != logic.Outside && t.Solution[cell] == label && length < t.largest-2; length++ {
		cell = t.Grid.Beside[cell][side]
	}
	return length
}

func (t *tiling) arms(corner logic.Cell) (lengths [4]int) {
	for side := range lengths {
		lengths[side] = t.run(corner, side, t.Solution[corner])
	}
	return lengths
}

func (t *tiling) size(corner logic.Cell) int {
	arms := t.arms(corner)
	return 1 + arms[0] + arms[1] + arms[2] + arms[3]
}

// fill covers the free cells, unless that takes too many setbacks.
func (t *tiling) fill() bool {
	for setbacks := setbacksPerCell * t.Area(); len(t.waiting) > 0; {
		cell := t.waiting[len(t.waiting)-1]
		switch {
		case t.Solution[cell] != free:
			t.waiting = t.waiting[:len(t.waiting)-1]
		case t.cover(cell):
		case setbacks == 0:
			return false
		default:
			setbacks--
			t.erase(construct.Pick(&t.Rand, t.Grid.Adjacent[cell]))
			t.waiting = append(t.waiting, cell)
		}
	}
	return true
}

// cover puts a free cell in a new L or at the end of an old one, or reports a setback.
func (t *tiling) cover(cell logic.Cell) bool {
	t.choices, t.odds = append(t.choices[:0], shape{}), append(t.odds[:0], t.setback)
	for side, next := range t.Grid.Beside[cell] {
		behind := t.run(cell, side^2, free)
		for distance := range t.run(cell, side, free) + 1 {
			t.offerNew(cell+logic.Cell(distance)*t.steps[side], side^2, distance, distance+behind)
		}
		if next != logic.Outside && t.Solution[next] != free {
			t.offerLonger(next, side^2)
		}
	}
	choice := t.Rand.Weighted(t.odds)
	if choice == 0 {
		return false
	}
	s := t.choices[choice]
	for i, length := range s.lengths {
		for distance := range logic.Cell(length + 1) {
			t.Solution[s.corner+distance*t.steps[(s.side+i)&3]] = int(s.corner) + 1
		}
	}
	return true
}

// offerNew offers the Ls with a bend whose arm on one side has a length in a range.
func (t *tiling) offerNew(corner logic.Cell, side, least, most int) {
	for turn := range 2 {
		if least == 0 && turn == 1 {
			return // the bend itself is offered from all four sides
		}
		room := t.run(corner, (side+1+2*turn)&3, free)
		for length := max(least, 1); length <= most; length++ {
			for other := 1; other <= room && length+other < t.largest; other++ {
				if turn == 0 {
					t.offer(shape{corner, side, [2]int{length, other}})
				} else {
					t.offer(shape{corner, (side + 3) & 3, [2]int{other, length}})
				}
			}
		}
	}
}

// offerLonger offers to lengthen the arm that ends in a cell, if it runs to one side.
func (t *tiling) offerLonger(end logic.Cell, side int) {
	corner := t.bendOf(end)
	arms := t.arms(corner)
	if end == corner || end != corner+logic.Cell(arms[side])*t.steps[side] || t.size(corner) == t.largest {
		return
	}
	arms[side]++
	if arms[(side+1)&3] == 0 {
		side = (side + 3) & 3
	}
	t.offer(shape{corner, side, [2]int{arms[side], arms[(side+1)&3]}})
}

func (t *tiling) offer(s shape) {
	t.choices, t.odds = append(t.choices, s), append(t.odds, t.sizes[1+s.lengths[0]+s.lengths[1]])
}

// erase frees the L that covers a cell, if any.
func (t *tiling) erase(cell logic.Cell) {
	if t.Solution[cell] == free {
		return
	}
	corner := t.bendOf(cell)
	for side, length := range t.arms(corner) {
		for distance := range logic.Cell(length) {
			t.release(corner + (distance+1)*t.steps[side])
		}
	}
	t.release(corner)
}

func (t *tiling) release(cell logic.Cell) {
	t.Solution[cell], t.waiting = free, append(t.waiting, cell)
}

func (t *tiling) eraseAround(cell logic.Cell) {
	for _, next := range t.Grid.Adjacent[cell] {
		t.erase(next)
	}
}
