package fillomino

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// ChainRadius bounds what follows from an assumption: only cells within so many
// steps of the supposed one are filled. A bound on the count of steps would depend
// on their order, and an extra clue could then make a puzzle harder.
var ChainRadius = 3

// MaxNewBlock is the largest number supposed for a cell with no such neighbour.
var MaxNewBlock = 2

// inChain reports whether a cell may be filled under the present assumption, if any.
func (b *Board) inChain(cell int) bool {
	if b.supposed == nowhere {
		return true
	}
	from, to := b.size.Cell(b.supposed), b.size.Cell(cell)
	return max(from.Row-to.Row, to.Row-from.Row)+max(from.Col-to.Col, to.Col-from.Col) <= ChainRadius
}

// supposeAbsent fills a cell with a number that it cannot do without.
func (b *Board) supposeAbsent(cell int) {
	var room [8]int
	for _, number := range append(room[:0], b.suppositions(cell)...) {
		if b.solution != nil && b.solution[cell] != number {
			continue
		}
		if outcome, refuted := b.refute(cell, number, (*Board).Ban); refuted {
			b.fill(grade.Assumption, func() string {
				return fmt.Sprintf("If %s were not %d, %s; so it is %[2]d.", b.list(cell), number, outcome)
			}, number, cell)
			return
		}
	}
}

// supposePresent bans from a cell a number that leads to a contradiction.
func (b *Board) supposePresent(cell int) {
	var room [8]int
	for _, number := range append(room[:0], b.suppositions(cell)...) {
		if b.solution != nil && b.solution[cell] == number {
			continue
		}
		if outcome, refuted := b.refute(cell, number, (*Board).Place); refuted {
			task := b.agenda.running
			b.ruleOut(grade.Assumption, func() string {
				return fmt.Sprintf("If %s were %d, %s; so it is not %[2]d.", b.list(cell), number, outcome)
			}, number, cell)
			b.agenda.add(task)
			return
		}
	}
}

// suppositions returns the numbers worth an assumption about a cell: those of
// its neighbours and of the smallest blocks.
func (b *Board) suppositions(cell int) []int {
	b.numbers = b.numbers[:0]
	for _, next := range &b.neighbours[cell] {
		if number := b.Number(int(next)); number == 0 {
			b.agenda.watch(int(next), filled)
		} else if number > 0 && number <= MaxBan {
			b.propose(cell, number)
		}
	}
	for number := 1; number <= MaxNewBlock; number++ {
		b.propose(cell, number)
	}
	return b.numbers
}

// refute makes an assumption, follows it with the easy rules and takes it back.
// It reports whether they met a contradiction and, if a log wants to know, how.
func (b *Board) refute(cell, number int, assume func(b *Board, cell, number int)) (outcome string, refuted bool) {
	a := &b.agenda
	before, running, limit := b.Save(), a.running, a.limit
	b.supposed, a.limit = cell, a.task(rulesUpTo[puzzle.Easy], 0)
	assume(b, cell, number)
	refuted = !b.Deduce(puzzle.Easy)
	chain := b.trail[before.changes:]
	if refuted && b.log != nil && b.log.Explaining {
		outcome = b.outcome(chain)
	}
	b.Restore(before)
	b.supposed, a.running, a.limit = nowhere, running, limit
	for _, link := range chain {
		if b.squares[link.cell].role == empty {
			a.watch(link.cell, anyChange)
		}
	}
	return outcome, refuted
}
