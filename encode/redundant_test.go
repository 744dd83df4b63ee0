package encode

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// The clauses for large regions hold on any board, so small ones can be made to use them.
func TestClausesForLargeRegionsEqualBruteForce(t *testing.T) {
	defer func(missing, percent int) { manyMissing, scarcePercent = missing, percent }(manyMissing, scarcePercent)
	defer func(size puzzle.Clue) { largeIsland = size }(largeIsland)
	manyMissing, scarcePercent, largeIsland = 0, 100, 1
	boards, rng := slices.Clone(examples()), rand.New(rand.NewPCG(13, 14))
	for range 40 {
		for _, p := range []puzzle.Puzzle{{Type: puzzle.Nurikabe, Size: puzzle.Size{Width: 4, Height: 3}}, {Type: puzzle.Fillomino, Size: puzzle.Size{Width: 2, Height: 4}}} {
			p, _ = puzzle.New(p.Type, p.Size)
			planters[p.Type](rng, p)
			boards = append(boards, example{p, oracle.Solutions(p)})
		}
	}
	solved := map[*cnf.Group]int{}
	for _, x := range boards {
		if x.Type != puzzle.Nurikabe && x.Type != puzzle.Fillomino {
			continue
		}
		used := map[*cnf.Group]bool{}
		if !x.solvedWith(t, func(g *cnf.Group) bool { used[g] = true; return true }) {
			t.Errorf("%s differs from brute force", puzzlink.Format(x.Puzzle))
		}
		for g := range used {
			solved[g] += min(len(x.solutions), 1)
		}
	}
	for _, g := range []*cnf.Group{nurikabeWallSize, nurikabeRuns, nurikabeBox, nurikabeFlanks, nurikabeSteps, fillominoCounted, fillominoWalks} {
		if solved[g] < 20 {
			t.Errorf("only %d boards with a solution use %q", solved[g], g.Says)
		}
	}
}

// Long rings of islands, and galaxies that wind, need more room than brute force can search.
func TestRedundantGroupsLoseNoSolutionOfLargerBoards(t *testing.T) {
	const limit = 40
	defer func(size puzzle.Clue) { largeIsland = size }(largeIsland)
	largeIsland = 8
	rng := rand.New(rand.NewPCG(5, 6))
	solutions, used := map[puzzle.Type]int{}, map[*cnf.Group]bool{}
	for range 200 {
		for _, p := range []puzzle.Puzzle{strewIslands(rng), strewGalaxies(rng)} {
			x := example{p, search(t, p, essentials, limit)}
			if len(x.solutions) == 0 {
				t.Errorf("%s has lost the solution it was built from", puzzlink.Format(p))
			}
			if len(x.solutions) == limit {
				continue
			}
			solutions[p.Type] += len(x.solutions)
			if !x.solvedWith(t, func(g *cnf.Group) bool { used[g] = true; return true }) {
				t.Errorf("%s has other solutions with the redundant groups", puzzlink.Format(p))
			}
		}
	}
	if min(solutions[puzzle.Nurikabe], solutions[puzzle.Galaxies]) < 300 || !used[nurikabeRing] || !used[nurikabeSteps] || !used[galaxyStray] {
		t.Errorf("the boards are too tame: solutions %v", solutions)
	}
}

// strewIslands grows a wall at random and numbers the islands it leaves, so that there is a solution.
func strewIslands(rng *rand.Rand) puzzle.Puzzle {
	p, _ := puzzle.New(puzzle.Nurikabe, puzzle.Size{Width: 7, Height: 7})
	growWall(rng, p, 8*p.Area())
	return p
}

// strewGalaxies cuts the board into rectangles and dots their centres, so that there is a solution.
func strewGalaxies(rng *rand.Rand) puzzle.Puzzle {
	p, _ := puzzle.New(puzzle.Galaxies, puzzle.Size{Width: 9, Height: 9})
	var cut func(r rectangle)
	cut = func(r rectangle) {
		first, second := r, r
		switch across, down := r.right-r.left, r.bottom-r.top; {
		case across+down <= 1+rng.IntN(6):
			p.Clues[p.Lattice().Index(puzzle.Cell{Row: r.top + r.bottom, Col: r.left + r.right})] = puzzle.Dot
			return
		case across > down:
			first.right = r.left + rng.IntN(across)
			second.left = first.right + 1
		default:
			first.bottom = r.top + rng.IntN(down)
			second.top = first.bottom + 1
		}
		cut(first)
		cut(second)
	}
	cut(rectangle{bottom: p.Height - 1, right: p.Width - 1})
	return p
}
