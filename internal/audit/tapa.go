package audit

import (
	"slices"
	"time"

	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/internal/verifier"
	"github.com/gridproof/gridproof/puzzle"
)

// On puzz.link a "?" that stands alone in a Tapa may be 0. Other publishers say
// that it may not, so a puzzle of theirs can fail here for that reason alone.
const loneMarkNote = `it is unique where a lone ? is never 0, but on puzz.link and here a lone ? may be 0`

// longestRun is the ring round a cell.
const longestRun = 8

// strictSearch counts, up to two, the solutions in which no lone "?" is 0. The
// prover knows only the standard rules, so where a solution has a "?" that is
// 0, the search proves the puzzle again with each other length in its place.
type strictSearch struct {
	verifier *verifier.Verifier
	deadline time.Time
	found    int
	// undecided is set if a proof or the time ran out.
	undecided bool
}

// noteLoneMarks says so if a puzzle with several solutions has just one without a lone "?" that is 0.
func (f *Finding) noteLoneMarks(v *verifier.Verifier, timeout time.Duration) error {
	if f.Verdict != prove.Multiple || f.Puzzle.Type.ClueKind() != puzzle.RunClues {
		return nil
	}
	search := strictSearch{verifier: v, deadline: time.Now().Add(timeout)}
	err := search.count(f.Puzzle, f.Result)
	if err == nil && search.found == 1 && !search.undecided {
		f.Notes = append(f.Notes, loneMarkNote)
	}
	return err
}

// count takes in the solutions of a puzzle, given what the prover made of it.
func (s *strictSearch) count(p puzzle.Puzzle, proved verifier.Result) error {
	switch proved.Verdict {
	case prove.None:
	case prove.Unique:
		if zeroMark(p, proved.Solution) < 0 {
			s.found++
		}
	case prove.Multiple:
		if cell := max(zeroMark(p, proved.Solution), zeroMark(p, proved.Other)); cell >= 0 {
			return s.tryLengths(p, cell)
		}
		s.found += 2
	default:
		s.undecided = true
	}
	return nil
}

func (s *strictSearch) tryLengths(p puzzle.Puzzle, cell int) error {
	p.Clues = slices.Clone(p.Clues)
	for length := 1; length <= longestRun && s.found < 2 && !s.undecided; length++ {
		if time.Now().After(s.deadline) {
			s.undecided = true
			break
		}
		p.Clues[cell] = puzzle.NumberClue(length)
		var proved verifier.Result
		err := s.verifier.Prove([]puzzle.Puzzle{p}, func(_ int, result verifier.Result) { proved = result })
		if err == nil {
			err = s.count(p, proved)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// zeroMark returns the cell of a lone "?" that a solution makes 0, or -1.
func zeroMark(p puzzle.Puzzle, solution puzzle.Solution) int {
	zeroed := p
	for cell, clue := range p.Clues {
		if clue != puzzle.Wild {
			continue
		}
		zeroed.Clues = slices.Clone(p.Clues)
		zeroed.Clues[cell] = puzzle.Zero
		if zeroed.Check(solution) == nil {
			return cell
		}
	}
	return -1
}
