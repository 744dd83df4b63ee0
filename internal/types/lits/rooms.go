package lits

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
)

const (
	// barePercent of the rooms may be bare: no more than their tetromino.
	barePercent = 22
	// A cell without a room is as bad as roomlessFaults bare rooms too many.
	roomlessFaults = 2
)

// layout is a wall with rooms round its tetrominoes.
type layout struct {
	rooms []room
	// owner holds each cell's room. roomless counts the cells that have none.
	owner    []int
	roomless int
}

type room struct {
	placement
	size int
	// rank orders the rooms as a solver could finish them.
	rank int
}

// lastRank is above that of any room.
const lastRank = 1 << 30

func (l *layout) copyFrom(other *layout) {
	l.rooms, l.owner, l.roomless = append(l.rooms[:0], other.rooms...), append(l.owner[:0], other.owner...), other.roomless
}

// assign gives a cell to a room, or to none.
func (l *layout) assign(cell logic.Cell, index int) {
	*l.sizeOf(l.owner[cell])--
	*l.sizeOf(index)++
	l.owner[cell] = index
}

func (l *layout) sizeOf(index int) *int {
	if index == none {
		return &l.roomless
	}
	return &l.rooms[index].size
}

func (l *layout) isBare(index int) bool { return index != none && l.rooms[index].size == 4 }

// faults is 0 for a layout that is fit to print.
func (l *layout) faults() int {
	bare := 0
	for index := range l.rooms {
		if l.isBare(index) {
			bare++
		}
	}
	return roomlessFaults*l.roomless + max(bare-max(len(l.rooms)*barePercent/100, 1), 0)
}

// admits reports whether a room can take a cell without giving its tetromino a second place:
// one that the rooms of lower rank allow, or without ranks the whole wall.
func (b *builder) admits(index int, cell logic.Cell) bool {
	if b.rooms[index].size == b.MaxRegion {
		return false
	}
	own := square(2, 2)
	for near, bit := range b.window(cell) {
		if b.owner[near] == index {
			own |= bit
		}
	}
	for i := range centred {
		if centred[i].cells&^own != 0 {
			continue
		}
		p := centred[i].on(b.Grid, cell)
		if b.ranked {
			if _, allowed := b.contacts(&p, index, b.rooms[index].rank); allowed {
				return false
			}
		} else if b.serves(&p, index) {
			return false
		}
	}
	return true
}

// spread offers the waiting cells, and the roomless ones that they lead to, to the rooms beside them.
func (b *builder) spread() {
	b.refusers = logic.Filled(b.refusers, b.Grid.Cells, [4]int{none, none, none, none})
	for len(b.waiting) > 0 {
		cell := construct.Take(&b.Rand, &b.waiting)
		if b.owner[cell] != none {
			continue
		}
		adjacent, refusers := b.Grid.Adjacent[cell], &b.refusers[cell]
		first := b.Rand.IntN(len(adjacent))
		for i := range adjacent {
			side := (first + i) % len(adjacent)
			index := b.owner[adjacent[side]]
			if index != none && !slices.Contains(refusers[:], index) && b.admits(index, cell) {
				b.assign(cell, index)
				b.waiting = append(b.waiting, adjacent...)
				break
			}
			refusers[side] = index
		}
	}
}
