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

type model struct {
	technique.Shading
	rooms      technique.Rooms
	placements [][]placement // by room
	neighbours [][]int       // the rooms that share an edge with each
	views      []view
	wall       technique.Connection
	links      links

	// Scratch.
	joints   []joints
	uses     []int
	kept     []option
	partners []int
}

// view is what is known of a room at one epoch.
type view struct {
	counted, fitted, checked logic.Epoch
	shaded, open             int
	// fitting holds the placements that agree with the room's cells, and allowed
	// those of them that neither make a pool nor touch a finished twin.
	fitting, allowed []option
	pools            bool
	twins            []logic.Cell
}

// option is a placement, with the cells round it that are shaded and that may be.
type option struct {
	*placement
	shaded, possible frame
}

func newModel(s *logic.Solver) logic.Model {
	m := &model{Shading: technique.NewShading(s)}
	m.wall = technique.Connection{Shading: m.Shading, Value: technique.Shaded, Noun: "shading",
		Least: func() int { return 4 * m.rooms.Count() }}
	return m
}

// Load lists the placements that cross no border, even one that ends inside their room.
func (m *model) Load() error {
	m.DeclareCells()
	m.rooms.Find(m.Grid, m.Puzzle.Borders)
	m.placements, m.neighbours = emptied(m.placements, m.rooms.Count()), emptied(m.neighbours, m.rooms.Count())
	for len(m.views) < m.rooms.Count() {
		m.views = append(m.views, view{})
	}
	m.joints, m.uses = logic.Filled(m.joints, int(m.Cells)+m.Width, 0), logic.Filled(m.uses, m.Cells, 0)
	var row joints
	for cell := m.Cells - 1; cell >= 0; cell-- {
		row = row << 2 & 0xff
		for bit, next := range m.Beside[cell][logic.Right : logic.Down+1] {
			switch room := m.rooms.Of[cell]; {
			case next == logic.Outside:
			case m.Puzzle.Borders[cell]&(puzzle.BorderRight<<bit) == 0:
				row |= 1 << bit
			case m.rooms.Of[next] != room && !slices.Contains(m.neighbours[room], m.rooms.Of[next]):
				other := m.rooms.Of[next]
				m.neighbours[room], m.neighbours[other] = append(m.neighbours[room], other), append(m.neighbours[other], room)
			}
		}
		box := m.joints[int(cell)+m.Width]<<8 | row
		m.joints[cell] = box
		for i := range shapes {
			if s := &shapes[i]; s.joints&^box == 0 {
				p := place(m.Grid, s, m.At[cell].Row, m.At[cell].Col)
				list := &m.placements[m.rooms.Of[p.covers[0]]]
				*list = append(*list, p)
			}
		}
	}
	return nil
}

// Reveal has nothing to do: the borders are the only clues.
func (*model) Reveal(int) {}

// counted returns a room's view, with its counts of cells.
func (m *model) counted(room int) *view {
	v := &m.views[room]
	if v.counted != m.Epoch() {
		shaded, open := 0, 0
		for _, cell := range m.rooms.Cells[room] {
			domain := int(m.Domain(cell)) // bit 0 if it may be unshaded, bit 1 if it may be shaded
			shaded, open = shaded+1-domain&1, open+domain&(domain>>1)
		}
		v.counted, v.shaded, v.open = m.Epoch(), shaded, open
	}
	return v
}

// finished reports whether a room has its four shaded cells.
func (m *model) finished(room int) bool { return m.counted(room).shaded == 4 }

// fitted returns a room's view, with the fitting placements too.
func (m *model) fitted(room int) *view {
	v := m.counted(room)
	if v.fitted != m.Epoch() {
		v.fitted, v.fitting = m.Epoch(), v.fitting[:0]
		list := m.placements[room]
		for i := range list {
			p := &list[i]
			a, b, c, d := m.Domain(p.covers[0]), m.Domain(p.covers[1]), m.Domain(p.covers[2]), m.Domain(p.covers[3])
			// It covers no unshaded cell, and so many open ones that the rest are all the shaded.
			if (a & b & c & d).Has(technique.Shaded) && int(a&1+b&1+c&1+d&1) == 4-v.shaded {
				v.fitting = append(v.fitting, option{placement: p})
			}
		}
	}
	return v
}

// checked returns a room's whole view.
func (m *model) checked(room int) *view {
	v := m.fitted(room)
	if v.checked == m.Epoch() {
		return v
	}
	v.checked, v.allowed, v.pools, v.twins = m.Epoch(), v.allowed[:0], false, v.twins[:0]
	for _, o := range v.fitting {
		for i := range o.rim {
			at := &o.rim[i]
			if cell := m.CellAt(o.top+at.row, o.left+at.col); cell != logic.Outside {
				domain := frame(m.Domain(cell)) // masks from its two bits, since branches here mispredict
				o.possible, o.shaded = o.possible|at.square&-(domain>>1), o.shaded|at.square&(domain&1-1)
			}
		}
		if (o.body | o.shaded).hasPool() {
			v.pools = true
		} else if twin := m.twinOf(o); twin != logic.Outside {
			v.twins = append(v.twins, twin)
		} else {
			v.allowed = append(v.allowed, o)
		}
	}
	return v
}

// twinOf returns a cell where an option touches a finished tetromino of its shape, or [logic.Outside].
func (m *model) twinOf(o option) logic.Cell {
	for touched := o.shaded & o.beside; touched != 0; touched &= touched - 1 {
		cell := o.cellAt(m.Grid, touched)
		if room := m.rooms.Of[cell]; m.finished(room) {
			if finished := m.fitted(room).fitting; len(finished) > 0 && finished[0].letter == o.letter {
				return cell
			}
		}
	}
	return logic.Outside
}
