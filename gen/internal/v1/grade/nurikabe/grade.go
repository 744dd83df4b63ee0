// Package nurikabe solves Nurikabe as a person does, and grades it by the
// techniques that this takes.
//
// The [Solver] keeps two views of a board. Groups are the connected pieces of
// wall and of land so far, each with its ways out; they drive the local rules.
// Claims say which islands can still reach each cell; they find the cells that
// must be wall, and bound the search for an island's placements.
//
// Every technique looks again only where something has changed, so the work
// grows with the area. All but the search are sound: a run that finishes without
// it proves the solution unique, which is how the generator uses this package.
package nurikabe

import (
	"slices"
	"sync"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

var solvers = sync.Pool{New: func() any { return new(Solver) }}

// NewSolver returns a solver that may reuse the memory of a released one.
func NewSolver() *Solver { return solvers.Get().(*Solver) }

// Release gives up the solver.
func (s *Solver) Release() { solvers.Put(s) }

// Grade is the [grade.Grader] of Nurikabe.
func Grade(p puzzle.Puzzle, solution puzzle.Solution, log *grade.Log) {
	s := NewSolver()
	defer s.Release()
	s.Start(BoardOf(p, solution), log)
	s.Finish()
}

// workLimit is how many cells the floods of one grading may cover. Past it only
// the local rules and search go on, so that even a vast board of "?" clues ends
// in seconds. Ordinary puzzles stay far below it.
const workLimit = 200_000_000

// Finish decides all that is left, taking from the answer what no technique finds.
func (s *Solver) Finish() {
	s.workLeft = workLimit
	// Before a puzzle is called expert, every assumption gets another try.
	for before := 0; s.Deduce(puzzle.Hard) && s.open != before; {
		before = s.open
		s.lookAt(s.Cells)
	}
	for s.Deduce(puzzle.Hard) && s.open > 0 {
		cell := s.Pivot()
		s.conclude(search, cell, s.answer[cell], cell)
	}
}

// Pivot returns an open cell whose shade tells much: if possible, one beside
// the unfinished island that has the least reach.
func (s *Solver) Pivot() int {
	var tightest []int
	for _, isle := range s.islands {
		if s.groupOf(isle.clue).exits.count > 0 && (tightest == nil || len(isle.reach) < len(tightest)) {
			tightest = isle.reach
		}
	}
	if tightest == nil {
		return slices.Index(s.Shades, Open)
	}
	return s.openBeside(tightest[0])[0]
}
