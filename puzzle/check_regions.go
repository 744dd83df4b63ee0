package puzzle

// Rules that types with regions share.
const (
	RuleRegionConnected Rule = "a region is connected"
	RuleOneClue         Rule = "a region holds exactly one clue"
	RuleRectangle       Rule = "a region is a rectangle"
)

// checkRegionsConnected reports each further piece that reuses a label.
func checkRegionsConnected(c *checker) {
	seen := make(map[int]bool, len(c.valueGroups()))
	for _, region := range c.valueGroups() {
		label := c.values[region[0]]
		if seen[label] {
			c.fail(RuleRegionConnected, region...)
		}
		seen[label] = true
	}
}

// checkRectangles checks that each region is a rectangle with one clue, which
// is wild or fits it.
func (c *checker) checkRectangles(rule Rule, fits func(Clue, Size) bool) {
	for _, region := range c.valueGroups() {
		_, box := c.bounds(region)
		switch clue, sole := c.soleClue(region); {
		case box.Area() != len(region):
			c.fail(RuleRectangle, region...)
		case !sole:
			c.fail(RuleOneClue, region...)
		case clue != Wild && !fits(clue, box):
			c.fail(rule, region...)
		}
	}
}

// soleClue returns the clue in a group of cells, if it holds exactly one.
func (c *checker) soleClue(cells []int) (clue Clue, sole bool) {
	count := 0
	for _, cell := range cells {
		if c.Clues[cell] != Blank {
			clue = c.Clues[cell]
			count++
		}
	}
	return clue, count == 1
}

// bounds returns the top left corner and the size of a group's bounding box.
func (c *checker) bounds(cells []int) (corner Cell, box Size) {
	first, last := c.Cell(cells[0]), c.Cell(cells[0])
	for _, index := range cells[1:] {
		at := c.Cell(index)
		first = Cell{min(first.Row, at.Row), min(first.Col, at.Col)}
		last = Cell{max(last.Row, at.Row), max(last.Col, at.Col)}
	}
	return first, Size{last.Col - first.Col + 1, last.Row - first.Row + 1}
}
