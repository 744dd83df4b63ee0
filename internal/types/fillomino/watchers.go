package fillomino

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

// watchers wakes a technique whose looks range too freely for a fixed
// neighbourhood. It remembers, for each cell, the subjects that have relied on
// it. Nothing is forgotten within a puzzle, so undoing needs no work.
type watchers struct {
	byCell    [][]int
	bySubject [][]logic.Cell
	// subject is the one in hand, and relied holds its cells.
	subject int
	relied  logic.CellSet
}

// reset prepares for a new puzzle.
func (w *watchers) reset(cells logic.Cell) {
	w.byCell = slices.Grow(w.byCell[:0], int(cells))[:cells]
	w.bySubject = slices.Grow(w.bySubject[:0], int(cells))[:cells]
	for cell := range w.byCell {
		w.byCell[cell], w.bySubject[cell] = w.byCell[cell][:0], w.bySubject[cell][:0]
	}
}

// begin starts a look at a subject.
func (w *watchers) begin(subject int) {
	w.subject = subject
	w.relied.Reset(logic.Cell(len(w.byCell)))
	for _, cell := range w.bySubject[subject] {
		w.relied.Add(cell)
	}
}

// rely notes that the look might conclude more if one of some cells changed.
func (w *watchers) rely(cells ...logic.Cell) {
	for _, cell := range cells {
		if !w.relied.Has(cell) {
			w.relied.Add(cell)
			w.byCell[cell], w.bySubject[w.subject] = append(w.byCell[cell], w.subject), append(w.bySubject[w.subject], cell)
		}
	}
}

// of returns the subjects that have relied on a cell.
func (w *watchers) of(cell logic.Cell) []int { return w.byCell[cell] }
