package nurikabe

import (
	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	logic "github.com/gridproof/gridproof/gen/internal/v1/grade/nurikabe"
	"github.com/gridproof/gridproof/puzzle"
)

// sizeCosts is the cost of an island by its size. Every island costs something,
// so that there are few, and the smallest cost most.
var sizeCosts = [largestIsland + 1]int{0, 11, 7, 5, 3, 3, 2, 2, 2, 1, 1, 1, 1}

const (
	// largestIsland keeps the placements of an island, and its proof, manageable.
	largestIsland = 12
	// plumpCost is the cost of a 2x2 block of land, which leaves an island many shapes.
	plumpCost = 8
	// largePlumpCost replaces it on a large board, where such islands slow the repair.
	// A tiny board needs them for its expert puzzles.
	largePlumpCost = 14
	// straightCost is the cost of three land cells in a line, so that islands bend.
	straightCost = 1
	// loopCost is the cost of a loop in the wall, which gives the islands beside it slack.
	loopCost = 1
	// excessCost is the cost of each cell that an island has too many. It is never tolerated.
	excessCost = 1 << 16
	// tolerance is the chance in a hundred of accepting one more unit of cost.
	tolerance = 70

	// mixingSweeps is how many flips are tried for each cell of a new layout.
	mixingSweeps = 20
	// detourCells bounds the search for another way between two walls.
	detourCells = 80
	// tipTries is how often a new clue looks again for a tip of its island.
	tipTries = 6
)

// layout is a board whose wall is always connected and free of pools, so that
// numbering its islands gives a puzzle with that solution. It changes by
// flipping one cell at a time. Its cost is low when it looks like a person's work.
type layout struct {
	*logic.Board
	rng       *craft.Rand
	largest   int // the most cells that an island may have
	surcharge int // added to the cost of every island
	plumpness int // the cost of a 2x2 block of land

	linker  logic.Linker
	visited logic.Visits
	cells   []int // scratch memory
}

// scatter makes a new layout with its clues: a random wall, whose many small
// pockets then settle into islands of low cost by the Metropolis method. A few
// islands may be left too large.
func (l *layout) scatter() {
	l.growWall()
	for range mixingSweeps * l.Area() {
		if cell := l.pick(l.Cells); l.canFlip(cell) && l.tolerates(l.rise(cell)) {
			l.flip(cell)
		}
	}
	clear(l.Clues)
	l.number(l.Cells)
}

// growWall spreads a wall from one cell, at random, until any more would make a pool.
func (l *layout) growWall() {
	for _, cell := range l.Cells {
		l.Shades[cell] = logic.Land
	}
	l.visited.Clear(l.Board)
	for front := []int{l.pick(l.Cells)}; len(front) > 0; {
		k, last := l.rng.IntN(len(front)), len(front)-1
		cell := front[k]
		front[k], front = front[last], front[:last]
		if l.blocksOf(cell, logic.Wall) > 0 {
			continue
		}
		l.Shades[cell] = logic.Wall
		for _, next := range l.Sides(cell) {
			if l.Shades[next] == logic.Land && l.visited.Add(next) {
				front = append(front, next)
			}
		}
	}
}

func (l *layout) pick(cells []int) int { return cells[l.rng.IntN(len(cells))] }

// tolerates accepts a rise in cost with a chance that falls exponentially.
func (l *layout) tolerates(rise int) bool {
	for range rise {
		if !l.rng.Percent(tolerance) {
			return false
		}
	}
	return true
}

// sidesOf counts the cells of a shade beside a cell.
func (l *layout) sidesOf(cell int, shade logic.Shade) int {
	count := 0
	for _, next := range l.Sides(cell) {
		if l.Shades[next] == shade {
			count++
		}
	}
	return count
}

// blocksOf counts the 2x2 blocks in which a cell's three companions have a shade.
func (l *layout) blocksOf(cell int, shade logic.Shade) int {
	count := 0
	for _, next := range [...]int{cell - l.Stride, cell + l.Stride} {
		for _, across := range [...]int{-1, 1} {
			if l.Shades[next]&l.Shades[cell+across]&l.Shades[next+across] == shade {
				count++
			}
		}
	}
	return count
}

// linesOf counts the lines of three in which a cell's two companions are land.
func (l *layout) linesOf(cell int) int {
	count := 0
	for _, step := range [...]int{-l.Stride, -1, 1, l.Stride} {
		if l.Shades[cell+step] != logic.Land {
			continue
		}
		if l.Shades[cell+2*step] == logic.Land {
			count++
		}
		if step > 0 && l.Shades[cell-step] == logic.Land {
			count++
		}
	}
	return count
}

// canFlip reports whether the wall stays connected and free of pools when a
// cell changes its shade.
func (l *layout) canFlip(cell int) bool {
	walls := l.sidesOf(cell, logic.Wall)
	if l.Shades[cell] == logic.Land {
		return walls > 0 && l.blocksOf(cell, logic.Wall) == 0
	}
	return walls == 1 || walls > 1 && l.hasDetour(cell)
}

// hasDetour reports whether the walls beside a wall cell meet nearby without it.
func (l *layout) hasDetour(cell int) bool {
	l.flip(cell)
	defer l.flip(cell)
	sides := l.Sides(cell)
	return l.linker.Links(l.Board, sides[:], logic.Wall, detourCells)
}

func (l *layout) flip(cell int) { l.Shades[cell] = l.Shades[cell].Opposite() }

// rise is what flipping a cell would add to the layout's cost.
func (l *layout) rise(cell int) int {
	l.visited.Clear(l.Board)
	l.visited.Add(cell)
	asWall, joined := loopCost*(l.sidesOf(cell, logic.Wall)-1), 1
	for _, next := range l.Sides(cell) {
		if l.Shades[next] == logic.Land && !l.visited.Has(next) {
			l.cells = l.Flood(l.cells[:0], next, &l.visited)
			asWall += l.cost(len(l.cells))
			joined += len(l.cells)
		}
	}
	asLand := l.cost(joined) + l.plumpness*l.blocksOf(cell, logic.Land) + straightCost*l.linesOf(cell)
	if l.Shades[cell] == logic.Wall {
		return asLand - asWall
	}
	return asWall - asLand
}

func (l *layout) cost(size int) int {
	return sizeCosts[min(size, l.largest)] + l.surcharge + excessCost*max(size-l.largest, 0)
}

// number gives one clue to each island that holds any of the cells, in an old
// clue's place if it has one. It returns the cells of those islands, in scratch memory.
func (l *layout) number(cells []int) []int {
	l.visited.Clear(l.Board)
	l.cells = l.cells[:0]
	for _, cell := range cells {
		if l.Shades[cell] != logic.Land {
			l.Clues[cell] = puzzle.Blank
		} else if !l.visited.Has(cell) {
			start := len(l.cells)
			l.cells = l.Flood(l.cells, cell, &l.visited)
			island := l.cells[start:]
			l.Clues[l.takeClue(island)] = puzzle.Clue(len(island))
		}
	}
	return l.cells
}

// takeClue rubs out an island's clues and returns a cell for its next one. A new
// clue prefers a tip, from where the island's reach is tightest.
func (l *layout) takeClue(island []int) int {
	home := l.pick(island)
	for range tipTries {
		if l.sidesOf(home, logic.Land) > 1 {
			home = l.pick(island)
		}
	}
	for _, cell := range island {
		if l.Clues[cell] != puzzle.Blank {
			home, l.Clues[cell] = cell, puzzle.Blank
		}
	}
	return home
}
