package explain

import (
	"context"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

// Position is a solver's work on a puzzle that has just one solution.
type Position struct {
	Puzzle   puzzle.Puzzle
	Solution puzzle.Solution
	Work     textgrid.Partial
}

func (p Position) solved() solved { return solved{p.Puzzle, p.Solution} }

// markOf returns a line or gap of the work as a mark on a cell of the board.
func (p Position) markOf(line textgrid.Line) logic.PencilMark {
	mark, at := logic.PencilMark{Kind: logic.Gap, Side: logic.Right}, line.A
	if line.Drawn {
		mark.Kind = logic.Line
	}
	if line.A.Row != line.B.Row {
		mark.Side = logic.Down
	}
	if !p.Puzzle.Contains(at) {
		at, mark.Side = line.B, mark.Side.Opposite()
	}
	mark.Cell = logic.Cell(p.Puzzle.Index(at))
	return mark
}

// NextHint returns the easiest step from a position without mistakes, or none if it is solved.
func (p Position) NextHint(ctx context.Context) (hint []Step, err error) {
	err = types.Of(p.Puzzle.Type).Solve(p.Puzzle, func(s *logic.Solver) error {
		p.copyTo(s)
		steps, _, err := s.Explain(ctx, p.Solution, p.isNews)
		if last := len(steps) - 1; last >= 0 && p.isNews(steps[last]) {
			hint = p.solved().present(steps[last:])
		}
		return err
	})
	return hint, err
}

func (p Position) copyTo(s *logic.Solver) {
	for cell, value := range p.Work.Cells {
		if !p.solved().throughCentres() || value == puzzle.PathShaded {
			s.Fill(logic.Cell(cell), p.Solution)
		} else if p.Solution.Exits(p.Puzzle.Size, cell) != 0 {
			s.Pencil(logic.PencilMark{Kind: logic.Visited, Cell: logic.Cell(cell)})
		}
	}
	for _, line := range p.Work.Lines {
		s.Pencil(p.markOf(line))
	}
}

// isNews reports whether a step gives the solver something to write. To one who works in
// lines, that a cell is inside the loop, or that it has both its lines, is nothing new.
func (p Position) isNews(step logic.Step) bool {
	if len(p.Work.Lines) == 0 && !p.solved().throughCentres() {
		return true
	}
	onSide := func(mark logic.PencilMark) bool { return mark.Kind == logic.Line || mark.Kind == logic.Gap }
	shades := func(d logic.Decision) bool { return d.Value == puzzle.PathShaded }
	return slices.ContainsFunc(step.Marks, onSide) || slices.ContainsFunc(step.Decided, shades)
}
