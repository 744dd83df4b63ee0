// Package explain presents a solve path to people and programs, and measures a
// solver's partial work against the solution.
package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

// Reason is one use of a technique, as JSON shows it.
type Reason struct {
	Technique string            `json:"technique"`
	Tier      puzzle.Difficulty `json:"tier"`
	Why       string            `json:"why"`
}

// Step decides some cells.
type Step struct {
	Reason
	Cells []Cell `json:"cells"`
	// Premises ruled things out beforehand, without deciding a cell.
	Premises []Reason `json:"premises,omitempty"`
	// Because lists the other cells that the step rests on.
	Because []Place `json:"because"`
}

// Place is where a cell is, counting from 0.
type Place struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// Cell is a cell with its value, so that solution[Row][Col] == Value.
type Cell struct {
	// Name is how sentences refer to the cell, counting from 1.
	Name  string `json:"name"`
	Row   int    `json:"row"`
	Col   int    `json:"col"`
	Value int    `json:"value"`
	// Holds is the value in words.
	Holds string `json:"-"`
}

// Steps returns the solve path of a valid puzzle that has just the given solution, and its grade.
func Steps(ctx context.Context, p puzzle.Puzzle, solution puzzle.Solution) ([]Step, puzzle.Grade, error) {
	path, err := types.Explain(ctx, p, solution)
	return present(p, path.Steps), path.Grade, err
}

func present(p puzzle.Puzzle, from []logic.Step) []Step {
	reason := func(r logic.Reason) Reason { return Reason{r.Name, r.Tier, r.Why} }
	steps := make([]Step, len(from))
	for i, s := range from {
		step := Step{Reason: reason(s.Reason), Because: make([]Place, len(s.Because))}
		for _, premise := range s.Premises {
			step.Premises = append(step.Premises, reason(premise))
		}
		for j, cell := range s.Because {
			step.Because[j] = Place(p.Cell(int(cell)))
		}
		for _, d := range s.Decided {
			at, holds := p.Cell(int(d.Cell)), describe(p.Type, d.Value)
			if d.Anchor != logic.Outside {
				holds = fmt.Sprint("with ", p.Cell(int(d.Anchor)))
			}
			step.Cells = append(step.Cells, Cell{at.String(), at.Row, at.Col, d.Value, holds})
		}
		steps[i] = step
	}
	return steps
}

// describe puts a cell's value into words.
func describe(t puzzle.Type, value int) string {
	var words [2]string
	switch t.AnswerKind() {
	case puzzle.BulbAnswer:
		words = [2]string{"empty", "a bulb"}
	case puzzle.LoopAnswer:
		words = [2]string{"outside the loop", "inside the loop"}
	case puzzle.ShadingAnswer:
		words = [2]string{"unshaded", "shaded"}
		if t.ClueKind() == puzzle.SizeClues {
			words = [2]string{"island", "wall"}
		}
	default:
		return fmt.Sprint(value)
	}
	return words[value]
}

// Tips returns general advice on some of a type's techniques, from the easiest.
func Tips(t puzzle.Type, techniques []string) []logic.Named {
	return slices.DeleteFunc(types.Techniques(t), func(n logic.Named) bool { return !slices.Contains(techniques, n.Name) })
}
