package puzzle

// The values of a Nurikabe solution.
const (
	Island = 0
	Wall   = 1
)

// The rules of Nurikabe, besides [RuleClueUnshaded], [RuleNoPool],
// [RuleWallConnected], and [RuleOneClue] for each island.
const (
	RuleWallOrIsland Rule = "a cell is wall (1) or island (0)"
	RuleIslandSize   Rule = "an island has as many cells as its clue says"
)

var nurikabe = definition{
	name:   Nurikabe,
	title:  "Nurikabe",
	clues:  SizeClues,
	answer: ShadingAnswer,
	aim:    "Shade some of the empty cells to build a wall. The cells left white form islands.",
	rules: []string{
		"Every island holds exactly one number, and has that many cells.",
		"Islands may touch at corners, but never along a side.",
		"The wall is in one piece, its cells joined side to side.",
		"No 2×2 block of cells is all wall.",
	},
	example: example{
		clues:  ". 3 . . 2 . / . . . . . . / . . 1 . . 2",
		answer: "0 0 1 0 0 1 / 0 1 1 1 1 1 / 1 1 0 1 0 0",
	},
	checklist: []func(*checker){checkWallOrIsland, noShadedBlock(RuleNoPool), checkIslandsAndWall},
}

func checkWallOrIsland(c *checker) {
	for cell, value := range c.values {
		if value != Wall && value != Island {
			c.fail(RuleWallOrIsland, cell)
			c.meaningless = true
		}
		if value == Wall && c.Clues[cell] != Blank {
			c.fail(RuleClueUnshaded, cell)
		}
	}
}

func checkIslandsAndWall(c *checker) {
	wallSeen := false
	for _, group := range c.valueGroups() {
		switch clue, sole := c.soleClue(group); {
		case c.values[group[0]] == Wall && wallSeen:
			c.fail(RuleWallConnected, group...)
		case c.values[group[0]] == Wall:
			wallSeen = true
		case !sole:
			c.fail(RuleOneClue, group...)
		case clue != Wild && int(clue) != len(group):
			c.fail(RuleIslandSize, group...)
		}
	}
}
