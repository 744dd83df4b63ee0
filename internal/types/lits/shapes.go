package lits

import (
	"math/bits"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
)

// frame is a set of cells in seven rows of nine. That holds a tetromino with
// its rim, or all that cover one cell, and no row runs on into the next.
type frame uint64

const frameWidth = 9

// square returns a cell of a frame, counted from the second row and column.
func square(row, col int) frame { return 1 << ((row+1)*frameWidth + col + 1) }

// first returns the row and column of a frame's first cell, as [square] counts them.
func (f frame) first() (row, col int) {
	bit := uint(bits.TrailingZeros64(uint64(f)))
	return int(bit/frameWidth) - 1, int(bit%frameWidth) - 1
}

func (f frame) shifted(rows, cols int) frame {
	by := rows*frameWidth + cols
	return f << max(by, 0) >> max(-by, 0)
}

func (f frame) hasPool() bool { return f&(f>>1)&(f>>frameWidth)&(f>>(frameWidth+1)) != 0 }

// offset is a cell's place from the top left corner of the box round a shape.
type offset struct {
	row, col int
	square   frame
}

func (f frame) offsets() (all []offset) {
	for ; f != 0; f &= f - 1 {
		row, col := f.first()
		all = append(all, offset{row, col, f & -f})
	}
	return all
}

// letters names the shapes, by their numbers.
const letters = "LITS"

// shape is a tetromino, turned one way.
type shape struct {
	letter int
	// beside holds the cells that share an edge with the body.
	body, beside frame
	cells        [4]offset
	rim          [14]offset // those, and the cells that share a corner
	joints       joints
}

// joints says which cells of a 4x4 box are joined to the next on the right and
// below, with two bits for each as in [puzzle.Border].
type joints uint32

var shapes = drawShapes("I ####", "I #/#/#/#",
	"L ###/#", "L ###/..#", "L #/###", "L ..#/###", "L ##/#/#", "L ##/.#/.#", "L #/#/##", "L .#/.#/##",
	"T ###/.#", "T .#/###", "T #/##/#", "T .#/##/.#",
	"S ##/.##", "S .##/##", "S #/##/.#", "S .#/##/#")

func drawShapes(pictures ...string) []shape {
	all := make([]shape, len(pictures))
	for i, picture := range pictures {
		s := &all[i]
		s.letter = strings.IndexByte(letters, picture[0])
		for row, line := range strings.Split(picture[2:], "/") {
			for col, mark := range line {
				if mark == '#' {
					s.body |= square(row, col)
				}
			}
		}
		wide := s.body | s.body<<1 | s.body>>1
		s.beside = (wide | s.body<<frameWidth | s.body>>frameWidth) &^ s.body
		around := (wide | wide<<frameWidth | wide>>frameWidth) &^ s.body
		s.cells, s.rim = [4]offset(s.body.offsets()), [14]offset(around.offsets())
		for _, at := range s.cells {
			for bit, next := range [...]frame{at.square << 1, at.square << frameWidth} {
				if s.body&next != 0 {
					s.joints |= 1 << (8*at.row + 2*at.col + bit)
				}
			}
		}
	}
	return all
}

// placement is a shape on the board.
type placement struct {
	*shape
	top, left int
	covers    [4]logic.Cell
}

func place(g *logic.Grid, s *shape, top, left int) placement {
	p := placement{shape: s, top: top, left: left}
	for i := range s.cells {
		p.covers[i] = logic.Cell((top+s.cells[i].row)*g.Width + left + s.cells[i].col)
	}
	return p
}

// cellAt returns the first cell of a set in the placement's frame, or [logic.Outside].
func (p *placement) cellAt(g *logic.Grid, f frame) logic.Cell {
	row, col := f.first()
	return g.CellAt(p.top+row, p.left+col)
}

// centring is a shape with one of its cells in the middle of a frame.
type centring struct {
	cells    frame
	shape    *shape
	row, col int
}

// centred holds every way for a tetromino to cover one cell.
var centred = func() (all []centring) {
	for i := range shapes {
		for _, at := range shapes[i].cells {
			all = append(all, centring{shapes[i].body.shifted(2-at.row, 2-at.col), &shapes[i], at.row, at.col})
		}
	}
	return all
}()

// on puts the middle of the frame on a cell.
func (c *centring) on(g *logic.Grid, cell logic.Cell) placement {
	return place(g, c.shape, g.At[cell].Row-c.row, g.At[cell].Col-c.col)
}
