package nurikabe

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// An edit flips up to maxFlips of the cells on a walk of flipWalk, each after the first with nextFlipPercent.
	maxFlips        = 4
	flipWalk        = 12
	nextFlipPercent = 60
	// cluePercent of the edits at land move its clue.
	cluePercent = 30
)

// editor makes small random changes to a layout and its clues, and can take back the last.
type editor struct {
	layout
	// What the latest edit has done, and the cells whose islands it has yet to number.
	flipped     []logic.Cell
	overwritten []writtenClue
	unnumbered  []logic.Cell
	// orphans is how many more islands it has left without a clue, for want of a partner.
	orphans int

	island, partner []logic.Cell
}

type writtenClue struct {
	cell logic.Cell
	clue puzzle.Clue
}

func (e *editor) begin() {
	e.flipped, e.overwritten, e.unnumbered, e.orphans = e.flipped[:0], e.overwritten[:0], e.unnumbered[:0], 0
}

func (e *editor) undo() {
	for _, cell := range e.flipped {
		e.flip(cell)
	}
	for _, old := range slices.Backward(e.overwritten) {
		e.Puzzle.Clues[old.cell] = old.clue
	}
}

// nextTo returns a random cell of a cell's ring, or the cell itself for one off the board.
func (e *editor) nextTo(cell logic.Cell) logic.Cell {
	if near := construct.Pick(&e.Rand, e.Grid.Ring[cell][:]); near != logic.Outside {
		return near
	}
	return cell
}

// edit moves a clue or flips cells near a cell, and returns the rise in cost. If
// that is not tolerated beyond an allowance it stops halfway, and must be undone.
func (e *editor) edit(cell logic.Cell, allowance int) (rise int, ok bool) {
	if e.begin(); e.Rand.Percent(50) {
		cell = e.nextTo(cell)
	}
	if e.isLand(cell) && !e.clued(cell) && e.Rand.Percent(cluePercent) {
		ok = e.claim(cell)
	} else {
		rise = e.reshape(cell)
		ok = len(e.flipped) > 0 && rise < excessCost/2 && e.tolerates(rise-allowance)
	}
	if ok {
		e.number()
	}
	return rise, ok
}

// reshape flips cells along a random walk, which grows, shrinks, splits or joins islands.
func (e *editor) reshape(cell logic.Cell) (rise int) {
	for range flipWalk {
		if e.mayFlip(cell) && !slices.Contains(e.flipped, cell) && e.keepsWallWhole(cell) {
			cost, islands := e.rise(cell)
			rise, e.orphans = rise+cost, e.orphans+islands
			e.flip(cell)
			e.removeClue(cell)
			e.flipped, e.unnumbered = append(e.flipped, cell), append(append(e.unnumbered, cell), e.Grid.Adjacent[cell]...)
			if len(e.flipped) == maxFlips || !e.Rand.Percent(nextFlipPercent) {
				break
			}
		}
		cell = e.nextTo(cell)
	}
	return rise
}
