package territory

import (
	"fmt"
	"strings"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// maxChain is the most easy steps between an assumption and its contradiction.
	maxChain = 3
	// maxRivals is the most clues that may claim a cell that an assumption is about.
	maxRivals = 4
	// maxSpan is the most cells that a clue may reach on the empty board if it is
	// to take part in assumptions. Tracing more is no short argument, and on a
	// huge sparse board it would take minutes.
	maxSpan = 400
)

// trial is the state of the hard tier.
type trial struct {
	steps     int      // taken since the assumption
	chain     []string // the assumption and what followed, when explaining
	promising bool     // whether the board has moved on since all assumptions were listed
}

// Checkpoint is a state that [Board.Retract] can return to.
type Checkpoint int

// Suppose gives a cell to a clue for the time being. Deduction must have stalled.
func (b *Board) Suppose(clue, cell int) Checkpoint {
	before := Checkpoint(len(b.trail))
	b.depth++
	b.rules.Claim(clue, cell)
	return before
}

// Retract undoes the latest supposition and all that followed from it.
func (b *Board) Retract(before Checkpoint) {
	for i := len(b.trail) - 1; i >= int(before); i-- {
		*b.trail[i].variable = b.trail[i].old
	}
	b.trail = b.trail[:before]
	b.depth--
	b.broken, b.given = None, b.given[:0]
	b.agenda.drop()
}

// Broken returns the cell that no clue can own, after [Board.Deduce] has failed.
func (b *Board) Broken() int { return b.broken }

// listAssumptions brings in the hard tier, and has it look at every clue.
func (b *Board) listAssumptions() {
	b.agenda.active, b.trial.promising = b.upTo[puzzle.Hard], false
	for clue := range b.Positions {
		b.agenda.add(clue, ^b.upTo[puzzle.Medium])
	}
}

// assume cuts the first of a clue's links that easy rules refute. It tries
// either the cells with one other claimant, which the cut decides, or the rest.
func (b *Board) assume(clue int, deciding bool) {
	links := b.linksOf(clue)
	if len(links) > maxSpan {
		return
	}
	for i := range links {
		l := &links[i]
		if rivals := b.rivals[l.cell]; l.live == 0 || rivals > maxRivals || (rivals == 2) != deciding {
			continue
		}
		if b.trueOwner(l.cell) == clue || !b.refutes(clue, l.cell) {
			continue
		}
		b.trial.promising, b.ascent.Crux = true, l.cell
		b.cut(l, everyTactic)
		if deciding {
			b.rules.Claim(b.trueOwner(l.cell), l.cell)
		}
		b.Step(grade.Assumption, func() string {
			outcome := "it does not"
			if deciding {
				outcome = "it belongs to " + b.rules.Name(b.Owner[l.cell]) + b.besides(l.cell)
			}
			return fmt.Sprintf("Suppose that %s; so %s.", strings.Join(b.trial.chain, "; then "), outcome)
		})
		return
	}
}

// refutes reports whether giving a cell to a clue leads, by a short chain of
// easy steps, to a contradiction.
func (b *Board) refutes(clue, cell int) bool {
	active := b.agenda.active
	b.agenda.active = b.upTo[puzzle.Easy]
	before := b.Suppose(clue, cell)
	if b.log.Explaining {
		b.trial.chain = []string{fmt.Sprintf("%v belongs to %s%s", b.Cell(cell), b.rules.Name(clue), b.besides(cell))}
	}
	b.trial.steps, b.given = 0, b.given[:0]
	for b.broken == None && b.agenda.pending() && b.trial.steps <= maxChain {
		if tactic, next := b.agenda.next(); len(b.linksOf(next)) <= maxSpan {
			b.tactics[tactic].Apply(next)
		}
	}
	refuted := b.broken != None && b.trial.steps <= maxChain
	if refuted && b.log.Explaining {
		b.trial.chain = append(b.trial.chain, b.contradiction())
	}
	b.Retract(before)
	b.agenda.active = active
	return refuted
}
