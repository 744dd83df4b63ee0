package nurikabe

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// A change visits up to flipWalk cells on a random walk, and flips up to maxFlips of them. After each
	// flip it goes on with a chance of nextFlipPercent. Larger changes escape more dead ends, and are refused more often.
	maxFlips        = 3
	flipWalk        = 8
	nextFlipPercent = 70
	// besidePercent of the changes are made beside the cell that was picked, since the cause may lie there.
	besidePercent = 50
	// A change at an island's end moves its clue there with a chance of endPercent, and one elsewhere
	// on it with middlePercent. A clue at an end leaves the island the fewest shapes.
	endPercent    = 60
	middlePercent = 3
	// An edit has matchingTries to restore the symmetry, if it leaves at most maxUnmatched clues
	// without an image. More would keep more edits, and spread each over more of the board.
	matchingTries = 10
	maxUnmatched  = 3
)

// editor makes small random changes to a layout and its clues, and can take them back.
type editor struct {
	layout
	// What the edit in progress has done, and the cells whose islands it has yet to number.
	flipped     []logic.Cell
	overwritten []writtenClue
	unnumbered  []logic.Cell
	// unmatched lists clues that have a blank image.
	unmatched []logic.Cell
	island    []logic.Cell
}

type writtenClue struct {
	cell logic.Cell
	clue puzzle.Clue
}

// stage is how far an edit has got. The zero value is its start.
type stage struct{ flips, writes int }

func (e *editor) begin() { e.flipped, e.overwritten = e.flipped[:0], e.overwritten[:0] }

func (e *editor) undo(to stage) {
	for _, cell := range e.flipped[to.flips:] {
		e.flip(cell)
	}
	for _, old := range slices.Backward(e.overwritten[to.writes:]) {
		e.setClue(old.cell, old.clue)
	}
	e.flipped, e.overwritten = e.flipped[:to.flips], e.overwritten[:to.writes]
}

// edit makes a change near a cell, and more where the symmetry needs them. It
// returns the rise in the layout's cost, or false if it must be undone.
func (e *editor) edit(cell logic.Cell, allowance int) (rise int, ok bool) {
	e.begin()
	rise, ok = e.change(cell, allowance)
	if !ok {
		return 0, false
	}
	for tries := 0; tries < matchingTries && len(e.unmatched) > 0 && len(e.unmatched) <= maxUnmatched; tries++ {
		rise += e.match(construct.Pick(&e.Rand, e.unmatched), allowance)
	}
	return rise, len(e.unmatched) == 0 && (e.Symmetry == construct.None || e.tolerates(rise-allowance))
}

// change moves a clue or flips cells near a cell, and returns the rise in cost. If
// that is not tolerated beyond an allowance it stops halfway, and must be undone.
func (e *editor) change(cell logic.Cell, allowance int) (rise int, ok bool) {
	e.unnumbered = e.unnumbered[:0]
	if e.Rand.Percent(besidePercent) {
		cell = e.nextTo(cell)
	}
	if e.isLand(cell) && !e.clued(cell) && e.Rand.Percent(e.cluePercent(cell)) {
		e.island = e.islandAt(e.island, cell)
		e.moveClue(cell)
		return 0, true
	}
	flips := len(e.flipped)
	rise = e.reshape(cell)
	if len(e.flipped) == flips || rise >= excessCost/2 || !e.tolerates(rise-allowance) {
		return 0, false
	}
	e.number()
	return rise, true
}

// cluePercent is the chance that a change at a land cell moves its island's clue there.
func (e *editor) cluePercent(cell logic.Cell) int {
	switch {
	case e.hasCluedImage(cell):
		return 100
	case e.isEnd(cell):
		return endPercent
	}
	return middlePercent
}

// reshape flips cells along a random walk, which grows, shrinks, splits or joins islands.
func (e *editor) reshape(cell logic.Cell) (rise int) {
	flips := 0
	for range flipWalk {
		if e.mayFlip(cell) && !slices.Contains(e.flipped, cell) && e.keepsWallWhole(cell) {
			rise += e.rise(cell)
			e.flip(cell)
			e.write(cell, puzzle.Blank)
			e.flipped, e.unnumbered = append(e.flipped, cell), append(append(e.unnumbered, cell), e.Grid.Adjacent[cell]...)
			flips++
			if flips == maxFlips || !e.Rand.Percent(nextFlipPercent) {
				break
			}
		}
		cell = e.nextTo(cell)
	}
	return rise
}

// nextTo returns a random cell of a cell's ring, or the cell itself for one off the board.
func (e *editor) nextTo(cell logic.Cell) logic.Cell {
	if near := construct.Pick(&e.Rand, e.Grid.Ring[cell][:]); near != logic.Outside {
		return near
	}
	return cell
}
