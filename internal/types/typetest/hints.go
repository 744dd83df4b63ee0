package typetest

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// Hint is what a technique must say of a position.
type Hint struct {
	Technique string
	URL       string
	// Filled names the cells that are filled in first: "r1c1 r1c2".
	Filled string
	// Why is the first step's sentence, and Because the cells that it rests on.
	Why, Because string
}

// CheckHints checks the first step from each position, on a puzzle with one solution.
func CheckHints(t *testing.T, kind *construct.Type, hints []Hint) {
	for _, want := range hints {
		p, err := puzzlink.Parse(want.URL)
		if err != nil {
			t.Fatal(err)
		}
		solution := suite{kind}.solutions(t, p, 1)[0]
		got := want
		err = kind.Solve(p, func(s *logic.Solver) error {
			for cell := range s.Cells {
				if slices.Contains(strings.Fields(want.Filled), s.At[cell].String()) {
					s.Fill(cell, solution)
				}
			}
			steps, _, err := s.Explain(context.Background(), solution, func(logic.Step) bool { return true })
			for _, step := range steps {
				got.Technique, got.Why, got.Because = step.Name, strings.ReplaceAll(step.Why, "\n", " "), s.List(step.Because...)
			}
			if len(steps) == 0 {
				got.Why = ""
			}
			return err
		})
		if err != nil || got != want {
			t.Errorf("got %#v, %v\nwant %#v", got, err, want)
		}
	}
}

// descriptions asks for the words of every value of every variable. Any of them
// may be the last that a chain leaves, and so end up in its contradiction.
func (s suite) descriptions(t *testing.T) {
	made := s.sample(t, construct.Spec{Size: s.sizeLike(6, 6)}, 1)[0]
	var model logic.Model
	solver := logic.NewSolver(func(solver *logic.Solver) logic.Model {
		model = s.NewModel(solver)
		return model
	})
	if err := solver.Load(made.Puzzle); err != nil {
		t.Fatal(err)
	}
	domains := solver.Declared()
	for v := range domains {
		if !solver.Open(logic.Var(v)) {
			domains[v] = 0
		}
	}
	solver.Propagate(puzzle.Medium)
	for cell := range solver.Cells {
		solver.Fill(cell, made.Solution)
	}
	solver.Exhaust(puzzle.Medium)
	for v, domain := range domains {
		if solver.Domain(logic.Var(v)) == domain {
			continue // no technique concludes anything about it
		}
		for value := range domain.All() {
			for _, holds := range []bool{true, false} {
				if text := model.Describe(logic.Var(v), logic.Only(value), holds); text == "" || malformed.MatchString(text) {
					t.Fatalf("%s: value %d of variable %d is described as %q", puzzlink.Format(made.Puzzle), value, v, text)
				}
			}
		}
	}
}
