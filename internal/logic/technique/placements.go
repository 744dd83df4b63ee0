package technique

import (
	"errors"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// maxMasks bounds the memory of a puzzle's placements, and the time of a look at them.
const maxMasks = 1 << 21

var errTooManyPlacements = errors.New("the clues leave room for too many rectangles to reason about")

// Rectangles is the base of a model in which each clue has a rectangle to itself.
//
// A clue's placements are the rectangles that it could have on the empty board.
// Which of them still fit is worked out from the cells at each look, and kept in
// no variable, so hints need no premises about them.
type Rectangles struct {
	Owners
	// Widths returns the widths that a clue allows a rectangle of some height.
	Widths func(clue puzzle.Clue, height int) (least, most int)
	// Allows, if set, rules out more placements than the cells do.
	Allows func(Box) bool

	placements []placements // for each clue
	// The memory that they share.
	boxes []Box
	cells []logic.Cell
	masks []logic.Values
	// Scratch for Load.
	lines []lineMasks
	spans [puzzle.MaxSide]span
}

// placements holds a clue's rectangles in batches of 64, each rectangle a bit.
type placements struct {
	boxes []Box
	reach []logic.Cell
	// covers holds, for each batch and cell in reach, the rectangles over the cell.
	covers []logic.Values
	// live holds, for each batch, those that fitted in the epoch.
	live  []logic.Values
	epoch logic.Epoch
	fits  Fits
}

const batchSize = logic.MaxValues

// Fits sums up the placements of a clue that agree with the board.
type Fits struct {
	Count int
	// Core is what they all cover, and Hull holds them all.
	Core, Hull Box
}

// Load is part of [logic.Model].
func (r *Rectangles) Load() error {
	r.Begin()
	r.placements, r.boxes, r.cells, r.masks = r.placements[:0], r.boxes[:0], r.cells[:0], r.masks[:0]
	for home, clue := range r.Puzzle.Clues {
		if clue == puzzle.Blank {
			continue
		}
		if err := r.addPlacements(logic.Cell(home)); err != nil {
			return err
		}
	}
	for cell, clues := range r.reachedBy {
		// A cell that one clue reaches stays open for now, so that it can be
		// filled in with the rest of its rectangle, and not in a step of its own.
		if clues != 0 && !clues.Several() && r.Puzzle.Clues[cell] == puzzle.Blank {
			clues |= logic.Only(nobody)
		}
		r.Declare(logic.Cell(cell), clues)
	}
	return nil
}

// Reveal is part of [logic.Model].
func (r *Rectangles) Reveal(position int) { r.GiveCell(logic.Cell(position)) }

func (r *Rectangles) addPlacements(home logic.Cell) error {
	firstBox, firstCell, firstMask := len(r.boxes), len(r.cells), len(r.masks)
	hull := r.listBoxes(home)
	boxes := r.boxes[firstBox:]
	batches := (len(boxes) + batchSize - 1) / batchSize
	if len(r.masks)+batches*hull.Size().Area() > maxMasks || len(r.boxes) > maxMasks {
		return errTooManyPlacements
	}
	lines := r.lineMasks(boxes, hull, batches)
	for row := int(hull.Top); row <= int(hull.Bottom); row++ {
		for col := int(hull.Left); col <= int(hull.Right); col++ {
			for i := range lines {
				if lines[i].rows[row]&lines[i].cols[col] != 0 {
					r.cells = append(r.cells, logic.Cell(row*r.Width+col))
					break
				}
			}
		}
	}
	reach := r.cells[firstCell:]
	for i := range lines {
		for _, cell := range reach {
			r.masks = append(r.masks, lines[i].rows[r.At[cell].Row]&lines[i].cols[r.At[cell].Col])
		}
	}
	covers := r.masks[firstMask:]
	r.masks = append(r.masks, covers[:batches]...) // any values will do
	r.placements = append(r.placements, placements{boxes: boxes, reach: reach, covers: covers, live: r.masks[len(r.masks)-batches:]})
	return r.AddClue(home, reach)
}

// lineMasks holds, for each row and column, the rectangles of a batch that cross it.
type lineMasks struct {
	rows, cols [puzzle.MaxSide + 1]logic.Values
}

func (r *Rectangles) lineMasks(boxes []Box, hull Box, batches int) []lineMasks {
	for len(r.lines) < batches {
		r.lines = append(r.lines, lineMasks{})
	}
	for batch := range batches {
		// A rectangle's bit is switched on at its first line and off after its last.
		rows, cols := &r.lines[batch].rows, &r.lines[batch].cols
		clear(rows[hull.Top : hull.Bottom+1])
		clear(cols[hull.Left : hull.Right+1])
		for i, b := range boxes[batch*batchSize : min((batch+1)*batchSize, len(boxes))] {
			bit := logic.Only(i)
			rows[b.Top] ^= bit
			rows[b.Bottom+1] ^= bit
			cols[b.Left] ^= bit
			cols[b.Right+1] ^= bit
		}
		for row := hull.Top; row < hull.Bottom; row++ {
			rows[row+1] ^= rows[row]
		}
		for col := hull.Left; col < hull.Right; col++ {
			cols[col+1] ^= cols[col]
		}
	}
	return r.lines[:batches]
}

// span is a run of columns.
type span struct {
	left, right int
}

// blankSpan narrows a span to the blank cells of a row on either side of a column.
func (r *Rectangles) blankSpan(row, col int, within span) span {
	clues, s := r.Puzzle.Clues[row*r.Width:], span{col, col}
	for s.left > within.left && clues[s.left-1] == puzzle.Blank {
		s.left--
	}
	for s.right < within.right && clues[s.right+1] == puzzle.Blank {
		s.right++
	}
	return s
}

// listBoxes adds the rectangles that suit a clue and hold no other, and returns their hull.
func (r *Rectangles) listBoxes(home logic.Cell) Box {
	at, clues := r.At[home], r.Puzzle.Clues
	// spans holds the columns that are free all the way from the clue's row to each other.
	spans, first, last := &r.spans, at.Row, at.Row
	spans[at.Row] = r.blankSpan(at.Row, at.Col, span{0, r.Width - 1})
	for ; first > 0 && clues[(first-1)*r.Width+at.Col] == puzzle.Blank; first-- {
		spans[first-1] = r.blankSpan(first-1, at.Col, spans[first])
	}
	for ; last < r.Height-1 && clues[(last+1)*r.Width+at.Col] == puzzle.Blank; last++ {
		spans[last+1] = r.blankSpan(last+1, at.Col, spans[last])
	}
	hull, widest := BoxAt(at), spans[at.Row].right-spans[at.Row].left+1
	for height := 1; height <= last-first+1 && len(r.boxes) <= maxMasks; height++ {
		least, most := r.Widths(clues[home], height)
		if least > min(most, widest) {
			continue
		}
		for top := max(first, at.Row-height+1); top <= min(at.Row, last-height+1); top++ {
			bottom := top + height - 1
			free := span{max(spans[top].left, spans[bottom].left), min(spans[top].right, spans[bottom].right)}
			for width := least; width <= min(most, free.right-free.left+1); width++ {
				for left := max(free.left, at.Col-width+1); left <= min(at.Col, free.right-width+1); left++ {
					b := Box{int8(top), int8(left), int8(bottom), int8(left + width - 1)}
					r.boxes, hull = append(r.boxes, b), hull.Hull(b)
				}
			}
		}
	}
	return hull
}

// Fits works out which of a clue's placements cover all its cells and nobody else's.
func (r *Rectangles) Fits(clue int) *Fits {
	p := &r.placements[clue]
	if p.epoch == r.Epoch() {
		return &p.fits
	}
	own := logic.Only(r.Clues[clue].Value)
	fits := Fits{Core: Box{0, 0, puzzle.MaxSide, puzzle.MaxSide}, Hull: Box{puzzle.MaxSide, puzzle.MaxSide, 0, 0}}
	for batch := range p.live {
		boxes, covers := p.boxes[batch*batchSize:], p.covers[batch*len(p.reach):][:len(p.reach)]
		live := logic.Below(len(boxes))
		for i, cell := range p.reach {
			domain, over := r.Domain(cell), covers[i]
			if domain&own == 0 {
				live &^= over
			}
			if domain == own {
				live &= over
			}
		}
		for i := range live.All() {
			if b := boxes[i]; r.Allows == nil || r.Allows(b) {
				fits = Fits{fits.Count + 1, fits.Core.Overlap(b), fits.Hull.Hull(b)}
			} else {
				live &^= logic.Only(i)
			}
		}
		p.live[batch] = live
	}
	p.epoch, p.fits = r.Epoch(), fits
	return &p.fits
}

// covered reports whether a live placement covers the cell at an index of the reach.
func (p *placements) covered(index int) bool {
	for batch, live := range p.live {
		if p.covers[batch*len(p.reach)+index]&live != 0 {
			return true
		}
	}
	return false
}
