package yajilin

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// arrows holds the arrow that points to each side.
var arrows = [4]puzzle.Clue{logic.Up: puzzle.ArrowUp, logic.Right: puzzle.ArrowRight, logic.Down: puzzle.ArrowDown, logic.Left: puzzle.ArrowLeft}

// A lane is a row or column with one of its two directions. One pass along it
// serves all the arrows that point that way.

func (m *model) lanes() int { return 4 * max(m.Width, m.Height) }

// laneOf returns the lane of a cell towards a side, and how many cells lie that way.
func (m *model) laneOf(cell logic.Cell, side logic.Side) (lane, depth int) {
	switch at := m.At[cell]; side {
	case logic.Up:
		return 4*at.Col + int(side), at.Row
	case logic.Right:
		return 4*at.Row + int(side), m.Width - 1 - at.Col
	case logic.Down:
		return 4*at.Col + int(side), m.Height - 1 - at.Row
	default:
		return 4*at.Row + int(side), at.Col
	}
}

// lastOf returns the cell on the rim that a lane points at.
func (m *model) lastOf(lane int) logic.Cell {
	line := lane / 4
	switch logic.Side(lane % 4) {
	case logic.Up:
		return m.CellAt(0, line)
	case logic.Right:
		return m.CellAt(line, m.Width-1)
	case logic.Down:
		return m.CellAt(m.Height-1, line)
	}
	return m.CellAt(line, 0)
}

// stretch is the cells from an arrow up to an end, which is another arrow or [logic.Outside].
type stretch struct {
	arrow, end logic.Cell
	side       logic.Side
	// Of the wanted shaded cells some are found. The open cells have room for some more.
	wanted, found, open, room int
	// taken is set if the room includes the cell that was counted last.
	taken bool
}

// extent says where stretches end.
type extent bool

const toRim, toNextArrow extent = false, true

// alongLanes returns a technique that looks at the stretch of each number.
func (m *model) alongLanes(to extent, look func(stretch), named logic.Named) logic.Technique {
	return logic.Technique{Named: named, Subjects: m.lanes, Wake: m.wakeLanes, Apply: func(lane int) { m.pass(lane, to, look) }}
}

func (m *model) wakeLanes(v logic.Var, due *logic.Subjects) {
	for side := logic.Up; side <= logic.Left && m.IsVisit(v); side++ {
		if lane, depth := m.laneOf(m.Place(v), side); depth < m.reach[lane] {
			due.Add(lane)
		}
	}
}

// add counts the next cell of a stretch.
func (m *model) add(s *stretch, cell logic.Cell) {
	open := m.Open(m.VisitVar(cell))
	s.taken = open && !s.taken
	if s.taken {
		s.room++
	}
	if open {
		s.open++
	} else if m.IsOff(cell) && m.isEmpty(cell) {
		s.found++
	}
}

// stretchFrom counts the cells that an arrow would point at.
func (m *model) stretchFrom(cell logic.Cell, side logic.Side) stretch {
	s := stretch{arrow: cell, end: logic.Outside, side: side}
	for next := m.Beside[cell][side]; next != logic.Outside; next = m.Beside[next][side] {
		m.add(&s, next)
	}
	return s
}

// pass goes against the direction of a lane, so that it has counted a stretch when it meets the arrow.
func (m *model) pass(lane int, to extent, look func(stretch)) {
	s := stretch{end: logic.Outside, side: logic.Side(lane % 4)}
	back, beyondEnd := s.side.Opposite(), 0
	for cell, left := m.lastOf(lane), m.reach[lane]; left > 0; cell, left = m.Beside[cell][back], left-1 {
		m.add(&s, cell)
		if m.isEmpty(cell) {
			continue
		}
		arrow, count := m.Puzzle.Clues[cell].ArrowCount()
		number, isNumber := count.Number()
		if arrow != arrows[s.side] || !isNumber {
			continue
		}
		s.arrow, s.wanted = cell, number-beyondEnd
		if to == toRim || s.end != logic.Outside {
			look(s)
		}
		if to == toNextArrow {
			s, beyondEnd = stretch{end: cell, side: s.side}, number
		}
	}
}

// openCells lists the cells of a stretch that may be shaded or not.
func (m *model) openCells(s stretch) []logic.Cell {
	m.cells = m.cells[:0]
	for cell := m.Beside[s.arrow][s.side]; cell != s.end; cell = m.Beside[cell][s.side] {
		if m.Open(m.VisitVar(cell)) {
			m.cells = append(m.cells, cell)
		}
	}
	return m.cells
}

// needs starts a sentence with what a stretch lacks.
func (m *model) needs(s stretch) string {
	lack := fmt.Sprintf("%d more shaded cells", s.wanted-s.found)
	switch {
	case s.wanted <= 0:
		lack = "no shaded cell"
	case s.found == s.wanted:
		lack = "no more shaded cells"
	case s.wanted == 1:
		lack = "1 shaded cell"
	case s.found == 0 || s.found > s.wanted:
		lack = fmt.Sprintf("%d shaded cells", s.wanted)
	case s.wanted-s.found == 1:
		lack = "1 more shaded cell"
	}
	if s.end == logic.Outside {
		return fmt.Sprintf("The %s needs %s", m.name(s.arrow), lack)
	}
	return fmt.Sprintf("The %s and the %s point the same way. The stretch between them needs %s", m.name(s.arrow), m.name(s.end), lack)
}

func (m *model) name(arrow logic.Cell) string {
	_, count := m.Puzzle.Clues[arrow].ArrowCount()
	number, _ := count.Number()
	return fmt.Sprintf("%d in %v", number, m.At[arrow])
}

func (m *model) count(s stretch) {
	switch needed := s.wanted - s.found; {
	case needed < 0:
		m.Fail(func() string { return fmt.Sprintf("%s, but already has %d.", m.needs(s), s.found) })
	case needed > s.open:
		m.Fail(func() string { return m.needs(s) + ", but too few cells are left." })
	case s.open == 0:
	case needed == 0:
		for _, cell := range m.openCells(s) {
			m.Visit(cell)
		}
		m.Conclude(func() string { return fmt.Sprintf("%s, so %s.", m.needs(s), m.Are(m.cells, "on the loop")) })
	case needed == s.open:
		for _, cell := range m.openCells(s) {
			m.Leave(cell)
		}
		m.Conclude(func() string {
			return fmt.Sprintf("%s, and there is no cell to spare, so %s.", m.needs(s), m.Are(m.cells, "shaded"))
		})
	}
}

// space looks at a stretch that needs as many shaded cells as fit. Each run of
// open cells then takes every other cell if it is odd, and one of each pair if it is even.
func (m *model) space(s stretch) {
	needed := s.wanted - s.found
	if needed < s.room || s.room == s.open {
		return
	}
	cells := m.openCells(s)
	premise := func() string {
		return fmt.Sprintf("%s, among %s", m.needs(s), m.List(slices.Sorted(slices.Values(cells))...))
	}
	if needed > s.room {
		m.Fail(func() string { return premise() + ", but so many do not fit without two side by side." })
		return
	}
	for rest := cells; len(rest) > 0; {
		length := 1
		for length < len(rest) && rest[length] == m.Beside[rest[length-1]][s.side] {
			length++
		}
		m.fillRun(rest[:length], s.side, premise)
		rest = rest[length:]
	}
}

func (m *model) fillRun(run []logic.Cell, side logic.Side, premise func() string) {
	odd := len(run)%2 == 1
	for i := 0; i < len(run); i += 2 {
		if odd {
			m.Leave(run[i])
			continue
		}
		m.Cross(run[i], technique.Only(side))
		m.Conclude(func() string {
			if len(m.cells) == len(run) && len(run) == 2 {
				return premise() + ", so no line joins the two."
			}
			pair := m.ListOr(min(run[i], run[i+1]), max(run[i], run[i+1]))
			return fmt.Sprintf("%s. With no two side by side they only just fit, so %s is shaded, and no line joins the two.", premise(), pair)
		})
	}
	m.Conclude(func() string {
		var shaded []logic.Cell
		for i := 0; i < len(run); i += 2 {
			shaded = append(shaded, run[i])
		}
		return fmt.Sprintf("%s. With no two side by side they only just fit, so %s.", premise(), m.Are(shaded, "shaded"))
	})
}

func (m *model) countAndSpace(s stretch) {
	m.count(s)
	m.space(s)
}
