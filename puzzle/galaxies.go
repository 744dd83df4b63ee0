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

var galaxiesRules = ruleSet{
	name:      Galaxies,
	aliases:   []string{"rotational-symmetry", "tentaisho"},
	halfSteps: true,
	labelled:  true,
	allows:    func(clue Clue) bool { return clue == Dot || clue == BlackDot },
	check:     checkGalaxies,
	essence:   func(Clue, bool) Clue { return Dot },
}

func checkGalaxies(p Puzzle, s Solution) error {
	regions, err := p.connectedRegions(s)
	if err != nil {
		return err
	}
	type dots struct {
		count int
		last  Cell
	}
	held := make(map[int]dots, len(regions))
	lattice := p.Lattice()
	for position, clue := range p.Clues {
		if clue == Blank {
			continue
		}
		touched := p.Touched(position)
		label := s[touched[0]]
		for _, cell := range touched {
			if s[cell] != label {
				return p.violation(RuleDotWhole, touched...)
			}
		}
		held[label] = dots{held[label].count + 1, lattice.Cell(position)}
	}
	for _, region := range regions {
		label := s[region[0]]
		dot := held[label]
		if dot.count != 1 {
			return p.violation(RuleOneClue, region...)
		}
		for _, index := range region {
			cell := p.Cell(index)
			opposite := Cell{dot.last.Row - cell.Row, dot.last.Col - cell.Col}
			if !p.Contains(opposite) || s[p.Index(opposite)] != label {
				return p.violation(RuleSymmetric, index)
			}
		}
	}
	return nil
}
