package logic_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// clauses is a toy type on a row of six cells, a to f, with hidden variables
// g to l. A capital says that its variable is 1 and a small letter that it is 0.
// In each clause one letter at least is true, and a clause with a "*" is medium.
// The solution is all 1s.
type clauses struct {
	*logic.Solver
	list []string
	// padding lengthens each sentence.
	padding string
}

const toyCells = 6

var allOnes = slices.Repeat(puzzle.Solution{1}, toyCells)

func literal(letter rune) (logic.Var, int) {
	if letter >= 'a' {
		return logic.Var(letter - 'a'), 0
	}
	return logic.Var(letter - 'A'), 1
}

func (c *clauses) Load() error {
	c.DeclareLayer(logic.Below(2))
	c.DeclareLayer(logic.Below(2))
	return nil
}

func (c *clauses) Reveal(position int)                   { c.Give(logic.Cell(position), 1) }
func (c *clauses) Truth(logic.Cell, puzzle.Solution) int { return 1 }
func (c *clauses) Answer(cell logic.Cell) int            { return c.Value(cell) }
func (c *clauses) Describe(v logic.Var, values logic.Values, _ bool) string {
	return fmt.Sprintf("%c is %d", 'a'+v, values.First())
}

func (c *clauses) Method() logic.Method {
	technique := func(tier puzzle.Difficulty) logic.Technique {
		return logic.Technique{
			Named:    logic.Named{Name: tier.String() + " clause", Tier: tier},
			Subjects: func() int { return len(c.list) },
			Wake: func(_ logic.Var, due *logic.Subjects) {
				for i := range c.list {
					due.Add(i)
				}
			},
			Apply: func(i int) {
				if clause, medium := strings.CutPrefix(c.list[i], "*"); medium == (tier == puzzle.Medium) {
					c.apply(clause)
				}
			},
		}
	}
	return logic.Method{Rounds: 2, Marks: c.marks, Techniques: []logic.Technique{technique(puzzle.Easy), technique(puzzle.Medium)}}
}

// marks has one for k alone.
func (c *clauses) marks(v logic.Var, values logic.Values, _ bool) []logic.PencilMark {
	if k, _ := literal('k'); v != k || !values.Has(1) {
		return nil
	}
	return []logic.PencilMark{{Kind: logic.Visited, Cell: c.Place(v)}}
}

func (c *clauses) apply(clause string) {
	possible := slices.DeleteFunc([]rune(clause), func(letter rune) bool { return !c.May(literal(letter)) })
	switch len(possible) {
	case 0:
		c.Fail(func() string { return "Not " + clause + "." })
	case 1:
		c.Set(literal(possible[0]))
		c.Conclude(func() string { return "By " + clause + c.padding + "." })
	}
}

// load returns a solver with some clauses, and with the cells given that are not in open.
func load(t *testing.T, list, open string) *logic.Solver {
	t.Helper()
	s := logic.NewSolver(func(s *logic.Solver) logic.Model { return &clauses{s, strings.Fields(list), ""} })
	p := puzzle.Puzzle{Size: puzzle.Size{Width: toyCells, Height: 1}, Clues: slices.Repeat([]puzzle.Clue{1}, toyCells)}
	for _, letter := range open {
		p.Clues[letter-'a'] = puzzle.Blank
	}
	if err := s.Load(p); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAStepTellsJustWhatItRestsOn(t *testing.T) {
	for name, c := range map[string]struct{ clauses, open, want string }{
		"premises in order of cause, without the idle one": {"bH hI cJ iA", "a",
			"By bH. By hI. | easy clause: By iA. [1 2]"},
		"a premise with a mark is told once": {"cK kA kaB", "ab",
			"By cK. | easy clause: By kA. [2 4] | easy clause: By kaB. [0 4]"},
		"a premise without one is told whenever it is needed": {"cH hA haB", "ab",
			"By cH. | easy clause: By hA. [1 2] | By cH. | easy clause: By haB. [0 2]"},
		"the hardest deduction names the step": {"fG *gH hA", "a",
			"By fG. | medium clause: By gH. By hA. [1 5]"},
		"the easiest step comes first": {"*fA eB", "ab",
			"easy clause: By eB. [4] | medium clause: By fA. [5]"},
		"a chain drops its idle links": {"AH AI fhJ AGh gh", "a",
			"assumption: Suppose that a is 0. By AH. By AGh. By gh. But g is 1. That cannot be, so a is 1. [1]"},
		"the shortest chain is preferred": {"AG gH gh BI Bi bA", "ab",
			"assumption: Suppose that b is 0. By BI. By Bi. But i is 1. That cannot be, so b is 1. [2] | easy clause: By bA. [1]"},
		"a chain past the rounds is long": {"AG gH hI ig", "a",
			"long chain: Suppose that a is 0. By AG. By gH. By ig. Not hI. That cannot be, so a is 1. [1 2]"},
		"chains nest": {"ABC ABc AbC Abc aBC aBc abC", "abc",
			"nested chain: Suppose that a is 0. (Suppose that b is 0. By ABC. By ABc. But c is 1. That cannot be, so b is 1.) " +
				"By AbC. By Abc. But c is 1. That cannot be, so a is 1. [1 2] | " +
				"assumption: Suppose that b is 0. By aBC. By aBc. But c is 1. That cannot be, so b is 1. [0 2] | easy clause: By abC. [0 1]"},
		"search is the last resort": {"bH", "a",
			"search: No chain of reasoning is short enough to give, but a search of all cases shows that a is 1. []"},
	} {
		steps, _, err := load(t, c.clauses, c.open).Explain(t.Context(), allOnes, nil)
		var parts []string
		for _, step := range steps {
			var premises []string
			for _, premise := range step.Premises {
				premises = append(premises, premise.Why)
			}
			if len(premises) > 0 {
				parts = append(parts, strings.Join(premises, " "))
			}
			parts = append(parts, fmt.Sprintf("%s: %s %v", step.Name, step.Why, step.Because))
		}
		if got := strings.ReplaceAll(strings.Join(parts, " | "), "\n", " "); err != nil || got != c.want {
			t.Errorf("%s: %v\n got %s\nwant %s", name, err, got, c.want)
		}
	}
}

func TestACeilingHoldsBackTheTiersAboveIt(t *testing.T) {
	const list, open = "fA *aB CG Cg DH hI iJ jh", "abcd"
	for ceiling, stalls := range map[puzzle.Difficulty]int{puzzle.Easy: 3, puzzle.Medium: 2, puzzle.Hard: 1, puzzle.Expert: 0} {
		path, err := load(t, list, open).Walk(ceiling, allOnes)
		if err != nil || len(path.Stalls) != stalls {
			t.Errorf("%v: stalls at %v, %v", ceiling, path.Stalls, err)
		}
		if stalls == 0 && path.Grade() != (puzzle.Grade{Difficulty: puzzle.Expert, Score: 3000 + 1000*60/66}) {
			t.Errorf("one step of each tier is graded %v", path.Grade())
		}
	}
}

func TestAWrongSolutionIsAnError(t *testing.T) {
	if _, err := load(t, "aB ab", "ab").Walk(puzzle.Easy, allOnes); err == nil {
		t.Error("walked to a solution that breaks a rule")
	}
}

func TestAnEndedContextEndsTheWalk(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if steps, _, err := load(t, "bA", "a").Explain(ctx, allOnes, nil); len(steps) > 0 || !errors.Is(err, context.Canceled) {
		t.Error(steps, err)
	}
}

func TestAnInterruptedSolverStopsAtItsNextLookAndCanBeUsedAgain(t *testing.T) {
	s := load(t, "bA", "a")
	ctx, cancel := context.WithCancel(t.Context())
	err := s.Interruptibly(ctx, func() {
		cancel()
		for {
			before := s.Checkpoint()
			s.Propagate(puzzle.Easy)
			s.Restore(before)
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	if err := s.Load(s.Puzzle); err != nil || !s.Settle(puzzle.Easy, allOnes) {
		t.Error("it no longer solves:", err)
	}
}

func TestReplayRefusesAStepWhoseGroundsAreNotOnTheBoard(t *testing.T) {
	const list, open = "cK kA kaB", "ab"
	steps, _, err := load(t, list, open).Explain(t.Context(), allOnes, nil)
	if err != nil {
		t.Fatal(err)
	}
	s := load(t, list, open)
	s.Fill(0, allOnes)
	if s.Replay(steps[1]) == nil {
		t.Error("the second step follows without the mark of the first")
	}
	s.Pencil(steps[0].Marks...)
	if err := s.Replay(steps[1]); err != nil {
		t.Error(err)
	}
}

func TestALongChainKeepsTheReasonsThatMatter(t *testing.T) {
	padded := strings.Repeat(" so", 60)
	list := strings.Fields("AG gH hI iJ jK kj")
	s := logic.NewSolver(func(s *logic.Solver) logic.Model { return &clauses{s, list, padded} })
	if err := s.Load(load(t, "", "a").Puzzle); err != nil {
		t.Fatal(err)
	}
	steps, _, err := s.Explain(t.Context(), allOnes, func(logic.Step) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	const want = "Suppose that a is 0.\nThen g is 1 (easy clause).\nThen h is 1 (easy clause).\nThen i is 1 (easy clause).\n" +
		"By iJ.\nBy jK.\nBy kj. But k is 1.\nThat cannot be, so a is 1."
	if got := strings.ReplaceAll(steps[0].Why, padded, ""); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}
