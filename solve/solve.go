// Package solve explains how a person could solve a puzzle, step by step, as
// the command "corpus explain" does.
//
// Later releases may find other steps and reword their sentences.
package solve

import (
	"context"
	"errors"
	"fmt"

	"github.com/gridproof/gridproof/internal/explain"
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
	// Marks are what else the step and its premises draw. No mark is drawn twice.
	Marks []Mark
	// Premises are what the step needs and the board does not show yet.
	Premises []Reason
	// Because lists the other cells that the step rests on.
	Because []puzzle.Cell
}

// Mark is something that a solver pencils in, as the field "marks" of "corpus explain --json" has it.
type Mark struct {
	Cell puzzle.Cell
	// Kind is "line", "gap", "visited", "unvisited", "arm", "bend" or "not". Later releases may add kinds.
	Kind string
	// Side is "top", "right", "bottom" or "left", for a line, a gap or an arm.
	Side string
	// Value is what a mark of the kind "not" says that the solution does not have in the cell.
	Value int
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
	steps, grade, err := explain.Steps(ctx, p, proved.Solution)
	if err != nil {
		return Path{}, err
	}
	path := Path{Solution: proved.Solution, Grade: grade}
	for _, step := range steps {
		path.Steps = append(path.Steps, stepOf(step))
	}
	return path, nil
}

func stepOf(from explain.Step) Step {
	step := Step{Reason: reasonOf(from.Reason)}
	for _, premise := range from.Premises {
		step.Premises = append(step.Premises, reasonOf(premise))
	}
	for _, cell := range from.Cells {
		step.Cells = append(step.Cells, puzzle.Cell{Row: cell.Row, Col: cell.Col})
	}
	for _, mark := range from.Marks {
		step.Marks = append(step.Marks, markOf(mark))
	}
	for _, place := range from.Because {
		step.Because = append(step.Because, puzzle.Cell(place))
	}
	return step
}

func reasonOf(from explain.Reason) Reason { return Reason{from.Technique, from.Tier, from.Why} }

func markOf(from explain.Mark) Mark {
	mark := Mark{Cell: puzzle.Cell{Row: from.Row, Col: from.Col}, Kind: string(from.Kind), Side: from.Side}
	if from.Value != nil {
		mark.Value = *from.Value
	}
	return mark
}
