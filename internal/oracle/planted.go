package oracle

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// In some types, clues strewn at random hardly ever have a solution. These start from an answer.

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

// strewDigits gives some digits of a full grid, and now and then a wrong one.
func strewDigits(rng *rand.Rand, p puzzle.Puzzle) {
	digits, box := rng.Perm(p.Width), p.Box()
	for cell := range p.Clues {
		at := p.Cell(cell)
		if rng.IntN(5) < 2 || p.Width > 4 && rng.IntN(5) == 0 {
			p.Clues[cell] = puzzle.Clue(1 + digits[(at.Row*box.Width+at.Row/box.Height+at.Col)%p.Width])
		}
	}
	if rng.IntN(3) == 0 {
		p.Clues[rng.IntN(p.Area())] = RandomClue(rng, puzzle.DigitClues)
	}
}

// circleDeadEnds draws shadings until the checker allows one with circles at its dead ends, and numbers a few at random.
func circleDeadEnds(rng *rand.Rand, p puzzle.Puzzle) {
	const tries = 100
	s := make(puzzle.Solution, p.Area())
	for range tries {
		for cell := range s {
			s[cell] = rng.IntN(5) / 3
		}
		for cell := range s {
			open := slices.DeleteFunc(slices.Collect(p.Neighbours(cell)), func(next int) bool { return s[next] == 1 })
			p.Clues[cell] = puzzle.Blank
			if s[cell] == 0 && len(open) == 1 {
				p.Clues[cell] = puzzle.Circle
			}
		}
		if p.Check(s) == nil {
			break
		}
	}
	for cell, clue := range p.Clues {
		if clue != puzzle.Blank && rng.IntN(3) == 0 {
			p.Clues[cell] = RandomClue(rng, puzzle.CircleClues)
		}
	}
}

// growRoomsRoundStars grows a room from each star of a pattern, and for two stars joins
// the rooms in pairs as far as it can. Now and then it moves a cell to the next room.
func growRoomsRoundStars(rng *rand.Rand, p puzzle.Puzzle) {
	patterns := slices.Collect(starPatterns(p))
	labels := slices.Clone(patterns[rng.IntN(len(patterns))])
	for cell := range labels {
		labels[cell] *= cell + 1
	}
	spreadLabels(rng, p.Size, labels)
	joined := map[int]int{}
	for range 4 * p.Area() * (p.Stars - 1) {
		a, b := randomEdge(rng, p.Size)
		if first, second := labels[a], labels[b]; first != second && joined[first] == 0 && joined[second] == 0 {
			joined[first], joined[second] = first, first
		}
	}
	for cell, label := range labels {
		labels[cell] = cmp.Or(joined[label], label)
	}
	if p.Area() > 1 && rng.IntN(2) == 0 {
		a, b := randomEdge(rng, p.Size)
		labels[a] = labels[b]
	}
	p.SetRooms(labels)
}
