package masyu

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// Each orbit of pearls is the best of setterChoices. More give fewer pearls, and take longer.
	setterChoices = 3
	// blackPercent of the pearls that are tried are black, though fewer of those fit.
	blackPercent = 40
)

// setPearls finds a loop by adding pearls until they settle one. A loop that is
// planted first hardly ever has places for them in fours.
func (b *builder) setPearls() bool {
	b.setter.Draft, b.setter.MayHold, b.setter.Propose, b.setter.Choices = b.Draft, b.mayHoldPearl, b.anyPearl, setterChoices
	if !b.setter.Set() || b.Puzzle.Check(b.Solution) != nil {
		return false
	}
	b.Lines = logic.Filled(b.Lines, b.Grid.Cells, 0)
	b.Read()
	return true
}

func (b *builder) mayHoldPearl(cell logic.Cell) bool {
	return b.Puzzle.Clues[cell] == puzzle.Blank && b.Solver.May(b.Solver.Model().(*model).VisitVar(cell), technique.OnLoop)
}

// anyPearl gives each some worth, since one in an open area may settle nothing yet.
func (b *builder) anyPearl(logic.Cell) (pearl puzzle.Clue, worth int) {
	if b.Rand.Percent(blackPercent) {
		return black, 1
	}
	return white, 1
}
