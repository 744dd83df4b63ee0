package draw

import (
	"image"
	"strconv"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/puzzle"
)

// clueShapes draw a clue, given its [puzzle.ClueKind.Text].
var clueShapes = map[descriptor.Shape]func(d *Drawing, at image.Point, clue puzzle.Clue, text string){
	descriptor.PlainNumber:    drawNumber,
	descriptor.CircledNumber:  drawCircled,
	descriptor.CircleOrArrow:  drawCircleOrArrow,
	descriptor.BarOrCross:     drawShape,
	descriptor.Dot:            drawDot,
	descriptor.BlackCell:      drawBlackCell,
	descriptor.SmallNumbers:   drawRuns,
	descriptor.Pearl:          drawPearl,
	descriptor.CountWithArrow: drawArrowCount,
}

const numberSize = 32

// drawClue shows the clue at a position of the lattice.
func (d *Drawing) drawClue(b board, position int) {
	const cornerRoom = 18
	clue, at := b.Clues[position], b.cluePoint(position)
	text := b.Type.ClueKind().Text(clue)
	switch {
	case b.leavesRoom(clue):
		d.write(at.Sub(image.Pt(15, 13)), text, face{20, true, black}, cellRoom)
	case b.clue.Picture.Cornered && b.style.path:
		d.write(at.Sub(image.Pt(12, 12)), text, face{21, true, black}, cornerRoom)
	default:
		clueShapes[b.clue.Picture.Shape](d, at, clue, text)
	}
}

// drawStarCount writes a number and a star above the top right corner.
func (d *Drawing) drawStarCount(stars int) {
	const starRadius, digitWidth = 12, 14
	text := strconv.Itoa(stars)
	at := image.Pt(d.size.Width*Cell-starRadius, -margin-captionHeight/2+2)
	d.polygons = append(d.polygons, star(at, starRadius))
	d.write(at.Sub(image.Pt(starRadius+2+len(text)*digitWidth/2, 0)), text, face{26, true, black}, Cell)
	d.captioned = true
}

func drawNumber(d *Drawing, at image.Point, _ puzzle.Clue, text string) {
	d.write(at, text, face{numberSize, true, black}, cellRoom)
}

// Shapes are strokes, since no font makes "-" and "|" equally long.
func drawShape(d *Drawing, at image.Point, clue puzzle.Clue, text string) {
	const reach = 10
	stroke := func(arm image.Point) { d.lines = append(d.lines, line{at.Sub(arm), at.Add(arm), symbolPen}) }
	if clue == puzzle.Wild {
		drawNumber(d, at, clue, text)
	}
	if clue == puzzle.Wide || clue == puzzle.Square {
		stroke(image.Pt(reach, 0))
	}
	if clue == puzzle.Tall || clue == puzzle.Square {
		stroke(image.Pt(0, reach))
	}
}

func drawDot(d *Drawing, at image.Point, clue puzzle.Clue, _ string) {
	dot := disc{at, 9, white, rimPen}
	if clue == puzzle.BlackDot {
		dot.ink = black
	}
	d.discs = append(d.discs, dot)
}

func drawCircleOrArrow(d *Drawing, at image.Point, clue puzzle.Clue, text string) {
	if step, ok := clue.Arrow(); ok {
		wholeCellArrow.draw(d, at, step)
		return
	}
	if clue == puzzle.Wild {
		drawNumber(d, at, clue, text)
		return
	}
	drawCircled(d, at, clue, text)
}

func drawCircled(d *Drawing, at image.Point, clue puzzle.Clue, text string) {
	const radius, room = 19, 29
	d.discs = append(d.discs, disc{at, radius, white, rimPen})
	if clue != puzzle.Circle {
		d.write(at, text, face{28, true, black}, room)
	}
}

func drawPearl(d *Drawing, at image.Point, clue puzzle.Clue, _ string) {
	pearl := disc{at, 16, white, rimPen}
	if clue == puzzle.BlackPearl {
		pearl.ink = black
	}
	d.discs = append(d.discs, pearl)
}

// arrowShape gives the parts of an arrow by their distance ahead of its middle.
type arrowShape struct {
	tail, neck, tip int
	// barb is half the width of the head.
	barb  int
	shaft pen
}

var (
	wholeCellArrow   = arrowShape{tail: -14, neck: 0, tip: 17, barb: 9, shaft: borderPen}
	besideCountArrow = arrowShape{tail: -14, neck: 5, tip: 17, barb: 5, shaft: rimPen}
)

func (a arrowShape) draw(d *Drawing, at image.Point, step puzzle.Cell) {
	ahead := image.Pt(step.Col, step.Row)
	neck, barb := at.Add(ahead.Mul(a.neck)), image.Pt(ahead.Y, ahead.X).Mul(a.barb)
	shaft := image.Rectangle{at.Add(ahead.Mul(a.tail)), neck}.Canon()
	d.lines = append(d.lines, line{shaft.Min, shaft.Max, a.shaft})
	d.polygons = append(d.polygons, polygon{vertexAt(at.Add(ahead.Mul(a.tip))), vertexAt(neck.Add(barb)), vertexAt(neck.Sub(barb))})
}

// An arrow across lies above its count, and one up or down stands at its right.
// The tint shows that the cell is out of play, even if nothing is written there.
func drawArrowCount(d *Drawing, at image.Point, clue puzzle.Clue, _ string) {
	const roomBesideArrow = 27
	d.fills = append(d.fills, fill{image.Rectangle{at, at}.Inset(-Cell / 2), tintGrey})
	if clue == puzzle.EmptyBlock {
		return
	}
	arrow, count := clue.ArrowCount()
	text, countFace := puzzle.ArrowCountClues.Text(count), face{28, true, black}
	switch step, hasArrow := arrow.Arrow(); {
	case !hasArrow:
		drawNumber(d, at, count, text)
	case step.Row == 0:
		besideCountArrow.draw(d, at.Sub(image.Pt(0, 14)), step)
		d.write(at.Add(image.Pt(0, 6)), text, countFace, cellRoom)
	default:
		besideCountArrow.draw(d, at.Add(image.Pt(14, 0)), step)
		d.write(at.Sub(image.Pt(6, 0)), text, countFace, roomBesideArrow)
	}
}

func drawBlackCell(d *Drawing, at image.Point, clue puzzle.Clue, text string) {
	d.fills = append(d.fills, fill{image.Rectangle{at, at}.Inset(-Cell / 2), black})
	if clue != puzzle.Wild {
		d.write(at, text, face{numberSize, true, white}, cellRoom)
	}
}

// runLayouts sets one to four runs apart, so that they do not read as one number.
var runLayouts = [...]struct {
	size   int
	places []image.Point
}{
	1: {numberSize, []image.Point{{0, 0}}},
	2: {26, []image.Point{{-9, -8}, {9, 8}}},
	3: {23, []image.Point{{-11, -10}, {11, -10}, {0, 10}}},
	4: {22, []image.Point{{0, -11}, {-13, 0}, {13, 0}, {0, 11}}},
}

func drawRuns(d *Drawing, at image.Point, _ puzzle.Clue, text string) {
	layout := runLayouts[len(text)]
	for i, place := range layout.places {
		d.write(at.Add(place), text[i:i+1], face{layout.size, true, black}, cellRoom)
	}
}
