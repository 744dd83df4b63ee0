package puzzle

// The clues of Galaxies. Colour is decoration: the rules treat both alike.
const (
	Dot      Clue = 1
	BlackDot Clue = 2
)

// The rules of Galaxies, besides [RuleRegionConnected] and [RuleOneClue].
const (
	RuleDotWhole  Rule = "the cells that a dot touches lie in one region"
	RuleSymmetric Rule = "a region maps onto itself under a half turn about its dot"
)

var galaxies = definition{
	name:    Galaxies,
	aliases: []string{"rotational-symmetry", "tentaisho"},
	title:   "Spiral Galaxies",
	clues:   DotClues,
	answer:  RegionAnswer,
	aim:     "Divide the grid along its lines into regions, called galaxies.",
	rules: []string{
		"Every galaxy is in one piece, its cells joined side to side.",
		"Every galaxy holds exactly one dot, and all the cells that the dot touches.",
		"A galaxy looks the same after a half turn about its dot.",
	},
	example: example{
		clues:  ". . . . . O . . . . . / . . O . . . . . . O . / . . . . . . O . . . . / O . . . . . . . . . . / . . . . O . . . . O .",
		answer: "0 0 1 1 2 2 / 3 0 0 4 2 2 / 3 5 5 5 6 6",
	},
	checklist: []func(*checker){checkRegionsConnected, checkGalaxies},
}

func checkGalaxies(c *checker) {
	type dots struct {
		count int
		last  Cell
	}
	held := make(map[int]dots, len(c.valueGroups()))
	lattice := c.Lattice()
	for position, clue := range c.Clues {
		if clue == Blank {
			continue
		}
		touched := c.Touched(position)
		label := c.values[touched[0]]
		for _, cell := range touched {
			if c.values[cell] != label {
				c.fail(RuleDotWhole, touched...)
				break
			}
		}
		held[label] = dots{held[label].count + 1, lattice.Cell(position)}
	}
	for _, region := range c.valueGroups() {
		label := c.values[region[0]]
		dot := held[label]
		if dot.count != 1 {
			c.fail(RuleOneClue, region...)
			continue
		}
		for _, index := range region {
			cell := c.Cell(index)
			opposite := Cell{dot.last.Row - cell.Row, dot.last.Col - cell.Col}
			if !c.Contains(opposite) || c.values[c.Index(opposite)] != label {
				c.fail(RuleSymmetric, index)
			}
		}
	}
}
