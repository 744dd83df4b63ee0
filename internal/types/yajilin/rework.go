package yajilin

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	// Of the changes to a clue, shadePercent shade its cell instead, and cluePercent of those to a shaded cell give it a clue.
	shadePercent = 30
	cluePercent  = 10
	// zeroPercent of the arrows that would have a 0 are allowed.
	zeroPercent = 30
)

// rework steers a finished puzzle to its grade. The loop stays, while arrows turn and clues and shaded cells swap.
func (b *builder) rework(cells []logic.Cell) (changed bool) {
	for _, cell := range cells {
		if b.near(cell, b.change) != logic.Outside {
			changed = true
		}
	}
	for cell, clue := range b.Puzzle.Clues {
		arrow, _ := clue.ArrowCount()
		if side := slices.Index(arrows[:], arrow); side >= 0 {
			b.Puzzle.Clues[cell] = puzzle.ArrowCountClue(arrow, b.numberFor(logic.Cell(cell), logic.Side(side)))
		}
	}
	return changed
}

// change reports whether it has changed a cell.
func (b *builder) change(cell logic.Cell) bool {
	old, maySwap := b.Puzzle.Clues[cell], b.OrbitOf(cell).Len() == 1
	switch {
	case old == puzzle.Blank && !(maySwap && b.isShaded(cell) && b.Rand.Percent(cluePercent)):
		return false
	case old != puzzle.Blank && maySwap && b.Rand.Percent(shadePercent) && !slices.ContainsFunc(b.Grid.Adjacent[cell], b.isShaded):
		b.Puzzle.Clues[cell], b.Solution[cell] = puzzle.Blank, puzzle.PathShaded
		return true
	}
	side := logic.Side(b.Rand.IntN(4))
	number := b.numberFor(cell, side)
	clue := puzzle.ArrowCountClue(arrows[side], number)
	if clue == old || b.Grid.Beside[cell][side] == logic.Outside || number == puzzle.Zero && !b.Rand.Percent(zeroPercent) {
		return false
	}
	b.Puzzle.Clues[cell], b.Solution[cell] = clue, 0
	return true
}

func (b *builder) isShaded(cell logic.Cell) bool { return b.Solution[cell] == puzzle.PathShaded }

// numberFor counts the shaded cells of the solution on one side of a cell.
func (b *builder) numberFor(cell logic.Cell, side logic.Side) puzzle.Clue {
	shaded := 0
	for next := b.Grid.Beside[cell][side]; next != logic.Outside; next = b.Grid.Beside[next][side] {
		if b.isShaded(next) {
			shaded++
		}
	}
	return puzzle.NumberClue(shaded)
}
