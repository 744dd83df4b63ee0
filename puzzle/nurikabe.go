package puzzle

// The values of a Nurikabe solution.
const (
	Island = 0
	Wall   = 1
)

// The rules of Nurikabe, besides [RuleOneClue] for each island.
const (
	RuleWallOrIsland  Rule = "a cell is wall (1) or island (0)"
	RuleClueUnshaded  Rule = "a cell with a clue is not shaded"
	RuleNoPool        Rule = "the wall has no 2x2 block"
	RuleIslandSize    Rule = "an island has as many cells as its clue says"
	RuleWallConnected Rule = "the wall is connected"
)

var nurikabeRules = ruleSet{
	name:    Nurikabe,
	allows:  isNumberOrWild,
	check:   checkNurikabe,
	essence: unchanged,
}

func checkNurikabe(p Puzzle, s Solution) error {
	for cell, value := range s {
		if value != Wall && value != Island {
			return p.violation(RuleWallOrIsland, cell)
		}
		if value == Wall && p.Clues[cell] != Blank {
			return p.violation(RuleClueUnshaded, cell)
		}
	}
	if pool := p.firstBlock(s, func(a, b, c, d int) bool { return a+b+c+d == 4*Wall }); pool != nil {
		return p.violation(RuleNoPool, pool...)
	}
	wallSeen := false
	for _, group := range s.Groups(p.Size) {
		switch clue, sole := p.soleClue(group); {
		case s[group[0]] == Wall && wallSeen:
			return p.violation(RuleWallConnected, group...)
		case s[group[0]] == Wall:
			wallSeen = true
		case !sole:
			return p.violation(RuleOneClue, group...)
		case clue != Wild && int(clue) != len(group):
			return p.violation(RuleIslandSize, group...)
		}
	}
	return nil
}
