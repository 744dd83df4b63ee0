package puzzle

// The rules of Heyawake, besides [RuleZeroOrOne], [RuleShadedApart] and [RuleUnshadedConnected].
const (
	RuleRoomCount  Rule = "a number counts its room's shaded cells"
	RuleTwoBorders Rule = "no straight run of unshaded cells crosses two borders"
)

var heyawake = definition{
	name:    Heyawake,
	aliases: []string{"heyawacky"},
	title:   "Heyawake",
	clues:   RoomCountClues,
	answer:  ShadingAnswer,
	aim:     "Shade some of the cells. Borders divide the grid into rooms.",
	rules: []string{
		"A number is how many cells of its room are shaded; its own cell may be one. A room without a number may have any number.",
		"Shaded cells may touch at corners, but never along a side.",
		"The unshaded cells are in one piece, joined side to side.",
		"No straight run of unshaded cells, across or down, crosses two borders.",
	},
	example: example{
		clues:  "1 . . . 0 . / . . . . . . / 2 . . . . .",
		rooms:  "0 0 1 1 2 2 / 0 0 1 1 2 2 / 3 3 3 4 2 2",
		answer: "0 1 0 0 0 0 / 0 0 0 1 0 0 / 1 0 1 0 0 0",
	},
	checklist: []func(*checker){
		checkZeroOrOne, checkShadedApart, checkRoomCounts, checkBordersCrossed, connected(unshaded, RuleUnshadedConnected),
	},
}

func checkRoomCounts(c *checker) {
	for _, room := range c.Rooms() {
		if number, ok := c.Clues[room[0]].Number(); ok && c.ones(room) != number {
			c.fail(RuleRoomCount, room...)
		}
	}
}

func checkBordersCrossed(c *checker) {
	for stretch := range c.stretches(func(cell int) bool { return c.values[cell] == unshaded }) {
		crossed := 0
		for i, cell := range stretch[1:] {
			if c.Bordered(stretch[i], cell) {
				crossed++
			}
		}
		if crossed > 1 {
			c.fail(RuleTwoBorders, stretch...)
		}
	}
}
