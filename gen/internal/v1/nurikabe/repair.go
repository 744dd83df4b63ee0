package nurikabe

import (
	"slices"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	logic "github.com/gridproof/gridproof/gen/internal/v1/grade/nurikabe"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// openCost is the cost of a cell that the solver leaves open.
	openCost = 30
	// The window around an edit widens as rounds of repair go by, so that they
	// undo less and less of one another's work.
	roundsPerMargin, maxMargin = 2, 4
	// Edits that change nothing are a sign of a dead end. Each run of
	// editsPerAllowance of them allows one more unit of cost, and each of
	// editsPerStray lets edits stray one cell further, up to maxStray.
	editsPerAllowance, editsPerStray, maxStray = 48, 64, 3
	// After choosyEdits of them, even an edit that promises little gets a trial.
	choosyEdits = 128

	// scorePerCost is how many points of score weigh as much as a unit of cost.
	scorePerCost = 4
	// proofNodes bounds a search for a second solution while hardening.
	proofNodes = 60
)

// builder edits a layout until it is a puzzle of the wanted difficulty.
type builder struct {
	editor
	// solver holds what is known of the layout; trial tries an edit.
	solver, trial *logic.Solver
	ceiling       puzzle.Difficulty // no technique above it may be needed
	editsLeft     int
	grade         puzzle.Grade // of the layout, once it is repaired
	open          []int        // the cells that the solver has left open
	// futile marks the cells at which an edit of that cell alone did harm, until
	// something changes nearby. The shade that it left tells a flip from a moved clue.
	futile []logic.Shade
}

// trimIslands edits around the islands that are too large until none is left.
func (b *builder) trimIslands() bool {
	for round := 0; b.editsLeft > 0; round++ {
		before := b.editsLeft
		for _, cell := range b.Cells {
			if int(b.Clues[cell]) > b.largest {
				b.editsLeft--
				b.near = b.Around(b.near[:0], cell, maxStray)
				b.edit(b.pick(b.near), round/editsPerAllowance)
			}
		}
		if b.editsLeft == before {
			return true
		}
	}
	return false
}

// repair edits the layout until deduction solves it from the clues alone.
func (b *builder) repair() bool {
	for round := 1; b.editsLeft > 0; round++ {
		b.grade = b.deduce()
		if b.keepTrial(); len(b.open) == 0 {
			return true
		}
		b.unblock(min(1+round/roundsPerMargin, maxMargin))
	}
	return false
}

// deduce runs a trial from the clues alone, without search.
func (b *builder) deduce() puzzle.Grade {
	var log grade.Log
	b.trial.Start(b.Board, &log)
	b.trial.Deduce(min(b.ceiling, puzzle.Hard))
	return log.Grade(b.Size)
}

// unblock edits the layout where the solver has stalled, until it seems to
// finish. Each edit is judged by solving a window around it, which is quick but
// blind to harm done to deductions elsewhere; the next full run shows that.
func (b *builder) unblock(margin int) {
	b.futile = make([]logic.Shade, len(b.Shades))
	for idle := 0; len(b.open) > 0 && b.editsLeft > 0; idle++ {
		b.editsLeft--
		b.near = b.Around(b.near[:0], b.pick(b.open), min(idle/editsPerStray, maxStray))
		allowance := idle / editsPerAllowance
		rise, done := b.edit(b.pick(b.near), allowance)
		if !done {
			continue
		}
		if idle < choosyEdits && !b.isPromising() {
			b.undo()
			continue
		}
		b.trial.Resume(b.Board, b.solver, b.window(margin))
		b.trial.Deduce(min(b.ceiling, puzzle.Medium))
		opened := b.trial.Undecided() - len(b.open)
		if !b.tolerates(openCost*opened + rise - allowance) {
			if opened > 0 {
				b.noteHarm()
			}
			b.undo()
			continue
		}
		b.keepTrial()
		for _, cell := range b.window(1) {
			b.futile[cell] = 0
		}
		if opened != 0 {
			idle = 0
		}
	}
}

// noteHarm remembers that the last edit did harm, if it is one that is likely
// to come up again.
func (b *builder) noteHarm() {
	if cell := b.struck[0]; len(b.struck) == 1 {
		b.futile[cell] |= b.Shades[cell]
	}
}

// isPromising reports whether the last edit is worth a trial: it struck an open
// cell, and is not known to do harm.
func (b *builder) isPromising() bool {
	if cell := b.struck[0]; len(b.struck) == 1 && b.futile[cell]&b.Shades[cell] != 0 {
		return false
	}
	return slices.ContainsFunc(b.struck, func(cell int) bool { return b.solver.Shades[cell] == logic.Open })
}

// keepTrial makes the trial's findings those of the layout.
func (b *builder) keepTrial() {
	b.solver, b.trial, b.open = b.trial, b.solver, b.open[:0]
	for _, cell := range b.Cells {
		if b.solver.Shades[cell] == logic.Open {
			b.open = append(b.open, cell)
		}
	}
}

// harden edits a repaired layout, keeping it unique and on the whole raising its
// score, until it has at least the given difficulty.
func (b *builder) harden(floor puzzle.Difficulty) bool {
	for ; b.editsLeft > 0 && b.grade.Difficulty < floor; b.editsLeft-- {
		if _, done := b.edit(b.pick(b.Cells), 0); !done {
			continue
		}
		if g, unique := b.assess(); unique && b.tolerates((b.grade.Score-g.Score)/scorePerCost) {
			b.grade = g
			b.keepTrial()
		} else {
			b.undo()
		}
	}
	return b.grade.Difficulty >= floor
}

// assess grades the layout after an edit, if it is shown unique within the ceiling.
func (b *builder) assess() (g puzzle.Grade, unique bool) {
	// Most edits let in a second solution close by, which is quick to find.
	b.trial.Resume(b.Board, b.solver, b.window(1))
	if !isUnique(b.trial, proofNodes) {
		return g, false
	}
	if g = b.deduce(); b.trial.Undecided() == 0 {
		return g, true
	}
	if b.ceiling < puzzle.Expert || !isUnique(b.trial, proofNodes) {
		return g, false
	}
	var log grade.Log
	b.trial.Start(b.Board, &log)
	b.trial.Finish()
	return log.Grade(b.Size), true
}
