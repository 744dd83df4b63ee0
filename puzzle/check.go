package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// Rule is one of the standard rules, worded as what must hold.
type Rule string

// RuleEveryCell is broken by a solution of the wrong length, in any type.
const RuleEveryCell Rule = "every cell has a value"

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
	found, err := p.violations(s, true)
	if len(found) > 0 {
		return &found[0]
	}
	return err
}

// Violations returns every way in which the solution breaks the puzzle's rules,
// starting with the one that [Puzzle.Check] gives. Their size in all is linear
// in the board's. Missing values, and values that mean nothing in the type,
// hide the other rules. The error is that of [Puzzle.Validate].
func (p Puzzle) Violations(s Solution) ([]Violation, error) { return p.violations(s, false) }

func (p Puzzle) violations(s Solution, firstOnly bool) ([]Violation, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	if len(s) != p.Area() {
		return []Violation{{Rule: RuleEveryCell}}, nil
	}
	c := checker{Puzzle: p, values: s, firstOnly: firstOnly}
	for _, check := range p.Type.definition().checklist {
		check(&c)
		if c.meaningless || firstOnly && len(c.found) > 0 {
			break
		}
	}
	return c.found, nil
}

// checker holds a solution while its type's checklist is run on it.
type checker struct {
	Puzzle
	values    Solution
	firstOnly bool
	found     []Violation
	// meaningless is set by a value that the type does not have. It ends the checklist.
	meaningless bool
	knownGroups [][]int
}

// fail records that the cells break a rule.
func (c *checker) fail(rule Rule, cells ...int) {
	if c.firstOnly && len(c.found) > 0 {
		return
	}
	v := Violation{Rule: rule}
	for _, index := range slices.Sorted(slices.Values(cells)) {
		v.Cells = append(v.Cells, c.Cell(index))
	}
	c.found = append(c.found, v)
}

// valueGroups returns the connected groups of equal values.
func (c *checker) valueGroups() [][]int {
	if c.knownGroups == nil {
		c.knownGroups = c.values.Groups(c.Size)
	}
	return c.knownGroups
}

// failBlocks reports each 2x2 block whose values, in reading order, match.
func (c *checker) failBlocks(rule Rule, match func(a, b, c, d int) bool) {
	for row := range c.Height - 1 {
		for col := range c.Width - 1 {
			top := row*c.Width + col
			bottom := top + c.Width
			if match(c.values[top], c.values[top+1], c.values[bottom], c.values[bottom+1]) {
				c.fail(rule, top, top+1, bottom, bottom+1)
			}
		}
	}
}
