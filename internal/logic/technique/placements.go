package technique

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// placements holds the rectangles that a clue could have on the empty board.
type placements struct {
	batches []batch
	reach   []spot
	hull    Box
	// fits counts the live ones, and contested says whether an open cell may be the clue's, as they were in an epoch.
	fits      int
	contested bool
	epoch     logic.Epoch
}

// spot is a cell in a clue's reach, with its row and column in the clue's batches.
type spot struct {
	cell     int32
	row, col uint8
}

// batch is up to 64 placements, so that a set of them is a word.
type batch struct {
	boxes []Box
	// rows and cols hold the placements that cross each line in reach, after and
	// before an empty one.
	rows, cols []logic.Values
	// live holds those that agree with the board.
	live logic.Values
}

func (b *batch) over(s spot) logic.Values { return b.rows[s.row] & b.cols[s.col] }

// cornered returns the placements that have a corner in a cell.
func (b *batch) cornered(s spot, c Corner) logic.Values {
	step := c.Step()
	return b.over(s) &^ b.rows[int(s.row)+step.Row] &^ b.cols[int(s.col)+step.Col]
}

// spotAt returns the row and column, in the batches, of a cell in reach.
func (p *placements) spotAt(c puzzle.Cell) spot {
	return spot{row: uint8(c.Row - int(p.hull.Top) + 1), col: uint8(c.Col - int(p.hull.Left) + 1)}
}

// covers reports whether any live placement covers a cell.
func (p *placements) covers(s spot) bool {
	for i := range p.batches {
		if b := &p.batches[i]; b.live&b.over(s) != 0 {
			return true
		}
	}
	return false
}

// all reports whether a set, given batch by batch, holds every live placement.
func (p *placements) all(set func(*batch) logic.Values) bool {
	for i := range p.batches {
		if b := &p.batches[i]; b.live&^set(b) != 0 {
			return false
		}
	}
	return true
}

// first returns a live placement.
func (p *placements) first() Box {
	b := &p.batches[slices.IndexFunc(p.batches, func(b batch) bool { return b.live != 0 })]
	return b.boxes[b.live.First()]
}
