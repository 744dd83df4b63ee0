// Package hints turns the steps of a solve path into marks and pictures.
package hints

import (
	"errors"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/puzzle"
)

// Stages gives the marks that each step adds to a solver's board.
func Stages(p puzzle.Puzzle, solution puzzle.Solution, steps []explain.Step) ([]draw.Stage, error) {
	found := make([]draw.Step, len(steps))
	for i, step := range steps {
		for _, cell := range step.Cells {
			found[i].Cells = append(found[i].Cells, puzzle.Cell{Row: cell.Row, Col: cell.Col})
		}
	}
	return draw.Stages(p, solution, found)
}

// Picture shows a board after the first steps of its solve path. What the last
// of them finds is highlighted, and the cells that it rests on are bracketed.
func Picture(p puzzle.Puzzle, solution puzzle.Solution, steps []explain.Step) (draw.Drawing, error) {
	if len(steps) == 0 {
		return draw.Drawing{}, errors.New("there is no step to draw")
	}
	stages, err := Stages(p, solution, steps)
	if err != nil {
		return draw.Drawing{}, err
	}
	var marks []draw.Mark
	for _, stage := range stages {
		marks = append(append(marks, stage.Found...), stage.Implied...)
	}
	d, err := draw.OfMarks(p, marks)
	if err != nil {
		return draw.Drawing{}, err
	}
	last := len(steps) - 1
	for _, mark := range stages[last].Found {
		d.Highlight(mark.Place)
	}
	for _, cell := range steps[last].Because {
		d.Bracket(draw.PlaceOf(puzzle.Cell(cell)))
	}
	return d, nil
}
