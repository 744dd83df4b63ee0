package puzzle

var kurodoko = definition{
	name:    Kurodoko,
	aliases: []string{"kuromasu", "range"},
	title:   "Kurodoko",
	clues:   SightClues,
	answer:  ShadingAnswer,
	aim:     "Shade some of the empty cells.",
	rules: []string{
		"A number is how many unshaded cells are in sight of it, with its own: along its row and its column, as far as a shaded cell or the edge of the grid.",
		"Shaded cells may touch at corners, but never along a side.",
		"The unshaded cells are in one piece, joined side to side.",
	},
	example: example{
		clues:  ". . . 3 . . / . . . . . 3 / 4 . . . . .",
		answer: "0 1 0 0 0 1 / 0 0 0 1 0 0 / 0 0 1 0 0 0",
	},
	checklist: []func(*checker){
		checkZeroOrOne, cluesHoldZero(RuleClueUnshaded), checkShadedApart, checkSight, connected(unshaded, RuleUnshadedConnected),
	},
}
