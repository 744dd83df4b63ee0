package territory

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// soleReach decides the cells that only one clue can reach.
var soleReach = grade.Technique{Name: "only clue in reach", Tier: puzzle.Easy}

// Tactic is a technique at work.
type Tactic struct {
	Tier puzzle.Difficulty
	// Apply looks at one clue, and calls [Board.Step] after each deduction.
	Apply func(clue int)
}

// Init gives a board its type's rules, wording and up to four tactics, the
// easy ones before the medium.
func (b *Board) Init(rules Rules, wording Wording, tactics ...Tactic) {
	b.rules, b.wording = rules, wording
	b.tactics = slices.Concat(
		[]Tactic{{puzzle.Easy, b.narrow}, {puzzle.Easy, b.claimUncontested}},
		tactics,
		// Assumptions that decide a cell come before those that only rule a clue out.
		[]Tactic{
			{puzzle.Hard, func(clue int) { b.assume(clue, true) }},
			{puzzle.Hard, func(clue int) { b.assume(clue, false) }},
		})
	for i, tactic := range b.tactics {
		for tier := tactic.Tier; tier <= puzzle.Hard; tier++ {
			b.upTo[tier] |= 1 << i
		}
	}
}

// Deduce applies the easy and medium techniques until they stall. It returns
// false if there turns out to be no solution.
func (b *Board) Deduce() bool {
	for b.broken == None && b.agenda.pending() {
		tactic, clue := b.agenda.next()
		b.tactics[tactic].Apply(clue)
	}
	return b.broken == None
}

// claimUncontested gives a clue the cells that no other clue can reach.
func (b *Board) claimUncontested(clue int) {
	b.taken = b.taken[:0]
	for cell := range b.Cells(clue) {
		if b.rivals[cell] == 1 && b.Owner[cell] == None {
			b.taken = append(b.taken, cell)
		}
	}
	if len(b.taken) == 0 {
		return
	}
	for _, cell := range b.taken {
		b.rules.Claim(clue, cell)
	}
	b.Step(soleReach, func() string {
		return fmt.Sprintf("Only %s can reach %s%s.", b.rules.Name(clue), b.list(b.taken), b.besides(b.taken...))
	})
}
