package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// An expert puzzle has a knot: open cells that no short chain gets into. Chance
// alone hardly ever ties one, so deepening climbs towards it, by reworks that
// leave more cells open to longer and longer chains.

const (
	// deepeningPatience is how many reworks in a row may fail to deepen a layout.
	deepeningPatience = 300
	// A cell counts rungWeight times as much for each kind of chain that leaves it open.
	rungWeight = 3
	// slackPercent is the most depth that a rework may lose.
	slackPercent = 20
	// knotPercent of the reworks are at the knot, and the rest anywhere.
	knotPercent = 90
	knotRadius  = 1
)

// deepen reworks a puzzle without stalls until it needs a long chain.
func (d *Draft) deepen() bool {
	r := &d.repair
	now, _ := d.probe()
	best := now
	r.knot, r.open = r.open, r.knot
	for idle := 0; idle < deepeningPatience && d.budget >= 0; idle++ {
		r.beforeSteering.take(d)
		r.targets = append(r.targets[:0], d.nearKnot())
		if !r.rework(r.targets) {
			r.beforeSteering.restore(d)
			continue
		}
		next, solved := d.probe()
		if !solved && next > 0 && d.Solver.Settle(puzzle.Expert, d.Solution) && d.Grade() {
			return true
		}
		if !solved || next < now-now*d.Rand.IntN(slackPercent+1)/100 {
			r.beforeSteering.restore(d)
			continue
		}
		r.knot, r.open = r.open, r.knot
		if now = next; now > best {
			best, idle = now, 0
		}
	}
	return false
}

// probe solves the puzzle with no chains, and then with longer and longer short
// ones. Its depth weighs the cells that each leaves open.
func (d *Draft) probe() (depth int, solved bool) {
	s, r := d.Solver, &d.repair
	r.open = r.open[:0]
	if !d.spend(1) || s.Load(d.Puzzle) != nil {
		return 0, false
	}
	weight := 1
	for _, rounds := range [...]int{0, s.Rounds() - 2, s.Rounds() - 1, s.Rounds()} {
		open := s.SettleWithin(rounds, d.Solution)
		if open == 0 {
			return depth, true
		}
		depth, weight, r.open = depth+weight*open, weight*rungWeight, r.open[:0]
		for cell := range s.Cells {
			if s.Open(cell) {
				r.open = append(r.open, cell)
			}
		}
	}
	return depth, false
}

func (d *Draft) nearKnot() logic.Cell {
	if knot := d.repair.knot; len(knot) > 0 && d.Rand.Percent(knotPercent) {
		at := d.Grid.At[Pick(&d.Rand, knot)]
		if cell := d.Grid.CellAt(at.Row+d.Rand.IntN(2*knotRadius+1)-knotRadius, at.Col+d.Rand.IntN(2*knotRadius+1)-knotRadius); cell != logic.Outside {
			return cell
		}
	}
	return d.Rand.Cell(d.Grid)
}
