package encode

import (
	"sync/atomic"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

// board is what every encoder works on: the puzzle, its cells as a graph, and
// the formula being written.
type board struct {
	puzzle.Puzzle
	*cnf.Formula
	grid

	floods int64
	marks  []mark  // for each cell
	spare  []visit // memory for the next floods
}

// grid is the graph of the cells of one size of board. It is shared, and never changed.
type grid struct {
	sides [][]side // for each cell, in reading order
	edges []edge   // in reading order of their first cell, then of their second
}

// edge lies between two cells, of which a comes first.
type edge struct{ a, b int }

// side is a step from a cell to a neighbour, across an edge.
type side struct{ cell, edge int }

func newBoard(p puzzle.Puzzle, clausesPerCell int) *board {
	return &board{Puzzle: p, Formula: cnf.New(clausesPerCell * p.Area()), grid: gridOf(p.Size), marks: make([]mark, p.Area())}
}

type sizedGrid struct {
	puzzle.Size
	grid
}

// lastGrid saves building one for each puzzle of a series.
var lastGrid atomic.Pointer[sizedGrid]

func gridOf(size puzzle.Size) grid {
	if last := lastGrid.Load(); last != nil && last.Size == size {
		return last.grid
	}
	area := size.Area()
	g := grid{newLists[side](area, 4), make([]edge, 0, 2*area)}
	for cell := range area {
		if (cell+1)%size.Width != 0 {
			g.join(cell, cell+1)
		}
		if cell+size.Width < area {
			g.join(cell, cell+size.Width)
		}
	}
	lastGrid.Store(&sizedGrid{size, g})
	return g
}

func (g *grid) join(first, second int) {
	g.sides[first] = append(g.sides[first], side{second, len(g.edges)})
	g.sides[second] = append(g.sides[second], side{first, len(g.edges)})
	g.edges = append(g.edges, edge{first, second})
}

// newLists returns empty lists that have room for their usual length, out of
// one allocation.
func newLists[T any](count, usual int) [][]T {
	lists, room := make([][]T, count), make([]T, count*usual)
	for i := range lists {
		lists[i] = room[i*usual : i*usual : (i+1)*usual]
	}
	return lists
}

func anyCell(int) bool { return true }

func (b *board) isBlank(cell int) bool { return b.Clues[cell] == puzzle.Blank }

func (b *board) onRim(cell int) bool { return len(b.sides[cell]) < 4 }

// rightOf and below return the edges after a cell, which must have them.
func (b *board) rightOf(cell int) int { return b.edgeBetween(cell, cell+1) }
func (b *board) below(cell int) int   { return b.edgeBetween(cell, cell+b.Width) }

// edgeBetween takes a neighbour that comes later, which is one of the last two.
func (b *board) edgeBetween(cell, neighbour int) int {
	sides := b.sides[cell]
	if last := sides[len(sides)-1]; last.cell == neighbour {
		return last.edge
	}
	return sides[len(sides)-2].edge
}

// eachBlock calls a function with the top left cell of every 2x2 block.
func (b *board) eachBlock(do func(cell int)) {
	for row := range b.Height - 1 {
		for col := range b.Width - 1 {
			do(row*b.Width + col)
		}
	}
}

// eachLine calls a function with the cells of every row, and then of every
// column. The slice is reused.
func (b *board) eachLine(do func(cells []int)) {
	cells := make([]int, max(b.Width, b.Height))
	line := func(first, step, length int) []int {
		for i := range length {
			cells[i] = first + i*step
		}
		return cells[:length]
	}
	for row := range b.Height {
		do(line(row*b.Width, 1, b.Width))
	}
	for col := range b.Width {
		do(line(col, b.Width, b.Height))
	}
}

// eachDiagonal calls a function with the cells that touch a cell at a corner.
func (b *board) eachDiagonal(cell int, do func(other int)) {
	col := cell % b.Width
	for _, other := range [...]int{cell - b.Width, cell + b.Width} {
		if other < 0 || other >= b.Area() {
			continue
		}
		if col > 0 {
			do(other - 1)
		}
		if col < b.Width-1 {
			do(other + 1)
		}
	}
}

// needsNeighbour says that if a literal holds, so does that of one of a cell's neighbours.
func (b *board) needsNeighbour(group *cnf.Group, lit Lit, cell int, of func(neighbour int) Lit) {
	clause := append(make([]Lit, 0, 5), -lit)
	for _, s := range b.sides[cell] {
		clause = append(clause, of(s.cell))
	}
	b.Add(group, clause...)
}

// forbidTwo says that if a condition holds, no two of a few literals do.
func (b *board) forbidTwo(group *cnf.Group, condition Lit, lits []Lit) {
	for i, l := range lits {
		for _, other := range lits[:i] {
			b.Add(group, -condition, -other, -l)
		}
	}
}

// forbidJustOne says that if a condition holds, and one of a few literals, so does another of them.
func (b *board) forbidJustOne(group *cnf.Group, condition Lit, lits []Lit) {
	for i := range lits {
		clause := append(append(make([]Lit, 0, 5), lits...), -condition)
		clause[i] = -clause[i]
		b.Add(group, clause...)
	}
}
