// Package solve explains how a person could solve a puzzle, step by step, as
// the command "corpus explain" does.
//
// Later releases may find other steps and reword their sentences.
package solve

import (
	"context"
	"errors"
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/proof"
	"github.com/gridproof/gridproof/puzzle"
)

// ErrNotUnique is wrapped by the error for a puzzle with no solution, or several.
var ErrNotUnique = errors.New("the puzzle does not have exactly one solution")

// Path leads from a puzzle's clues to its solution.
type Path struct {
	Solution puzzle.Solution
	Grade    puzzle.Grade
	Steps    []Step
}

// Step decides some cells.
type Step struct {
	Reason
	// Cells are those that the step decides, each as the solution has it.
	Cells []puzzle.Cell
	// Premises ruled things out beforehand, without deciding a cell.
	Premises []Reason
	// Because lists the other cells that the step rests on.
	Because []puzzle.Cell
}

// Reason is one use of a technique.
type Reason struct {
	Technique string
	Tier      puzzle.Difficulty
	// Why is the reasoning in words, which call cells as [puzzle.Cell.String] does.
	Why string
}

// Explain proves by [proof.Prove] that a puzzle has one solution, and finds the
// path to it. It is safe for concurrent use, and ends when the context does.
func Explain(ctx context.Context, p puzzle.Puzzle) (Path, error) {
	proved, err := proof.Prove(ctx, p)
	if err != nil {
		return Path{}, err
	}
	if proved.Verdict != proof.Unique {
		return Path{}, fmt.Errorf("%w: the verdict is %s", ErrNotUnique, proved.Verdict)
	}
	found, err := types.Explain(ctx, p, proved.Solution)
	if err != nil {
		return Path{}, err
	}
	path := Path{Solution: proved.Solution, Grade: found.Grade}
	for _, step := range found.Steps {
		path.Steps = append(path.Steps, stepOf(p.Size, step))
	}
	return path, nil
}

func stepOf(size puzzle.Size, from logic.Step) Step {
	step := Step{Reason: Reason{from.Name, from.Tier, from.Why}}
	for _, premise := range from.Premises {
		step.Premises = append(step.Premises, Reason{premise.Name, premise.Tier, premise.Why})
	}
	for _, d := range from.Decided {
		step.Cells = append(step.Cells, size.Cell(int(d.Cell)))
	}
	for _, cell := range from.Because {
		step.Because = append(step.Because, size.Cell(int(cell)))
	}
	return step
}
