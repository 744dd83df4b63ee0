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
		b.trials.forget()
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
	b.beginTrial()
	before, last := b.shortfall(), nearLook
	near := b.outlook(nearLook, margin)
	loss := near.shortfall - before
	if loss <= 0 {
		rise -= allowance
	}
	ok = !near.broken && b.tolerates(loss+rise)
	if ok && (margin > nearMargin || b.chain > 0) {
		last = wideLook
		wide := b.outlook(wideLook, margin)
		ok = !wide.broken && b.tolerates(wide.shortfall-before-max(loss, 0))
	}
	if !ok {
		b.refuse()
		return false
	}
	b.lookUpTo(last, margin)
	b.trials.forget()
	return true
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
