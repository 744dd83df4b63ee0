package construct

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// An expert puzzle has a knot: open cells that no short chain gets into. Chance
// alone hardly ever ties one, so deepening climbs towards it, by reworks that
// leave more cells open to longer and longer chains.

const (
	// A layout is given up when deepeningPatience reworks in a row, and
	// depthPatience more for each point of its depth, have not deepened it.
	deepeningPatience = 60
	depthPatience     = 3
	// A cell counts lengthWeight times as much for each length of chain that leaves it open.
	lengthWeight = 3
	// slackPercent is the most depth that a rework may lose.
	slackPercent = 20
	// knotPercent of the reworks are at the knot, and the rest anywhere.
	knotPercent = 90
)

// probing is what [Draft.probe] finds.
type probing struct {
	// depth weighs the cells that are left open by chains of each length.
	depth          int
	unique, expert bool
}

// deepen reworks a puzzle without stalls until it needs a long chain.
func (d *Draft) deepen() bool {
	r, now := &d.repair, d.probe().depth
	r.knot, r.open = r.open, r.knot
	for idle, best := 0, now; idle < deepeningPatience+depthPatience*best && d.budget >= 0; idle++ {
		r.beforeSteering.take(d)
		var next probing
		r.targets = append(r.targets[:0], d.nearKnot())
		if r.rework(r.targets) {
			next = d.probe()
		}
		if next.expert && d.Grade() {
			return true
		}
		// A puzzle that only has too few expert steps is one to climb on from.
		misjudged := next.expert && (len(d.path.Stalls) > 0 || d.path.Steps[puzzle.Expert] == 0)
		if !next.unique || misjudged || next.depth < now-now*d.Rand.IntN(slackPercent+1)/100 {
			r.beforeSteering.restore(d)
			continue
		}
		r.knot, r.open = r.open, r.knot
		now = next.depth
		if now > best {
			best, idle = now, 0
		}
	}
	return false
}

// probe solves the puzzle with no chains, and then with longer and longer short
// ones. It lists the cells that the last of them to fail left open.
func (d *Draft) probe() (p probing) {
	s, r := d.Solver, &d.repair
	r.open = r.open[:0]
	if !d.Spend(1) || !d.Load() {
		return probing{}
	}
	s.ForgetRivals()
	weight, most := 1, s.Rounds()
	for _, rounds := range slices.Compact([]int{0, (most + 1) / 2, most - 1, most}) {
		open := s.SettleWithin(rounds, d.Solution)
		if open == 0 {
			return probing{depth: p.depth, unique: true}
		}
		if rounds == 0 && !s.Settle(puzzle.Expert, d.Solution) {
			return probing{}
		}
		p.depth, weight, r.open = p.depth+weight*open, weight*lengthWeight, r.open[:0]
		for cell := range s.Cells {
			if s.Open(cell) {
				r.open = append(r.open, cell)
			}
		}
	}
	return probing{p.depth, true, true}
}

// nearKnot returns a cell in the knot or round it, or now and then any cell.
func (d *Draft) nearKnot() logic.Cell {
	if knot := d.repair.knot; len(knot) > 0 && d.Rand.Percent(knotPercent) {
		if cell := Pick(&d.Rand, d.Grid.Ring[Pick(&d.Rand, knot)][:]); cell != logic.Outside {
			return cell
		}
	}
	return d.Rand.Cell(d.Grid)
}
