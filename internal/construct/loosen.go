package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// A puzzle gets hardReworks for a hundred cells on the way to hard, and expertReworks
	// on the way to expert. After that a new one is the quicker way.
	hardReworks, expertReworks = 50, 200
	// A rework that is kept may leave up to openSlack fewer cells open.
	openSlack = 5
	// Grading is slow, so each cellsPerRework of the board add one kept rework between two grades.
	cellsPerRework = 150
)

// Loosen reworks a medium puzzle until it is hard or expert. It keeps each rework
// that the grade still solves and that leaves about as many cells, or more, to assumptions.
func (d *Draft) Loosen(rework Rework) bool {
	reworks := hardReworks
	if d.Ceiling == puzzle.Expert {
		reworks = expertReworks
	}
	var before snapshot
	s, open, kept := d.Solver, 0, 0
	for range d.Area() * reworks / 100 {
		before.take(d)
		if !rework([]logic.Cell{d.Rand.Cell(d.Grid)}) {
			continue
		}
		if !d.Spend(1) || !d.Load() {
			return false
		}
		s.Propagate(puzzle.Medium)
		now := s.OpenCells()
		if now < open-d.Rand.IntN(openSlack+1) || !s.Settle(d.Ceiling, d.Solution) {
			before.restore(d)
			continue
		}
		open = now
		kept++
		if now == 0 || kept%(1+d.Area()/cellsPerRework) > 0 {
			continue
		}
		if (d.Ceiling == puzzle.Hard || s.SettleWithin(s.Rounds(), d.Solution) > 0) && d.Grade() {
			return true
		}
	}
	return false
}
