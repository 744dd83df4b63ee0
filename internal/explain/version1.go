package explain

import (
	"context"

	"github.com/gridproof/gridproof/internal/grade"
	"github.com/gridproof/gridproof/internal/grade/fillomino"
	"github.com/gridproof/gridproof/internal/grade/galaxies"
	"github.com/gridproof/gridproof/internal/grade/nurikabe"
	"github.com/gridproof/gridproof/internal/grade/tatamibari"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

var graders = map[puzzle.Type]grade.Grader{
	puzzle.Tatamibari: tatamibari.Grade,
	puzzle.Fillomino:  fillomino.Grade,
	puzzle.Galaxies:   galaxies.Grade,
	puzzle.Nurikabe:   nurikabe.Grade,
}

// Path is how a person could solve a puzzle.
type Path struct {
	Puzzle   puzzle.Puzzle
	Solution puzzle.Solution
	Grade    puzzle.Grade
	Log      []grade.Step
	steps    []Step
}

// Solve finds the path for a puzzle that has just the given solution.
func Solve(p puzzle.Puzzle, solution puzzle.Solution) Path {
	if types.Of(p.Type) != nil {
		steps, g, _ := Steps(context.Background(), p, solution)
		return Path{Puzzle: p, Solution: solution, Grade: g, steps: steps}
	}
	if graders[p.Type] == nil {
		return Path{Puzzle: p, Solution: solution}
	}
	log := grade.Log{Explaining: true}
	graders[p.Type](p, solution, &log)
	return Path{p, solution, log.Grade(p.Size), log.Steps, nil}
}

// Steps returns the whole path.
func (p Path) Steps() []Step {
	if p.steps != nil {
		return p.steps
	}
	steps := make([]Step, len(p.Log))
	for i, step := range p.Log {
		steps[i] = p.step(step)
	}
	return steps
}

func (p Path) step(from grade.Step) Step {
	reason := func(r grade.Reason) Reason { return Reason{r.Technique.Name, r.Technique.Tier, r.Why} }
	step := Step{Reason: reason(from.Reason)}
	for _, premise := range from.Premises {
		step.Premises = append(step.Premises, reason(premise))
	}
	// The values are the grader's own conclusions, not copied from the solution.
	for _, mark := range from.Marks {
		value := mark.Value
		if p.Puzzle.Type.Labelled() {
			value = p.Solution[p.Puzzle.Touched(mark.Value)[0]]
		}
		step.Cells = append(step.Cells, p.cell(mark.Cell, value))
	}
	return step
}

func (p Path) cell(index, value int) Cell {
	at := p.Puzzle.Cell(index)
	return Cell{at.String(), at.Row, at.Col, value, describe(p.Puzzle.Type, value)}
}
