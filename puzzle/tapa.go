package puzzle

import "slices"

// RuleRuns is the rule of Tapa, besides [RuleZeroOrOne], [RuleClueUnshaded],
// [RuleNoPool] and [RuleWallConnected].
const RuleRuns Rule = "a clue gives the runs of wall round its cell"

var tapa = definition{
	name:   Tapa,
	title:  "Tapa",
	clues:  RunClues,
	answer: ShadingAnswer,
	aim:    "Shade some of the empty cells to build a wall.",
	rules: []string{
		"A clue lists the lengths of the runs of wall in the ring of eight cells round it, in any order. A 0 means that there is none.",
		"Two runs in a ring have at least one unshaded cell between them. The edge of the grid ends a run too. Cells with clues are never shaded.",
		"The wall is in one piece, its cells joined side to side.",
		"No 2×2 block of cells is all wall.",
	},
	example: example{
		clues:  ". . . . . . / . . . . 5 . / . 12 . 2 . .",
		answer: "1 1 1 1 1 1 / 1 0 1 0 0 1 / 0 0 1 0 0 1",
	},
	checklist: []func(*checker){
		checkZeroOrOne, cluesHoldZero(RuleClueUnshaded), checkRuns, noShadedBlock(RuleNoPool), connected(shaded, RuleWallConnected),
	},
}

func checkRuns(c *checker) {
	for cell, clue := range c.Clues {
		if clue != Blank && !runsMatch(clue, c.appendRunsRound(make([]Clue, 0, maxRuns), c.Cell(cell))) {
			c.fail(RuleRuns, cell)
		}
	}
}

// appendRunsRound appends the lengths of the runs of wall in a cell's ring.
func (c *checker) appendRunsRound(runs []Clue, centre Cell) []Clue {
	var wall [8]bool
	for i, step := range [...]Cell{{-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}} {
		at := Cell{centre.Row + step.Row, centre.Col + step.Col}
		wall[i] = c.Contains(at) && c.values[c.Index(at)] == shaded
	}
	gap := slices.Index(wall[:], false)
	if gap < 0 {
		return append(runs, Clue(len(wall)))
	}
	var length Clue
	for i := range wall { // once round, ending at the gap
		if wall[(gap+1+i)%len(wall)] {
			length++
		} else if length > 0 {
			runs, length = append(runs, length), 0
		}
	}
	return runs
}

// runsMatch reports whether a clue describes the runs, which it uses up.
func runsMatch(clue Clue, runs []Clue) bool {
	if clue == Zero {
		return len(runs) == 0
	}
	if clue == Wild { // alone, it may be 0
		return len(runs) <= 1
	}
	wanted := clue.Runs()
	if len(wanted) != len(runs) {
		return false
	}
	for _, length := range wanted {
		if length == Wild {
			continue
		}
		i := slices.Index(runs, length)
		if i < 0 {
			return false
		}
		runs[i] = Blank
	}
	return true
}
