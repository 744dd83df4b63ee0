package puzzle

import "slices"

// RuleNoRepeat is the rule of Hitori, besides [RuleZeroOrOne],
// [RuleShadedApart] and [RuleUnshadedConnected].
const RuleNoRepeat Rule = "no number is left twice in a row or column"

var hitori = definition{
	name:    Hitori,
	aliases: []string{"singles"},
	title:   "Hitori",
	clues:   LabelClues,
	answer:  ShadingAnswer,
	aim:     "Shade some of the cells, striking out their numbers.",
	rules: []string{
		"No number is left unshaded twice in a row or in a column.",
		"Shaded cells may touch at corners, but never along a side.",
		"The unshaded cells are in one piece, joined side to side.",
	},
	example: example{
		clues:  "3 5 3 4 3 1 / 5 2 1 1 4 3 / 1 5 4 3 3 2",
		answer: "1 0 0 0 1 0 / 0 0 1 0 0 0 / 0 1 0 0 1 0",
	},
	checklist: []func(*checker){checkZeroOrOne, checkNoRepeats, checkShadedApart, connected(unshaded, RuleUnshadedConnected)},
}

func checkNoRepeats(c *checker) {
	left := func(cell int) (number int, ok bool) {
		number, ok = c.Clues[cell].Number()
		return number, ok && c.values[cell] == unshaded
	}
	counts := make([]int, max(slices.Max(c.Clues), 0)+1)
	for line := range c.lines() {
		for _, cell := range line {
			if number, ok := left(cell); ok {
				counts[number]++
			}
		}
		for _, cell := range line {
			number, ok := left(cell)
			if !ok {
				continue
			}
			if counts[number] > 1 {
				c.fail(RuleNoRepeat, slices.DeleteFunc(slices.Clone(line), func(other int) bool {
					return c.Clues[other] != c.Clues[cell] || c.values[other] == shaded
				})...)
			}
			counts[number] = 0
		}
	}
}
