package nurikabe

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// The costs of a cell that is left open, of a step of the tier aimed at that is lacking, and of a round
	// that the chain lacks. They are in the units of the layout's cost, so higher ones give up more looks for logic.
	openCost    = 10
	keyStepCost = 20
	chainCost   = 20
	// hopedGain is how far an edit is expected to lower those costs. One that raises the
	// layout's cost by much more is dropped without a forecast, which saves time.
	hopedGain = 9
	// Each allowancePace tries at a cell allow the layout one more unit of cost there.
	// So a place that will not be solved is made uglier until it is.
	allowancePace = 20
	// A symmetry, or the aim of a long chain, rules out most edits. Then the allowance
	// starts at tightAllowance, and grows by one for each tightPace tries.
	tightAllowance = 6
	tightPace      = 5
	// Assumptions solve larger islands, so a hard layout can spare hardAllowance.
	hardAllowance = 4
	// frontPercent of the edits are at an open cell beside a decided one, where the solver
	// has stalled. The rest are at any open cell, in case the cause lies deeper.
	frontPercent = 50
	// An edit is first judged by working out again the cells within nearMargin of its islands, and
	// for a hard puzzle then those within hardMargin. A wider margin is slower, and misjudges fewer edits.
	nearMargin = 2
	hardMargin = 5
)

// mend edits the layout until a forecast from the clues alone meets the aim. An
// edit may spoil something beyond its margin, so that grows from round to round.
func (b *builder) mend(rounds int) bool {
	margin := nearMargin
	if b.tier == puzzle.Hard {
		margin = hardMargin
	}
	for round := 0; round < rounds && b.Spend(roundBoards); round++ {
		b.forecast.start()
		b.forecast.solve(b.tier)
		if b.shortfall() == 0 {
			return true
		}
		for edits := 0; edits < roundEdits*b.Area() && b.shortfall() > 0; edits++ {
			b.improve(b.target(), margin+round)
		}
	}
	return false
}

// shortfall is the cost of what the forecast lacks of the aim.
func (b *builder) shortfall() int {
	f := &b.forecast
	return openCost*f.countOpen() + keyStepCost*max(b.keySteps-f.keySteps.count(), 0) + chainCost*max(b.chain-f.longest, 0)
}

// target picks a cell to edit: an open one, or else one of the aim's square, or else any.
func (b *builder) target() logic.Cell {
	cells := b.forecast.openAmong(&b.board, b.Rand.Percent(frontPercent))
	if cells.empty() {
		cells = b.square
	}
	if cells.empty() {
		cells = b.board
	}
	return b.cellOf[cells.nth(b.Rand.IntN(cells.count()))]
}

// improve makes an edit near a cell, and reports whether it has kept it.
func (b *builder) improve(cell logic.Cell, margin int) bool {
	b.Solver.StopIfInterrupted()
	b.tries[cell]++
	allowance := b.allowance(b.tries[cell])
	rise, ok := b.edit(cell, hopedGain+allowance)
	if !ok {
		b.undo(stage{})
		return false
	}
	f, before := &b.forecast, b.shortfall()
	f.replaced, f.usual = f.replaced[:0], f.longest-1
	f.save(&b.before)
	cells := b.edited(nearMargin)
	f.forget(&cells)
	f.solve(b.tier)
	loss := b.shortfall() - before
	if loss <= 0 {
		rise -= allowance
	}
	ok = !f.broken && b.tolerates(loss+rise)
	// What seems to help gets a second and wider look.
	if ok && (margin > nearMargin || b.chain > 0) {
		cells = b.edited(margin)
		cells.add(&b.square)
		f.forget(&cells)
		f.longest = 0
		f.solve(b.tier)
		ok = !f.broken && b.tolerates(b.shortfall()-before-max(loss, 0))
	}
	if !ok {
		b.undo(stage{})
		f.restore(&b.before)
	}
	return ok
}

// allowance is the cost that a layout may gain where some edits have been tried.
func (b *builder) allowance(tries int) int {
	switch {
	case b.Symmetry != construct.None || b.chain > 0:
		return tightAllowance + tries/tightPace
	case b.tier == puzzle.Hard:
		return hardAllowance + tries/allowancePace
	}
	return tries / allowancePace
}

// edited returns the islands that the latest edit has changed, with a margin.
func (b *builder) edited(margin int) (cells cellSet) {
	for _, cell := range b.flipped {
		cells.putCell(b.spotOf[cell])
	}
	for _, written := range b.overwritten {
		cells.putCell(b.spotOf[written.cell])
	}
	b.spread(&cells, &b.unshaded)
	for range margin {
		b.grow(&cells, &b.board)
	}
	return cells
}
