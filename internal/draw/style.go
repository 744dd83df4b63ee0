package draw

import (
	"image"
	"strconv"

	"github.com/gridproof/gridproof/puzzle"
)

// style is how one type looks.
type style struct {
	clue func(d *Drawing, at image.Point, clue puzzle.Clue)
	// value draws what an answer puts in one cell.
	value func(d *Drawing, p puzzle.Puzzle, cell, value int)
	// bordered is set when heavy borders part an answer's unequal values.
	bordered bool

	// clueText and valueText are clue and value for a terminal. The latter is
	// given the text of the cell's clue, and also says what to pad the cell with.
	clueText  func(puzzle.Clue) string
	valueText func(clue string, value int) (text string, pad rune)
}

var styles = map[puzzle.Type]style{
	puzzle.Tatamibari: {drawSymbol, drawNothing, true, symbolText, clueAlone},
	puzzle.Fillomino:  {drawFillominoClue, drawFilledNumber, true, numberText, filledText},
	puzzle.Galaxies:   {drawDot, drawNothing, true, dotText, clueAlone},
	puzzle.Nurikabe:   {drawNumber, drawWall, false, numberText, wallText},
}

func drawNothing(*Drawing, puzzle.Puzzle, int, int) {}

func clueAlone(clue string, _ int) (string, rune) { return clue, ' ' }

func drawNumber(d *Drawing, at image.Point, clue puzzle.Clue) {
	d.write(at, numberText(clue), face{32, true, black})
}

func numberText(clue puzzle.Clue) string {
	if clue == puzzle.Wild {
		return "?"
	}
	return strconv.Itoa(int(clue))
}

// write centres digits on a point, shrinking them if they would crowd a cell.
func (d *Drawing) write(at image.Point, text string, f face) {
	const (
		room        = Cell * 0.7
		digitWidth  = 0.556 // of the font size, as is digitHeight
		digitHeight = 0.69
	)
	f.size = min(f.size, int(room/(digitWidth*float64(len(text)))))
	drop := int(float64(f.size)*digitHeight/2 + 0.5)
	d.labels = append(d.labels, label{at.Add(image.Pt(0, drop)), text, f})
}

// Tatamibari's symbols are strokes, since no font makes "-" and "|" equally long.
func drawSymbol(d *Drawing, at image.Point, clue puzzle.Clue) {
	const reach = 10
	stroke := func(arm image.Point) {
		d.lines = append(d.lines, line{at.Sub(arm), at.Add(arm), pen{borderWidth, black}})
	}
	if clue == puzzle.Wild {
		drawNumber(d, at, clue)
	}
	if clue == puzzle.Wide || clue == puzzle.Square {
		stroke(image.Pt(reach, 0))
	}
	if clue == puzzle.Tall || clue == puzzle.Square {
		stroke(image.Pt(0, reach))
	}
}

func symbolText(clue puzzle.Clue) string {
	return map[puzzle.Clue]string{puzzle.Tall: "|", puzzle.Wide: "-", puzzle.Square: "+", puzzle.Wild: "?"}[clue]
}

// Fillomino's "?" keeps to a corner, since its cell still needs a number.
func drawFillominoClue(d *Drawing, at image.Point, clue puzzle.Clue) {
	if clue == puzzle.Wild {
		d.write(at.Sub(image.Pt(15, 14)), "?", face{16, true, black})
		return
	}
	drawNumber(d, at, clue)
}

// A given stands bold on a tint, and a filled number is lighter and smaller.
func drawFilledNumber(d *Drawing, p puzzle.Puzzle, cell, value int) {
	if p.Clues[cell] > 0 {
		d.fills = append(d.fills, fill{CellBox(p.Cell(cell)), tintGrey})
		return
	}
	d.write(centre(p.Cell(cell)), strconv.Itoa(value), face{29, false, pencilGrey})
}

func filledText(clue string, value int) (string, rune) {
	switch clue {
	case "":
		return strconv.Itoa(value), ' '
	case "?":
		return strconv.Itoa(value) + clue, ' '
	default:
		return "[" + clue + "]", ' '
	}
}

func drawDot(d *Drawing, at image.Point, clue puzzle.Clue) {
	const radius, rim = 10, 2
	d.discs = append(d.discs, disc{at, radius, black})
	if clue != puzzle.BlackDot {
		d.discs = append(d.discs, disc{at, radius - rim, white})
	}
}

func dotText(clue puzzle.Clue) string {
	if clue == puzzle.BlackDot {
		return "●"
	}
	return "○"
}

func drawWall(d *Drawing, p puzzle.Puzzle, cell, value int) {
	if value == puzzle.Wall {
		d.fills = append(d.fills, fill{CellBox(p.Cell(cell)), wallGrey})
	}
}

func wallText(clue string, value int) (string, rune) {
	if value == puzzle.Wall {
		return clue, '█'
	}
	return clue, ' '
}
