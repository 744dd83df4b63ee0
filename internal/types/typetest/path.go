package typetest

import (
	"context"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// malformed matches the traces of a word that is missing from a sentence, or of a wrong format.
var malformed = regexp.MustCompile(`^\s|\s\s|\s$|\s[.,:;]|\(\)|%!`)

// unexplained matches the words that no type's rules give.
var unexplained = regexp.MustCompile(`\b(twins?|tetromino|land|rim|stranded|pool)\b`)

// techniqueName matches the reason for a link of an abridged chain.
var techniqueName = regexp.MustCompile(`\([a-z ]+\)`)

// Explained is a solve path that has been checked.
type Explained struct {
	Steps    []logic.Step
	Grade    puzzle.Grade
	Workload puzzle.Workload
}

// Explain returns a puzzle's path, or the first thing that is wrong with it:
// every open cell is decided once and rightly, with sentences, and the tally
// that is kept without them agrees.
func Explain(t *construct.Type, p puzzle.Puzzle, solution puzzle.Solution) (x Explained, err error) {
	var open map[logic.Cell]bool
	err = t.Solve(p, func(s *logic.Solver) error {
		open = map[logic.Cell]bool{}
		for cell := range s.Cells {
			open[cell] = !s.Given(cell)
		}
		steps, path, err := s.Explain(context.Background(), solution, nil)
		x = Explained{steps, path.Grade(), path.Workload()}
		return err
	})
	if err != nil {
		return x, err
	}
	var names []string
	for _, step := range x.Steps {
		names = append(names, step.Name)
		for _, reason := range append(slices.Clip(step.Premises), step.Reason) {
			if reason.Name == "" || reason.Tip == "" || !strings.HasSuffix(reason.Why, ".") || malformed.MatchString(reason.Why) {
				return x, fmt.Errorf("no technique, tip or sentence in %+v", reason)
			}
			if word := unexplained.FindString(techniqueName.ReplaceAllString(reason.Why, "")); word != "" {
				return x, fmt.Errorf("%q is not a word of the rules, in %+v", word, reason)
			}
		}
		for _, d := range step.Decided {
			if !open[d.Cell] || d.Value != solution[d.Cell] {
				return x, fmt.Errorf("%v is decided twice or wrongly by %+v", p.Cell(int(d.Cell)), step)
			}
			open[d.Cell] = false
		}
	}
	for cell, undecided := range open {
		if undecided {
			return x, fmt.Errorf("no step decides %v", p.Cell(int(cell)))
		}
	}
	slices.Sort(names)
	if len(x.Steps) != x.Workload.Steps || !slices.Equal(slices.Compact(names), x.Workload.Techniques) {
		return x, fmt.Errorf("%d steps, but a workload of %+v", len(x.Steps), x.Workload)
	}
	return x, t.Solve(p, func(s *logic.Solver) error { return x.measuredBy(s, solution) })
}

// measuredBy checks that a loaded solver finds the same path without explaining it.
func (x Explained) measuredBy(s *logic.Solver, solution puzzle.Solution) error {
	path, err := s.Measure(context.Background(), solution)
	if err == nil && (path.Grade() != x.Grade || !reflect.DeepEqual(path.Workload(), x.Workload)) {
		err = fmt.Errorf("explained as %v %+v, but measured as %v %+v", x.Grade, x.Workload, path.Grade(), path.Workload())
	}
	return err
}

// Count is the number of steps of a tier.
func (x Explained) Count(tier puzzle.Difficulty) (steps int) {
	for _, step := range x.Steps {
		if step.Tier == tier {
			steps++
		}
	}
	return steps
}
