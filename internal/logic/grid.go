package logic

import (
	"iter"
	"sync"

	"github.com/gridproof/gridproof/puzzle"
)

// Cell is a cell's index in reading order, which is also its variable.
type Cell = Var

// Outside stands for any place off the board.
const Outside Cell = -1

// Side is a direction from a cell. The sides run clockwise.
type Side int

// The four sides.
const (
	Up Side = iota
	Right
	Down
	Left
)

// Opposite returns the side that faces the other way.
func (s Side) Opposite() Side { return (s + 2) % 4 }

// Grid is the geometry of one size of board. It is shared, and never changes.
type Grid struct {
	puzzle.Size
	// Cells is the number of cells.
	Cells Cell
	// At holds each cell's row and column, which print as its name.
	At []puzzle.Cell
	// Beside holds the cell on each [Side] of a cell, or [Outside].
	Beside [][4]Cell
	// Ring holds the eight cells around a cell, or [Outside], clockwise from the
	// one above. Those at even places share an edge with it.
	Ring [][8]Cell
	// Adjacent holds the cells of Beside that are on the board.
	Adjacent [][]Cell
}

var grids sync.Map

// GridOf returns the grid of a size.
func GridOf(size puzzle.Size) *Grid {
	if known, ok := grids.Load(size); ok {
		return known.(*Grid)
	}
	g := newGrid(size)
	// A stream of foreign boards could have thousands of large sizes.
	if size.Area() <= 40*40 {
		grids.Store(size, g)
	}
	return g
}

func newGrid(size puzzle.Size) *Grid {
	area := size.Area()
	g := &Grid{size, Cell(area), make([]puzzle.Cell, area), make([][4]Cell, area), make([][8]Cell, area), make([][]Cell, area)}
	adjacent := make([]Cell, 0, 4*area)
	for cell := range area {
		at, first := size.Cell(cell), len(adjacent)
		g.At[cell] = at
		for i, step := range [8][2]int{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}} {
			g.Ring[cell][i] = g.CellAt(at.Row+step[0], at.Col+step[1])
		}
		for side := range g.Beside[cell] {
			g.Beside[cell][side] = g.Ring[cell][2*side]
			if g.Beside[cell][side] != Outside {
				adjacent = append(adjacent, g.Beside[cell][side])
			}
		}
		g.Adjacent[cell] = adjacent[first:len(adjacent):len(adjacent)]
	}
	return g
}

// CellAt returns the cell in a row and column, or [Outside].
func (g *Grid) CellAt(row, col int) Cell {
	if uint(row) >= uint(g.Height) || uint(col) >= uint(g.Width) {
		return Outside
	}
	return Cell(row*g.Width + col)
}

// Distance is the number of king's moves between two cells.
func (g *Grid) Distance(a, b Cell) int {
	rows, cols := g.At[a].Row-g.At[b].Row, g.At[a].Col-g.At[b].Col
	return max(rows, -rows, cols, -cols)
}

// Square yields, in reading order, the cells within some distance of a centre.
func (g *Grid) Square(centre Cell, distance int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		at := g.At[centre]
		for row := max(at.Row-distance, 0); row <= min(at.Row+distance, g.Height-1); row++ {
			for col := max(at.Col-distance, 0); col <= min(at.Col+distance, g.Width-1); col++ {
				if !yield(Cell(row*g.Width + col)) {
					return
				}
			}
		}
	}
}
