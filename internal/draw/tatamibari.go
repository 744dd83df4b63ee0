package draw

import (
	"image"

	"github.com/gridproof/gridproof/puzzle"
)

var tatamibariStyle = style{
	clue:      drawSymbol,
	value:     drawNothing,
	bordered:  true,
	clueText:  symbolText,
	valueText: clueAlone,
	guide: Guide{
		Name: "Tatamibari",
		Aim:  "Divide the grid into rectangles along its lines.",
		Rules: []string{
			"Every rectangle holds exactly one symbol.",
			"A rectangle with + is a square, one with – is wider than it is tall, and one with | is taller than it is wide.",
			"Four rectangles never meet at one point.",
		},
		Example: example(puzzle.Tatamibari, []puzzle.Clue{
			puzzle.Wide, 0, 0, puzzle.Tall,
			0, 0, puzzle.Square, 0,
			0, 0, 0, 0,
			puzzle.Tall, 0, 0, puzzle.Wide,
		}),
		Answer: puzzle.Solution{
			0, 0, 0, 1,
			2, 3, 3, 1,
			2, 3, 3, 1,
			2, 4, 4, 4,
		},
	},
}

// Tatamibari's symbols are strokes, since no font makes "-" and "|" equally long.
func drawSymbol(d *Drawing, at image.Point, clue puzzle.Clue) {
	const reach = 10
	stroke := func(arm image.Point) {
		d.lines = append(d.lines, line{at.Sub(arm), at.Add(arm), pen{3, black}})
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
