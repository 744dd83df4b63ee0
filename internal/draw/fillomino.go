package draw

import (
	"image"
	"strconv"

	"github.com/gridproof/gridproof/puzzle"
)

var fillominoStyle = style{
	clue:      drawFillominoClue,
	value:     drawFilledNumber,
	bordered:  true,
	clueText:  numberText,
	valueText: filledText,
	guide: Guide{
		Name: "Fillomino",
		Aim:  "Write a number in every empty cell, dividing the grid into blocks.",
		Rules: []string{
			"Equal numbers that share a side belong to the same block.",
			"Every block has as many cells as its number: a 1 stands alone, 2s come in pairs, and so on.",
			"A block may hold one given number, several, or none at all.",
		},
		Example: example(puzzle.Fillomino, []puzzle.Clue{
			3, 0, 0, 4,
			3, 2, 0, 0,
			5, 0, 4, 0,
			0, 0, 5, 1,
		}),
		Answer: puzzle.Solution{
			3, 3, 1, 4,
			3, 2, 2, 4,
			5, 5, 4, 4,
			5, 5, 5, 1,
		},
	},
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
		d.fills = append(d.fills, fill{cellBox(p.Cell(cell)), tintGrey})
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
