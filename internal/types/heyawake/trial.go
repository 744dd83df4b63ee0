package heyawake

import (
	"fmt"
	"math/bits"

	"github.com/gridproof/gridproof/internal/logic"
)

// The most open cells in a room for "tight room", and for "trying the room".
const tightRoomOpen, thoroughOpen = 9, 20

// cellSet is a set of the open cells of the room on trial.
type cellSet uint32

// trial goes through the ways to shade a room.
type trial struct {
	*model
	// thorough is set if ways that cut, or leave too long a run, are dropped.
	thorough bool
	open     []logic.Cell
	// bit holds each cell's place in a set, or 0 if it is not on trial.
	bit     []cellSet
	beside  [thoroughOpen]cellSet
	all     cellSet
	current cellSet
	// everShaded and everUnshaded sum up the ways that have been found.
	everShaded, everUnshaded cellSet
	// parent joins chains in trees, and joined lists the roots that have been given one.
	parent, joined []logic.Cell
}

func (t *trial) load(m *model) {
	t.model, t.bit, t.parent = m, logic.Filled(t.bit, m.Cells, 0), logic.Filled(t.parent, m.Cells+1, logic.Outside)
}

// leaves reports whether the way in hand leaves an open cell unshaded.
func (t *trial) leaves(cell logic.Cell) bool { return t.bit[cell]&^t.current != 0 }

// try settles the cells of a numbered room that are the same in every way to shade it.
func (t *trial) try(first logic.Cell, thorough bool) {
	wanted, open := t.tally(first)
	if wanted <= 0 || open > thoroughOpen || !thorough && (open > tightRoomOpen || wanted == 1) {
		return
	}
	t.thorough, t.open, t.all, t.everShaded, t.everUnshaded = thorough, t.open[:0], 1<<open-1, 0, 0
	for _, cell := range t.rooms[first] {
		if t.Open(cell) {
			t.bit[cell], t.open = 1<<len(t.open), append(t.open, cell)
		}
	}
	for i, cell := range t.open {
		t.beside[i] = 0
		for _, next := range t.Adjacent[cell] {
			t.beside[i] |= t.bit[next]
		}
	}
	t.shade(0, t.all, wanted)
	for _, cell := range t.open {
		if bit := t.bit[cell]; t.everShaded != 0 && t.everShaded&t.everUnshaded&bit == 0 {
			t.Set(cell, bits.OnesCount32(uint32(t.everShaded&bit)))
		}
		t.bit[cell] = 0
	}
	way := func() string {
		if thorough {
			return fmt.Sprintf("way to shade %s, without cutting the unshaded cells in two or letting a run of them cross two borders", t.name(first))
		}
		return fmt.Sprintf("way to keep the shaded cells apart in %s", t.name(first))
	}
	if t.everShaded == 0 {
		t.Fail(func() string { return fmt.Sprintf("There is no %s.", way()) })
		return
	}
	t.Conclude(func() string {
		which, comma := "Every", ""
		if t.everShaded&t.everUnshaded == 0 {
			which = "The only"
		}
		if thorough {
			comma = ","
		}
		return fmt.Sprintf("%s %s%s %s.", which, way(), comma, t.Outcome())
	})
}

// shade adds so many of some free cells to those chosen, in every way that could show anything new.
func (t *trial) shade(chosen, free cellSet, wanted int) {
	if wanted == 0 {
		t.current = chosen
		if !t.thorough || !t.leavesLongRun() {
			t.everShaded, t.everUnshaded = t.everShaded|chosen, t.everUnshaded|t.all&^chosen
		}
		return
	}
	for ; bits.OnesCount32(uint32(free)) >= wanted; free &= free - 1 {
		if (chosen|free)&^t.everShaded == 0 && t.all&^chosen&^t.everUnshaded == 0 {
			return
		}
		i, before := bits.TrailingZeros32(uint32(free)), len(t.joined)
		if !t.thorough || t.join(t.open[i], chosen) {
			t.shade(chosen|1<<i, free&(free-1)&^t.beside[i], wanted-1)
		}
		for _, root := range t.joined[before:] {
			t.parent[root] = logic.Outside
		}
		t.joined = t.joined[:before]
	}
}

// join links a cell to the chains that it touches, and reports false if that makes a cut.
func (t *trial) join(cell logic.Cell, chosen cellSet) bool {
	ids := t.chains.Contacts(cell, make([]logic.Cell, 0, 4))
	for corner := 1; corner < 8; corner += 2 {
		if next := t.Ring[cell][corner]; next != logic.Outside && t.bit[next]&chosen != 0 {
			ids = append(ids, next)
		}
	}
	for _, root := range ids {
		for t.parent[root] != logic.Outside {
			root = t.parent[root]
		}
		if root == cell {
			return false
		}
		t.parent[root], t.joined = cell, append(t.joined, root)
	}
	return true
}

// leavesLongRun checks the way in hand, unless it would add nothing to those found.
func (t *trial) leavesLongRun() bool {
	if t.current&^t.everShaded == 0 && t.all&^t.current&^t.everUnshaded == 0 {
		return false
	}
	for _, cell := range t.open {
		if !t.leaves(cell) {
			continue
		}
		for _, axis := range axes {
			_, before := t.stretch(cell, axis, 2)
			if _, after := t.stretch(cell, axis.Opposite(), 2-before); before+after == 2 {
				return true
			}
		}
	}
	return false
}
