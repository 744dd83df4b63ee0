package puzzle

import "slices"

// The rules of Sashigane, besides [RuleRegionConnected].
const (
	RuleLShape       Rule = "a region is an L, one cell wide"
	RuleCircleAtBend Rule = "a circle is at the bend of its L"
	RuleLSize        Rule = "an L has as many cells as its number says"
	RuleArrowAtEnd   Rule = "an arrow ends an arm and points at the bend"
)

var sashigane = definition{
	name:   Sashigane,
	title:  "Sashigane",
	clues:  CircleArrowClues,
	answer: RegionAnswer,
	aim:    "Divide the grid along its lines into L shapes.",
	rules: []string{
		"Every L is one cell wide, and both its arms reach at least one cell beyond the bend.",
		"A circle is the bend of an L. A number in it is how many cells that L has.",
		"An arrow is the end of an arm, and points at the bend.",
		"An L may hold one clue, several, or none at all.",
	},
	example: example{
		clues:  "6 . . . . . / . . . < . . / . . . . o ^",
		answer: "0 0 0 0 1 1 / 0 2 2 2 3 1 / 0 2 3 3 3 1",
	},
	checklist: []func(*checker){checkRegionsConnected, checkLShapes},
}

func checkLShapes(c *checker) {
	for _, region := range c.valueGroups() {
		bend, isL := c.bendOf(region)
		if !isL {
			c.fail(RuleLShape, region...)
			continue
		}
		for _, cell := range region {
			clue, at := c.Clues[cell], c.Cell(cell)
			number, numbered := clue.Number()
			step, arrow := clue.Arrow()
			switch {
			case (numbered || clue == Circle) && at != bend:
				c.fail(RuleCircleAtBend, cell)
			case numbered && number != len(region):
				c.fail(RuleLSize, region...)
			case arrow && !c.endsArm(at, step, bend):
				c.fail(RuleArrowAtEnd, cell)
			}
		}
	}
}

// bendOf finds the corner of a connected region's bounding box whose row and
// column hold the whole region.
func (c *checker) bendOf(region []int) (bend Cell, isL bool) {
	corner, box := c.bounds(region)
	if box.Width < 2 || box.Height < 2 {
		return Cell{}, false
	}
	for _, row := range [...]int{corner.Row, corner.Row + box.Height - 1} {
		for _, col := range [...]int{corner.Col, corner.Col + box.Width - 1} {
			astray := func(cell int) bool { return c.Cell(cell).Row != row && c.Cell(cell).Col != col }
			if !slices.ContainsFunc(region, astray) {
				return Cell{row, col}, true
			}
		}
	}
	return Cell{}, false
}

// endsArm reports whether a cell of an L has the bend ahead and none of the L behind.
func (c *checker) endsArm(at, step, bend Cell) bool {
	ahead := (bend.Row-at.Row)*step.Row + (bend.Col-at.Col)*step.Col
	behind := Cell{at.Row - step.Row, at.Col - step.Col}
	return ahead > 0 && (!c.Contains(behind) || c.values[c.Index(behind)] != c.values[c.Index(at)])
}
