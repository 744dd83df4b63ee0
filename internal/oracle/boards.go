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

// Random returns seeded boards of up to 16 cells, of every outline, with clues
// strewn at random. Boards without a solution are the common case, so only one
// in four of those returned is such a board.
func Random(t puzzle.Type, count int) []puzzle.Puzzle {
	rng := rand.New(rand.NewPCG(1, 2))
	maxArea := 16
	if t == puzzle.Fillomino {
		maxArea = 12 // a thinly clued 4x4 has tens of thousands of solutions
	}
	var boards []puzzle.Puzzle
	for len(boards) < count {
		size := puzzle.Size{Width: 1 + rng.IntN(5), Height: 1 + rng.IntN(5)}
		if size.Area() > maxArea || size.Area() < 6 && rng.IntN(8) > 0 {
			continue
		}
		wantSolvable := len(boards)%4 > 0
		for range 20 {
			if p := strew(rng, t, size); !wantSolvable || len(Solutions(p)) > 0 {
				boards = append(boards, p)
				break
			}
		}
	}
	return boards
}

func strew(rng *rand.Rand, t puzzle.Type, size puzzle.Size) puzzle.Puzzle {
	largest := map[puzzle.Type]int{puzzle.Tatamibari: 3, puzzle.Fillomino: 6, puzzle.Galaxies: 2, puzzle.Nurikabe: 6}[t]
	p, _ := puzzle.New(t, size)
	for range 1 + rng.IntN(1+size.Area()/3) {
		clue := puzzle.Clue(1 + rng.IntN(largest))
		if t != puzzle.Galaxies && rng.IntN(10) == 0 {
			clue = puzzle.Wild
		}
		p.Clues[rng.IntN(len(p.Clues))] = clue
	}
	return p
}
