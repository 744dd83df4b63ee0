package encode

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestCornersOfTheRules(t *testing.T) {
	for url, want := range map[string]int{
		"hitori/2/2/1234":       5, // a number that repeats nowhere may be shaded
		"hitori/5/1/.@.@0":      4, // blanks and "?" never repeat, and only the ends may be shaded
		"hitori/3/1/111":        1, // one cell is left, without a neighbour
		"heyawake/3/1/o":        3, // two borders need a shaded cell
		"lits/3/2/00":           8, // four Ls, two Ts, two Ss…
		"lits/3/2/g0":           4, // …less those across a border that ends inside the room
		"slither/2/2/0000":      0, // no loop
		"slither/5/1/4100":      1,
		"slither/3/1/4g4":       0, // two loops
		"slither/3/3/212141212": 0, // one inside the other
		"slither/1/1/.":         1,
		"tapa/2/2/.":            7, // a run of any length, or none
		"tapa/5/1/.i1":          3, // a lone "?" needs no wall beside it
		"tapa/4/1/.h1":          2, // nor does a single wall cell go on for its sake
		"tapa/2/2/0":            1, // no wall
		"shikaku/3/1/.g.":       2,
		"sashigane/3/2/@":       2,
		"akari/1/1/.":           1,
		"kurodoko/3/1/g0g":      0, // a number sees its own cell
		"kurodoko/3/1/g1g":      1,
		"nurimisaki/2/2/":       4, // one unshaded cell alone is no dead end
		"mashu/3/1/0":           0, // there is a loop…
		"yajilin/1/1/a":         1, // …but for Yajilin
		"yajilin/1/1/00":        0, // a number without an arrow
		"country/2/2/000":       1, // 0 says nothing
		"country/3/2/g0g":       3, // the only room may cross its border once
	} {
		p, err := puzzlink.Parse(url)
		if err != nil {
			t.Fatal(err)
		}
		if x := (example{p, oracle.Solutions(p)}); len(x.solutions) != want || !x.solvedWith(t, everything) {
			t.Errorf("%s: brute force finds %d solutions and the formula %d, want %d", url, len(x.solutions), len(search(t, p, everything, 99)), want)
		}
	}
}

// These are larger than the random boards, and closer to having one solution.
func TestListedBoardsOfTheRelativesEqualBruteForce(t *testing.T) {
	const tooMany = 40
	for _, kind := range puzzle.Types()[slices.Index(puzzle.Types(), puzzle.Shikaku):] {
		for _, board := range oracle.Boards(kind) {
			if !oracle.Fits(board.Puzzle) || board.Puzzle.Area() > oracle.MaxArea && kind != puzzle.StarBattle {
				continue
			}
			found := search(t, board.Puzzle, everything, tooMany)
			if len(found) < tooMany && !slices.EqualFunc(found, oracle.Solutions(board.Puzzle), slices.Equal) {
				t.Errorf("%s differs from brute force", board.URL)
			}
		}
	}
}

// Long cuts need more room than brute force can search.
func TestPlantedShadingsSurviveTheirCuts(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 14))
	unused := declaredGroups(t, "scattered.go", "slitherlink.go", "tapa.go", "hitori.go", "heyawake.go", "kurodoko.go")
	delete(unused, scatteredNarrow.Says) // these boards are wide
	delete(unused, slitherLoop.Says)     // and have numbers
	for _, kind := range []puzzle.Type{puzzle.Slitherlink, puzzle.Hitori, puzzle.Heyawake, puzzle.Tapa, puzzle.Kurodoko} {
		for range 20 {
			p, _ := puzzle.New(kind, puzzle.Size{Width: 6 + rng.IntN(4), Height: 6 + rng.IntN(4)})
			for group := range checkSurvives(t, rng, p, plantShading(rng, p)).formula.Clauses(0) {
				delete(unused, group.Says)
			}
		}
	}
	for says := range unused {
		t.Errorf("no board uses %q", says)
	}
}

// plantShading shades cells, and then prints borders and clues, all at random,
// keeping each change that the rule checker allows.
func plantShading(rng *rand.Rand, p puzzle.Puzzle) puzzle.Solution {
	s := make(puzzle.Solution, p.Area())
	for range 4 * p.Area() {
		cell := rng.IntN(p.Area())
		before := s[cell]
		s[cell] = 1
		if p.Check(s) != nil {
			s[cell] = before
		}
	}
	for cell := range p.Borders {
		for next := range p.Neighbours(cell) {
			p.SetBorder(cell, next, rng.IntN(4) > 0)
			if p.Check(s) != nil {
				p.SetBorder(cell, next, false)
			}
		}
	}
	strewTrueClues(rng, p, s)
	return s
}

// strewTrueClues prints clues at random, and keeps those that the solution obeys.
func strewTrueClues(rng *rand.Rand, p puzzle.Puzzle, s puzzle.Solution) {
	for range 3 * p.Area() {
		cell := rng.IntN(p.Area())
		before := p.Clues[cell]
		p.Clues[cell] = oracle.RandomClue(rng, p.Type.ClueKind())
		if p.Check(s) != nil {
			p.Clues[cell] = before
		}
	}
}

func TestHugeRoomIsRefused(t *testing.T) {
	p, _ := puzzle.New(puzzle.LITS, puzzle.Size{Width: 100, Height: 100})
	if _, err := New(p); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v, want ErrTooLarge", err)
	}
}

// The outlines are typed by hand, and a missing one would lose solutions.
func TestEveryTetrominoFitsAnOpenRoom(t *testing.T) {
	p, _ := puzzle.New(puzzle.LITS, puzzle.Size{Width: 4, Height: 4})
	const want = 8*6 + 2*4 + 4*6 + 4*6 // turns times places, of L, I, T and S
	if x := (example{p, oracle.Solutions(p)}); len(x.solutions) != want || !x.solvedWith(t, everything) {
		t.Errorf("brute force finds %d solutions and the formula %d, want %d", len(x.solutions), len(search(t, p, everything, 2*want)), want)
	}
}
