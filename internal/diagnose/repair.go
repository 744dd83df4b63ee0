package diagnose

import (
	"cmp"
	"slices"

	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
)

// Repair is the clues that make a draft unique, in reading order.
type Repair []Edit

// Apply returns the repaired copy of a draft.
func (r Repair) Apply(draft puzzle.Puzzle) puzzle.Puzzle { return edited(draft, r...) }

const mostRepairs = 3

// findRepairs first adds clues that one of the draft's solutions obeys, until it
// is the only one. Where a clue's place is a rule, a new clue brings solutions of
// its own and there may be no such clues, so it then tries others.
func (d *diagnosis) findRepairs() error {
	if err := d.singleOutSolutions(); err != nil {
		return err
	}
	return d.tryClues()
}

// offer takes edits that are proved to leave one solution, and keeps them unless fewer will do.
func (d *diagnosis) offer(edits []Edit) {
	repair := Repair(slices.SortedFunc(slices.Values(edits), func(a, b Edit) int { return a.Position - b.Position }))
	switch known := d.report.Repairs; {
	case len(known) == 0 || len(repair) < len(known[0]):
		d.report.Repairs = []Repair{repair}
	case len(repair) == len(known[0]) && len(known) < mostRepairs && !slices.ContainsFunc(known, func(r Repair) bool { return slices.Equal(r, repair) }):
		d.report.Repairs = append(d.report.Repairs, repair)
	default:
		return
	}
	d.publish()
}

// cannotImprove reports whether there are enough repairs of so few clues.
func (d *diagnosis) cannotImprove(clues int) bool {
	repairs := d.report.Repairs
	return len(repairs) > 0 && len(repairs[0]) < clues || len(repairs) == mostRepairs && len(repairs[0]) == clues
}

// prove proves the draft with some edits, and remembers those of its solutions that the draft has too.
func (d *diagnosis) prove(edits []Edit) (prove.Result, error) {
	r, err := prove.Prove(edited(d.draft, edits...), d.options)
	for _, s := range []puzzle.Solution{r.Solution, r.Other} {
		if s != nil && d.draft.Check(s) == nil {
			d.remember(s)
		}
	}
	return r, err
}

// dropNeedless takes edits that leave one solution, and leaves out each that is not needed for that.
func (d *diagnosis) dropNeedless(edits []Edit) ([]Edit, error) {
	// The last was needed, or it would not have been made.
	for i := len(edits) - 2; i >= 0; i-- {
		fewer := slices.Delete(slices.Clone(edits), i, i+1)
		r, err := d.prove(fewer)
		if err != nil {
			return nil, err
		}
		if r.Verdict == prove.Unique {
			edits = fewer
		}
	}
	return edits, nil
}

// carriedTo returns a solution as it stands on a board with more clues. Beside a
// loop, a new clue can only take the place of a shaded cell.
func carriedTo(p puzzle.Puzzle, s puzzle.Solution) puzzle.Solution {
	if p.Type.AnswerKind() != puzzle.ShadedPathAnswer {
		return s
	}
	s = slices.Clone(s)
	for cell, clue := range p.Clues {
		if clue != puzzle.Blank {
			s[cell] &^= puzzle.PathShaded
		}
	}
	return s
}

func obeys(p puzzle.Puzzle, s puzzle.Solution) bool { return p.Check(carriedTo(p, s)) == nil }

// positionsByDistance lists the positions of the lattice, those nearest to some cells first.
func positionsByDistance(p puzzle.Puzzle, cells []int) []int {
	const unreached = -1
	steps := slices.Repeat([]int{unreached}, p.Area())
	for _, cell := range cells {
		steps[cell] = 0
	}
	for queue := slices.Clone(cells); len(queue) > 0; queue = queue[1:] {
		for next := range p.Neighbours(queue[0]) {
			if steps[next] == unreached {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	positions, distances := make([]int, len(p.Clues)), make([]int, len(p.Clues))
	for position := range positions {
		positions[position] = position
		for _, cell := range p.Touched(position) {
			distances[position] = max(distances[position], steps[cell])
		}
	}
	slices.SortStableFunc(positions, func(a, b int) int { return cmp.Compare(distances[a], distances[b]) })
	return positions
}
