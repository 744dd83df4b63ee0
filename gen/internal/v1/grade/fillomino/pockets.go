package fillomino

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// The techniques that ask which numbers an empty cell can hold.
var (
	onlyOneReaches = grade.Technique{Name: "only one reaches", Tier: puzzle.Easy}
	tinyBlock      = grade.Technique{Name: "tiny block", Tier: puzzle.Easy}
	onlyFit        = grade.Technique{Name: "only fit", Tier: puzzle.Medium}
	cluelessBlock  = grade.Technique{Name: "clueless block", Tier: puzzle.Medium}
)

// A pocket is a connected set of empty cells. The rules look into those up to
// these sizes; in a larger one, new blocks of many sizes nearly always fit.
const (
	maxEasyPocket = 8
	maxPocket     = 16
)

// maxTiny is the largest clueless block that the easy rules see.
const maxTiny = 2

// onlyNumber fills a cell of a small pocket that only one number can reach, or
// that can only be in a tiny block. Other new blocks are left to onlyFit.
func (b *Board) onlyNumber(cell int) {
	number, pocket := b.soleFit(cell, maxEasyPocket)
	switch {
	case number == 0:
	case number > len(pocket) || b.beside(cell, number):
		b.fill(onlyOneReaches, func() string {
			return fmt.Sprintf("Only a %d can reach %s, and no block of another size fits there.", number, b.list(cell))
		}, number, cell)
	case number <= maxTiny:
		b.fill(tinyBlock, func() string {
			return fmt.Sprintf("No other number can reach %s or start a block there, so it is %d.", b.list(cell), number)
		}, number, cell)
	default:
		b.watchPocket(pocket)
	}
}

// onlyFit fills a cell that the blocks of only one number can cover.
func (b *Board) onlyFit(cell int) {
	number, _ := b.soleFit(cell, maxPocket)
	if number == 0 {
		return
	}
	technique, sentence := cluelessBlock, "No block of another size can cover %s, so it is in a %d, which needs no clue."
	if b.fits(cell, number); slices.ContainsFunc(b.shape.cells, func(member int) bool { return b.Number(member) > 0 }) {
		technique, sentence = onlyFit, "Of all the blocks that could cover %s, only a %d can be finished."
	}
	b.fill(technique, func() string { return fmt.Sprintf(sentence, b.list(cell), number) }, number, cell)
}

// soleFit returns the one number whose blocks can cover a cell, and the cell's
// pocket. It returns 0 if the pocket is over a limit, if several numbers fit, or
// if none does, which is a flaw.
func (b *Board) soleFit(cell, limit int) (sole int, pocket []int) {
	count := 0
	isSecond := func(number int) bool {
		if b.Allows(cell, number) && b.fits(cell, number) {
			b.watchShape()
			sole, count = number, count+1
		}
		return count == 2
	}
	// Two of the smallest blocks fit most cells, which saves finding the pocket.
	const small = 3
	for number := 1; number <= small; number++ {
		if isSecond(number) {
			return 0, nil
		}
	}
	if pocket = b.pocket(cell, limit); len(pocket) > limit {
		b.watchPocket(pocket)
		return 0, nil
	}
	for _, number := range b.candidates(cell, pocket) {
		if number > small && isSecond(number) {
			return 0, nil
		}
	}
	if sole == 0 {
		b.fail(unfilled, cell)
	}
	return sole, pocket
}

func (b *Board) fits(cell, number int) bool {
	b.shape.start(cell, number)
	return b.shape.complete()
}

// beside reports whether a neighbour of a cell holds a number.
func (b *Board) beside(cell, number int) bool {
	return slices.ContainsFunc(b.neighbours[cell][:], func(next int32) bool { return b.Number(int(next)) == number })
}

// pocket returns the pocket of a cell or, if it is larger than a limit, enough
// of it to show that.
func (b *Board) pocket(cell, limit int) []int {
	b.picked = append(b.picked[:0], cell)
	pocket := b.picked
	for i := 0; i < len(pocket) && len(pocket) <= limit; i++ {
		for _, next := range &b.neighbours[pocket[i]] {
			if b.squares[next].role == empty && !slices.Contains(pocket, int(next)) {
				pocket = append(pocket, int(next))
			}
		}
	}
	b.picked = pocket
	return pocket
}

func (b *Board) watchPocket(pocket []int) {
	for _, member := range pocket {
		b.agenda.watch(member, filled)
	}
}

// candidates returns the numbers that a cell of a pocket might hold: those of
// new blocks no larger than the pocket, and of groups with an exit in it.
func (b *Board) candidates(cell int, pocket []int) []int {
	b.numbers = b.numbers[:0]
	for number := 1; number <= len(pocket); number++ {
		if b.Allows(cell, number) {
			b.numbers = append(b.numbers, number)
		}
	}
	for _, member := range pocket {
		for _, next := range &b.neighbours[member] {
			number := b.Number(int(next))
			if number > len(pocket) && b.Allows(member, number) && b.Allows(cell, number) && !slices.Contains(b.numbers, number) {
				b.numbers = append(b.numbers, number)
			}
		}
	}
	return b.numbers
}
