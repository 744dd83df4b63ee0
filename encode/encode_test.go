package encode

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"testing"

	"github.com/crillab/gophersat/solver"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// No test here may run in parallel: two gophersat solvers corrupt each other.

// rareCases need clauses that random boards seldom do.
var rareCases = []string{
	"fillomino/3/3/",      // a block can be a ring
	"fillomino/4/2/",      // two blocks without clues can be twins
	"fillomino/4/4/d",     // a high number is counted
	"nurikabe/4/4/f",      // a scarce wall is counted
	"shikaku/4/4/1j.",     // a cell has many rectangles
	"tentaisho/2/1/g00",   // one dot lies within the cells of another
	"tatamibari/2/2/3333", // four corners meet
	"mashu/4/3/",          // no pearl says that there is a loop
	"country/4/4/g08g08i", // a room with many routes could be visited twice
	"yajilin/1/1/00",      // a number has no arrow
}

// example is a small board with all its solutions, by brute force.
type example struct {
	puzzle.Puzzle
	solutions []puzzle.Solution
}

var examples = sync.OnceValue(func() []example {
	var boards []puzzle.Puzzle
	for _, url := range rareCases {
		p, err := puzzlink.Parse(url)
		if err != nil {
			panic(err)
		}
		boards = append(boards, p)
	}
	for _, kind := range puzzle.Types() {
		boards = append(boards, oracle.Random(kind, 150)...)
	}
	all := make([]example, len(boards))
	for i, p := range boards {
		all[i] = example{p, oracle.Solutions(p)}
	}
	return all
})

// filter chooses the groups of clauses that the solver is given.
type filter func(*cnf.Group) bool

func everything(*cnf.Group) bool   { return true }
func essentials(g *cnf.Group) bool { return !g.Redundant }

// solvedWith reports whether a search finds exactly the example's solutions, each once.
func (x example) solvedWith(t *testing.T, keep filter) bool {
	t.Helper()
	return slices.EqualFunc(search(t, x.Puzzle, keep, len(x.solutions)+1), x.solutions, slices.Equal)
}

// search returns what a puzzle's models decode to, up to a limit, unchecked.
func search(t *testing.T, p puzzle.Puzzle, keep filter, limit int) []puzzle.Solution {
	t.Helper()
	return searchIn(t, encoded(t, p), keep, limit)
}

func encoded(t *testing.T, p puzzle.Puzzle) *Encoding {
	t.Helper()
	e, err := New(p)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func searchIn(t *testing.T, e *Encoding, keep filter, limit int) []puzzle.Solution {
	t.Helper()
	sat, taken := solver.New(solver.ParseSliceNb(nil, e.Variables())), 0
	// feed passes on the new clauses, and reports whether the model breaks one.
	feed := func(m Model) (broken bool) {
		for group, clause := range e.formula.Clauses(taken) {
			if !keep(group) {
				continue
			}
			broken = broken || m != nil && !slices.ContainsFunc(clause, m.Holds)
			sat.AppendClause(translate(clause))
		}
		taken = e.Clauses()
		return broken
	}
	var found []puzzle.Solution
	for feed(nil); len(found) < limit && sat.Solve() == solver.Sat; {
		m := sat.Model()
		if _, err := e.Refine(m); err != nil {
			t.Fatal(err)
		}
		if feed(m) {
			continue
		}
		found = append(found, e.Decode(m))
		if err := e.Block(m); err != nil {
			t.Fatal(err)
		}
		feed(m)
	}
	oracle.Sort(found)
	return found
}

func TestSolutionSetsEqualBruteForce(t *testing.T) {
	for _, x := range examples() {
		if !x.solvedWith(t, everything) {
			t.Errorf("%s differs from brute force", puzzlink.Format(x.Puzzle))
		}
		if !x.solvedWith(t, essentials) {
			t.Errorf("%s differs from brute force without the redundant groups", puzzlink.Format(x.Puzzle))
		}
	}
}

func TestDroppingAnyGroupIsNoticed(t *testing.T) {
	users := map[*cnf.Group][]example{}
	for _, x := range examples() {
		used := map[*cnf.Group]bool{}
		x.solvedWith(t, func(g *cnf.Group) bool {
			used[g] = true
			return essentials(g)
		})
		for g := range used {
			users[g] = append(users[g], x)
		}
	}
	unused := declaredGroups(t, "*.go")
	for dropped, boards := range users {
		delete(unused, dropped.Says)
		// Redundant groups go too, as they could stand in for the dropped one.
		noticed := func(x example) bool {
			return !x.solvedWith(t, func(g *cnf.Group) bool { return g != dropped && essentials(g) })
		}
		if !dropped.Redundant && !slices.ContainsFunc(boards, noticed) {
			t.Errorf("no board needs %q: add one that does, or declare it redundant", dropped.Says)
		}
	}
	for says := range unused {
		t.Errorf("no board uses %q", says)
	}
}

// declaredGroups reads source files for what its essential groups say.
func declaredGroups(t *testing.T, patterns ...string) map[string]bool {
	t.Helper()
	var files []string
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern)
		files = append(files, matches...)
	}
	declaration := regexp.MustCompile(`Group\{Says: "(.*?)"\}`)
	declared := map[string]bool{}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range declaration.FindAllSubmatch(source, -1) {
			declared[string(match[1])] = true
		}
	}
	if len(declared) == 0 {
		t.Fatal("found no groups in the source")
	}
	return declared
}

func TestHugeFormulasAreRefused(t *testing.T) {
	for _, url := range []string{"nurikabe/100/100/=388", "tatamibari/100/100/."} {
		p, err := puzzlink.Parse(url)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := New(p); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: got %v, want ErrTooLarge", url, err)
		}
	}
}

func TestMalformedPuzzleIsRefused(t *testing.T) {
	if _, err := New(puzzle.Puzzle{Type: puzzle.Nurikabe, Size: puzzle.Size{Width: 2, Height: 2}}); err == nil {
		t.Error("a puzzle without a list of clues was encoded")
	}
}

// A long search of a large board makes thousands of floods a round.
func TestFloodsOutlast32Bits(t *testing.T) {
	p, _ := puzzle.New(puzzle.Fillomino, puzzle.Size{Width: 3, Height: 3})
	b := newBoard(p, 0)
	b.floods = math.MaxInt32
	b.marks[0].flood = math.MinInt32 // where a 32-bit count would go next
	if reached := b.flood(anyDistance, func(side) bool { return true }, 4); len(reached) != p.Area() {
		t.Errorf("a flood of an open board reached %d cells", len(reached))
	}
}
