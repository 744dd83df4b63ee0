package tapa

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
)

// windowRadius is how far round a clue the wall is looked at.
const windowRadius = 3

// squares is a set of the cells of a window, with a byte for each row. The
// last bit of each byte is spare, so a shift by one never wraps to a real cell.
type squares uint64

func square(rows, cols int) squares { return 1 << (8*(rows+windowRadius) + cols + windowRadius) }

var ringSquares = [8]squares{square(-1, 0), square(-1, 1), square(0, 1), square(1, 1), square(1, 0), square(1, -1), square(0, -1), square(-1, -1)}

const firstRow, firstColumn squares = 0x7f, 0x01010101010101

// edges holds the outermost squares on each [logic.Side].
var edges = [4]squares{firstRow, firstColumn << (2 * windowRadius), firstRow << (8 * 2 * windowRadius), firstColumn}

// spread holds the squares of each shading.
var spread = func() (table [256]squares) {
	for s := range table {
		for i, ring := range ringSquares {
			table[s] |= ring * squares(s>>i&1)
		}
	}
	return table
}()

// ringOf is the part of a window's squares that lies in its ring.
func ringOf(set squares) (s shading) {
	for i, ring := range ringSquares {
		if set&ring != 0 {
			s |= 1 << i
		}
	}
	return s
}

// window is the board round a clue, without its ring.
type window struct {
	wall, open squares
	// rim holds the cells from which the wall may leave the window, and so get to any of the others.
	rim squares
}

func (m *model) windowOn(centre logic.Cell) window {
	at := m.At[centre]
	top, bottom := max(at.Row-windowRadius, 0), min(at.Row+windowRadius, m.Height-1)
	left, right := max(at.Col-windowRadius, 0), min(at.Col+windowRadius, m.Width-1)
	var mayBeShaded, mayBeUnshaded, rim squares
	for row := top; row <= bottom; row++ {
		bit := square(row-at.Row, left-at.Col)
		for cell := logic.Cell(row*m.Width + left); cell <= logic.Cell(row*m.Width+right); cell++ {
			domain := squares(m.Domain(cell))
			mayBeShaded |= domain >> technique.Shaded & 1 * bit
			mayBeUnshaded |= domain >> technique.Unshaded & 1 * bit
			bit <<= 1
		}
	}
	for side, goesOn := range [...]bool{top > 0, right < m.Width-1, bottom < m.Height-1, left > 0} {
		if goesOn {
			rim |= edges[side]
		}
	}
	mayBeShaded &^= spread[^shading(0)] | square(0, 0)
	return window{wall: mayBeShaded &^ mayBeUnshaded, open: mayBeShaded & mayBeUnshaded, rim: mayBeShaded & rim}
}

// forbids reports whether a shading of the ring makes a 2x2 block, or parts the wall.
func (w window) forbids(s shading) bool {
	wall := w.wall | spread[s]
	if wall&(wall>>1)&(wall>>8)&(wall>>9) != 0 {
		return true
	}
	reached := wall & -wall // the first cell
	for before := squares(0); reached != before; {
		before = reached
		reached |= (reached<<1 | reached>>1 | reached<<8 | reached>>8) & (wall | w.open)
		if reached&w.rim != 0 {
			reached |= w.rim
		}
	}
	return wall&^reached != 0
}
