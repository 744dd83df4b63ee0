package puzzle

// The rules of Fillomino.
const (
	RuleClueKept  Rule = "a cell with a clue keeps its number"
	RuleBlockSize Rule = "a connected group of equal numbers has that many cells"
)

var fillominoRules = ruleSet{
	name:    Fillomino,
	aliases: []string{"number-block", "filling"},
	allows:  isNumberOrWild,
	check:   checkFillomino,
	essence: unchanged,
}

func checkFillomino(p Puzzle, s Solution) error {
	for cell, clue := range p.Clues {
		if clue > 0 && s[cell] != int(clue) {
			return p.violation(RuleClueKept, cell)
		}
	}
	for _, block := range s.Groups(p.Size) {
		if s[block[0]] != len(block) {
			return p.violation(RuleBlockSize, block...)
		}
	}
	return nil
}
