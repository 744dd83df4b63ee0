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
	reached logic.Marks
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

func (m *model) failForRoom(g *group) {
	m.Fail(func() string { return fmt.Sprintf("There is too little room for the block of %s.", m.name(g)) })
}

func (m *model) findNeeded(subject int) {
	g := m.unfinished(subject, maxCounted)
	if g == nil {
		return
	}
	m.room.watchers.begin(subject)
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
