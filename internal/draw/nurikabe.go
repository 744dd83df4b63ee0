package draw

import "github.com/gridproof/gridproof/puzzle"

var nurikabeStyle = style{
	clue:      drawNumber,
	value:     drawWall,
	clueText:  numberText,
	valueText: wallText,
	guide: Guide{
		Name: "Nurikabe",
		Aim:  "Shade some of the empty cells to build a wall. The cells left white form islands.",
		Rules: []string{
			"Every island holds exactly one number, and has that many cells.",
			"Islands may touch at corners, but never along a side.",
			"The wall is in one piece, its cells joined side to side.",
			"No 2×2 block of cells is all wall.",
		},
		Example: example(puzzle.Nurikabe, []puzzle.Clue{
			0, 3, 0, 0,
			0, 0, 0, 2,
			0, 0, 1, 0,
			1, 0, 0, 0,
		}),
		Answer: puzzle.Solution{
			0, 0, 1, 0,
			0, 1, 1, 0,
			1, 1, 0, 1,
			0, 1, 1, 1,
		},
	},
}

func drawWall(d *Drawing, p puzzle.Puzzle, cell, value int) {
	if value == puzzle.Wall {
		d.fills = append(d.fills, fill{cellBox(p.Cell(cell)), wallGrey})
	}
}

func wallText(clue string, value int) (string, rune) {
	if value == puzzle.Wall {
		return clue, '█'
	}
	return clue, ' '
}
