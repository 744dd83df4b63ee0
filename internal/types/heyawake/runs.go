package heyawake

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// axes holds a side for columns and one for rows. A run goes that way and the opposite.
var axes = [...]logic.Side{logic.Up, logic.Left}

// bordered reports whether a border parts a cell from the next on one side.
func bordered(borders []puzzle.Border, cell, next logic.Cell, side logic.Side) bool {
	return borders[min(cell, next)]&(puzzle.BorderBelow>>(side&1)) != 0
}

// stretch goes one way from a cell, through those that are unshaded or that a
// trial leaves so, and counts the borders on the way up to a limit.
func (m *model) stretch(cell logic.Cell, side logic.Side, limit int) (last logic.Cell, crossed int) {
	for crossed < limit {
		next := m.Beside[cell][side]
		if next == logic.Outside || !m.Is(next, unshaded) && !m.trial.leaves(next) {
			break
		}
		if bordered(m.Puzzle.Borders, cell, next, side) {
			crossed++
		}
		cell = next
	}
	return cell, crossed
}

// longRun names a shortest run through a cell that crosses two borders.
func (m *model) longRun(cell logic.Cell, axis logic.Side) string {
	_, before := m.stretch(cell, axis, 2)
	first, _ := m.stretch(cell, axis, before)
	last, _ := m.stretch(cell, axis.Opposite(), 2-before)
	return fmt.Sprintf("from %v to %v", m.At[first], m.At[last])
}

// breakRuns shades the open ends of an unshaded cell's runs, where they must stop.
func (m *model) breakRuns(subject int) {
	cell := logic.Cell(subject)
	if !m.Is(cell, unshaded) {
		return
	}
	for _, axis := range axes {
		first, before := m.stretch(cell, axis, 2)
		last, after := m.stretch(cell, axis.Opposite(), 2)
		if before+after >= 2 {
			m.Fail(func() string { return fmt.Sprintf("The unshaded run %s crosses two borders.", m.longRun(cell, axis)) })
			return
		}
		m.stopRun(first, axis, before+after)
		m.stopRun(last, axis.Opposite(), before+after)
	}
}

// stopRun looks beyond the last cell of a run that has crossed some borders.
func (m *model) stopRun(last logic.Cell, side logic.Side, crossed int) {
	next := m.Beside[last][side]
	if next == logic.Outside || !m.Open(next) {
		return
	}
	if bordered(m.Puzzle.Borders, last, next, side) {
		crossed++
	}
	if _, beyond := m.stretch(next, side, 2); crossed+beyond >= 2 {
		m.Set(next, shaded)
		m.Conclude(func() string {
			return fmt.Sprintf("An unshaded run %s would cross two borders, so %v is shaded.", m.longRun(next, axes[side&1]), m.At[next])
		})
	}
}

// runsThrough visits a cell that is newly unshaded, or those in and beside a new room.
func (m *model) runsThrough(v logic.Var, visit func(logic.Cell)) {
	if v >= m.laid {
		for _, cell := range m.rooms[m.Place(v)] {
			visit(cell)
			for _, next := range m.Adjacent[cell] {
				visit(next)
			}
		}
	} else if v < m.Cells && m.Is(v, unshaded) {
		visit(v)
	}
}
