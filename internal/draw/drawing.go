// Package draw turns puzzles into pictures.
//
// [Of] describes a board once, as a [Drawing] of a few plain kinds of shape. The
// SVG, PNG and PDF renderers know those shapes and nothing about puzzles. The
// styles know the kinds of clue and answer, and nothing about types or file
// formats. So every format shows the same picture, and a new type with known
// kinds needs no code here. [OfMarks] describes a board that is still being
// solved, and [Boxes] is the terminal's counterpart.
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
	// captionHeight is the room above a board for a Star Battle's number of stars.
	captionHeight = 26
	// cellRoom is the width that text may take in a cell.
	cellRoom = 34
)

// ink is a level of grey, so that every picture survives a monochrome printer.
type ink uint8

const (
	black      ink = 0x00
	wallGrey   ink = 0x48
	pencilGrey ink = 0x58
	pathGrey   ink = 0x68
	darkGrey   ink = 0x88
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
	// A path is grey, so that it is not taken for the borders that it crosses.
	pathPen = pen{6, pathGrey}
)

// Drawing is a picture of a board. Its shapes are painted in the order of its fields.
type Drawing struct {
	fills    []fill
	lines    []line
	polygons []polygon
	discs    []disc
	// paths are lines through the centres of cells, which show on top of a pearl.
	paths  []line
	labels []label

	// title names the puzzle in a file's properties.
	title string
	size  puzzle.Size
	// captioned is set if something is printed above the board.
	captioned bool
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

// polygon is black.
type polygon []vertex

// vertex is finer than a whole unit, which would bend the arms of a star.
type vertex struct{ x, y float64 }

func vertexAt(at image.Point) vertex { return vertex{float64(at.X), float64(at.Y)} }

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
	return compose(b, func(d *Drawing) {
		for cell, value := range answer {
			if value != Unknown {
				d.drawValue(b, cell)
			}
		}
		for e := range b.edges() {
			if b.lined(e.a, e.b) {
				d.drawLine(b, e.middle())
			}
		}
	}), nil
}

// compose draws what is printed on a board, and between its grid and its clues
// what a solver has written.
func compose(b board, drawWritten func(*Drawing)) Drawing {
	d := Drawing{title: b.String(), size: b.Size}
	if b.style.loop {
		d.drawLattice(b)
	} else {
		d.rule(b, gridPen, func(one, other int) bool { return !b.framed(one, other) })
	}
	d.rule(b, borderPen, b.bordered)
	drawWritten(&d)
	d.rule(b, framePen, b.framed)
	for position, clue := range b.Clues {
		if clue != puzzle.Blank {
			d.drawClue(b, position)
		}
	}
	if b.Stars > 0 {
		d.drawStarCount(b.Stars)
	}
	// A renderer then chooses each size of type once.
	slices.SortStableFunc(d.labels, func(a, b label) int { return cmp.Compare(a.size, b.size) })
	return d
}

// Size is that of the board.
func (d Drawing) Size() puzzle.Size { return d.size }

// WithoutCaption gives the board alone, for a page that says elsewhere how many stars it takes.
func (d Drawing) WithoutCaption() Drawing {
	d.polygons = slices.DeleteFunc(slices.Clone(d.polygons), func(p polygon) bool { return p[0].y < -margin })
	d.labels = slices.DeleteFunc(slices.Clone(d.labels), func(l label) bool { return l.foot.Y < 0 })
	d.captioned = false
	return d
}

// Bounds is the extent of the picture: the board, any caption, and a small margin.
func (d Drawing) Bounds() image.Rectangle {
	bounds := image.Rectangle{Max: corner(d.size.Height, d.size.Width)}.Inset(-margin)
	if d.captioned {
		bounds.Min.Y -= captionHeight
	}
	return bounds
}

// rule draws the chosen edges.
func (d *Drawing) rule(b board, with pen, between func(one, other int) bool) {
	for e := range b.edges() {
		if between(e.a, e.b) {
			d.lines = extended(d.lines, line{e.from, e.to, with})
		}
	}
}

func (d *Drawing) drawLattice(b board) {
	for row := range b.Height + 1 {
		for col := range b.Width + 1 {
			d.discs = append(d.discs, disc{centre: corner(row, col), radius: 3, ink: black})
		}
	}
}

// extended adds a line, as part of the last one if it carries straight on from it.
func extended(lines []line, next line) []line {
	if len(lines) > 0 {
		last := &lines[len(lines)-1]
		straight := last.from.X == next.to.X || last.from.Y == next.to.Y
		if last.pen == next.pen && last.to == next.from && straight {
			last.to = next.to
			return lines
		}
	}
	return append(lines, next)
}

// write centres digits on a point, shrinking them if they would be wider than the room.
func (d *Drawing) write(at image.Point, text string, f face, room float64) {
	const digitWidth, digitHeight = 0.556, 0.69 // of the font size
	f.size = min(f.size, int(room/(digitWidth*float64(len(text)))))
	drop := int(float64(f.size)*digitHeight/2 + 0.5)
	d.labels = append(d.labels, label{at.Add(image.Pt(0, drop)), text, f})
}
