package puzzle

// The clues of Tatamibari.
const (
	Tall   Clue = 1 // "|"
	Wide   Clue = 2 // "-"
	Square Clue = 3 // "+"
)

// The rules of Tatamibari, besides [RuleRegionConnected] and [RuleOneClue].
const (
	RuleRectangle     Rule = "a region is a rectangle"
	RuleShape         Rule = "a rectangle has the shape its symbol shows"
	RuleNoFourCorners Rule = "no four rectangles meet at a point"
)

var tatamibariRules = ruleSet{
	name:     Tatamibari,
	labelled: true,
	allows:   func(clue Clue) bool { return clue == Wild || clue >= Tall && clue <= Square },
	check:    checkTatamibari,
	essence: func(clue Clue, transposed bool) Clue {
		if transposed && (clue == Tall || clue == Wide) {
			return Tall + Wide - clue
		}
		return clue
	},
}

// Shape returns the Tatamibari symbol that is true of a rectangle of this size.
func (s Size) Shape() Clue {
	switch {
	case s.Height > s.Width:
		return Tall
	case s.Height < s.Width:
		return Wide
	default:
		return Square
	}
}

func checkTatamibari(p Puzzle, s Solution) error {
	regions, err := p.connectedRegions(s)
	if err != nil {
		return err
	}
	for _, region := range regions {
		first, last := p.bounds(region)
		box := Size{last.Col - first.Col + 1, last.Row - first.Row + 1}
		switch clue, sole := p.soleClue(region); {
		case box.Area() != len(region):
			return p.violation(RuleRectangle, region...)
		case !sole:
			return p.violation(RuleOneClue, region...)
		case clue != Wild && clue != box.Shape():
			return p.violation(RuleShape, region...)
		}
	}
	if cross := p.firstBlock(s, func(a, b, c, d int) bool { return a != b && a != c && b != d && c != d }); cross != nil {
		return p.violation(RuleNoFourCorners, cross...)
	}
	return nil
}
