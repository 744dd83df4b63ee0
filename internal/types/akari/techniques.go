package akari

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 4, Techniques: []logic.Technique{{
		Named: logic.Named{Name: "lit cells", Tier: puzzle.Easy,
			Tip: "Draw each bulb's light along its row and column: no other bulb can stand in it."},
		Wake: m.WakeShaded, Apply: m.shine,
	}, m.counts.Counting(logic.Named{Name: "counting", Tier: puzzle.Easy,
		Tip: "A number that has its bulbs takes no more, and one with no cell to spare fills them all."}), {
		Named: logic.Named{Name: "last light", Tier: puzzle.Easy,
			Tip: "When a dark cell can be lit from only one place, put a bulb there."},
		Wake: m.wakeSight, Apply: m.lightFromLast,
	}, {
		Named: logic.Named{Name: "diagonal", Tier: puzzle.Medium,
			Tip: "A bulb at the corner of a number takes two of its sides away, which a 3 can never afford."},
		Wake: m.wakeWithin(1), Apply: m.clearCorners,
	}, {
		Named: logic.Named{Name: "two lights", Tier: puzzle.Medium,
			Tip: "When a dark cell can be lit from only two places, no bulb may shine on both."},
		Wake: m.unlessFull(m.wakeSight), Apply: m.spareSources,
	}, {
		Named: logic.Named{Name: "touching numbers", Tier: puzzle.Medium,
			Tip: "Numbers that touch at a corner share two cells: see how many bulbs one leaves there for the other."},
		Wake: m.wakeWithin(2), Apply: m.compareNumbers,
	}}}
}

type wake = func(logic.Var, *logic.Subjects)

// unlessFull spares a medium technique its look at a full board, where the easy ones see every fault.
func (m *model) unlessFull(w wake) wake {
	return func(v logic.Var, due *logic.Subjects) {
		if !m.Solved() {
			w(v, due)
		}
	}
}

func (m *model) wakeWithin(distance int) wake {
	return m.unlessFull(func(v logic.Var, due *logic.Subjects) { due.AddSquare(m.Grid, m.Place(v), distance) })
}

// wakeSight wakes the cells that have lost a source of light.
func (m *model) wakeSight(v logic.Var, due *logic.Subjects) {
	if v < m.Cells && m.Is(v, empty) {
		for cell := range m.sight(v) {
			due.Add(int(cell))
		}
	}
}

func (m *model) shine(subject int) {
	from := logic.Cell(subject)
	if !m.Is(from, bulb) {
		return
	}
	for cell := range m.sight(from) {
		if cell != from && m.Is(cell, bulb) {
			m.Fail(func() string { return fmt.Sprintf("The bulbs in %s light each other.", m.List(from, cell)) })
		} else if cell != from {
			m.Set(cell, empty)
		}
	}
	m.Conclude(func() string {
		return fmt.Sprintf("The bulb in %v lights %s, so there is no bulb there.", m.At[from], m.List(m.Concluded(logic.Only(empty))...))
	})
}

func (m *model) lightFromLast(subject int) {
	dark := logic.Cell(subject)
	switch sources, count, few := m.sources(dark, 1); {
	case few && count == 0:
		m.Fail(func() string { return fmt.Sprintf("Nothing can light %v.", m.At[dark]) })
	case few:
		m.Set(sources[0], bulb)
		m.Conclude(func() string {
			if sources[0] == dark {
				return fmt.Sprintf("No other cell can light %v, so it has a bulb.", m.At[dark])
			}
			return fmt.Sprintf("Only a bulb in %v can light %v.", m.At[sources[0]], m.At[dark])
		})
	}
}

// sides splits the cells beside one into the two that touch a corner of its ring, and the others.
func (m *model) sides(cell logic.Cell, corner int) (near, far [2]logic.Cell) {
	ring := &m.Ring[cell]
	return [2]logic.Cell{ring[corner-1], ring[(corner+1)%8]}, [2]logic.Cell{ring[(corner+3)%8], ring[(corner+5)%8]}
}

func (m *model) clearCorners(subject int) {
	cell := logic.Cell(subject)
	number, _ := m.number(cell)
	for corner := 1; corner < 8 && number > 0; corner += 2 {
		_, far := m.sides(cell, corner)
		if _, most := m.tally(far[:]...); most < number && m.white(m.Ring[cell][corner]) {
			m.Set(m.Ring[cell][corner], empty)
		}
	}
	m.Conclude(func() string {
		return fmt.Sprintf("A bulb in %s would leave too few cells for %s.", m.emptied(), m.name(cell))
	})
}

// spareSources looks at a cell with one source in its row and one in its column.
// The fourth corner of their rectangle is the only other cell that may see both.
func (m *model) spareSources(subject int) {
	dark := logic.Cell(subject)
	if m.May(dark, bulb) {
		return
	}
	sources, count, _ := m.sources(dark, 2)
	if count < 2 || m.sees(sources[0], sources[1]) {
		return
	}
	if corner := sources[0] + sources[1] - dark; m.white(corner) && m.sees(corner, sources[0]) && m.sees(corner, sources[1]) {
		m.Set(corner, empty)
		m.Conclude(func() string {
			return fmt.Sprintf("Only %v or %v can light %v, and a bulb in %v would shine on both.",
				m.At[sources[0]], m.At[sources[1]], m.At[dark], m.At[corner])
		})
	}
}

// compareNumbers settles a number's far sides, by what a number at its corner leaves in the near ones.
func (m *model) compareNumbers(subject int) {
	cell := logic.Cell(subject)
	number, numbered := m.number(cell)
	for corner := 1; corner < 8 && numbered; corner += 2 {
		other := m.Ring[cell][corner]
		theirs, ok := m.number(other)
		if !ok {
			continue
		}
		shared, far := m.sides(cell, corner)
		_, beyond := m.sides(other, (corner+4)%8)
		fewest, most := m.tally(far[:]...)
		fewestBeyond, mostBeyond := m.tally(beyond[:]...)
		value, bound, bulbs := empty, "at least", theirs-mostBeyond
		if bulbs+fewest < number {
			value, bound, bulbs = bulb, "at most", theirs-fewestBeyond
			if bulbs+most > number {
				continue
			}
		}
		m.fill(value, far[:]...)
		m.Conclude(func() string {
			return fmt.Sprintf("Cells %s hold %s %d of the bulbs of %s. They count for %s too, so %s.",
				m.List(min(shared[0], shared[1]), max(shared[0], shared[1])), bound, bulbs, m.name(other), m.name(cell), m.outcome())
		})
	}
}
