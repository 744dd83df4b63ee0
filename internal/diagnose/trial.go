package diagnose

import (
	"iter"
	"slices"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
)

// These trade the chance of a repair against time. They count work, so that a diagnosis is the same on any machine.
const (
	// trialClausesPerCell bounds the size of all the formulas that are proved in the search for one clue.
	trialClausesPerCell = 8000
	// mostTrialClues is the most clues that are added by trial.
	mostTrialClues = 4
	// mostCompared is how many clues that leave several solutions are compared by the cells that they leave open.
	mostCompared = 8
)

// stage is the draft with some clues added, still ambiguous.
type stage struct {
	edits     []Edit
	open      []int
	solutions []puzzle.Solution
}

// tryClues proves the draft with one clue after another. While that gives no
// repair, it keeps the clue that leaves the fewest cells open, and tries again.
func (d *diagnosis) tryClues() error {
	current := stage{nil, d.report.OpenCells, d.solutions}
	for range mostTrialClues {
		ambiguous, err := d.tryOneMore(current)
		if err != nil || len(d.report.Repairs) > 0 {
			return err
		}
		next := current
		for _, edits := range ambiguous[:min(len(ambiguous), mostCompared)] {
			candidate := stage{edits: edits}
			candidate.open, err = d.openCells(edited(d.draft, edits...), func(s puzzle.Solution, _ []int) {
				candidate.solutions = append(candidate.solutions, s)
			})
			if err != nil {
				return err
			}
			if len(candidate.open) < len(next.open) {
				next = candidate
			}
		}
		if len(next.edits) == len(current.edits) {
			break
		}
		current = next
	}
	return nil
}

// tryOneMore offers the repairs that one more clue makes, and returns the edits that leave several solutions.
func (d *diagnosis) tryOneMore(s stage) (ambiguous [][]Edit, err error) {
	clausesLeft := trialClausesPerCell * d.draft.Area()
	for e := range d.trialClues(s) {
		edits := append(slices.Clip(s.edits), e)
		if clausesLeft < 0 || d.cannotImprove(len(edits)) {
			break
		}
		r, err := d.prove(edits)
		if err != nil {
			return nil, err
		}
		clausesLeft -= r.Clauses
		switch r.Verdict {
		case prove.Unique:
			d.offer(edits)
		case prove.Multiple:
			ambiguous = append(ambiguous, edits)
		default:
		}
	}
	return ambiguous, nil
}

// trialClues yields the additions, those nearest to an open cell first, less any that two known solutions obey.
func (d *diagnosis) trialClues(s stage) iter.Seq[Edit] {
	p, sizes := edited(d.draft, s.edits...), groupSizes(d.draft.Size, s.solutions[0])
	return func(yield func(Edit) bool) {
		for _, position := range positionsByDistance(p, s.open) {
			if p.Clues[position] != d.draft.Clues[position] {
				continue
			}
			for _, e := range d.kind.additions(descriptor.Site{Puzzle: p, Position: position, GroupSizes: sizes}) {
				if !twoObey(edited(p, e), s.solutions) && !yield(e) {
					return
				}
			}
		}
	}
}

func twoObey(p puzzle.Puzzle, solutions []puzzle.Solution) bool {
	solves := func(s puzzle.Solution) bool { return obeys(p, s) }
	first := slices.IndexFunc(solutions, solves)
	return first >= 0 && slices.ContainsFunc(solutions[first+1:], solves)
}
