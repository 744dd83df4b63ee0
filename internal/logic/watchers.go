package logic

import "slices"

// Watchers wakes a technique whose looks range too freely for a fixed
// neighbourhood. It remembers, for each cell, the subjects that have relied on
// it. Nothing is forgotten within a puzzle, so undoing needs no work.
type Watchers struct {
	of      [][]int
	subject int
	seen    Marks
}

// Reset prepares for a new puzzle.
func (w *Watchers) Reset(cells Cell) {
	w.of = slices.Grow(w.of[:0], int(cells))[:cells]
	for cell := range w.of {
		w.of[cell] = w.of[cell][:0]
	}
}

// Begin starts a look at a subject.
func (w *Watchers) Begin(subject int) {
	w.subject = subject
	w.seen.Reset(Cell(len(w.of)))
}

// Rely notes that the look might conclude more if one of some cells changed.
func (w *Watchers) Rely(cells ...Cell) {
	for _, cell := range cells {
		if !w.seen.Has(cell) {
			w.seen.Add(cell)
			if !slices.Contains(w.of[cell], w.subject) {
				w.of[cell] = append(w.of[cell], w.subject)
			}
		}
	}
}

// Of returns the subjects that have relied on a cell.
func (w *Watchers) Of(cell Cell) []int { return w.of[cell] }
