package territory

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/grade"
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
}

// Grade is a [grade.Grader].
func (b *Board) Grade(p puzzle.Puzzle, solution puzzle.Solution, log *grade.Log) {
	b.Climb(p, solution, puzzle.Hard, log, nil)
}

// Climb works through a puzzle with the techniques up to a tier, always the
// weakest that applies. Where they stall it takes a cell from the solution,
// appends that cell to snags and goes on. So a climb without a snag proves that
// the solution is the only one, and its log is the puzzle's grade.
func (b *Board) Climb(p puzzle.Puzzle, solution puzzle.Solution, ceiling puzzle.Difficulty, log *grade.Log, snags []int) []int {
	b.Load(p)
	b.solution, b.log, b.given = solution, log, b.given[:0]
	b.agenda.active = b.upTo(ceiling)
	b.trial.fruitful = false
	for searched := false; ; {
		if !b.propagate() {
			return snags
		}
		cell := b.leastContested()
		switch {
		case cell == None:
			return snags
		case b.trial.fruitful && !searched:
			// A chain can pass far from its clue, so before the puzzle is called
			// expert, assumptions that led nowhere get another try.
			b.trial.fruitful = false
			for clue := range b.Positions {
				b.agenda.add(clue, ^b.upTo(puzzle.Medium))
			}
		default:
			b.search(cell)
			snags, searched = append(snags, cell), true
		}
	}
}

// Deduce applies the easy and medium techniques until they stall. It returns
// false if there turns out to be no solution.
func (b *Board) Deduce() bool {
	b.agenda.active = b.upTo(puzzle.Medium)
	return b.propagate()
}

func (b *Board) propagate() bool {
	for b.broken == None && b.agenda.pending() {
		b.advance()
	}
	return b.broken == None
}

func (b *Board) advance() {
	tactic, clue := b.agenda.next()
	b.tactics[tactic].Apply(clue)
}

// upTo returns the tactics of a tier and of those below it.
func (b *Board) upTo(tier puzzle.Difficulty) (set tacticSet) {
	for i, tactic := range b.tactics {
		if tactic.Tier <= tier {
			set |= 1 << i
		}
	}
	return set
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
		return fmt.Sprintf("Only %s can reach %s%s.", b.rules.Name(clue), b.List(b.taken), b.besides(b.taken...))
	})
}

// leastContested returns the first undecided cell with the fewest rivals, or None.
func (b *Board) leastContested() int {
	best := None
	for cell, owner := range b.Owner {
		if owner == None && (best == None || b.rivals[cell] < b.rivals[best]) {
			best = cell
		}
	}
	return best
}

// search decides a cell as the solution has it.
func (b *Board) search(cell int) {
	owner := b.trueOwner(cell)
	b.rules.Claim(owner, cell)
	b.Step(grade.Search, func() string {
		return fmt.Sprintf("No short argument applies, but a search of all cases gives %v to %s%s.",
			b.Cell(cell), b.rules.Name(owner), b.besides(cell))
	})
}

// trueOwner returns the clue that owns a cell in the solution.
func (b *Board) trueOwner(cell int) int {
	owner := None
	for clue := range b.Claimants(cell) {
		if home := b.Puzzle.Touched(b.Positions[clue])[0]; owner == None || b.solution[home] == b.solution[cell] {
			owner = clue
		}
	}
	return owner
}
