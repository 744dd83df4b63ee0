package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
)

const (
	// A planting may meet deadEnds dead ends. One that has gone wrong early is
	// sooner begun again than searched to its end.
	deadEnds = 100
	// replantRadius is how far round a cell a solution is planted again. More
	// gives it more ways to differ, and spoils more of what was good.
	replantRadius = 2
)

// Planter has the engine plant random solutions, for a type whose rules make
// sense on a board without clues. Its methods clear the draft's clues.
type Planter struct {
	*Draft
	// Choose returns the value to try first in an open cell. If nil, it is any.
	Choose func(logic.Cell) int

	order []logic.Cell
	freed logic.CellSet
}

// Plant serves as [Thinned.Plant].
func (p *Planter) Plant() bool {
	p.freed.Reset(p.Grid.Cells)
	for cell := range p.Grid.Cells {
		p.freed.Add(cell)
	}
	return p.plantFreed()
}

// Replant serves as [Thinned.Rework]. It keeps the solution but round some cells.
func (p *Planter) Replant(cells []logic.Cell) bool {
	p.freed.Reset(p.Grid.Cells)
	for _, centre := range cells {
		for cell := range p.Grid.Square(centre, replantRadius) {
			p.freed.Add(cell)
		}
	}
	return p.plantFreed()
}

func (p *Planter) plantFreed() bool {
	clear(p.Puzzle.Clues)
	if p.Solver.Load(p.Puzzle) != nil {
		return false
	}
	p.order = p.order[:0]
	for cell := range p.Grid.Cells {
		if p.freed.Has(cell) {
			p.order = append(p.order, cell)
		} else {
			p.Solver.Fill(cell, p.Solution)
		}
	}
	Shuffle(&p.Rand, p.order)
	choose := p.Choose
	if choose == nil {
		choose = p.anyValue
	}
	planted, found := p.Solver.Plant(p.order, choose, deadEnds)
	copy(p.Solution, planted)
	return found
}

func (p *Planter) anyValue(cell logic.Cell) int {
	values := p.Solver.Domain(cell)
	for range p.Rand.IntN(values.Count()) {
		values &^= logic.Only(values.First())
	}
	return values.First()
}
