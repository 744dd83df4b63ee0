package oracle

import (
	_ "embed"
	"math/rand/v2"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

//go:embed small.tsv
var smallTable string

// Board is a puzzle whose solutions an independent solver (clingo) has counted.
type Board struct {
	URL    string
	Puzzle puzzle.Puzzle
	// Solutions is 0, 1, or 2 for two or more.
	Solutions int
}

// Boards returns the small boards of one type: edge cases, and boards one edit
// away from another verdict.
func Boards(t puzzle.Type) []Board {
	counts := map[string]int{"none": 0, "unique": 1, "multiple": 2}
	var boards []Board
	for line := range strings.Lines(smallTable) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Fields(line)
		p, err := puzzlink.Parse(fields[0])
		if err != nil {
			panic(err)
		}
		if p.Type == t {
			boards = append(boards, Board{fields[0], p, counts[fields[1]]})
		}
	}
	return boards
}

// Random returns seeded boards of up to 16 cells and of every outline, with
// clues strewn at random. Most such boards have no solution, so it draws again
// to get boards with none, one and several in turn.
func Random(t puzzle.Type, count int) []puzzle.Puzzle {
	rng := rand.New(rand.NewPCG(1, 2))
	boards := make([]puzzle.Puzzle, count)
	for i := range boards {
		size := randomSize(rng, t)
		for try, best := 0, -1; try < 30 && best != i%3; try++ {
			p := strew(rng, t, size)
			if found := min(len(Solutions(p)), 2); found > best || found == i%3 {
				boards[i], best = p, found
			}
		}
	}
	return boards
}

func randomSize(rng *rand.Rand, t puzzle.Type) puzzle.Size {
	least, most := 6, 16
	switch t {
	case puzzle.Fillomino:
		most = 10 // larger boards with few clues have many thousands of solutions
	case puzzle.Galaxies:
		least = 15 // smaller boards hardly ever have two solutions
	}
	if rng.IntN(6) == 0 {
		least = 1
	}
	for {
		size := puzzle.Size{Width: 1 + rng.IntN(5), Height: 1 + rng.IntN(5)}
		if size.Area() >= least && size.Area() <= most {
			return size
		}
	}
}

func strew(rng *rand.Rand, t puzzle.Type, size puzzle.Size) puzzle.Puzzle {
	p, _ := puzzle.New(t, size)
	if t == puzzle.Galaxies && rng.IntN(8) > 0 {
		dotRectangles(rng, p)
		return p
	}
	largest := map[puzzle.Type]int{puzzle.Tatamibari: 3, puzzle.Fillomino: 6, puzzle.Galaxies: 2, puzzle.Nurikabe: 6}[t]
	for range 1 + rng.IntN(1+size.Area()/3) {
		clue := puzzle.Clue(1 + rng.IntN(largest))
		if t != puzzle.Galaxies && rng.IntN(10) == 0 {
			clue = puzzle.Wild
		}
		p.Clues[rng.IntN(len(p.Clues))] = clue
	}
	return p
}

// dotRectangles cuts the board into rectangles and dots their centres, so that
// it has at least one solution.
func dotRectangles(rng *rand.Rand, p puzzle.Puzzle) {
	filled := make([]int, p.Width) // rows taken in each column
	for row := range p.Height {
		for left := range p.Width {
			if filled[left] > row {
				continue
			}
			right, bottom := left, min(row+rng.IntN(3), p.Height-1)
			for right+1 < p.Width && filled[right+1] == row && rng.IntN(2) == 0 {
				right++
			}
			for col := left; col <= right; col++ {
				filled[col] = bottom + 1
			}
			p.Clues[p.Lattice().Index(puzzle.Cell{Row: row + bottom, Col: left + right})] = puzzle.Dot
		}
	}
}
