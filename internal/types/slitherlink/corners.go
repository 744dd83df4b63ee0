package slitherlink

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
)

var cornerNames = [4]string{"top left", "top right", "bottom right", "bottom left"}

var tallyNames = [8]string{
	neither: "no other line", either: "just one line", both: "two lines",
	either | both: "at least one line", neither | both: "two lines or none",
}

// scope is how much a look at a number takes in of what meets its corners.
type scope int

const (
	// closedCorners are those whose two other sides are gaps.
	closedCorners scope = iota
	allCorners
	// diagonals adds the number across each corner, and those beyond it if it is a 2.
	diagonals
)

// diagonal returns the cell across a corner.
func (m *model) diagonal(cell logic.Cell, corner int) logic.Cell { return m.Ring[cell][(2*corner+7)&7] }

// touching yields to the cells at both ends of a side, or to that of a new number.
func (m *model) touching(v logic.Var, visit func(logic.Cell)) {
	switch {
	case v > m.beyond:
		visit(m.Place(v))
	case v >= m.Cells:
		cell, side := m.edges[v].cells[0], int(m.edges[v].side)
		visit(cell)
		for i := 2*side + 6; i <= 2*side+10; i++ {
			if next := m.Ring[cell][i&7]; next != logic.Outside {
				visit(next)
			}
		}
	}
}

func (m *model) wakeTouching(v logic.Var, due *logic.Subjects) {
	m.touching(v, func(cell logic.Cell) { due.Add(int(cell)) })
}

func (m *model) wakeCornered(v logic.Var, due *logic.Subjects) { m.wakeTouching(v, due) }

func (m *model) wakeDiagonals(v logic.Var, due *logic.Subjects) {
	m.touching(v, func(cell logic.Cell) {
		due.Add(int(cell))
		if _, printed := m.number(cell); !printed {
			return
		}
		for corner := range 4 {
			for next := m.diagonal(cell, corner); next != logic.Outside; next = m.diagonal(next, corner) {
				if due.Add(int(next)); m.clues.At(next) != 2 {
					break
				}
			}
		}
	})
}

// meeting returns the tally of the lines that meet a cell's corner from beyond it.
func (m *model) meeting(cell logic.Cell, corner int, within scope) tally {
	spokes := &m.spokes[m.corners[cell][corner]]
	a, b := m.Domain(spokes[corner]), m.Domain(spokes[(corner+3)&3])
	t := tally(a*(b&1) | a*(b&2)) // b shifts the counts of a, or not
	if within == closedCorners && t != neither {
		return neither | either | both
	}
	if within < diagonals || a != logic.Below(2) || b != a {
		return t
	}
	other := m.diagonal(cell, corner)
	number, printed := m.number(other)
	if !printed {
		return t
	}
	w := m.waysOf(&m.sides[other]) & counting[number]
	if number == 2 {
		w &= m.allowedAt(other, corner, diagonals) & m.allowedAt(other, (corner+1)&3, allCorners) & m.allowedAt(other, (corner+3)&3, allCorners)
	}
	return w.at(corner + 2)
}

// allowedAt returns the ways to draw a cell's sides that suit what meets one corner.
func (m *model) allowedAt(cell logic.Cell, corner int, within scope) ways {
	return tallying[corner][completions[m.meeting(cell, corner, within)]]
}

// fitCorners tries the ways to draw a number's sides against what meets its corners.
func (m *model) fitCorners(cell logic.Cell, within scope) {
	number, printed := m.number(cell)
	if !printed {
		return
	}
	known := m.waysOf(&m.sides[cell]) & counting[number]
	if known.single() {
		return
	}
	var met [4]tally
	w := known
	for corner := range met {
		met[corner] = m.meeting(cell, corner, within)
		w &= tallying[corner][completions[met[corner]]]
	}
	if w == 0 {
		m.Fail(func() string { return m.meetings(cell, known, met) + ", so its sides cannot be drawn." })
		return
	}
	if w == known && within == closedCorners {
		return
	}
	m.agree(&m.sides[cell], w)
	// A 1 or a 3 sends a line out whether or not it is in a corner, which is harder to see.
	for corner := 0; corner < 4 && (number == 2 || within > closedCorners); corner++ {
		spokes := &m.spokes[m.corners[cell][corner]]
		if beyond := m.waysOf(spokes) & tallying[corner][completions[w.at(corner)]]; beyond != 0 {
			m.agree(spokes, beyond)
		}
	}
	m.conclude(func() string {
		if w == known {
			return fmt.Sprintf("However the %s gets its lines, %s.", m.name(cell), m.outcome(cell))
		}
		return fmt.Sprintf("%s, so %s.", m.meetings(cell, known, met), m.outcome(cell))
	})
}

// meetings says what a number meets at the corners that rule out any of its ways.
func (m *model) meetings(cell logic.Cell, w ways, met [4]tally) string {
	var parts []string
	for corner, t := range met {
		allowed := tallying[corner][completions[t]]
		if w&^allowed == 0 {
			continue
		}
		w &= allowed
		part := tallyNames[t]
		if t != m.meeting(cell, corner, allCorners) {
			part += " of the " + m.name(m.diagonal(cell, corner))
		}
		parts = append(parts, fmt.Sprintf("%s at its %s corner", part, cornerNames[corner]))
	}
	return fmt.Sprintf("The %s meets %s", m.name(cell), logic.Join(parts, "and"))
}
