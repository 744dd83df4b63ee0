package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// Type is a kind of puzzle, by its canonical lower-case name.
type Type string

// The puzzle types.
const (
	Tatamibari Type = "tatamibari"
	Fillomino  Type = "fillomino"
	Galaxies   Type = "galaxies"
	Nurikabe   Type = "nurikabe"
)

// ruleSet is all that this package knows of one type.
type ruleSet struct {
	name    Type
	aliases []string
	// halfSteps is set when clues may also sit on edges and corners.
	halfSteps bool
	// labelled is set when a solution's values only tell regions apart.
	labelled bool
	allows   func(Clue) bool
	check    func(Puzzle, Solution) error
	// essence strips a clue of decoration and shows it as it reads once rows
	// and columns have been swapped, or not.
	essence func(clue Clue, transposed bool) Clue
}

var ruleSets []*ruleSet

// The registry is filled here because the checkers look their own type up in it.
func init() {
	ruleSets = []*ruleSet{&tatamibariRules, &fillominoRules, &galaxiesRules, &nurikabeRules}
}

// Types lists every puzzle type.
func Types() []Type {
	types := make([]Type, len(ruleSets))
	for i, rules := range ruleSets {
		types[i] = rules.name
	}
	return types
}

// ParseType reads a type's name or one of its aliases, in any letter case.
func ParseType(text string) (Type, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	var known []string
	for _, rules := range ruleSets {
		if name == string(rules.name) || slices.Contains(rules.aliases, name) {
			return rules.name, nil
		}
		known = append(known, string(rules.name))
	}
	return "", fmt.Errorf("unknown puzzle type %.40q: choose from %s", text, strings.Join(known, ", "))
}

// Labelled reports whether the values in the type's solutions are region
// numbers, which mean nothing beyond telling regions apart.
func (t Type) Labelled() bool { return t.rules().labelled }

// rules returns an empty rule set for an unknown type, which Validate refuses.
func (t Type) rules() *ruleSet {
	for _, rules := range ruleSets {
		if rules.name == t {
			return rules
		}
	}
	return &ruleSet{}
}
