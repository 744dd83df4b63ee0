package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// Rule is one of the standard rules, worded as what must hold.
type Rule string

// Rules that several types share.
const (
	RuleEveryCell       Rule = "every cell has a value"
	RuleRegionConnected Rule = "a region is connected"
	RuleOneClue         Rule = "a region holds exactly one clue"
)

// Violation is a broken rule and the cells that break it.
type Violation struct {
	Rule  Rule
	Cells []Cell
}

// Error names the rule and the first few cells.
func (v *Violation) Error() string {
	const shown = 12
	text := fmt.Sprintf("breaks the rule %q", v.Rule)
	if len(v.Cells) == 0 {
		return text
	}
	var names []string
	for _, cell := range v.Cells[:min(len(v.Cells), shown)] {
		names = append(names, cell.String())
	}
	if len(v.Cells) > shown {
		names = append(names, fmt.Sprintf("and %d more", len(v.Cells)-shown))
	}
	return text + " at " + strings.Join(names, " ")
}

// Check returns nil if the solution obeys the puzzle's rules, and otherwise a
// [*Violation] for the first rule that it breaks. Region numbers may be any
// integers. A malformed puzzle gives the error of [Puzzle.Validate].
func (p Puzzle) Check(s Solution) error {
	if err := p.Validate(); err != nil {
		return err
	}
	if len(s) != p.Area() {
		return p.violation(RuleEveryCell)
	}
	return p.Type.rules().check(p, s)
}

func (p Puzzle) violation(rule Rule, cells ...int) error {
	v := &Violation{Rule: rule}
	for _, index := range slices.Sorted(slices.Values(cells)) {
		v.Cells = append(v.Cells, p.Cell(index))
	}
	return v
}

// connectedRegions returns the regions of a labelled solution, unless a label
// is used for two separate pieces.
func (p Puzzle) connectedRegions(s Solution) ([][]int, error) {
	regions := s.Groups(p.Size)
	seen := make(map[int]bool, len(regions))
	for _, region := range regions {
		if seen[s[region[0]]] {
			return nil, p.violation(RuleRegionConnected, region...)
		}
		seen[s[region[0]]] = true
	}
	return regions, nil
}

// soleClue returns the clue in a group of cells, if it holds exactly one.
func (p Puzzle) soleClue(cells []int) (clue Clue, sole bool) {
	count := 0
	for _, cell := range cells {
		if p.Clues[cell] != Blank {
			clue = p.Clues[cell]
			count++
		}
	}
	return clue, count == 1
}

// firstBlock returns the first 2x2 block whose values, in reading order, match.
func (p Puzzle) firstBlock(s Solution, match func(a, b, c, d int) bool) []int {
	for row := range p.Height - 1 {
		for col := range p.Width - 1 {
			top := row*p.Width + col
			bottom := top + p.Width
			if match(s[top], s[top+1], s[bottom], s[bottom+1]) {
				return []int{top, top + 1, bottom, bottom + 1}
			}
		}
	}
	return nil
}

// bounds returns the top left and bottom right corners of a group's bounding box.
func (p Puzzle) bounds(cells []int) (first, last Cell) {
	first, last = p.Cell(cells[0]), p.Cell(cells[0])
	for _, index := range cells[1:] {
		c := p.Cell(index)
		first = Cell{min(first.Row, c.Row), min(first.Col, c.Col)}
		last = Cell{max(last.Row, c.Row), max(last.Col, c.Col)}
	}
	return first, last
}
