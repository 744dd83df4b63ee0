package construct

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// An expert puzzle has a position in which no short chain decides any open cell.
// Chance alone hardly ever makes one, so deepening works towards it, by keeping
// the reworks that leave more cells open to longer and longer chains.

const (
	// A layout is given up when deepeningPatience reworks in a row, and depthPatience more for
	// each point of its depth, have not deepened it. So the promising ones get the most time.
	deepeningPatience = 60
	depthPatience     = 3
	// A cell counts lengthWeight times as much for each length of chain that leaves it open.
	// More favours a few stubborn cells over many that a slightly longer chain decides.
	lengthWeight = 3
	// slackPercent is the most depth that a kept rework may lose. With none, deepening
	// would stay at a puzzle that no single rework improves.
	slackPercent = 20
	// nearOpenPercent of the reworks are beside the cells that are left open. The rest
	// go anywhere, since the clue that decides those cells may lie far off.
	nearOpenPercent = 90
)

// measurement is what [Draft.measureDepth] finds.
type measurement struct {
	// depth weighs the cells that are left open by chains of each length.
	depth          int
	unique, expert bool
}

// deepen reworks a puzzle without stalls until it needs a long chain.
func (d *Draft) deepen() bool {
	r, now := &d.repair, d.measureDepth().depth
	r.bestOpen, r.open = r.open, r.bestOpen
	for idle, best := 0, now; idle < deepeningPatience+depthPatience*best && d.budget >= 0; idle++ {
		r.beforeSteering.take(d)
		var next measurement
		r.targets = append(r.targets[:0], d.nearOpenCells())
		if r.rework(r.targets) {
			next = d.measureDepth()
		}
		if next.expert && d.Grade() {
			return true
		}
		// A puzzle that only has too few expert steps is worth deepening further.
		misjudged := next.expert && (len(d.path.Stalls) > 0 || d.path.Steps[puzzle.Expert] == 0)
		if !next.unique || misjudged || next.depth < now-now*d.Rand.IntN(slackPercent+1)/100 {
			r.beforeSteering.restore(d)
			continue
		}
		r.bestOpen, r.open = r.open, r.bestOpen
		now = next.depth
		if now > best {
			best, idle = now, 0
		}
	}
	return false
}

// measureDepth solves the puzzle with no chains, and then with longer and longer short
// ones. It lists the cells that the last of them to fail left open.
func (d *Draft) measureDepth() (p measurement) {
	s, r := d.Solver, &d.repair
	r.open = r.open[:0]
	if !d.Spend(1) || !d.Load() {
		return measurement{}
	}
	s.ForgetRivals()
	weight, most := 1, s.Rounds()
	for _, rounds := range slices.Compact([]int{0, (most + 1) / 2, most - 1, most}) {
		open := s.SettleWithin(rounds, d.Solution)
		if open == 0 {
			return measurement{depth: p.depth, unique: true}
		}
		if rounds == 0 && !s.Settle(puzzle.Expert, d.Solution) {
			return measurement{}
		}
		p.depth, weight, r.open = p.depth+weight*open, weight*lengthWeight, r.open[:0]
		for cell := range s.Cells {
			if s.Open(cell) {
				r.open = append(r.open, cell)
			}
		}
	}
	return measurement{p.depth, true, true}
}

// nearOpenCells returns a cell beside one that short chains leave open, or now and then any cell.
func (d *Draft) nearOpenCells() logic.Cell {
	if open := d.repair.bestOpen; len(open) > 0 && d.Rand.Percent(nearOpenPercent) {
		if cell := Pick(&d.Rand, d.Grid.Ring[Pick(&d.Rand, open)][:]); cell != logic.Outside {
			return cell
		}
	}
	return d.Rand.Cell(d.Grid)
}
