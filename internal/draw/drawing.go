// Package draw turns puzzles into pictures.
//
// [Of] describes a board once, as a [Drawing] of four plain kinds of shape. The
// SVG, PNG and PDF renderers know those shapes and nothing about puzzles, and a
// type's style knows its clues and nothing about file formats, so every format
// shows the same picture. [Boxes] is the terminal's counterpart.
package draw

import (
	"fmt"
	"image"
	"iter"

	"github.com/gridproof/gridproof/puzzle"
)

// Card is a puzzle as it is published: with its answer, its grade, and the seed
// and recipe that rebuild it.
type Card struct {
	Puzzle   puzzle.Puzzle
	Solution puzzle.Solution
	// Seed is arbitrary text from the user.
	Seed, Recipe string
	Grade        puzzle.Grade
}

// Lengths in a drawing are whole units, which are pixels in a PNG. The origin
// is the top left corner of the board.
const (
	// Cell is the side of a cell.
	Cell = 48

	margin = 8
)

// ink is a level of grey, so that every picture survives a monochrome printer.
type ink uint8

const (
	black      ink = 0x00
	wallGrey   ink = 0x48
	pencilGrey ink = 0x58
	gridGrey   ink = 0x98
	tintGrey   ink = 0xe2
	white      ink = 0xff
)

var (
	gridPen   = pen{1, gridGrey}
	borderPen = pen{4, black}
	framePen  = pen{6, black}
)

// Drawing is a picture of a board. Its shapes are painted in the order of its fields.
type Drawing struct {
	size   puzzle.Size
	fills  []fill
	lines  []line
	discs  []disc
	labels []label
}

type fill struct {
	box image.Rectangle
	ink ink
}

// line runs right or down, and its square ends overshoot by half its width.
type line struct {
	from, to image.Point
	pen
}

type pen struct {
	width int
	ink   ink
}

type disc struct {
	centre image.Point
	radius int
	ink    ink
}

// label is text whose baseline is centred on foot.
type label struct {
	foot image.Point
	text string
	face
}

type face struct {
	size int
	bold bool
	ink  ink
}

// Of describes a puzzle with its answer, or bare if the answer is nil. The
// answer need not be right.
func Of(p puzzle.Puzzle, answer puzzle.Solution) (Drawing, error) {
	if err := validate(p, answer); err != nil {
		return Drawing{}, err
	}
	d, look := Drawing{size: p.Size}, styles[p.Type]
	for e := range edges(p.Size) {
		d.extend(line{e.from, e.to, gridPen})
	}
	for cell, value := range answer {
		look.value(&d, p, cell, value)
	}
	if answer != nil && look.bordered {
		for e := range edges(p.Size) {
			if answer[e.a] != answer[e.b] {
				d.extend(line{e.from, e.to, borderPen})
			}
		}
	}
	d.frame()
	lattice := p.Lattice()
	for position, clue := range p.Clues {
		if clue != puzzle.Blank {
			look.clue(&d, latticePoint(p.Size, lattice, position), clue)
		}
	}
	return d, nil
}

func validate(p puzzle.Puzzle, answer puzzle.Solution) error {
	if err := p.Validate(); err != nil {
		return err
	}
	if answer != nil && len(answer) != p.Area() {
		return fmt.Errorf("the answer to a %v has %d cells, not %d", p, len(answer), p.Area())
	}
	return nil
}

// Bounds is the extent of the picture: the board and a small margin.
func (d Drawing) Bounds() image.Rectangle {
	return image.Rect(0, 0, d.size.Width*Cell, d.size.Height*Cell).Inset(-margin)
}

func cellBox(c puzzle.Cell) image.Rectangle {
	return image.Rect(c.Col*Cell, c.Row*Cell, (c.Col+1)*Cell, (c.Row+1)*Cell)
}

func centre(c puzzle.Cell) image.Point { return cellBox(c).Min.Add(image.Pt(Cell/2, Cell/2)) }

func latticePoint(board, lattice puzzle.Size, position int) image.Point {
	at := lattice.Cell(position)
	if lattice == board {
		return centre(at)
	}
	return image.Pt(at.Col+1, at.Row+1).Mul(Cell / 2)
}

// edge is the side that cells a and b share.
type edge struct {
	a, b     int
	from, to image.Point
}

// edges yields the inner edges of a board, one grid line after another.
func edges(size puzzle.Size) iter.Seq[edge] {
	return func(yield func(edge) bool) {
		for cell := size.Width; cell < size.Area(); cell++ {
			corner := cellBox(size.Cell(cell)).Min
			if !yield(edge{cell - size.Width, cell, corner, corner.Add(image.Pt(Cell, 0))}) {
				return
			}
		}
		for col := 1; col < size.Width; col++ {
			for cell := col; cell < size.Area(); cell += size.Width {
				corner := cellBox(size.Cell(cell)).Min
				if !yield(edge{cell - 1, cell, corner, corner.Add(image.Pt(0, Cell))}) {
					return
				}
			}
		}
	}
}

// extend adds a line, as part of the last one if it carries straight on from it.
func (d *Drawing) extend(next line) {
	if len(d.lines) > 0 {
		last := &d.lines[len(d.lines)-1]
		straight := last.from.X == next.to.X || last.from.Y == next.to.Y
		if last.pen == next.pen && last.to == next.from && straight {
			last.to = next.to
			return
		}
	}
	d.lines = append(d.lines, next)
}

func (d *Drawing) frame() {
	var origin image.Point
	right, down := image.Pt(d.size.Width*Cell, 0), image.Pt(0, d.size.Height*Cell)
	far := right.Add(down)
	for _, side := range [][2]image.Point{{origin, right}, {down, far}, {origin, down}, {right, far}} {
		d.lines = append(d.lines, line{side[0], side[1], framePen})
	}
}
