package nurikabe

import (
	"github.com/gridproof/gridproof/gen/internal/craft"
	logic "github.com/gridproof/gridproof/internal/grade/nurikabe"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	sizeCosts    = []int{0, 10, 3, 2, 2, 3, 4, 5, 6, 7, 9, 11, 13}
	oversizeCost = 12
	sweeps       = 20
	detour       = 48
	uphill       = 70
)

// layout is a board whose shading always obeys the rules. It changes by
// flipping one cell at a time.
type layout struct {
	*logic.Board
	rng     *craft.Rand
	largest int // the most cells that an island should have

	visited logic.Visits
	cells   []int
}

// growWall spreads a wall from one cell, at random, until any more would make a pool.
func (l *layout) growWall() {
	for _, cell := range l.Cells {
		l.Shades[cell], l.Clues[cell] = logic.Land, puzzle.Blank
	}
	l.visited.Clear(l.Board)
	front := append(l.cells[:0], l.pick(l.Cells))
	for len(front) > 0 {
		k, last := l.rng.IntN(len(front)), len(front)-1
		cell := front[k]
		front[k], front = front[last], front[:last]
		if l.wouldPool(cell) {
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

// relax flips cells at random, favouring islands of pleasing sizes.
func (l *layout) relax() {
	for range sweeps * l.Area() {
		if cell := l.pick(l.Cells); l.canFlip(cell) && !l.tolerates(l.flip(cell)) {
			l.Shades[cell] = l.Shades[cell].Opposite()
		}
	}
}

// tolerates accepts a rise in cost with a chance that falls exponentially.
func (l *layout) tolerates(rise int) bool {
	for ; rise > 0; rise-- {
		if !l.rng.Percent(uphill) {
			return false
		}
	}
	return true
}

// canFlip reports whether the wall stays connected and free of pools when a
// cell changes its shade.
func (l *layout) canFlip(cell int) bool {
	walls := 0
	for _, next := range l.Sides(cell) {
		if l.Shades[next] == logic.Wall {
			walls++
		}
	}
	if l.Shades[cell] == logic.Land {
		return walls > 0 && !l.wouldPool(cell)
	}
	return walls == 1 || walls > 1 && l.hasDetour(cell, walls)
}

func (l *layout) wouldPool(cell int) bool {
	for _, down := range [...]int{-l.Stride, l.Stride} {
		if l.Shades[cell+down]&(l.Shades[cell-1]&l.Shades[cell+down-1]|l.Shades[cell+1]&l.Shades[cell+down+1]) == logic.Wall {
			return true
		}
	}
	return false
}

// hasDetour reports whether the walls beside a cell meet nearby without it.
func (l *layout) hasDetour(cell, walls int) bool {
	l.visited.Clear(l.Board)
	l.cells = l.cells[:0]
	for _, next := range l.Sides(cell) {
		if l.Shades[next] == logic.Wall {
			l.visited.Add(next)
			l.cells = append(l.cells, next)
			break
		}
	}
	for head := 0; head < min(len(l.cells), detour); head++ {
		for _, next := range l.Sides(l.cells[head]) {
			if next == cell {
				if walls--; walls == 0 {
					return true
				}
			} else if l.Shades[next] == logic.Wall && l.visited.Add(next) {
				l.cells = append(l.cells, next)
			}
		}
	}
	return false
}

// flip changes a cell's shade and returns the rise in the layout's cost.
func (l *layout) flip(cell int) int {
	l.visited.Clear(l.Board)
	l.visited.Add(cell)
	apart, together := 0, 1
	for _, next := range l.Sides(cell) {
		if l.Shades[next] == logic.Land {
			l.cells = l.Flood(l.cells[:0], next, &l.visited)
			apart += l.cost(len(l.cells))
			together += len(l.cells)
		}
	}
	l.Shades[cell] = l.Shades[cell].Opposite()
	if l.Shades[cell] == logic.Land {
		return l.cost(together) - apart
	}
	return apart - l.cost(together)
}

func (l *layout) cost(size int) int {
	return sizeCosts[min(size, l.largest)] + oversizeCost*max(size-l.largest, 0)
}

// number gives each island that holds one of the cells its one clue, in an old
// clue's place if it has any. It returns the cells of those islands, and
// whether they are all small enough.
func (l *layout) number(cells []int) (islands []int, fit bool) {
	l.visited.Clear(l.Board)
	l.cells, fit = l.cells[:0], true
	for _, cell := range cells {
		if l.Shades[cell] != logic.Land {
			l.Clues[cell] = puzzle.Blank
			continue
		}
		start := len(l.cells)
		l.cells = l.Flood(l.cells, cell, &l.visited)
		island := l.cells[start:]
		if len(island) == 0 {
			continue
		}
		home := l.pick(island)
		for _, member := range island {
			if l.Clues[member] != puzzle.Blank {
				home, l.Clues[member] = member, puzzle.Blank
			}
		}
		l.Clues[home] = puzzle.Clue(len(island))
		fit = fit && len(island) <= l.largest
	}
	return l.cells, fit
}
