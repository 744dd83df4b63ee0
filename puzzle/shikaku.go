package puzzle

// RuleArea is the rule of Shikaku, besides [RuleRegionConnected],
// [RuleRectangle] and [RuleOneClue].
const RuleArea Rule = "a rectangle has as many cells as its number says"

var shikaku = definition{
	name:   Shikaku,
	title:  "Shikaku",
	clues:  SizeClues,
	answer: RegionAnswer,
	aim:    "Divide the grid into rectangles along its lines. A square counts as a rectangle.",
	rules: []string{
		"Every rectangle holds exactly one number.",
		"That number is how many cells the rectangle has.",
	},
	example: example{
		clues:  "4 . . . 4 . / . . 2 . . . / 2 . . . . 6",
		answer: "0 0 1 1 1 1 / 0 0 2 3 3 3 / 4 4 2 3 3 3",
	},
	checklist: []func(*checker){checkRegionsConnected, checkAreas},
}

func checkAreas(c *checker) {
	c.checkRectangles(RuleArea, func(clue Clue, box Size) bool { return int(clue) == box.Area() })
}
