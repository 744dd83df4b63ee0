package nurimisaki

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
)

// patternReach is how far from its cell a pattern and the rules on it look.
const patternReach = 3

func (m *model) wakeNear(v logic.Var, due *logic.Subjects) {
	if v < m.Cells {
		due.AddSquare(m.Grid, v, patternReach)
	}
}

func (m *model) tryExits(subject int) {
	circle := logic.Cell(subject)
	for _, exit := range m.Adjacent[circle] {
		if !m.isCircle(circle) || !m.Open(exit) {
			continue
		}
		m.trial.Begin(exit, unshaded)
		for _, other := range m.Adjacent[circle] {
			m.trial.Add(other, shaded)
		}
		m.trial.Judge(m.faultAt, func() string {
			return fmt.Sprintf("If %v were the one unshaded neighbour of the circle in %v, its others would be shaded.", m.At[exit], m.At[circle])
		})
	}
}

// isPassage reports whether a cell is open, and would need both the exits that it has left.
func (m *model) isPassage(cell logic.Cell) bool {
	if !m.Open(cell) || !m.anyCircle {
		return false
	}
	known, possible := m.exits(cell)
	return possible == 2 && known < 2
}

func (m *model) tryPassage(subject int) {
	cell := logic.Cell(subject)
	if !m.isPassage(cell) {
		return
	}
	m.trial.Begin(cell, unshaded)
	for _, next := range m.Adjacent[cell] {
		m.trial.Add(next, unshaded)
	}
	m.trial.Judge(m.faultAt, func() string {
		return fmt.Sprintf("With no circle, %v could be unshaded only together with %s.", m.At[cell], m.List(m.trial.Pictured[1:]...))
	})
}

func (m *model) tryShading(subject int) {
	cell := logic.Cell(subject)
	if !m.Open(cell) {
		return
	}
	m.trial.Begin(cell, shaded)
	for _, next := range m.Adjacent[cell] {
		if m.isPassage(next) {
			m.trial.Add(next, shaded)
		}
	}
	if others := m.trial.Pictured[1:]; len(others) > 0 {
		m.trial.Judge(m.faultAt, func() string {
			return fmt.Sprintf("Shading %v would also shade %s, for want of two unshaded neighbours.", m.At[cell], m.List(others...))
		})
	}
}

// faultAt returns a rule that the trial breaks at or beside one of its cells.
func (m *model) faultAt(pictured logic.Cell) technique.Fault {
	if fault := m.trial.BlockFault(pictured); fault.Words != "" {
		return fault
	}
	for _, cell := range m.Adjacent[pictured] {
		if words := m.exitFault(cell); words != "" {
			return technique.Fault{Words: words, Cell: cell}
		}
	}
	return technique.Fault{}
}

func (m *model) exitFault(cell logic.Cell) string {
	if !m.trial.Shows(cell, unshaded) {
		return ""
	}
	known, possible := 0, 0
	for _, next := range m.Adjacent[cell] {
		if m.trial.Shows(next, unshaded) {
			known++
		}
		if !m.trial.Shows(next, shaded) {
			possible++
		}
	}
	switch circle := m.isCircle(cell); {
	case circle && known > 1:
		return "the circle in %v would have two unshaded neighbours"
	case circle && possible == 0:
		return "the circle in %v would be shut in"
	case !circle && possible < 2 && m.anyCircle:
		return "%v would be a dead end without a circle"
	}
	return ""
}
