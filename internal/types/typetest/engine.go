package typetest

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// checkAgendas holds the solver to the plain one, which has none.
func (s suite) checkAgendas(t *testing.T, made construct.Result) {
	t.Helper()
	plain := logic.NewSolver(logic.Plain(s.NewModel))
	err := plain.Load(made.Puzzle)
	if err == nil {
		err = Explained{Grade: made.Grade, Workload: made.Workload}.measuredBy(plain, made.Solution)
	}
	if err != nil {
		t.Errorf("%s: against the plain solver: %v", puzzlink.Format(made.Puzzle), err)
	}
}

// plainBuilds holds the builder, with the memory that earlier tests have left in it,
// to a new one on the plain solver: no agenda or earlier puzzle may reach a choice.
func (s suite) plainBuilds(t *testing.T) {
	for seed, d := range []puzzle.Difficulty{0, puzzle.Easy, puzzle.Medium, puzzle.Hard} {
		spec := s.withDefaults(construct.Spec{Size: s.sizeLike(7, 6), Difficulty: d})
		if s.Validate(spec) != nil {
			continue
		}
		plain := &construct.Type{Name: s.Name, NewModel: logic.Plain(s.NewModel), NewBuilder: s.NewBuilder, EasyPercent: s.EasyPercent, ExpertSteps: s.ExpertSteps}
		got, _ := s.Generate(spec, fmt.Sprint(seed))
		if want, ok := plain.Generate(spec, fmt.Sprint(seed)); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("%#v: seed %d gave %v, but %v on the plain solver", spec, seed, got.Puzzle.Clues, want.Puzzle.Clues)
		}
	}
}

// checkMonotone fills in a few cells, which must not make the puzzle harder.
func (s suite) checkMonotone(t *testing.T, made construct.Result) {
	t.Helper()
	for first := range logic.Cell(5) {
		err := s.Solve(made.Puzzle, func(solver *logic.Solver) error {
			for cell := first; cell < solver.Cells; cell += 11 {
				solver.Fill(cell, made.Solution)
			}
			path, err := solver.Walk(made.Grade.Difficulty, made.Solution)
			if err == nil && len(path.Stalls) > 0 {
				return fmt.Errorf("is no longer %v", made.Grade.Difficulty)
			}
			return err
		})
		if err != nil {
			t.Errorf("%s with cells from %d filled in: %v", puzzlink.Format(made.Puzzle), first, err)
		}
	}
}
