// Package lits reasons about LITS puzzles and builds them.
//
// A room has a list of placements. Its techniques strike out those that do not
// fit, and settle the cells on which the rest agree.
package lits

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// everyPlacement is the set of all in a batch.
const everyPlacement = ^logic.Values(0)

type model struct {
	technique.Shading
	rooms technique.Rooms
	views []view // by room
	// rank holds each cell's place in its room's list.
	rank  []int
	wall  technique.Connection
	links links

	// Scratch.
	joints    []joints
	coverings []logic.Values
	conflicts []conflict
	partners  []int
}

// view is what is known of a room.
type view struct {
	batches    []batch
	contacts   []contact
	neighbours []int // the rooms that share an edge with it
	// The rest, and the batches' sets of what fits and is allowed, are as of these epochs.
	fitted, checked logic.Epoch
	shaded, open    int
}

// batch is up to 64 of a room's placements, so that a set of them is a word.
type batch struct {
	room, count int
	// covering holds those over each of the room's cells, and lettered those of each shape.
	covering []logic.Values
	lettered [len(letters)]logic.Values
	// fitting holds those that agree with the room's cells. Of these, pooling make a
	// 2x2 block, and allowed neither do that nor touch a finished twin.
	fitting, pooling, allowed logic.Values
	// kept holds those that the technique at work has left.
	kept logic.Values
}

// contact is an edge between a cell of a room and one of another.
type contact struct {
	own, other logic.Cell
	side       logic.Side
}

func newModel(s *logic.Solver) logic.Model {
	m := &model{Shading: technique.NewShading(s)}
	m.wall = technique.Connection{Shading: m.Shading, Value: technique.Shaded, Noun: "shading",
		Least: func() int { return 4 * m.rooms.Count() }}
	return m
}

func (m *model) Load() error {
	m.DeclareCells()
	m.wall.Load()
	m.rooms.Find(m.Grid, m.Puzzle.Borders)
	m.views, m.rank = slices.Grow(m.views[:0], m.rooms.Count())[:m.rooms.Count()], logic.Filled(m.rank, m.Cells, 0)
	for room, cells := range m.rooms.Cells {
		v := &m.views[room]
		*v = view{batches: v.batches[:0], contacts: v.contacts[:0], neighbours: v.neighbours[:0]}
		for i, cell := range cells {
			m.rank[cell] = i
			for side, next := range &m.Beside[cell] {
				if next == logic.Outside || m.rooms.Of[next] == room {
					continue
				}
				v.contacts = append(v.contacts, contact{cell, next, logic.Side(side)})
				if !slices.Contains(v.neighbours, m.rooms.Of[next]) {
					v.neighbours = append(v.neighbours, m.rooms.Of[next])
				}
			}
		}
	}
	m.listPlacements()
	return nil
}

// listPlacements finds those that cross no border, even one that ends inside their room.
func (m *model) listPlacements() {
	m.joints, m.coverings = logic.Filled(m.joints, int(m.Cells)+m.Width, 0), m.coverings[:0]
	var row joints
	for cell := m.Cells - 1; cell >= 0; cell-- {
		// The box from a cell has the row from the next one, and below it the box from the cell beneath.
		row = row << 2 & 0xff
		for bit, next := range m.Beside[cell][logic.Right : logic.Down+1] {
			if next != logic.Outside && m.Puzzle.Borders[cell]&(puzzle.BorderRight<<bit) == 0 {
				row |= 1 << bit
			}
		}
		box := m.joints[int(cell)+m.Width]<<8 | row
		m.joints[cell] = box
		for i := range shapes {
			if shapes[i].joints&^box == 0 {
				m.add(place(m.Grid, &shapes[i], m.At[cell].Row, m.At[cell].Col))
			}
		}
	}
}

func (m *model) add(p placement) {
	room := m.rooms.Of[p.covers[0]]
	v := &m.views[room]
	if len(v.batches) == 0 || v.batches[len(v.batches)-1].count == logic.MaxValues {
		first := len(m.coverings)
		m.coverings = append(m.coverings, make([]logic.Values, len(m.rooms.Cells[room]))...)
		v.batches = append(v.batches, batch{room: room, covering: m.coverings[first:]})
	}
	b := &v.batches[len(v.batches)-1]
	for _, cell := range &p.covers {
		b.covering[m.rank[cell]] |= logic.Only(b.count)
	}
	b.lettered[p.letter] |= logic.Only(b.count)
	b.count++
}

// Reveal has nothing to do: the borders are the only clues.
func (*model) Reveal(int) {}

// fitted returns a room's view, with its counts of cells and the placements that fit.
func (m *model) fitted(room int) *view {
	v := &m.views[room]
	if v.fitted == m.Epoch() {
		return v
	}
	v.fitted = m.Epoch()
	for i := range v.batches {
		b := &v.batches[i]
		fitting, shaded, open := logic.Below(b.count), 0, 0
		for rank, cell := range m.rooms.Cells[room] {
			switch m.Domain(cell) {
			case logic.Only(technique.Shaded):
				fitting, shaded = fitting&b.covering[rank], shaded+1
			case logic.Only(technique.Unshaded):
				fitting &^= b.covering[rank]
			default:
				open++
			}
		}
		b.fitting, v.shaded, v.open = fitting, shaded, open
	}
	return v
}

// finished reports whether a room has its four shaded cells.
func (m *model) finished(room int) bool { return m.fitted(room).shaded == 4 }

// letter returns the shape of the first placement in some sets, or none.
func (v *view) letter(set func(*batch) logic.Values) int {
	for i := range v.batches {
		for letter, lettered := range &v.batches[i].lettered {
			if lettered&set(&v.batches[i]) != 0 {
				return letter
			}
		}
	}
	return none
}

func fitting(b *batch) logic.Values { return b.fitting }
func allowed(b *batch) logic.Values { return b.allowed }
func kept(b *batch) logic.Values    { return b.kept }

// checked returns a room's whole view.
func (m *model) checked(room int) *view {
	v := m.fitted(room)
	if v.checked == m.Epoch() {
		return v
	}
	v.checked = m.Epoch()
	for i := range v.batches {
		b := &v.batches[i]
		var pooling, twinned logic.Values
		for _, c := range v.contacts {
			if m.Is(c.other, technique.Shaded) && b.fitting&b.covering[m.rank[c.own]] != 0 {
				pools := m.pools(b, c, none)
				pooling, twinned = pooling|pools[0]|pools[1], twinned|m.twins(b, c)
			}
		}
		b.pooling, b.allowed = b.fitting&pooling, b.fitting&^pooling&^twinned
	}
	return v
}

// twins returns the placements that touch a finished tetromino of their shape at a contact.
func (m *model) twins(b *batch, c contact) logic.Values {
	if v := m.fitted(m.rooms.Of[c.other]); v.shaded == 4 && m.Is(c.other, technique.Shaded) {
		if letter := v.letter(fitting); letter != none {
			return b.covering[m.rank[c.own]] & b.lettered[letter]
		}
	}
	return 0
}

// pools returns, for the 2x2 block on each hand of a contact, the placements
// that complete it if its far cell is shaded, and so are those of a partner room.
func (m *model) pools(b *batch, c contact, partner int) (sets [2]logic.Values) {
	shading := func(cell logic.Cell) logic.Values {
		switch room := m.rooms.Of[cell]; {
		case room == b.room:
			return b.covering[m.rank[cell]]
		case room == partner || m.Is(cell, technique.Shaded):
			return everyPlacement
		}
		return 0
	}
	for hand := range sets {
		across := c.side&1 ^ 1 + 2*logic.Side(hand) // the same from both sides of the edge
		if near := m.Beside[c.own][across]; near != logic.Outside {
			sets[hand] = b.covering[m.rank[c.own]] & shading(near) & shading(m.Beside[c.other][across])
		}
	}
	return sets
}
