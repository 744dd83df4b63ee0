package puzzle

// The rules of Norinori, besides [RuleZeroOrOne].
const (
	RuleTwoInRoom Rule = "a room has two shaded cells"
	RuleDomino    Rule = "a shaded cell shares an edge with exactly one other"
)

var norinori = definition{
	name:   Norinori,
	title:  "Norinori",
	clues:  RoomClues,
	answer: ShadingAnswer,
	aim:    "Shade exactly two cells in every room. Borders divide the grid into rooms.",
	rules: []string{
		"Every shaded cell shares a side with exactly one other shaded cell, so the shading is made of dominoes.",
		"A domino may cross a border. Two dominoes may touch at a corner.",
	},
	example: example{
		rooms:  "2 2 3 3 1 1 / 2 2 2 3 0 0 / 2 2 3 3 0 0",
		answer: "0 1 1 0 1 1 / 0 0 0 0 0 0 / 0 1 1 0 1 1",
	},
	checklist: []func(*checker){checkZeroOrOne, checkTwoInRooms, checkDominoes},
}

func checkTwoInRooms(c *checker) {
	for _, room := range c.Rooms() {
		if c.ones(room) != 2 {
			c.fail(RuleTwoInRoom, room...)
		}
	}
}

func checkDominoes(c *checker) {
	for _, group := range c.valueGroups() {
		if c.values[group[0]] == shaded && len(group) != 2 {
			c.fail(RuleDomino, group...)
		}
	}
}
