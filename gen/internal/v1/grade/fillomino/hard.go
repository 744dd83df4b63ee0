package fillomino

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// maxRounds bounds the chain that follows from an assumption. A round fills all
// the cells that the easy rules decide on the board as it stands. A bound on
// single steps would depend on their order, and so would not be monotone.
const maxRounds = 6

const (
	// maxDigit is the largest number that is supposed for any cell at all.
	maxDigit = 9
	// nearby is how many rows and columns from a change its assumptions are
	// tested again at once.
	nearby = 2
)

// chain is the state of the hard tier.
type chain struct {
	// solution spares the testing of assumptions that are true.
	solution puzzle.Solution
	// open is set while an assumption is being followed.
	open bool
	// links are the cells filled so far, and due those of the next round.
	links, due []grade.Mark
	// skipped are cells that the chain is to do without.
	skipped []int
	numbers []int // scratch space that outlasts the easy rules
}

// Exhaust applies the rules up to the hard tier until they have no more to say.
// The board must have them in play, and agree with the solution.
func (b *Board) Exhaust(solution puzzle.Solution) {
	b.chain.solution = solution
	b.Deduce()
	// A change can matter to an assumption far away, so it takes a whole sweep
	// without one to be sure.
	for changes := -1; b.blanks > 0 && changes < len(b.trail); {
		changes = len(b.trail)
		for cell := range b.size.Area() {
			b.schedule(cell, ^upTo[puzzle.Medium])
		}
		b.pursue(changes)
	}
}

// pursue runs the pending tasks, and again the assumptions near each change from
// some point of the trail on.
func (b *Board) pursue(from int) {
	for more := true; more; more = b.step(upTo[puzzle.Hard]) {
		for b.Deduce(); from < len(b.trail); from++ {
			at := b.size.Cell(b.trail[from].cell)
			for row := max(at.Row-nearby, 0); row < min(at.Row+nearby+1, b.size.Height); row++ {
				for col := max(at.Col-nearby, 0); col < min(at.Col+nearby+1, b.size.Width); col++ {
					b.schedule(row*b.size.Width+col, ^upTo[puzzle.Medium])
				}
			}
		}
	}
}

// supposeOther fills a cell with a number that it cannot do without.
func (b *Board) supposeOther(cell int) {
	number := b.chain.solution[cell]
	if a := (assumption{cell, number, (*Board).Ban}); number <= MaxBan && b.refutes(a, nil) {
		b.fill(grade.Assumption, func() string {
			return fmt.Sprintf("If %s were not %d, %s; so it is %[2]d.", b.list(cell), number, b.refutation(a))
		}, number, cell)
	}
}

// supposeJoined tests the numbers of a cell's neighbours.
func (b *Board) supposeJoined(cell int) {
	numbers := b.chain.numbers[:0]
	for _, next := range &b.neighbours[cell] {
		if number := b.Number(int(next)); number > 0 && !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
	}
	b.supposeEach(cell, numbers)
}

// supposeInPocket tests the other numbers that a cell of a pocket might hold.
func (b *Board) supposeInPocket(cell int) {
	if pocket := b.pocket(cell, maxPocket); len(pocket) <= maxPocket {
		b.chain.numbers = append(b.chain.numbers[:0], b.candidates(cell, pocket)...)
		b.supposeEach(cell, slices.DeleteFunc(b.chain.numbers, func(number int) bool { return b.beside(cell, number) }))
	}
}

// supposeDigit tests the other one-digit numbers for a cell in the open.
func (b *Board) supposeDigit(cell int) {
	if len(b.pocket(cell, maxPocket)) <= maxPocket {
		return
	}
	numbers := b.chain.numbers[:0]
	for number := 1; number <= maxDigit; number++ {
		if !b.beside(cell, number) {
			numbers = append(numbers, number)
		}
	}
	b.supposeEach(cell, numbers)
}

// supposeEach bans from a cell each of some numbers that leads to a contradiction,
// until something else follows.
func (b *Board) supposeEach(cell int, numbers []int) {
	b.chain.numbers = numbers
	for _, number := range numbers {
		if number > MaxBan || number == b.chain.solution[cell] || !b.Allows(cell, number) {
			continue
		}
		if a := (assumption{cell, number, (*Board).Place}); b.refutes(a, nil) {
			b.ruleOut(grade.Assumption, func() string {
				return fmt.Sprintf("If %s were %d, %s; so it is not %[2]d.", b.list(cell), number, b.refutation(a))
			}, number, cell)
			blanks := b.blanks
			if b.Deduce(); b.blanks < blanks {
				return
			}
		}
	}
}

// assumption places or bans a number.
type assumption struct {
	cell, number int
	apply        func(b *Board, cell, number int)
}

// refutes reports whether an assumption's chain ends in a contradiction, and
// leaves the board as it was. It first shows the contradiction to seen, if given.
func (b *Board) refutes(a assumption, seen func()) bool {
	c := &b.chain
	before, inPlay := b.Save(), b.agenda.inPlay
	c.open, c.links, c.due = true, c.links[:0], c.due[:0]
	b.agenda.inPlay = upTo[puzzle.Easy]
	a.apply(b, a.cell, a.number)
	for round := 0; b.Deduce() && round < maxRounds && len(c.due) > 0; round++ {
		b.playRound()
	}
	refuted := b.flaw.kind != sound
	if refuted && seen != nil {
		seen()
	}
	b.Restore(before)
	c.open, b.agenda.inPlay = false, inPlay
	return refuted
}

// playRound fills the cells that are due.
func (b *Board) playRound() {
	c := &b.chain
	for _, link := range c.due {
		switch {
		case b.flaw.kind != sound || b.Number(link.Cell) == link.Value || slices.Contains(c.skipped, link.Cell):
		case b.Number(link.Cell) == 0 && b.Allows(link.Cell, link.Value):
			c.links = append(c.links, link)
			b.Place(link.Cell, link.Value)
		default:
			b.flaw = flaw{clashing, link.Cell, link.Value}
		}
	}
	c.due = c.due[:0]
}

// refutation tells how a refuted assumption fails, without the links that the
// contradiction can do without.
func (b *Board) refutation(a assumption) (words string) {
	c := &b.chain
	describe := func() { words = b.outcome() }
	b.refutes(a, describe)
	for _, link := range slices.Backward(slices.Clone(c.links)) {
		if c.skipped = append(c.skipped, link.Cell); !b.refutes(a, describe) {
			c.skipped = c.skipped[:len(c.skipped)-1]
		}
	}
	c.skipped = c.skipped[:0]
	return words
}
