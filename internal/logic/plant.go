package logic

import "github.com/gridproof/gridproof/puzzle"

// Plant completes the position to a solution, by backtracking with the easy
// techniques. It takes the open cell with the fewest values, the first in the
// order given, and tries the value that choose returns for it. It gives up after
// some dead ends. The solver must be loaded again afterwards.
func (s *Solver) Plant(order []Cell, choose func(Cell) int, deadEnds int) (puzzle.Solution, bool) {
	p := planting{s, choose, deadEnds}
	return p.complete(order)
}

// planting is the state of [Solver.Plant].
type planting struct {
	*Solver
	choose       func(Cell) int
	deadEndsLeft int
}

func (p *planting) complete(order []Cell) (puzzle.Solution, bool) {
	for p.deadEndsLeft >= 0 && p.Propagate(puzzle.Easy) {
		if p.Solved() {
			// Techniques need not notice every broken rule.
			answer := p.answer()
			return answer, p.Puzzle.Check(answer) == nil
		}
		for !p.Open(order[0]) {
			order = order[1:]
		}
		cell := p.narrowestOf(order)
		value := p.choose(cell)
		before := p.Checkpoint()
		p.Set(cell, value)
		if answer, found := p.complete(order); found {
			return answer, true
		}
		p.deadEndsLeft--
		p.Restore(before)
		p.Exclude(cell, Only(value))
	}
	return nil, false
}

// narrowestOf returns the first of some cells that is open and has the fewest values.
func (p *planting) narrowestOf(cells []Cell) Cell {
	best, fewest := Outside, MaxValues+1
	for _, cell := range cells {
		if count := p.Domain(cell).Count(); count > 1 && count < fewest {
			best, fewest = cell, count
		}
		if fewest == 2 {
			break
		}
	}
	return best
}
