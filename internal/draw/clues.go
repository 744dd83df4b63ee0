package draw

import (
	"image"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// clueStyle is how one kind of clue looks.
type clueStyle struct {
	// draw is given the clue's [puzzle.ClueKind.Text].
	draw func(d *Drawing, at image.Point, clue puzzle.Clue, text string)
	// symbols are what a terminal shows in place of that text.
	symbols map[puzzle.Clue]string
	// respell, unless nil, changes the text of any other clue but "?" for a terminal.
	respell func(text string) string
	// black is set when a clue fills its cell.
	black bool
	// undecided is set when a cell with a clue is as open as any other, so that
	// shading must be light enough to show what is printed there.
	undecided bool
}

var clueStyles = map[puzzle.ClueKind]clueStyle{
	puzzle.SizeClues:  {draw: drawNumber},
	puzzle.ShapeClues: {draw: drawShape},
	puzzle.DotClues:   {draw: drawDot, symbols: map[puzzle.Clue]string{puzzle.Dot: "○", puzzle.BlackDot: "●"}},
	puzzle.CircleArrowClues: {draw: drawCircleOrArrow, respell: circled, symbols: map[puzzle.Clue]string{
		puzzle.Circle: "○", puzzle.ArrowUp: "↑", puzzle.ArrowDown: "↓", puzzle.ArrowLeft: "←", puzzle.ArrowRight: "→",
	}},
	puzzle.SideCountClues: {draw: drawNumber, undecided: true},
	puzzle.BlackCellClues: {draw: drawBlackCell, black: true, symbols: map[puzzle.Clue]string{puzzle.Wild: ""}},
	puzzle.LabelClues:     {draw: drawNumber, undecided: true},
	puzzle.RoomCountClues: {draw: drawNumber, undecided: true},
	puzzle.RoomClues:      {undecided: true},
	puzzle.RunClues:       {draw: drawRuns, respell: spacedOut},
}

const numberSize = 32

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
	const radius, room = 19, 29
	if step, ok := clue.Arrow(); ok {
		drawArrow(d, at, image.Pt(step.Col, step.Row))
		return
	}
	if clue == puzzle.Wild {
		drawNumber(d, at, clue, text)
		return
	}
	d.discs = append(d.discs, disc{at, radius, white, rimPen})
	if clue != puzzle.Circle {
		d.write(at, text, face{28, true, black}, room)
	}
}

func circled(text string) string { return "(" + text + ")" }

func drawArrow(d *Drawing, at, ahead image.Point) {
	const tip, tail, halfWidth = 17, 14, 9
	shaft := image.Rectangle{at.Sub(ahead.Mul(tail)), at.Add(ahead.Mul(2))}.Canon()
	d.lines = append(d.lines, line{shaft.Min, shaft.Max, borderPen})
	barb := image.Pt(ahead.Y, ahead.X).Mul(halfWidth)
	d.triangles = append(d.triangles, triangle{at.Add(ahead.Mul(tip)), at.Add(barb), at.Sub(barb)})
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

func spacedOut(text string) string { return strings.Join(strings.Split(text, ""), " ") }

func drawRuns(d *Drawing, at image.Point, _ puzzle.Clue, text string) {
	layout := runLayouts[len(text)]
	for i, place := range layout.places {
		d.write(at.Add(place), text[i:i+1], face{layout.size, true, black}, cellRoom)
	}
}
