package construct

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// repairPatience is how many reworks in a row may fail to help before a layout is given up,
	// and steeringPatience the same once it has no stalls. More wastes more time on a layout
	// that cannot be mended, and less throws away more that nearly are.
	repairPatience   = 40
	steeringPatience = 160
	// keyStepRadius is how far steering keeps from the steps that it has gained.
	// More spoils fewer of them, and leaves fewer places to change.
	keyStepRadius = 2
	// After each wideningPace reworks that do not help, the next changes one more cell within
	// wideningRadius of the stall, up to maxWidening. That reaches more causes, and spoils more.
	wideningPace, wideningRadius, maxWidening = 4, 2, 3
	// weightSlack is the most weight that a kept rework may lose. With none, steering
	// would stay at a puzzle that no single rework improves.
	weightSlack = 1
	// An assumption weighs as much as assumptionWeight medium steps.
	assumptionWeight = 3
)

// Rework changes the draft's puzzle and solution near some cells, or returns
// false. It keeps no state of its own, since its work may be undone.
type Rework func(cells []logic.Cell) bool

// repair is the memory of [Draft.Repair].
type repair struct {
	rework          Rework
	stalls, targets []logic.Cell
	keySteps        []logic.KeyStep
	// open holds the cells that the latest measurement of depth left open, and bestOpen those of the best.
	open, bestOpen []logic.Cell
	// What to go back to if a rework makes more stalls, or the puzzle easier.
	beforeRework, beforeSteering snapshot
}

// Repair reworks the draft wherever its ceiling stalls, and then wherever it is
// too easy, until it is what was asked for. Each round changes many places at
// once, so the number of rounds hardly grows with the board.
func (d *Draft) Repair(rework Rework) bool {
	d.repair.rework = rework
	// Long chains are slow to try where many places are still ambiguous.
	if !d.removeStalls(min(d.Ceiling, puzzle.Hard), repairPatience) {
		return false
	}
	switch d.Difficulty {
	case puzzle.Medium, puzzle.Hard:
		return d.steer()
	case puzzle.Expert:
		return d.deepen()
	}
	return d.shortfall() == 0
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
		if !r.rework(d.repairTargets(share, idle)) || !d.walk(tier) || len(d.path.Stalls) > len(r.stalls) {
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

// repairTargets picks some of the stalls. The longer that has not helped, the
// more cells round the first it adds, since the cause may lie beside the stall.
func (d *Draft) repairTargets(share, idle int) []logic.Cell {
	r := &d.repair
	r.targets = append(r.targets[:0], r.stalls[:share]...)
	at := d.Grid.At[r.stalls[0]]
	near := func(line int) int { return line + d.Rand.IntN(2*wideningRadius+1) - wideningRadius }
	for range min(idle/wideningPace, maxWidening) {
		if cell := d.Grid.CellAt(near(at.Row), near(at.Col)); cell != logic.Outside {
			r.targets = append(r.targets, cell)
		}
	}
	return r.targets
}

// standing is how near a puzzle without stalls is to a medium or hard grade.
type standing struct {
	// faults counts the steps that it lacks, and the assumptions that it has too many.
	faults  int
	tooMany bool
	// weight adds up its steps above easy. A puzzle with many is likelier to gain a harder one.
	weight int
}

func (d *Draft) standing() standing {
	return standing{d.shortfall() + d.excess(), d.excess() > 0, d.path.Steps[puzzle.Medium] + assumptionWeight*d.path.Assumptions}
}

// steer reworks a puzzle without stalls until it has the grade wanted.
func (d *Draft) steer() bool {
	r, now := &d.repair, d.standing()
	best := now
	r.keySteps = append(r.keySteps[:0], d.path.KeySteps...)
	// The share of places to change at once grows with each success, and shrinks with each failure.
	for idle, share := 0, 1; now.faults > 0; idle++ {
		share = min(max(share-1, 1), now.faults)
		if idle >= steeringPatience || d.budget < 0 {
			return false
		}
		r.beforeSteering.take(d)
		if !r.rework(d.steeringTargets(share, now.tooMany)) || !d.removeStalls(d.Ceiling, min(now.faults, repairPatience)) {
			r.beforeSteering.restore(d)
			continue
		}
		next := d.standing()
		if next.faults > now.faults || next.faults == now.faults && !now.tooMany && next.weight < now.weight-d.Rand.IntN(weightSlack+1) {
			r.beforeSteering.restore(d)
			continue
		}
		share += 2
		now, r.keySteps = next, append(r.keySteps[:0], d.path.KeySteps...)
		if now.faults < best.faults || now.faults == best.faults && now.weight > best.weight {
			best, idle = now, 0
		}
	}
	return true
}

// steeringTargets picks cells to rework: on assumptions if there are too many,
// and otherwise away from the steps of the tier aimed at.
func (d *Draft) steeringTargets(count int, tooMany bool) []logic.Cell {
	r := &d.repair
	r.targets = r.targets[:0]
	for tries := 0; len(r.targets) < count; tries++ {
		cell := d.cellInFocus()
		nearKeyStep := slices.ContainsFunc(r.keySteps, func(t logic.KeyStep) bool {
			return t.Tier == d.Difficulty && d.Grid.Distance(cell, t.Cell) <= keyStepRadius
		})
		if nearKeyStep == tooMany || tries > 4*count {
			r.targets = append(r.targets, cell)
		}
	}
	return r.targets
}
