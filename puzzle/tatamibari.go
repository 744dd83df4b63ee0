package puzzle

// The clues of Tatamibari.
const (
	Tall   Clue = 1 // "|"
	Wide   Clue = 2 // "-"
	Square Clue = 3 // "+"
)

// The rules of Tatamibari, besides [RuleRegionConnected], [RuleRectangle] and [RuleOneClue].
const (
	RuleShape         Rule = "a rectangle has the shape its symbol shows"
	RuleNoFourCorners Rule = "no four rectangles meet at a point"
)

var tatamibari = definition{
	name:   Tatamibari,
	title:  "Tatamibari",
	clues:  ShapeClues,
	answer: RegionAnswer,
	aim:    "Divide the grid into rectangles along its lines.",
	rules: []string{
		"Every rectangle holds exactly one symbol.",
		"A rectangle with + is a square, one with – is wider than it is tall, and one with | is taller than it is wide.",
		"Four rectangles never meet at one point.",
	},
	example: example{
		clues:  "- . . | . + / | . + . . . / . . . - . .",
		answer: "0 0 0 1 2 2 / 3 4 4 1 2 2 / 3 4 4 5 5 5",
	},
	checklist: []func(*checker){checkRegionsConnected, checkShapes, checkNoFourCorners},
}

// Shape returns the Tatamibari symbol that is true of a rectangle of this size.
func (s Size) Shape() Clue {
	switch {
	case s.Height > s.Width:
		return Tall
	case s.Height < s.Width:
		return Wide
	default:
		return Square
	}
}

func checkShapes(c *checker) {
	c.checkRectangles(RuleShape, func(clue Clue, box Size) bool { return clue == box.Shape() })
}

func checkNoFourCorners(c *checker) {
	c.failBlocks(RuleNoFourCorners, func(a, b, c, d int) bool { return a != b && a != c && b != d && c != d })
}
