package types

import (
	"context"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Measure grades a valid puzzle that has just the given solution.
func Measure(ctx context.Context, p puzzle.Puzzle, solution puzzle.Solution) (g puzzle.Grade, w puzzle.Workload, err error) {
	err = Of(p.Type).Solve(p, func(s *logic.Solver) error {
		path, err := s.Measure(ctx, solution)
		if err == nil {
			g, w = path.Grade(), path.Workload()
		}
		return err
	})
	return g, w, err
}

// Path is how a person could solve a puzzle.
type Path struct {
	Steps    []logic.Step
	Grade    puzzle.Grade
	Workload puzzle.Workload
}

// Explain finds the path of a valid puzzle that has just the given solution.
func Explain(ctx context.Context, p puzzle.Puzzle, solution puzzle.Solution) (found Path, err error) {
	err = Of(p.Type).Solve(p, func(s *logic.Solver) error {
		steps, path, err := s.Explain(ctx, solution, nil)
		if err == nil {
			found = Path{steps, path.Grade(), path.Workload()}
		}
		return err
	})
	return found, err
}
