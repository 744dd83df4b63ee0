package slitherlink

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
)

// trace is the memory of [model.keepOpen].
type trace struct {
	// done holds the lines followed in one epoch, and path those of the latest look.
	done, path logic.Marks
	epoch      logic.Epoch
}

func (m *model) wakeLine(v logic.Var, due *logic.Subjects) {
	if m.isSide(v) && m.Is(v, line) {
		due.Add(int(v))
	}
}

// nextLine returns the line at a point other than one, or beyond if there is none,
// or [logic.Outside] if there are several.
func (m *model) nextLine(point int, from logic.Var) logic.Var {
	next := m.beyond
	for _, v := range &m.spokes[point] {
		if v != from && m.Is(v, line) {
			if next != m.beyond {
				return logic.Outside
			}
			next = v
		}
	}
	return next
}

// follow returns the two ends of the path through a line, which are the same if
// it is closed. It reports false if the path branches.
func (m *model) follow(start logic.Var) (ends [2]int, simple bool) {
	t := &m.trace
	t.path.Reset(m.beyond + 1)
	for i, point := range m.edges[start].points {
		for v := start; v != m.beyond; {
			t.path.Add(v)
			t.done.Add(v)
			switch v = m.nextLine(point, v); v {
			case logic.Outside:
				return ends, false
			case start:
				return [2]int{point, point}, true
			case m.beyond:
				ends[i] = point
			default:
				point ^= m.edges[v].points[0] ^ m.edges[v].points[1]
			}
		}
	}
	return ends, true
}

// keepOpen keeps the path through a line from closing, unless it is the whole loop.
func (m *model) keepOpen(subject int) {
	t, start := &m.trace, logic.Var(subject)
	if t.epoch != m.Epoch() {
		t.epoch = m.Epoch()
		t.done.Reset(m.beyond)
	}
	if start < m.Cells || !m.Is(start, line) || t.done.Has(start) {
		return
	}
	ends, simple := m.follow(start)
	if !simple {
		return
	}
	if ends[0] == ends[1] {
		m.finishLoop(start)
		return
	}
	for side, v := range m.spokes[ends[0]] {
		if !m.Open(v) || v != m.spokes[ends[1]][side^2] {
			continue
		}
		if t.path.Add(v); !m.leavesOut() {
			m.LookAgain()
			return
		}
		m.mark(v, gap)
		m.conclude(func() string { return fmt.Sprintf("A line on %s would close the loop too early.", m.sideName(v)) })
	}
}

func (m *model) finishLoop(start logic.Var) {
	if m.leavesOut() {
		m.Fail(func() string { return fmt.Sprintf("The loop through %s closes too early.", m.sideName(start)) })
		return
	}
	for v := m.Cells; v < m.beyond; v++ {
		if m.Open(v) {
			m.mark(v, gap)
		}
	}
	m.conclude(func() string { return "The loop is closed, so every other side is a gap." })
	m.LookAgain()
}

// leavesOut reports whether a number needs a line, or the board has one, that the latest path lacks.
func (m *model) leavesOut() bool {
	for cell := range m.Cells {
		needed, _ := m.number(cell)
		for _, v := range &m.sides[cell] {
			if m.trace.path.Has(v) {
				needed--
			} else if m.Is(v, line) {
				return true
			}
		}
		if needed > 0 {
			return true
		}
	}
	return false
}
