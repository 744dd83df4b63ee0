package fillomino

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

// maxCounted is the most cells that a group may lack for its room to be counted.
const maxCounted = 100

// room is the memory of the techniques that count the cells that a group can get to.
type room struct {
	cells   []logic.Cell
	reached logic.CellSet
	// through holds the exit by which each of the cells was reached, and shares how many each exit led to.
	through, shares []int
	// common holds the cells that every way found so far covers.
	common   []logic.Cell
	watchers watchers
}

// wakeRooms wakes the group that has grown, and those that have lost room.
func (m *model) wakeRooms(v logic.Var, due *logic.Subjects) {
	if m.numbered(v) {
		due.Add(int(m.groupAt(v).first))
	}
	lost := due.Before &^ m.Domain(v)
	for _, subject := range m.room.watchers.of(v) {
		if m.Domain(logic.Cell(subject))&lost != 0 {
			due.Add(subject)
		}
	}
}

// flood returns the cells that a value can spread to from one, past all but the
// barred, as far as there are enough of them. The slice is valid until the next flood.
func (m *model) flood(start logic.Cell, value, enough int, barred ...logic.Cell) []logic.Cell {
	r := &m.room
	r.reached.Reset(m.Cells)
	for _, cell := range barred {
		r.reached.Add(cell)
	}
	r.reached.Add(start)
	cells := r.cells[:0]
	cells = append(cells, start)
	for i := 0; i < len(cells) && len(cells) < enough; i++ {
		for _, next := range m.Adjacent[cells[i]] {
			if m.May(next, value) && !r.reached.Has(next) {
				r.reached.Add(next)
				cells = append(cells, next)
			}
		}
	}
	r.cells = cells
	return cells
}

// roomWithout floods from a group past every cell but one, which may be [logic.Outside].
func (m *model) roomWithout(g *group, avoided logic.Cell, enough int) []logic.Cell {
	if avoided == logic.Outside {
		avoided = g.first
	}
	cells := m.flood(g.first, g.value, enough, avoided)
	cells = cells[:min(len(cells), enough)]
	m.room.watchers.rely(cells...)
	return cells
}

func (m *model) fillRoom(subject int) {
	g := m.unfinished(subject, maxCounted)
	if g == nil {
		return
	}
	m.room.watchers.begin(subject)
	if m.hasSpareCell(g) {
		return
	}
	switch cells := m.roomWithout(g, logic.Outside, g.number+1); {
	case len(cells) < g.number:
		m.failForRoom(g)
	case len(cells) == g.number:
		for _, cell := range cells {
			m.Set(cell, g.value)
		}
		m.Conclude(func() string {
			return fmt.Sprintf("There is just enough room for the block of %s, so it takes %s.", m.name(g), m.List(m.Concluded(logic.Only(g.value))...))
		})
	}
}

// hasSpareCell is a quick test, within two steps of a group, that it has more room than it needs.
func (m *model) hasSpareCell(g *group) bool {
	r, lacks := &m.room, g.lacks()
	cells := r.cells[:0]
	cells = append(cells, g.exits...)
	for i := 0; i < len(g.exits) && len(cells) <= lacks; i++ {
		for _, next := range m.Adjacent[g.exits[i]] {
			if m.May(next, g.value) && m.Open(next) && !slices.Contains(cells, next) {
				cells = append(cells, next)
			}
		}
	}
	r.cells = cells
	if len(cells) <= lacks {
		return false
	}
	r.watchers.rely(cells[:lacks+1]...)
	return true
}

func (m *model) failForRoom(g *group) {
	m.Fail(func() string { return fmt.Sprintf("There is too little room for the block of %s.", m.name(g)) })
}

func (m *model) findNeeded(subject int) {
	g := m.unfinished(subject, maxCounted)
	if g == nil {
		return
	}
	m.room.watchers.begin(subject)
	if m.hasRoomToSpare(g) {
		return
	}
	if !m.claimCommon(g, func(avoided logic.Cell) []logic.Cell {
		if cells := m.roomWithout(g, avoided, g.number); len(cells) == g.number {
			return cells
		}
		return nil
	}) {
		m.failForRoom(g)
	}
	m.Conclude(func() string {
		return fmt.Sprintf("The block of %s has too little room unless it takes %s.", m.name(g), m.List(m.Concluded(logic.Only(g.value))...))
	})
}

// hasRoomToSpare is a quick test that a group needs no one cell. It shares the cells nearby out among the
// exits, and reports whether there are enough without the largest share, which is the most that one cell could bar.
func (m *model) hasRoomToSpare(g *group) bool {
	r := &m.room
	r.reached.Reset(m.Cells)
	for _, cell := range g.cells {
		r.reached.Add(cell)
	}
	cells, through, shares := r.cells[:0], r.through[:0], r.shares[:0]
	for i, exit := range g.exits {
		r.reached.Add(exit)
		cells, through, shares = append(cells, exit), append(through, i), append(shares, 1)
	}
	largest := 1
	for i := 0; i < len(cells) && len(cells)-largest < g.lacks(); i++ {
		exit := through[i]
		if shares[exit] >= g.lacks() { // more could not help
			continue
		}
		for _, next := range m.Adjacent[cells[i]] {
			if m.May(next, g.value) && !r.reached.Has(next) {
				r.reached.Add(next)
				cells, through = append(cells, next), append(through, exit)
				shares[exit]++
			}
		}
		largest = max(largest, shares[exit])
	}
	r.cells, r.through, r.shares = cells, through, shares
	if len(cells)-largest < g.lacks() {
		return false
	}
	r.watchers.rely(cells...)
	return true
}

// claimCommon gives a group the open cells that every way to finish it covers.
// The search returns the cells of a way that avoids one cell, or nil if there is none.
func (m *model) claimCommon(g *group, search func(avoided logic.Cell) []logic.Cell) (possible bool) {
	w := &m.room
	way := search(logic.Outside)
	if way == nil {
		return false
	}
	w.common = slices.DeleteFunc(append(w.common[:0], way...), func(cell logic.Cell) bool { return !m.Open(cell) })
	for len(w.common) > 0 {
		cell := w.common[0]
		w.common, way = slices.Delete(w.common, 0, 1), search(cell)
		if way == nil {
			m.Set(cell, g.value)
			continue
		}
		w.common = slices.DeleteFunc(w.common, func(other logic.Cell) bool { return !slices.Contains(way, other) })
	}
	return true
}
