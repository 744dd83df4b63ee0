package construct

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// patience is how many reworks in a row may fail to help before a layout is
	// given up, and steeringPatience the same once it is free of stalls.
	patience         = 40
	steeringPatience = 160
	// keyStepRadius is how far steering keeps from the steps that it has gained.
	keyStepRadius = 2
	// Each wideningPace reworks that do not help add a cell to the next, up to maxWidening.
	wideningPace = 4
	maxWidening  = 3
	// strainSlack is the most strain that steering gives up to leave a peak.
	strainSlack = 1
	// An assumption strains as much as assumptionStrain medium steps.
	assumptionStrain = 3
)

// Rework changes the draft's puzzle and solution near some cells, or returns
// false. It keeps no state of its own, since its work may be undone.
type Rework func(cells []logic.Cell) bool

// repair is the memory of [Draft.Repair].
type repair struct {
	rework          Rework
	stalls, targets []logic.Cell
	keySteps        []logic.KeyStep
	// open holds the cells that the latest probe left open, and knot those of the best.
	open, knot []logic.Cell
	// What to go back to if a rework makes more stalls, or the puzzle easier.
	beforeRework, beforeSteering snapshot
}

// Repair reworks the draft wherever its ceiling stalls, and then wherever it is
// too easy, until it is what was asked for. Each round changes many places at
// once, so the number of rounds hardly grows with the board.
func (d *Draft) Repair(rework Rework) bool {
	d.repair.rework = rework
	// Long chains are dear where many places are still ambiguous.
	if !d.removeStalls(min(d.Ceiling, puzzle.Hard), patience) {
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
	for range min(idle/wideningPace, maxWidening) {
		if cell := d.Grid.CellAt(at.Row+d.Rand.IntN(5)-2, at.Col+d.Rand.IntN(5)-2); cell != logic.Outside {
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
	// strain weighs its steps above easy. Where there are many, harder ones are near.
	strain int
}

func (d *Draft) standing() standing {
	return standing{d.shortfall() + d.excess(), d.excess() > 0, d.path.Steps[puzzle.Medium] + assumptionStrain*d.path.Assumptions}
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
		if !r.rework(d.steeringTargets(share, now.tooMany)) || !d.removeStalls(d.Ceiling, min(now.faults, patience)) {
			r.beforeSteering.restore(d)
			continue
		}
		next := d.standing()
		if next.faults > now.faults || next.faults == now.faults && !now.tooMany && next.strain < now.strain-d.Rand.IntN(strainSlack+1) {
			r.beforeSteering.restore(d)
			continue
		}
		share += 2
		now, r.keySteps = next, append(r.keySteps[:0], d.path.KeySteps...)
		if now.faults < best.faults || now.faults == best.faults && now.strain > best.strain {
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
