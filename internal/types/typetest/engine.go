package typetest

import (
	"fmt"
	"reflect"
	"slices"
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
		spec := construct.Spec{Size: puzzle.Size{Width: 7, Height: 6}, Symmetry: s.DefaultSymmetry(), Difficulty: d}
		if s.Validate(spec) != nil {
			continue
		}
		plain := &construct.Type{Name: s.Name, NewModel: logic.Plain(s.NewModel), NewBuilder: s.NewBuilder, EasyPercent: s.EasyPercent}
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
			if !solver.Settle(made.Grade.Difficulty, made.Solution) {
				return fmt.Errorf("is no longer %v", made.Grade.Difficulty)
			}
			return nil
		})
		if err != nil {
			t.Errorf("%s with cells from %d filled in: %v", puzzlink.Format(made.Puzzle), first, err)
		}
	}
}

// unrestricted is a model whose techniques all work outside a walk too.
type unrestricted struct{ logic.Model }

func (u unrestricted) Method() logic.Method {
	method := u.Model.Method()
	for i := range method.Techniques {
		method.Techniques[i].Use = logic.Always
	}
	return method
}

// checkCauses asks for a hint from positions along the path, and then clears all
// the cells that it does not rest on. Its tier must still decide its cells.
func (s suite) checkCauses(t *testing.T, made construct.Result) {
	t.Helper()
	kind := &construct.Type{NewModel: func(solver *logic.Solver) logic.Model { return unrestricted{s.NewModel(solver)} }}
	from := func(kind *construct.Type, filled []logic.Cell, use func(*logic.Solver) error) error {
		return kind.Solve(made.Puzzle, func(solver *logic.Solver) error {
			for _, cell := range filled {
				solver.Fill(cell, made.Solution)
			}
			return use(solver)
		})
	}
	var filled []logic.Cell
	for i, step := range s.explain(t, made.Puzzle, made.Solution).Steps {
		if step.Tier == puzzle.Medium || step.Tier == puzzle.Easy && i%4 == 0 {
			var hints []logic.Step
			err := from(s.Type, filled, func(solver *logic.Solver) (err error) {
				hints, _, err = solver.Explain(t.Context(), made.Solution, 1)
				return err
			})
			if err != nil || len(hints) != 1 {
				t.Fatalf("%s: no hint at step %d: %v", puzzlink.Format(made.Puzzle), i+1, err)
			}
			hint := hints[0]
			causes := slices.DeleteFunc(slices.Clone(filled), func(cell logic.Cell) bool { return !slices.Contains(hint.Because, cell) })
			if err := from(kind, causes, func(solver *logic.Solver) error {
				solver.Settle(hint.Tier, made.Solution)
				if slices.ContainsFunc(hint.Decided, func(d logic.Decision) bool { return solver.Open(d.Cell) }) && hint.Tier < puzzle.Hard {
					return fmt.Errorf("%+v does not follow from its causes", hint)
				}
				return nil
			}); err != nil {
				t.Errorf("%s: %v", puzzlink.Format(made.Puzzle), err)
			}
		}
		for _, d := range step.Decided {
			filled = append(filled, d.Cell)
		}
	}
}
