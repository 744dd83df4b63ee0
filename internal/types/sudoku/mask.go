package sudoku

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// A variation chooses up to freedGivens givens again. With one alone there is often no other
	// solution, and more spoil more of what was good.
	freedGivens = 2
	// It may meet variationDeadEnds dead ends.
	variationDeadEnds = 5
)

// fewestGivens holds, by side, the fewest givens that any Sudoku has. At 16 that
// is not known, and the figure is that of the sparsest that has been found.
var fewestGivens = map[int]int{4: 4, 6: 8, 9: 17, 16: 55}

// refuseMask bars the masks that are too sparse, or that let two lines swap.
func refuseMask(spec construct.Spec) error {
	if count, least := spec.Mask.Count(), fewestGivens[spec.Width]; count < least {
		return fmt.Errorf("the mask marks %d cells, and no Sudoku of this size is known with fewer than %d givens", count, least)
	}
	side := spec.Width
	rows, columns := make([]bool, side), make([]bool, side)
	for cell := range side * side {
		if spec.Mask.Has(logic.Cell(cell)) {
			rows[cell/side], columns[cell%side] = true, true
		}
	}
	box := puzzle.Puzzle{Type: puzzle.Sudoku, Size: spec.Size}.Box()
	if err := refuseEmptyPair("rows", rows, box.Height); err != nil {
		return err
	}
	return refuseEmptyPair("columns", columns, box.Width)
}

// refuseEmptyPair looks for two lines without a given that pass through the same boxes.
func refuseEmptyPair(noun string, hasGiven []bool, linesPerBox int) error {
	for second := range hasGiven {
		for first := second - second%linesPerBox; first < second; first++ {
			if !hasGiven[first] && !hasGiven[second] {
				return fmt.Errorf("%s %d and %d of the mask are both empty, so their digits could swap: mark a cell in one of them", noun, first+1, second+1)
			}
		}
	}
	return nil
}

type maskBuilder struct {
	*construct.Draft
	order []logic.Cell
}

func newMaskBuilder(d *construct.Draft) func() bool {
	b := &maskBuilder{Draft: d}
	clueAt := func(cell logic.Cell) puzzle.Clue { return puzzle.NumberClue(d.Solution[cell]) }
	return construct.Masked{Plant: (&construct.Planter{Draft: d}).Plant, Vary: b.vary, ClueAt: clueAt, Heat: 3}.Builder(d)
}

// vary finds a solution that keeps all but a few givens. Any given bears on the whole board, so they may lie anywhere.
func (b *maskBuilder) vary(logic.Cell) bool {
	var freed logic.Cell
	for range 1 + b.Rand.IntN(freedGivens) {
		freed = b.anyMarked()
		b.Puzzle.Clues[freed] = puzzle.Blank
	}
	if !b.Spend(1) || !b.Load() {
		return false
	}
	b.Solver.Exclude(freed, logic.Only(b.Solution[freed]))
	b.order = b.order[:0]
	for cell := range b.Grid.Cells {
		b.order = append(b.order, cell)
	}
	planted, found := b.Solver.Plant(b.order, b.anyDigit, variationDeadEnds)
	copy(b.Solution, planted)
	return found
}

func (b *maskBuilder) anyMarked() logic.Cell {
	for {
		if cell := b.Rand.Cell(b.Grid); b.Mask.Has(cell) {
			return cell
		}
	}
}

func (b *maskBuilder) anyDigit(cell logic.Cell) int {
	for {
		if digit := 1 + b.Rand.IntN(b.Width); b.Solver.May(cell, digit) {
			return digit
		}
	}
}
