package encode

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// Several loops, and the cuts between them, need more room than brute force can search.
func TestPlantedLoopsSurviveTheirCuts(t *testing.T) {
	for kind, printClues := range map[puzzle.Type]func(*rand.Rand, puzzle.Puzzle, puzzle.Solution){
		puzzle.Masyu: printFewPearls, puzzle.Yajilin: printArrows, puzzle.CountryRoad: printRooms,
	} {
		rng := rand.New(rand.NewPCG(15, 16))
		cutBoards := 0
		for range 25 {
			p, _ := puzzle.New(kind, puzzle.Size{Width: 6 + rng.IntN(4), Height: 6 + rng.IntN(4)})
			s := growLoop(rng, p.Size)
			printClues(rng, p, s)
			for group := range checkSurvives(t, rng, p, s).formula.Clauses(0) {
				if group == loopApart {
					cutBoards++
					break
				}
			}
		}
		if cutBoards < 5 {
			t.Errorf("only %d %s boards needed a cut", cutBoards, kind)
		}
	}
}

func TestRoomsWithoutListedRoutesEqualBruteForce(t *testing.T) {
	defer func(usual int) { mostRoutes = usual }(mostRoutes)
	for _, mostRoutes = range []int{0, 2} {
		for _, x := range examples() {
			if x.Type == puzzle.CountryRoad && !x.solvedWith(t, everything) {
				t.Errorf("%s differs from brute force with up to %d routes", puzzlink.Format(x.Puzzle), mostRoutes)
			}
		}
	}
}

// growLoop pushes a loop out over one 2x2 block after another, as long as it stays one loop.
func growLoop(rng *rand.Rand, size puzzle.Size) puzzle.Solution {
	blank, _ := puzzle.New(puzzle.Masyu, size)
	s, inside := make(puzzle.Solution, size.Area()), make([]bool, size.Area())
	flip := func(cell int) {
		s[cell] ^= puzzle.PathRight | puzzle.PathDown
		s[cell+1] ^= puzzle.PathDown
		s[cell+size.Width] ^= puzzle.PathRight
	}
	onLoop := 0
	for range 8 * size.Area() {
		cell := size.Index(puzzle.Cell{Row: rng.IntN(size.Height - 1), Col: rng.IntN(size.Width - 1)})
		if inside[cell] {
			continue
		}
		flip(cell)
		if length := len(loopCells(size, s)); length > onLoop && blank.Check(s) == nil {
			inside[cell], onLoop = true, length
		} else {
			flip(cell)
		}
	}
	return s
}

func loopCells(size puzzle.Size, s puzzle.Solution) (cells []int) {
	for cell := range s {
		if s.Exits(size, cell) != 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

func printFewPearls(rng *rand.Rand, p puzzle.Puzzle, s puzzle.Solution) {
	strewTrueClues(rng, p, s)
	for cell := range p.Clues {
		if rng.IntN(3) > 0 {
			p.Clues[cell] = puzzle.Blank
		}
	}
}

// printArrows shades some cells off the loop, and makes clues of the others.
func printArrows(rng *rand.Rand, p puzzle.Puzzle, s puzzle.Solution) {
	for cell := range s {
		besideShaded := slices.ContainsFunc(slices.Collect(p.Neighbours(cell)), func(next int) bool { return s[next] == puzzle.PathShaded })
		switch {
		case s.Exits(p.Size, cell) != 0:
		case besideShaded || rng.IntN(3) == 0:
			p.Clues[cell] = puzzle.EmptyBlock
		default:
			s[cell] = puzzle.PathShaded
		}
	}
	strewTrueClues(rng, p, s)
}

// printRooms cuts the loop into stretches, and gives each group of cells off it to a stretch beside it.
func printRooms(rng *rand.Rand, p puzzle.Puzzle, s puzzle.Solution) {
	labels, room := make([]int, p.Area()), 1
	steps := map[puzzle.Exits]int{puzzle.ExitUp: -p.Width, puzzle.ExitDown: p.Width, puzzle.ExitLeft: -1, puzzle.ExitRight: 1}
	for cell := loopCells(p.Size, s)[0]; labels[cell] == 0; {
		labels[cell] = room
		room += rng.IntN(6) / 5
		for exit := puzzle.ExitUp; exit <= puzzle.ExitRight; exit <<= 1 {
			if s.Exits(p.Size, cell)&exit != 0 && labels[cell+steps[exit]] == 0 {
				cell += steps[exit]
				break
			}
		}
	}
	for _, group := range puzzle.Solution(slices.Clone(labels)).Groups(p.Size) {
		if labels[group[0]] != 0 {
			continue
		}
		beside := 0
		for _, cell := range group {
			for next := range p.Neighbours(cell) {
				beside = max(beside, labels[next])
			}
		}
		for _, cell := range group {
			labels[cell] = beside
		}
	}
	p.SetRooms(labels)
	strewTrueClues(rng, p, s)
}
