package construct

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// patience is how many reworks in a row may fail to help before a layout is given up.
	patience = 40
	// turnRadius is how far hardening keeps from the hard steps that it has gained.
	turnRadius = 2
)

// Rework changes the draft's puzzle and solution near some cells, or returns
// false. It keeps no state of its own, since its work may be undone.
type Rework func(cells []logic.Cell) bool

// repair is the memory of [Draft.Repair].
type repair struct {
	rework          Rework
	stalls, targets []logic.Cell
	turns           []logic.Turn
	// What to go back to if a rework makes more stalls, or the puzzle easier.
	beforeRework, beforeHardening snapshot
}

// Repair reworks the draft wherever its ceiling stalls, and then wherever it is
// too easy, until it is what was asked for. Each round changes many places at
// once, so the number of rounds hardly grows with the board.
func (d *Draft) Repair(rework Rework) bool {
	r := &d.repair
	r.rework = rework
	// Long chains are dear where many places are still ambiguous.
	if !d.removeStalls(min(d.Ceiling, puzzle.Hard), patience) {
		return false
	}
	faults := d.shortfall() + d.excess()
	if faults > 0 && d.Difficulty <= puzzle.Easy {
		return false
	}
	tooMany := d.excess() > 0
	r.turns = append(r.turns[:0], d.path.Turns...)
	for idle := 0; faults > 0; idle++ {
		if idle >= 4*patience || d.budget < 0 {
			return false
		}
		r.beforeHardening.take(d)
		if !rework(d.steeringTargets(faults, tooMany)) || !d.removeStalls(d.Ceiling, min(faults, patience)) || d.shortfall()+d.excess() > faults {
			r.beforeHardening.restore(d)
			continue
		}
		if d.shortfall()+d.excess() < faults {
			idle = 0
		}
		faults, tooMany = d.shortfall()+d.excess(), d.excess() > 0
		r.turns = append(r.turns[:0], d.path.Turns...)
	}
	return true
}

// removeStalls reworks the draft until a tier solves it, unless some reworks in a row do not help.
func (d *Draft) removeStalls(tier puzzle.Difficulty, patience int) bool {
	r := &d.repair
	if !d.walk(tier) {
		return false
	}
	r.stalls = append(r.stalls[:0], d.path.Stalls...)
	for idle, share := 0, len(r.stalls); len(r.stalls) > 0; idle++ {
		if idle >= patience || d.budget < 0 {
			return false
		}
		r.beforeRework.take(d)
		Shuffle(&d.Rand, r.stalls)
		if !r.rework(r.stalls[:share]) || !d.walk(tier) || len(d.path.Stalls) > len(r.stalls) {
			r.beforeRework.restore(d)
			share = (share + 1) / 2
			continue
		}
		if len(d.path.Stalls) < len(r.stalls) {
			idle = -1
		}
		r.stalls = append(r.stalls[:0], d.path.Stalls...)
		share = min(2*share, len(r.stalls))
	}
	return true
}

// steeringTargets picks cells to rework: on assumptions if there are too many,
// and otherwise away from the steps of the tier aimed at.
func (d *Draft) steeringTargets(count int, tooMany bool) []logic.Cell {
	r := &d.repair
	r.targets = r.targets[:0]
	for tries := 0; len(r.targets) < count; tries++ {
		cell := d.Rand.Cell(d.Grid)
		onTurn := slices.ContainsFunc(r.turns, func(t logic.Turn) bool {
			return t.Tier == d.Difficulty && d.Grid.Distance(cell, t.Cell) <= turnRadius
		})
		if onTurn == tooMany || tries > 4*count {
			r.targets = append(r.targets, cell)
		}
	}
	return r.targets
}

// snapshot is a copy of a draft's puzzle and solution.
type snapshot struct {
	puzzle   puzzle.Puzzle
	solution puzzle.Solution
}

func (s *snapshot) take(d *Draft) {
	s.puzzle.Clues = append(s.puzzle.Clues[:0], d.Puzzle.Clues...)
	s.puzzle.Borders = append(s.puzzle.Borders[:0], d.Puzzle.Borders...)
	s.solution = append(s.solution[:0], d.Solution...)
}

func (s *snapshot) restore(d *Draft) {
	copy(d.Puzzle.Clues, s.puzzle.Clues)
	copy(d.Puzzle.Borders, s.puzzle.Borders)
	copy(d.Solution, s.solution)
}
