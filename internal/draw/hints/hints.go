// Package hints turns the steps of a solve path into marks and pictures.
package hints

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Stages gives the marks that each step adds to a solver's board.
func Stages(p puzzle.Puzzle, solution puzzle.Solution, steps []explain.Step) ([]draw.Stage, error) {
	found := make([]draw.Step, len(steps))
	for i, step := range steps {
		for _, cell := range step.Cells {
			found[i].Cells = append(found[i].Cells, puzzle.Cell{Row: cell.Row, Col: cell.Col})
		}
		for _, mark := range step.Marks {
			if err := add(&found[i], mark); err != nil {
				return nil, fmt.Errorf("step %d: %w", i+1, err)
			}
		}
	}
	return draw.Stages(p, solution, found)
}

var ways = map[string]puzzle.Cell{"top": {Row: -1}, "right": {Col: 1}, "bottom": {Row: 1}, "left": {Col: -1}}

func add(step *draw.Step, mark explain.Mark) error {
	cell, way := puzzle.Cell{Row: mark.Row, Col: mark.Col}, ways[mark.Side]
	side := draw.Between(cell, puzzle.Cell{Row: cell.Row + way.Row, Col: cell.Col + way.Col})
	switch mark.Kind {
	case logic.Line:
		step.Marks = append(step.Marks, draw.Mark{Place: side, Value: draw.Line})
	case logic.Gap:
		step.Marks = append(step.Marks, draw.Mark{Place: side, Value: draw.Gap})
	case logic.Visited:
		step.Marks = append(step.Marks, draw.Mark{Place: draw.PlaceOf(cell), Value: draw.OnPath})
	case logic.Unvisited:
		step.Marks = append(step.Marks, draw.Mark{Place: draw.PlaceOf(cell), Value: draw.OffPath})
	case logic.Arm:
		step.Notes = append(step.Notes, draw.Note{Cell: cell, Kind: draw.Arm, Way: way})
	case logic.Bend:
		step.Notes = append(step.Notes, draw.Note{Cell: cell, Kind: draw.Bend})
	case logic.RuledOut:
		step.Notes = append(step.Notes, draw.Note{Cell: cell, Kind: draw.RuledOut, Value: *mark.Value})
	default:
		return fmt.Errorf("a mark of the kind %q cannot be drawn", mark.Kind)
	}
	return nil
}

// Picture shows a board after the first steps of its solve path. What the last
// of them finds is highlighted, and the cells that it rests on are bracketed.
// Only those cells show their notes, since the picture is printed small.
func Picture(p puzzle.Puzzle, solution puzzle.Solution, steps []explain.Step) (draw.Drawing, error) {
	if len(steps) == 0 {
		return draw.Drawing{}, errors.New("there is no step to draw")
	}
	stages, err := Stages(p, solution, steps)
	if err != nil {
		return draw.Drawing{}, err
	}
	// In small grey print, the tints of a loop's inside and outside would hide its lines and crosses.
	if descriptor.OfAnswer(p.Type.AnswerKind()).Lines == descriptor.LoopBetweenCells {
		for i := range stages {
			stages[i].Found = slices.DeleteFunc(stages[i].Found, draw.Mark.IsCell)
		}
	}
	var marks []draw.Mark
	var notes []draw.Note
	for _, stage := range stages {
		marks = append(append(marks, stage.Found...), stage.Implied...)
		notes = append(notes, stage.Notes...)
	}
	last := len(steps) - 1
	notes = slices.DeleteFunc(notes, func(n draw.Note) bool { return !slices.Contains(steps[last].Because, explain.Place(n.Cell)) })
	d, err := draw.OfMarks(p, marks, notes)
	if err != nil {
		return draw.Drawing{}, err
	}
	for _, mark := range stages[last].Found {
		d.Highlight(mark.Place)
	}
	// A step may only read off cells whose lines are all drawn.
	if len(stages[last].Found) == 0 {
		for _, cell := range steps[last].Cells {
			d.Highlight(draw.PlaceOf(puzzle.Cell{Row: cell.Row, Col: cell.Col}))
		}
	}
	for _, cell := range steps[last].Because {
		d.Bracket(draw.PlaceOf(puzzle.Cell(cell)))
	}
	return d, nil
}
