// Package draw turns puzzles into pictures.
//
// [Of] describes a board once, as a [Drawing] of five plain kinds of shape. The
// SVG, PNG and PDF renderers know those shapes and nothing about puzzles. The
// styles know the kinds of clue and answer, and nothing about types or file
// formats. So every format shows the same picture, and a new type with known
// kinds needs no code here. [Boxes] is the terminal's counterpart.
package draw

import (
	"cmp"
	"image"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// Lengths in a drawing are whole units, which are pixels in a PNG. The origin
// is the top left corner of the board.
const (
	// Cell is the side of a cell.
	Cell = 48

	margin = 8
	// cellRoom is the width that text may take in a cell.
	cellRoom = 34
)

// ink is a level of grey, so that every picture survives a monochrome printer.
type ink uint8

const (
	black      ink = 0x00
	wallGrey   ink = 0x48
	pencilGrey ink = 0x58
	gridGrey   ink = 0x98
	shadeGrey  ink = 0xb0
	insideGrey ink = 0xc8
	tintGrey   ink = 0xe2
	faintGrey  ink = 0xee
	white      ink = 0xff
)

var (
	gridPen   = pen{1, gridGrey}
	rimPen    = pen{2, black}
	symbolPen = pen{3, black}
	borderPen = pen{4, black}
	loopPen   = pen{5, black}
	framePen  = pen{6, black}
)

// Drawing is a picture of a board. Its shapes are painted in the order of its fields.
type Drawing struct {
	size      puzzle.Size
	fills     []fill
	lines     []line
	triangles []triangle
	discs     []disc
	labels    []label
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

// triangle is black.
type triangle [3]image.Point

// disc has a rim, centred on its radius, unless that is the zero pen.
type disc struct {
	centre image.Point
	radius int
	ink    ink
	rim    pen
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
// answer need not be right, and may have [Unknown] cells. If it has, those known
// to stay empty get a dot.
func Of(p puzzle.Puzzle, answer puzzle.Solution) (Drawing, error) {
	b, err := newBoard(p, answer)
	if err != nil {
		return Drawing{}, err
	}
	d := Drawing{size: p.Size}
	if b.style.loop {
		d.drawLattice()
	} else {
		d.rule(b, gridPen, func(one, other int) bool { return !b.framed(one, other) })
	}
	for cell, value := range answer {
		if value != Unknown {
			d.drawValue(b, cell)
		}
	}
	d.rule(b, borderPen, b.bordered)
	d.rule(b, b.style.lines, b.parted)
	d.rule(b, framePen, b.framed)
	for position, clue := range p.Clues {
		switch at := b.cluePoint(position); {
		case b.leavesRoom(clue):
			d.write(at.Sub(image.Pt(15, 13)), "?", face{20, true, black}, cellRoom)
		case clue != puzzle.Blank:
			b.clue.draw(&d, at, clue, p.Type.ClueKind().Text(clue))
		}
	}
	// A renderer then chooses each size of type once.
	slices.SortStableFunc(d.labels, func(a, b label) int { return cmp.Compare(a.size, b.size) })
	return d, nil
}

// Bounds is the extent of the picture: the board and a small margin.
func (d Drawing) Bounds() image.Rectangle {
	return image.Rect(0, 0, d.size.Width*Cell, d.size.Height*Cell).Inset(-margin)
}

// rule draws the chosen edges.
func (d *Drawing) rule(b board, with pen, between func(one, other int) bool) {
	for e := range b.edges() {
		if between(e.a, e.b) {
			d.extend(line{e.from, e.to, with})
		}
	}
}

func (d *Drawing) drawLattice() {
	for row := range d.size.Height + 1 {
		for col := range d.size.Width + 1 {
			d.discs = append(d.discs, disc{centre: corner(row, col), radius: 3, ink: black})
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

// write centres digits on a point, shrinking them if they would be wider than the room.
func (d *Drawing) write(at image.Point, text string, f face, room float64) {
	const digitWidth, digitHeight = 0.556, 0.69 // of the font size
	f.size = min(f.size, int(room/(digitWidth*float64(len(text)))))
	drop := int(float64(f.size)*digitHeight/2 + 0.5)
	d.labels = append(d.labels, label{at.Add(image.Pt(0, drop)), text, f})
}
