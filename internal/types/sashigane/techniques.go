package sashigane

import (
	"fmt"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

func (m *model) Method() logic.Method {
	lastRole := logic.Named{Name: "only way to cover", Tier: puzzle.Easy,
		Tip: "Every cell is in some L: look for one that can reach a bend in just one direction, or must be a bend itself."}
	return logic.Method{Rounds: 3, Marks: m.marks, Supposable: func() (first, end logic.Var) { return m.Cells, 2 * m.Cells }, Techniques: []logic.Technique{{
		Named: logic.Named{Name: "joining the bend", Tier: puzzle.Easy,
			Tip: "An arm that has reached a bend is part of that bend's L."},
		Obvious: true, Wake: m.wakeSettled, Apply: m.join,
	}, {
		Named: logic.Named{Name: "following an arm", Tier: puzzle.Easy,
			Tip: "An arm runs straight to its bend: on through a cell that cannot be one, and no further than there is room."},
		Wake: m.wakeArms, Apply: m.followArm,
	}, {
		Named: logic.Named{Name: "two arms", Tier: puzzle.Easy,
			Tip: "A bend has one arm in its row and one in its column, so if one side is blocked the arm takes the other."},
		Wake: m.wakeBends, Apply: m.findArms,
	}, {
		Named: lastRole, SummedUp: true, Wake: m.wakeOpen, Apply: m.narrowRoles,
	}, {
		Named: logic.Named{Name: "only fit", Tier: puzzle.Easy,
			Tip: "Count the room on each side of a number: there may be just one L of its size."},
		Wake: m.wakeNumbers, Apply: func(cell int) { m.fitNumber(logic.Cell(cell), false) },
	}, {
		Named: lastRole, Wake: m.wakeOpen, Apply: m.setLastRole,
	}, {
		Named: logic.Named{Name: "common cells", Tier: puzzle.Medium,
			Tip: "If one arm of a number can only be short, the other must be long: mark the cells that every L of its size covers."},
		Wake: m.wakeNumbers, Apply: func(cell int) { m.fitNumber(logic.Cell(cell), true) },
	}, {
		Named: logic.Named{Name: "stranded cell", Tier: puzzle.Medium,
			Tip: "In a tight corner, do not let an L shut in the cell beside it: that cell needs an L too."},
		Wake: m.wakeBlocks, Apply: m.coverBlock,
	}}}
}

func (m *model) wakeSettled(v logic.Var, due *logic.Subjects) {
	if v < 2*m.Cells && !m.Open(v) {
		due.Add(int(m.Place(v)))
	}
}

// wakeArms wakes the arms that lead into a cell, or into the one before it.
func (m *model) wakeArms(v logic.Var, due *logic.Subjects) {
	if v < m.Cells {
		return
	}
	cell := m.Place(v)
	if !m.roles(cell).Several() {
		due.Add(int(cell))
	}
	for side, next := range m.Beside[cell] {
		if roles := m.roles(next); roles == logic.Only(side^2) {
			due.Add(int(next))
		} else if roles.Has(side^2) && m.roles(m.Beside[next][side]) == logic.Only(side^2) {
			due.Add(int(m.Beside[next][side]))
		}
	}
}

func (m *model) wakeBends(v logic.Var, due *logic.Subjects) {
	if v < m.Cells {
		return
	}
	cell := m.Place(v)
	if m.roles(cell) == asBend {
		due.Add(int(cell))
	}
	for _, next := range m.Adjacent[cell] {
		if m.roles(next) == asBend {
			due.Add(int(next))
		}
	}
}

// wakeOpen wakes the cells for which [model.fitting] may have changed.
func (m *model) wakeOpen(v logic.Var, due *logic.Subjects) {
	if v < m.Cells {
		return
	}
	cell := m.Place(v)
	for _, next := range m.Adjacent[cell] {
		due.Add(int(next))
	}
	if roles := m.roles(cell); roles.Several() {
		due.Add(int(cell))
	} else if roles != asBend {
		due.AddCells(m.Beside[m.Beside[cell][roles.First()]][roles.First()])
	}
}

// join settles the arm through a cell, or each arm of a bend, as far as it is known.
func (m *model) join(subject int) {
	cell := logic.Cell(subject)
	if !m.Open(cell) && m.roles(cell) != m.Domain(cell) { // a person has filled it in
		m.Set(m.Cells+cell, m.Value(cell))
		m.Conclude(func() string { return m.Describe(cell, m.Domain(cell), true) + "." })
		return
	}
	roles := m.roles(cell)
	if roles.Several() {
		return
	}
	corner := cell
	if roles != asBend {
		corner = m.bendAhead(cell, roles.First())
		if corner == logic.Outside {
			return
		}
	}
	m.Set(corner, bend)
	m.Conclude(func() string { return fmt.Sprintf("So %v can only be a bend.", m.At[corner]) })
	for side, next := range m.Beside[corner] {
		end := corner
		for ; m.roles(next) == logic.Only(side^2); next = m.Beside[next][side] {
			m.Set(next, side^2)
			end = next
		}
		m.Conclude(func() string {
			return fmt.Sprintf("The %s points at the %s, whose L takes %s.", m.name(end), m.name(corner), m.List(m.Concluded(anyRole)...))
		})
	}
}

func (m *model) followArm(subject int) {
	cell := logic.Cell(subject)
	roles := m.roles(cell)
	if roles.Several() || roles == asBend {
		return
	}
	side := roles.First()
	next := m.Beside[cell][side]
	if !m.enterable(next, side) {
		m.Fail(func() string { return fmt.Sprintf("The %s cannot reach a bend.", m.name(cell)) })
		return
	}
	if !m.roles(next).Several() {
		return
	}
	last := cell // that the arm must run through
	for ; !m.roles(next).Has(bend) && m.roles(next).Several() && m.runsThrough(next, side); next = m.Beside[next][side] {
		last = next
	}
	stops := m.roles(next).Several() && !m.runsThrough(next, side)
	joins := stops || m.bendAhead(last, side) != logic.Outside
	for at := last; at != cell; at = m.Beside[at][side^2] {
		m.Set(m.Cells+at, side)
		if joins {
			m.Set(at, side)
		}
	}
	if stops {
		m.setRole(next, bend)
		m.Set(cell, side)
	}
	m.Conclude(func() string {
		switch {
		case last == cell:
			return fmt.Sprintf("The %s can go no further %s than %v, which is its bend.", m.name(cell), directions[side], m.At[next])
		case stops:
			return fmt.Sprintf("The %s can bend nowhere but at %v.", m.name(cell), m.At[next])
		}
		return fmt.Sprintf("The %s cannot bend before %v, so it runs on through %v.", m.name(cell), m.At[next], m.At[last])
	})
}

func (m *model) runsThrough(cell logic.Cell, side int) bool {
	return m.roles(cell).Has(side) && m.enterable(m.Beside[cell][side], side)
}

func (m *model) findArms(subject int) {
	cell := logic.Cell(subject)
	for side := 0; side < 2 && m.roles(cell) == asBend; side++ {
		a, b, role := m.Beside[cell][side], m.Beside[cell][side^2], side^2
		switch {
		case m.roles(a) == logic.Only(side^2) && m.roles(b) == logic.Only(side):
			m.Fail(func() string { return fmt.Sprintf("The %s has two arms in its %s.", m.name(cell), axes[side]) })
			return
		case !m.roles(a).Has(side^2) && !m.roles(b).Has(side):
			m.Fail(func() string {
				return fmt.Sprintf("The %s has no room for an arm in its %s.", m.name(cell), axes[side])
			})
			return
		case !m.roles(a).Has(side ^ 2):
			a, role = b, side
		case m.roles(b).Has(side):
			continue
		}
		m.setRole(a, role)
		m.Conclude(func() string {
			return fmt.Sprintf("The %s needs an arm in its %s, and only %v is free for it.", m.name(cell), axes[side], m.At[a])
		})
	}
}

// fitting returns the roles of a cell that its neighbours leave room for.
func (m *model) fitting(cell logic.Cell) logic.Values {
	var fits, may, must logic.Values // the last two hold the sides from which a neighbour leads in
	beside := &m.Beside[cell]
	for side, next := range beside {
		roles := m.roles(next)
		if roles.Has(side ^ 2) {
			may |= logic.Only(side)
			if !roles.Several() {
				must |= logic.Only(side)
			}
		}
		// Two arms cannot meet head on.
		if m.enterable(next, side) && m.roles(m.Beside[next][side]) != logic.Only(side^2) {
			fits |= logic.Only(side)
		}
	}
	for side := range must.All() {
		fits &= logic.Only(side ^ 2)
	}
	if may&0b0101 != 0 && may&0b1010 != 0 && must&(must>>2) == 0 {
		fits |= asBend
	}
	return fits & m.roles(cell)
}

func (m *model) narrowRoles(subject int) {
	cell := logic.Cell(subject)
	if !m.roles(cell).Several() {
		return
	}
	if fits := m.fitting(cell); fits.Several() {
		m.Exclude(m.Cells+cell, ^fits)
		m.Conclude(func() string { return m.whyNarrowed(cell, fits) })
	}
}

// whyNarrowed gives the reasons of [model.fitting] for leaving a cell just some roles.
func (m *model) whyNarrowed(cell logic.Cell, fits logic.Values) string {
	for side, next := range m.Beside[cell] {
		if m.roles(next) == logic.Only(side^2) {
			m.Cite(m.Cells + next)
			return fmt.Sprintf("The %s runs into %v, so %s.", m.name(next), m.At[cell], m.Describe(cell, fits, true))
		}
	}
	var parts []string
	lost := m.roles(cell) &^ fits
	if lost.Has(bend) {
		axis := 0
		if m.roles(m.Beside[cell][logic.Up]).Has(int(logic.Down)) || m.roles(m.Beside[cell][logic.Down]).Has(int(logic.Up)) {
			axis = 1
		}
		parts = append(parts, fmt.Sprintf("A bend in %v would have no room for an arm in its %s.", m.At[cell], axes[axis]))
	}
	if sides := lost &^ asBend; sides != 0 {
		parts = append(parts, fmt.Sprintf("An arm through %v could reach no bend %s.", m.At[cell], wordSides(sides)))
	}
	return strings.Join(parts, " ")
}

func (m *model) setLastRole(subject int) {
	cell := logic.Cell(subject)
	if !m.roles(cell).Several() {
		return
	}
	switch fits := m.fitting(cell); {
	case fits == 0:
		m.Fail(func() string { return fmt.Sprintf("No L can cover %v.", m.At[cell]) })
	case fits == asBend:
		m.setRole(cell, bend)
		m.Conclude(func() string {
			return fmt.Sprintf("An arm through %v could reach no bend, so it is a bend itself.", m.At[cell])
		})
	case !fits.Several():
		m.setRole(cell, fits.First())
		m.Conclude(func() string {
			if corner := m.bendAhead(cell, fits.First()); corner != logic.Outside {
				return fmt.Sprintf("Only the L of the %s can cover %v.", m.name(corner), m.At[cell])
			}
			return fmt.Sprintf("The only way to cover %v is an arm with its bend %s.", m.At[cell], wordSides(fits))
		})
	}
}
