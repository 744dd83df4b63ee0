package lits

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
)

// throughPercent of the moves cover the cell in question, and so give it a room. The rest shift a tetromino near it.
const throughPercent = 60

// A change is a way to alter the layout near a cell.
type change int

const (
	redraw change = iota
	move
	add
)

// pickChange returns a move with some chance in a hundred, or else a redrawing.
func (b *builder) pickChange(movePercent int) change {
	if b.Rand.Percent(movePercent) {
		return move
	}
	return redraw
}

// try makes a change, unless it would leave more than some faults.
func (b *builder) try(kind change, cell logic.Cell, faults int) bool {
	b.touched = b.touched[:0]
	index := len(b.rooms)
	if kind == redraw {
		b.before.copyFrom(&b.layout)
		b.touch(cell)
		b.touch(b.Grid.Adjacent[cell]...)
	} else {
		start := cell
		if kind == move {
			near := construct.Pick(&b.Rand, b.Grid.Ring[cell][:])
			if near == logic.Outside || b.owner[near] == none {
				return false
			}
			index = b.owner[near]
			if !b.isUnshaded(cell) || !b.Rand.Percent(throughPercent) {
				start = construct.Pick(&b.Rand, b.rooms[index].covers[:])
			}
		}
		p, found := b.placeThrough(start, index)
		if !found {
			return false
		}
		b.before.copyFrom(&b.layout)
		b.lift(index)
		b.touch(p.covers[:]...)
		b.put(index, &p)
	}
	b.regrow(cell)
	if b.faults() > faults {
		b.shade(index, technique.Unshaded)
		b.layout, b.before = b.before, b.layout
		b.shade(index, technique.Shaded)
		return false
	}
	if kind != redraw {
		b.link()
	}
	return true
}

// shade gives a value to the cells of a room's tetromino, if there is such a room.
func (b *builder) shade(index, value int) {
	if index < len(b.rooms) {
		for _, cell := range b.rooms[index].covers {
			b.Solution[cell] = value
		}
	}
}

// lift unshades a room's tetromino, if there is such a room, and touches those that may have relied on it.
func (b *builder) lift(index int) {
	if index == len(b.rooms) {
		return
	}
	old := &b.rooms[index]
	for _, at := range &old.rim {
		cell := b.Grid.CellAt(old.top+at.row, old.left+at.col)
		if cell != logic.Outside && b.owner[cell] != none && (!b.ranked || b.rooms[b.owner[cell]].rank > old.rank) {
			b.touch(cell)
		}
	}
	b.touch(old.covers[0])
	b.shade(index, technique.Unshaded)
}

// touch notes that the rooms of some cells must be grown again.
func (b *builder) touch(cells ...logic.Cell) {
	for _, cell := range cells {
		if index := b.owner[cell]; index != none && !slices.Contains(b.touched, index) {
			b.touched = append(b.touched, index)
		}
	}
}

// regrow strips the touched rooms to their tetrominoes, and shares out their cells and the roomless ones round a centre.
func (b *builder) regrow(centre logic.Cell) {
	for cell := range b.window(centre) {
		if b.owner[cell] == none {
			b.waiting = append(b.waiting, cell)
		}
	}
	b.reached.Reset(b.Grid.Cells)
	for _, index := range b.touched {
		b.queue = append(b.queue[:0], b.before.rooms[index].covers[0])
		for head := 0; head < len(b.queue); head++ {
			cell := b.queue[head]
			if b.before.owner[cell] != index || b.reached.Has(cell) {
				continue
			}
			b.reached.Add(cell)
			b.queue = append(b.queue, b.Grid.Adjacent[cell]...)
			if b.isUnshaded(cell) {
				b.assign(cell, none)
				b.waiting = append(b.waiting, cell)
			}
		}
	}
	b.spread()
}
