package lits

import (
	"iter"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
)

// rankNoise is the most that chance adds to a room's rank. With none, every puzzle would be solved outwards from one cell.
const rankNoise = 16

// plant adds tetrominoes beside the wall, in a random order, while any fit.
func (b *builder) plant() {
	b.reached.Reset(b.Grid.Cells)
	b.queue = append(b.queue[:0], b.Rand.Cell(b.Grid))
	for len(b.queue) > 0 {
		cell := construct.Take(&b.Rand, &b.queue)
		if b.reached.Has(cell) || !b.isUnshaded(cell) || construct.MakesPool(b.ShadedRing(cell)) {
			continue
		}
		b.reached.Add(cell)
		if p, found := b.placeThrough(cell, len(b.rooms)); found {
			b.put(len(b.rooms), &p)
			for _, covered := range p.covers {
				b.queue = append(b.queue, b.Grid.Adjacent[covered]...)
			}
		}
	}
	b.link()
}

// prune removes tetrominoes that the wall can spare, down to some number if it can.
func (b *builder) prune(count int) {
	for tries := b.Area(); len(b.rooms) > count && tries > 0; tries-- {
		index, last := b.Rand.IntN(len(b.rooms)), len(b.rooms)-1
		if b.links.visits[index].all.Several() {
			continue
		}
		for _, cell := range b.rooms[last].covers {
			b.owner[cell] = index
		}
		for _, cell := range b.rooms[index].covers {
			b.owner[cell], b.Solution[cell] = none, technique.Unshaded
		}
		b.rooms[index], b.rooms, b.roomless = b.rooms[last], b.rooms[:last], b.roomless+4
		b.link()
	}
}

func (b *builder) isUnshaded(cell logic.Cell) bool { return b.Solution[cell] == technique.Unshaded }

// put shades the tetromino of a room, or of the next to be added, and ranks it by its distance from the origin.
func (b *builder) put(index int, p *placement) {
	if index == len(b.rooms) {
		b.rooms = append(b.rooms, room{})
	}
	r := &b.rooms[index]
	r.placement, r.rank = *p, b.Rand.IntN(rankNoise)
	for _, cell := range p.covers {
		b.Solution[cell] = technique.Shaded
		b.assign(cell, index)
		rows, cols := b.Grid.At[cell].Row-b.origin.Row, b.Grid.At[cell].Col-b.origin.Col
		r.rank += max(rows, -rows) + max(cols, -cols)
	}
}

// placeThrough picks a new place through a cell that breaks no rule, for the
// tetromino of a room or of the next to be added.
func (b *builder) placeThrough(cell logic.Cell, index int) (p placement, found bool) {
	var free frame
	for near, bit := range b.window(cell) {
		if b.isUnshaded(near) || b.owner[near] == index {
			free |= bit
		}
	}
	b.fitting = b.fitting[:0]
	for i := range centred {
		if centred[i].cells&^free == 0 {
			b.fitting = append(b.fitting, &centred[i])
		}
	}
	for len(b.fitting) > 0 {
		p = construct.Take(&b.Rand, &b.fitting).on(b.Grid, cell)
		if index < len(b.rooms) {
			found = p.covers != b.rooms[index].covers && b.serves(&p, index)
		} else if touched, ok := b.contacts(&p, none, lastRank); ok {
			found = touched != 0 || len(b.rooms) == 0
		}
		if found {
			break
		}
	}
	return p, found
}

// window yields the cells that a tetromino through one can cover, each with its place in a frame of [centred].
func (b *builder) window(cell logic.Cell) iter.Seq2[logic.Cell, frame] {
	return func(yield func(logic.Cell, frame) bool) {
		at := b.Grid.At[cell]
		for row := max(at.Row-3, 0); row <= min(at.Row+3, b.Height-1); row++ {
			reach := 3 - max(row-at.Row, at.Row-row)
			for col := max(at.Col-reach, 0); col <= min(at.Col+reach, b.Width-1); col++ {
				if !yield(logic.Cell(row*b.Width+col), square(row-at.Row+2, col-at.Col+2)) {
					return
				}
			}
		}
	}
}

// contacts returns where a placement touches the tetrominoes of the rooms below
// a rank, but for one, and whether it makes no pool with them and has no twin there.
func (b *builder) contacts(p *placement, except, rank int) (touched frame, ok bool) {
	var shaded frame
	for i := range p.rim {
		at := &p.rim[i]
		cell := b.Grid.CellAt(p.top+at.row, p.left+at.col)
		if cell == logic.Outside || b.isUnshaded(cell) || b.owner[cell] == except {
			continue
		}
		if other := &b.rooms[b.owner[cell]]; other.rank < rank {
			shaded |= at.square
			if at.square&p.beside != 0 && other.letter == p.letter {
				return 0, false
			}
		}
	}
	return shaded & p.beside, !(p.body | shaded).hasPool()
}

// serves reports whether a room's tetromino could be moved to a placement without breaking a rule.
func (b *builder) serves(p *placement, index int) bool {
	touched, ok := b.contacts(p, index, lastRank)
	left := b.links.visits[index].all
	for ; ok && touched != 0; touched &= touched - 1 {
		left &^= b.links.sideOf(index, b.owner[p.cellAt(b.Grid, touched)])
	}
	return ok && left == 0
}

// link finds which tetrominoes hold the wall together.
func (b *builder) link() {
	b.links.reset(len(b.rooms))
	for index := range b.rooms {
		for _, cell := range &b.rooms[index].covers {
			for _, next := range b.Grid.Beside[cell][logic.Right : logic.Down+1] {
				if next != logic.Outside && !b.isUnshaded(next) && b.owner[next] != index {
					b.links.add(index, b.owner[next])
				}
			}
		}
	}
	b.links.search()
}
