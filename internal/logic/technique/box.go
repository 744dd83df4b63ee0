package technique

import (
	"fmt"
	"iter"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Box is a rectangle of cells, by its first and last rows and columns.
type Box struct {
	Top, Left, Bottom, Right int8
}

// BoxAt returns the box of one cell.
func BoxAt(c puzzle.Cell) Box { return Box{int8(c.Row), int8(c.Col), int8(c.Row), int8(c.Col)} }

// Hull returns the least box that holds two others.
func (b Box) Hull(o Box) Box {
	return Box{min(b.Top, o.Top), min(b.Left, o.Left), max(b.Bottom, o.Bottom), max(b.Right, o.Right)}
}

// Without returns what is left of a box when another takes one end of it, if that is what it does.
func (b Box) Without(o Box) (rest Box, ok bool) {
	up, down, left, right := o.Top <= b.Top, o.Bottom >= b.Bottom, o.Left <= b.Left, o.Right >= b.Right
	switch {
	case left && right && up && !down:
		b.Top = o.Bottom + 1
	case left && right && down && !up:
		b.Bottom = o.Top - 1
	case up && down && left && !right:
		b.Left = o.Right + 1
	case up && down && right && !left:
		b.Right = o.Left - 1
	default:
		return b, false
	}
	return b, true
}

// Corner returns the cell in one of the box's corners.
func (b Box) Corner(c Corner) puzzle.Cell {
	at, step := puzzle.Cell{Row: int(b.Top), Col: int(b.Left)}, c.Step()
	if step.Row > 0 {
		at.Row = int(b.Bottom)
	}
	if step.Col > 0 {
		at.Col = int(b.Right)
	}
	return at
}

// Size is the box's width and height.
func (b Box) Size() puzzle.Size {
	return puzzle.Size{Width: int(b.Right-b.Left) + 1, Height: int(b.Bottom-b.Top) + 1}
}

// Cells yields the box's cells on a board of some width, in reading order.
func (b Box) Cells(width int) iter.Seq[logic.Cell] {
	return func(yield func(logic.Cell) bool) {
		for row := int(b.Top) * width; row <= int(b.Bottom)*width; row += width {
			for cell := row + int(b.Left); cell <= row+int(b.Right); cell++ {
				if !yield(logic.Cell(cell)) {
					return
				}
			}
		}
	}
}

// String names the box by two corners: "from r1c1 to r2c3".
func (b Box) String() string {
	return fmt.Sprintf("from %v to %v", b.Corner(TopLeft), b.Corner(BottomRight))
}

// Corner is a corner of a box.
type Corner int

// The four corners.
const (
	TopLeft Corner = iota
	TopRight
	BottomLeft
	BottomRight
)

// Opposite returns the corner that is diagonally across.
func (c Corner) Opposite() Corner { return BottomRight - c }

// Step returns the step in rows and columns that leads diagonally out of the corner.
func (c Corner) Step() puzzle.Cell { return cornerSteps[c] }

var cornerSteps = [...]puzzle.Cell{
	TopLeft: {Row: -1, Col: -1}, TopRight: {Row: -1, Col: 1}, BottomLeft: {Row: 1, Col: -1}, BottomRight: {Row: 1, Col: 1},
}

func (c Corner) String() string {
	return [...]string{"top left", "top right", "bottom left", "bottom right"}[c]
}
