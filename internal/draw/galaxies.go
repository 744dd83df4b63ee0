package draw

import (
	"image"

	"github.com/gridproof/gridproof/puzzle"
)

var galaxiesStyle = style{
	clue:      drawDot,
	value:     drawNothing,
	bordered:  true,
	clueText:  dotText,
	valueText: clueAlone,
	guide: Guide{
		Name: "Spiral Galaxies",
		Aim:  "Divide the grid along its lines into regions, called galaxies.",
		Rules: []string{
			"Every galaxy is in one piece, its cells joined side to side.",
			"Every galaxy holds exactly one dot, and all the cells that the dot touches.",
			"A galaxy looks the same after a half turn about its dot.",
		},
		Example: example(puzzle.Galaxies, []puzzle.Clue{
			0, 0, 0, 0, 0, 1, 0,
			0, 0, 1, 0, 0, 0, 0,
			0, 0, 0, 0, 0, 0, 0,
			0, 0, 0, 0, 0, 0, 1,
			1, 0, 0, 0, 0, 0, 0,
			0, 0, 0, 1, 0, 0, 0,
			0, 0, 0, 0, 0, 0, 1,
		}),
		Answer: puzzle.Solution{
			0, 0, 1, 1,
			2, 0, 0, 3,
			2, 4, 4, 3,
			2, 4, 4, 5,
		},
	},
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
