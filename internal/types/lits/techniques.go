package lits

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 4, Techniques: []logic.Technique{{
		Named: logic.Named{Name: "fitting shapes", Tier: puzzle.Easy,
			Tip: "Try each tetromino in a room: a cell that all of them cover is shaded, and one that none covers is not."},
		Subjects: m.rooms.Count, Apply: m.fitShapes,
		Wake: func(cell logic.Var, due *logic.Subjects) { due.Add(m.rooms.Of[cell]) },
	}, m.NoPool(), {
		Named: logic.Named{Name: "clashing shapes", Tier: puzzle.Easy,
			Tip: "A tetromino cannot lie where it would complete a 2×2 block, or touch a finished one of its own shape."},
		Subjects: m.rooms.Count, Apply: m.avoidClashes,
		Wake: func(cell logic.Var, due *logic.Subjects) { m.around(cell, due.Add) },
	}, m.wall.WayOut(), {
		Named: logic.Named{Name: "neighbouring rooms", Tier: puzzle.Medium,
			Tip: "A tetromino cannot lie where it would clash with every one that the room next door can hold."},
		Subjects: m.rooms.Count, Wake: m.wakeNextDoor, Apply: m.suitNeighbours,
	}, m.wall.Bottleneck(), {
		Named: logic.Named{Name: "joining up", Tier: puzzle.Medium,
			Tip: "A tetromino must touch another, and must reach any rooms that have no other way to the rest."},
		Apply: func(int) { m.joinUp() },
	}}}
}

// around visits a cell's room, and the unfinished ones whose allowed placements it can change.
func (m *model) around(cell logic.Cell, visit func(room int)) {
	room := m.rooms.Of[cell]
	if visit(room); !m.Is(cell, technique.Shaded) {
		return
	}
	for _, next := range &m.Ring[cell] {
		if next != logic.Outside && m.rooms.Of[next] != room && !m.finished(m.rooms.Of[next]) {
			visit(m.rooms.Of[next])
		}
	}
	if m.finished(room) {
		for _, other := range m.neighbours[room] {
			if !m.finished(other) {
				visit(other)
			}
		}
	}
}

// wakeNextDoor wakes the rooms round a cell, and their neighbours.
func (m *model) wakeNextDoor(cell logic.Var, due *logic.Subjects) {
	m.around(cell, func(room int) {
		due.Add(room)
		for _, other := range m.neighbours[room] {
			due.Add(other)
		}
	})
}

func (m *model) name(room int) string { return "the room at " + m.At[m.rooms.Cells[room][0]].String() }

// agree settles the cells on which some options agree. The proviso says which were left out.
func (m *model) agree(room int, options []option, proviso func() string) {
	if len(options) == 0 {
		m.Fail(func() string { return fmt.Sprintf("No tetromino fits %s%s.", m.name(room), proviso()) })
		return
	}
	for _, o := range options {
		for _, cell := range &o.covers {
			m.uses[cell]++
		}
	}
	for _, cell := range m.rooms.Cells[room] {
		switch m.uses[cell] {
		case 0:
			m.Set(cell, technique.Unshaded)
		case len(options):
			m.Set(cell, technique.Shaded)
		}
		m.uses[cell] = 0
	}
	m.Conclude(func() string {
		switch {
		case m.finished(room):
			return fmt.Sprintf("The tetromino in %s is finished, which %s.", m.name(room), m.Outcome())
		case len(options) == 1:
			return fmt.Sprintf("The only tetromino that fits %s%s is the %c that %s.", m.name(room), proviso(), options[0].letter, m.Outcome())
		}
		return fmt.Sprintf("Every tetromino that fits %s%s %s.", m.name(room), proviso(), m.Outcome())
	})
}

func (m *model) fitShapes(room int) {
	m.agree(room, m.fitted(room).fitting, func() string { return "" })
}

func (m *model) avoidClashes(room int) {
	if v := m.checked(room); len(v.allowed) < len(v.fitting) {
		m.agree(room, v.allowed, func() string { return m.clashes(v) })
	}
}

// clashes words what has struck out some of a room's fitting placements.
func (m *model) clashes(v *view) string {
	var faults []string
	if v.pools {
		faults = append(faults, "completing a 2×2 block")
	}
	var twins []string
	for i, cell := range v.twins {
		room := m.rooms.Of[cell]
		if !slices.ContainsFunc(v.twins[:i], func(earlier logic.Cell) bool { return m.rooms.Of[earlier] == room }) {
			twins = append(twins, fmt.Sprintf("the %c at %v", m.fitted(room).fitting[0].letter, m.At[cell]))
		}
	}
	if len(twins) > 0 {
		faults = append(faults, "touching a twin ("+logic.Join(twins, "or")+")")
	}
	if len(faults) == 0 {
		return ""
	}
	return " without " + logic.Join(faults, "or")
}

func (m *model) suitNeighbours(room int) {
	if m.finished(room) {
		return // the neighbours' own looks find any clash
	}
	v := m.checked(room)
	m.kept, m.partners = append(m.kept[:0], v.allowed...), m.partners[:0]
	for _, other := range m.neighbours[room] {
		if m.finished(other) {
			continue
		}
		theirs, before := m.checked(other).allowed, len(m.kept)
		m.kept = slices.DeleteFunc(m.kept, func(o option) bool {
			return !slices.ContainsFunc(theirs, func(t option) bool { return o.suits(t.placement, o.shaded) })
		})
		if len(m.kept) < before {
			m.partners = append(m.partners, other)
		}
	}
	if len(m.kept) < len(v.allowed) {
		m.agree(room, m.kept, func() string {
			var names []string
			for _, other := range m.partners {
				names = append(names, m.name(other))
			}
			return ", with no 2×2 block or twin, and leaves a tetromino for " + logic.Join(names, "and") + ","
		})
	}
}

func (m *model) joinUp() {
	m.links.reset(m.rooms.Count())
	for cell := range m.Cells {
		if !m.May(cell, technique.Shaded) {
			continue
		}
		for _, next := range m.Beside[cell][logic.Right : logic.Down+1] {
			if m.MayHave(next, technique.Shaded) && m.rooms.Of[next] != m.rooms.Of[cell] {
				m.links.add(m.rooms.Of[cell], m.rooms.Of[next])
			}
		}
	}
	if !m.links.search() {
		apart := slices.IndexFunc(m.links.visits, func(v visit) bool { return v.found == 0 })
		m.Fail(func() string { return fmt.Sprintf("No shading can join %s to %s.", m.name(apart), m.name(0)) })
		return
	}
	for room := range m.rooms.Count() {
		if m.counted(room).open > 0 {
			m.reachSides(room)
		}
	}
}

// reachSides keeps the placements that can touch the rooms on every side of theirs.
func (m *model) reachSides(room int) {
	v, all, missed := m.checked(room), m.links.visits[room].all, sides(0)
	m.kept = m.kept[:0]
	for _, o := range v.allowed {
		left := all
		for touched := o.possible & o.beside; touched != 0 && left != 0; touched &= touched - 1 {
			if other := m.rooms.Of[o.cellAt(m.Grid, touched)]; other != room {
				left &^= m.links.sideOf(room, other)
			}
		}
		if missed |= left; left == 0 {
			m.kept = append(m.kept, o)
		}
	}
	if missed == 0 {
		return
	}
	m.agree(room, m.kept, func() string {
		if !all.several() {
			return m.clashes(v) + " and can touch another room's"
		}
		var names []string
		for _, other := range m.links.touching[room] {
			if side := m.links.sideOf(room, other); missed&side != 0 {
				names, missed = append(names, m.name(other)), missed&^side
			}
		}
		return m.clashes(v) + " and keeps " + logic.Join(names, "and") + " joined to the rest"
	})
}
