package nurikabe

import (
	"iter"

	"github.com/gridproof/gridproof/internal/logic"
)

// patch is a part of the board that is small enough for an [area] to hold its cells.
type patch struct {
	grid      *logic.Grid
	top, left int
	// board holds its cells, and rim those beyond which the board goes on.
	board, rim area
}

// patchAround returns the patch whose middle is nearest to a row and column.
func patchAround(g *logic.Grid, row, col int) patch {
	p := patch{grid: g, top: max(min(row-patchSide/2, g.Height-patchSide), 0), left: max(min(col-patchSide/2, g.Width-patchSide), 0)}
	height, width := min(patchSide, g.Height), min(patchSide, g.Width)
	p.board = rectangle(0, 0, height, width)
	p.rim = p.board.without(rectangle(min(p.top, 1), min(p.left, 1),
		height-min(g.Height-height-p.top, 1), width-min(g.Width-width-p.left, 1)))
	return p
}

// rectangle returns the area from a top row and left column, up to a bottom and right that are left out.
func rectangle(top, left, bottom, right int) (a area) {
	for range bottom - top {
		a = a.movedDown().or(area{low: 1<<right - 1<<left})
	}
	for range top {
		a = a.movedDown()
	}
	return a
}

// cell returns the first cell of an area.
func (p *patch) cell(a area) logic.Cell {
	place := a.place()
	return logic.Cell((p.top+place/patchSide)*p.grid.Width + p.left + place%patchSide)
}

// area returns the area of one cell, which is empty if the cell lies outside.
func (p *patch) area(cell logic.Cell) area {
	row, col := p.grid.At[cell].Row-p.top, p.grid.At[cell].Col-p.left
	if uint(row) >= patchSide || uint(col) >= patchSide {
		return area{}
	}
	return areaOf(row*patchSide + col)
}

// where returns the cells of an area that pass a test.
func (p *patch) where(cells area, test func(logic.Cell) bool) (passed area) {
	for ; !cells.empty(); cells = cells.rest() {
		if test(p.cell(cells)) {
			passed = passed.or(cells.first())
		}
	}
	return passed
}

// cells yields the cells of an area.
func (p *patch) cells(a area) iter.Seq[logic.Cell] {
	return func(yield func(logic.Cell) bool) {
		for !a.empty() && yield(p.cell(a)) {
			a = a.rest()
		}
	}
}

// areaOfAll returns the area of some cells, and whether they all lie in the patch.
func (p *patch) areaOfAll(cells []logic.Cell) (a area, inside bool) {
	for _, cell := range cells {
		a = a.or(p.area(cell))
	}
	return a, a.count() == len(cells)
}
