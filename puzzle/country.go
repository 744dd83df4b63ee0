package puzzle

// The rules of Country Road, besides [RulePathValue], [RuleTwoExits] and [RuleOneLoop].
const (
	RuleRoomVisitedOnce Rule = "the loop visits each room once"
	RuleRoomLoopCount   Rule = "a number counts its room's cells on the loop"
	RuleBorderTouched   Rule = "of two cells with a border between them, at least one is on the loop"
)

var countryRoad = definition{
	name:    CountryRoad,
	aliases: []string{"country-road", "countryroad"},
	title:   "Country Road",
	clues:   RoomCountClues,
	answer:  PathAnswer,
	aim:     "Draw one closed loop through the centres of cells. Borders divide the grid into rooms.",
	rules: []string{
		"The loop moves horizontally or vertically from cell to cell, and never visits a cell twice.",
		"It enters and leaves every room exactly once.",
		"A number is how many cells of its room the loop visits. A room without a number may have any number.",
		"Of two neighbouring cells with a border between them, at least one is on the loop.",
	},
	example: example{
		clues:  ". . 2 . . . / . . . . . . / . . . . . .",
		rooms:  "0 0 1 1 1 1 / 0 0 2 1 1 1 / 0 0 3 1 1 1",
		answer: "3 2 0 0 0 0 / 2 1 1 2 0 0 / 1 1 1 0 0 0",
	},
	checklist: []func(*checker){pathValues(PathRight | PathDown), checkTwoExits, checkRoomVisits, checkBordersTouched, checkOnePath},
}

// checkRoomVisits meets a border that ends inside a room from both of its sides.
func checkRoomVisits(c *checker) {
	for _, room := range c.Rooms() {
		visited, bordersMet := 0, 0
		for _, cell := range room {
			if c.onLoop(cell) {
				visited++
			}
			for next := range c.Neighbours(cell) {
				if c.linked(cell, next) && c.Bordered(cell, next) {
					bordersMet++
				}
			}
		}
		if visited == 0 || bordersMet > 2 {
			c.fail(RuleRoomVisitedOnce, room...)
		}
		if number, _ := c.Clues[room[0]].Number(); number > 0 && visited != number { // 0 says nothing
			c.fail(RuleRoomLoopCount, room...)
		}
	}
}

func checkBordersTouched(c *checker) {
	for cell := range c.values {
		for next := range c.Neighbours(cell) {
			if next > cell && c.Bordered(cell, next) && !c.onLoop(cell) && !c.onLoop(next) {
				c.fail(RuleBorderTouched, cell, next)
			}
		}
	}
}
