package encode

import (
	"math/rand/v2"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// planter draws a solution at random, and prints clues that are true of it on an empty board.
type planter func(*rand.Rand, puzzle.Puzzle) puzzle.Solution

var planters = map[puzzle.Type]planter{
	puzzle.Tatamibari: plantMats,
	puzzle.Fillomino:  plantBlocks,
	puzzle.Galaxies:   plantGalaxies,
	puzzle.Nurikabe:   plantIslands,
}

func anyOf(rng *rand.Rand, cells []int) int { return cells[rng.IntN(len(cells))] }

// obscure turns none, a few or many of the clues into "?".
func obscure(rng *rand.Rand, p puzzle.Puzzle) {
	tenths := anyOf(rng, []int{0, 0, 1, 7})
	for cell, clue := range p.Clues {
		if clue != puzzle.Blank && rng.IntN(10) < tenths {
			p.Clues[cell] = puzzle.Wild
		}
	}
}

// plantMats lays a rectangle on each free cell in turn, and starts again if four meet.
func plantMats(rng *rand.Rand, p puzzle.Puzzle) puzzle.Solution {
	for {
		clear(p.Clues)
		s, longest := make(puzzle.Solution, p.Area()), 2+rng.IntN(p.Width)
		for first := range s {
			if s[first] != 0 {
				continue
			}
			at := p.Cell(first)
			mat := puzzle.Size{Width: 1, Height: min(1+rng.IntN(longest), p.Height-at.Row)}
			for at.Col+mat.Width < p.Width && s[first+mat.Width] == 0 && rng.IntN(longest) > 0 {
				mat.Width++
			}
			place := func(i int) int { return first + p.Index(mat.Cell(i)) }
			for i := range mat.Area() {
				s[place(i)] = first + 1
			}
			p.Clues[place(rng.IntN(mat.Area()))] = mat.Shape()
		}
		obscure(rng, p)
		if p.Check(s) == nil {
			return s.Renumbered()
		}
	}
}

// numberBlocks turns regions into a solution of an empty Fillomino board, joining those of one size that touch.
func numberBlocks(p puzzle.Puzzle, s puzzle.Solution) {
	for settled := false; !settled; settled = p.Check(s) == nil {
		for _, block := range s.Groups(p.Size) {
			for _, cell := range block {
				s[cell] = len(block)
			}
		}
	}
}

// plantBlocks joins cells at random. Many blocks get no clue.
func plantBlocks(rng *rand.Rand, p puzzle.Puzzle) puzzle.Solution {
	sets, s := newDisjointSets(p.Area()), make(puzzle.Solution, p.Area())
	for range p.Area() * (4 + rng.IntN(9)) / 10 {
		cell := rng.IntN(p.Area())
		sets.join(cell, anyOf(rng, slices.Collect(p.Neighbours(cell))))
	}
	for cell := range s {
		s[cell] = sets.find(cell)
	}
	numberBlocks(p, s)
	sparseness := 2 + rng.IntN(12)
	for cell, number := range s {
		if rng.IntN(sparseness) == 0 {
			p.Clues[cell] = puzzle.Clue(number)
		}
	}
	obscure(rng, p)
	return s
}

// plantGalaxies keeps the largest of several galaxies that fit, again and again.
// Later ones fill the holes of earlier ones.
func plantGalaxies(rng *rand.Rand, p puzzle.Puzzle) puzzle.Solution {
	s, tries := make(puzzle.Solution, p.Area()), 1+rng.IntN(30)
	for slices.Contains(s, 0) {
		var dot int
		var largest []int
		for range tries {
			position := rng.IntN(len(p.Clues))
			if cells := growGalaxy(rng, p, s, position); len(cells) > len(largest) {
				dot, largest = position, cells
			}
		}
		for _, cell := range largest {
			s[cell], p.Clues[dot] = dot+1, puzzle.Dot
		}
	}
	return s.Renumbered()
}

// growGalaxy adds free cells to a dot in mirrored pairs. It returns nil if the dot has no room.
func growGalaxy(rng *rand.Rand, p puzzle.Puzzle, s puzzle.Solution, position int) []int {
	cells, dot := p.Touched(position), p.Lattice().Cell(position)
	taken := func(cell int) bool { return s[cell] != 0 }
	if slices.ContainsFunc(cells, taken) {
		return nil
	}
	for range rng.IntN(p.Area()) {
		next := anyOf(rng, slices.Collect(p.Neighbours(anyOf(rng, cells))))
		image := puzzle.Cell{Row: dot.Row - p.Cell(next).Row, Col: dot.Col - p.Cell(next).Col}
		if !taken(next) && !slices.Contains(cells, next) && p.Contains(image) && !taken(p.Index(image)) {
			cells = append(cells, next, p.Index(image))
		}
	}
	return cells
}

// plantIslands may stop the wall short, which leaves a huge island.
func plantIslands(rng *rand.Rand, p puzzle.Puzzle) puzzle.Solution {
	s := growWall(rng, p, rng.IntN(10*p.Area()))
	obscure(rng, p)
	return s
}

// growWall tries so many times to add a cell to the wall, and numbers the islands that it leaves.
func growWall(rng *rand.Rand, p puzzle.Puzzle, tries int) puzzle.Solution {
	s := make(puzzle.Solution, p.Area())
	number := func() {
		clear(p.Clues)
		for _, group := range s.Groups(p.Size) {
			if s[group[0]] == puzzle.Island {
				p.Clues[anyOf(rng, group)] = puzzle.Clue(len(group))
			}
		}
	}
	wall := []int{rng.IntN(p.Area())}
	s[wall[0]] = puzzle.Wall
	for range tries {
		cell := anyOf(rng, slices.Collect(p.Neighbours(anyOf(rng, wall))))
		if s[cell] == puzzle.Wall {
			continue
		}
		s[cell] = puzzle.Wall
		number()
		if p.Check(s) == nil {
			wall = append(wall, cell)
		} else {
			s[cell] = puzzle.Island
		}
	}
	number()
	return s
}
