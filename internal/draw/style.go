package draw

import (
	"image"
	"strconv"

	"github.com/gridproof/gridproof/puzzle"
)

// style is how one type looks.
type style struct {
	guide Guide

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
	puzzle.Tatamibari: tatamibariStyle,
	puzzle.Fillomino:  fillominoStyle,
	puzzle.Galaxies:   galaxiesStyle,
	puzzle.Nurikabe:   nurikabeStyle,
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
