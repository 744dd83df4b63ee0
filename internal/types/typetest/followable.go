package typetest

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// CheckFollowable holds a path to the board as it is drawn: whatever a step rests on is a clue,
// is drawn by an earlier step, or is deduced in this one. It replays each step, chains and all,
// on a board that has the clues and only those earlier cells and marks that the step points to.
func (x Explained) CheckFollowable(kind *construct.Type, p puzzle.Puzzle, solution puzzle.Solution) error {
	return kind.Solve(p, func(s *logic.Solver) error {
		var board drawing
		for i, step := range x.Steps {
			blank := s.Checkpoint()
			board.copyTo(s, solution, cellsOf(step))
			if err := s.Replay(step); err != nil {
				return fmt.Errorf("step %d (%q) cannot be followed from the board as drawn: %w", i+1, step.Why, err)
			}
			s.Restore(blank)
			if err := board.add(step); err != nil {
				return fmt.Errorf("step %d (%q): %w", i+1, step.Why, err)
			}
		}
		for cell := range s.Cells {
			s.Fill(cell, solution)
		}
		s.Pencil(board.marks...)
		if !s.Exhaust(puzzle.Medium) {
			return fmt.Errorf("the solution does not agree with the marks %v", board.marks)
		}
		return nil
	})
}

// cellsOf returns the cells that a step decides or rests on.
func cellsOf(step logic.Step) []logic.Cell {
	cells := slices.Clone(step.Because)
	for _, d := range step.Decided {
		cells = append(cells, d.Cell)
	}
	return cells
}

// drawing is what some steps have put on the board.
type drawing struct {
	cells []logic.Cell
	marks []logic.PencilMark
}

func (b *drawing) add(step logic.Step) error {
	for _, d := range step.Decided {
		b.cells = append(b.cells, d.Cell)
	}
	for _, mark := range step.Marks {
		if slices.Contains(b.marks, mark) {
			return fmt.Errorf("%+v is drawn twice", mark)
		}
		b.marks = append(b.marks, mark)
	}
	return nil
}

// copyTo gives a solver the part of the drawing that lies in some cells or on their sides.
func (b *drawing) copyTo(s *logic.Solver, solution puzzle.Solution, within []logic.Cell) {
	for _, cell := range b.cells {
		if slices.Contains(within, cell) {
			s.Fill(cell, solution)
		}
	}
	for _, mark := range b.marks {
		onSide := mark.Kind == logic.Line || mark.Kind == logic.Gap
		if slices.Contains(within, mark.Cell) || onSide && slices.Contains(within, s.Beside[mark.Cell][mark.Side]) {
			s.Pencil(mark)
		}
	}
}
