package territory

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// Wording holds the phrases that differ between puzzle types.
type Wording struct {
	// Along says why the cells listed at its %s come with a claimed cell.
	Along string
	// Lost says what has gone wrong when the clue named at %[1]s can no longer
	// reach a cell of its own, which is at %[2]v.
	Lost string
}

// Step records a deduction with the cells given since the last one. It asks for
// the sentence only if someone will read it.
func (b *Board) Step(technique grade.Technique, why func() string) {
	switch {
	case b.log == nil:
	case b.depth > 0:
		b.trial.steps++
		if b.log.Explaining {
			b.trial.chain = append(b.trial.chain, b.consequence(why()))
		}
	default:
		b.log.Use(technique)
		b.ascent.Strain += int(technique.Tier - puzzle.Easy)
		if b.log.Explaining {
			b.log.Explain(technique, why(), b.marks()...)
		}
	}
	b.given = b.given[:0]
}

func (b *Board) marks() (marks []grade.Mark) {
	for _, cell := range slices.Sorted(slices.Values(b.given)) {
		marks = append(marks, grade.Mark{Cell: cell, Value: b.Positions[b.Owner[cell]]})
	}
	return marks
}

// consequence makes a clause of a step that follows from an assumption.
func (b *Board) consequence(why string) string {
	if len(b.given) == 0 {
		return strings.ToLower(why[:1]) + strings.TrimSuffix(why[1:], ".")
	}
	return fmt.Sprintf("%s takes %s", b.rules.Name(b.Owner[b.given[0]]), b.Given())
}

// contradiction says what an assumption has broken.
func (b *Board) contradiction() string {
	if owner := b.Owner[b.broken]; owner != None {
		return fmt.Sprintf(b.wording.Lost, b.rules.Name(owner), b.Cell(b.broken))
	}
	return fmt.Sprintf("no clue can reach %v", b.Cell(b.broken))
}

// besides accounts for the cells that a step gave beyond those it has named.
func (b *Board) besides(named ...int) string {
	named = slices.Sorted(slices.Values(named))
	rest := slices.DeleteFunc(slices.Clone(b.given), func(cell int) bool {
		_, found := slices.BinarySearch(named, cell)
		return found
	})
	if len(rest) == 0 {
		return ""
	}
	return ", and " + fmt.Sprintf(b.wording.Along, b.list(rest))
}

// Given lists the cells that the step in progress has decided.
func (b *Board) Given() string { return b.list(b.given) }

// list names some cells in reading order, as "r1c1, r1c2 and r2c1". It cuts a
// long list short.
func (b *Board) list(cells []int) string {
	const longest = 6
	var names []string
	for _, cell := range slices.Sorted(slices.Values(cells))[:min(len(cells), longest)] {
		names = append(names, b.Cell(cell).String())
	}
	last := len(names) - 1
	if len(cells) > longest {
		names[last] = fmt.Sprintf("%d more cells", len(cells)-last)
	}
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
