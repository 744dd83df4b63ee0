package diagnose

import (
	"slices"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
)

// These trade the number of clues in a repair against time.
const (
	// attempts is how often a solution is singled out. Later attempts know more rivals from the start.
	attempts = 9
	// shortlist is how many clues that rule out one rival are compared on all the others.
	shortlist = 12
)

// target is a solution to be made the only one.
type target struct {
	solution   puzzle.Solution
	groupSizes []int
	// obeyed has, for the positions looked at so far, the additions to the draft that the solution obeys.
	obeyed map[int][]Edit
}

func (d *diagnosis) singleOutSolutions() error {
	targets := map[int]*target{}
	// Each attempt starts at another position, or the repairs would be alike.
	started := map[int]bool{}
	for attempt := 0; attempt < attempts && !d.cannotImprove(1); attempt++ {
		i := attempt % len(d.solutions)
		if targets[i] == nil {
			targets[i] = &target{d.solutions[i], groupSizes(d.draft.Size, d.solutions[i]), map[int][]Edit{}}
		}
		edits, err := d.singleOut(targets[i], started)
		if err != nil {
			return err
		}
		if edits == nil {
			continue
		}
		started[edits[0].Position] = true
		edits, err = d.dropNeedless(edits)
		if err != nil {
			return err
		}
		d.offer(edits)
	}
	return nil
}

// singleOut adds clues until the target has no rival. It returns nil if no clue tells some rival from it.
func (d *diagnosis) singleOut(t *target, started map[int]bool) (edits []Edit, err error) {
	rivals := slices.Clone(d.solutions)
	for {
		p := edited(d.draft, edits...)
		wanted := carriedTo(p, t.solution)
		rivals = slices.DeleteFunc(rivals, func(s puzzle.Solution) bool { return slices.Equal(carriedTo(p, s), wanted) })
		if len(rivals) == 0 {
			r, err := d.prove(edits)
			if err != nil || r.Verdict == prove.None {
				return nil, err
			}
			if r.Verdict == prove.Unique {
				return edits, nil
			}
			rivals = []puzzle.Solution{r.Solution, r.Other}
			continue
		}
		var best []Edit
		var fewest []puzzle.Solution
		for _, e := range d.cluesAgainst(rivals[0], t, p, func(position int) bool { return edits == nil && started[position] }) {
			stricter := edited(p, e)
			left := slices.DeleteFunc(slices.Clone(rivals[1:]), func(s puzzle.Solution) bool { return !obeys(stricter, s) })
			if best == nil || len(left) < len(fewest) {
				best, fewest = []Edit{e}, left
			}
		}
		if best == nil {
			return nil, nil
		}
		edits, rivals = append(edits, best...), fewest
	}
}

// cluesAgainst returns a few additions to a puzzle that the target obeys and a rival does not, from near where the two differ.
func (d *diagnosis) cluesAgainst(rival puzzle.Solution, t *target, p puzzle.Puzzle, avoid func(position int) bool) (edits []Edit) {
	for _, position := range positionsByDistance(p, differences(p, t.solution, rival)) {
		if avoid(position) || p.Clues[position] != d.draft.Clues[position] {
			continue
		}
		for _, e := range d.obeyedAt(t, position) {
			if q := edited(p, e); !obeys(q, rival) && obeys(q, t.solution) {
				edits = append(edits, e)
			}
		}
		if len(edits) >= shortlist {
			break
		}
	}
	return edits
}

func (d *diagnosis) obeyedAt(t *target, position int) []Edit {
	edits, known := t.obeyed[position]
	if !known {
		edits = d.kind.additions(descriptor.Site{Puzzle: d.draft, Position: position, GroupSizes: t.groupSizes})
		edits = slices.DeleteFunc(edits, func(e Edit) bool { return !obeys(edited(d.draft, e), t.solution) })
		t.obeyed[position] = edits
	}
	return edits
}
