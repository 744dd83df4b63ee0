package nurimisaki

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
)

// The medium techniques each picture a few cells that go together, and look for a
// rule that those break on the spot.

// patternReach is how far from its cell a pattern and the rules on it look.
const patternReach = 3

// trial is some open cells as a pattern would fill them.
type trial struct {
	cells []logic.Cell
	// filled holds the cells of each value.
	filled [2]logic.Marks
}

// fault is a broken rule, in words that take the name of a cell. The zero value is none.
type fault struct {
	words string
	cell  logic.Cell
}

func (m *model) wakeNear(v logic.Var, due *logic.Subjects) {
	if v < m.Cells {
		due.AddSquare(m.Grid, v, patternReach)
	}
}

func (m *model) beginTrial() {
	m.trial.cells = m.trial.cells[:0]
	m.trial.filled[shaded].Reset(m.Cells)
	m.trial.filled[unshaded].Reset(m.Cells)
}

// picture adds a cell to the trial, if it is open.
func (m *model) picture(cell logic.Cell, value int) {
	if m.Open(cell) {
		m.trial.cells = append(m.trial.cells, cell)
		m.trial.filled[value].Add(cell)
	}
}

// shows reports whether a cell has a value, on the board or in the trial.
func (m *model) shows(cell logic.Cell, value int) bool {
	return cell != logic.Outside && (m.Is(cell, value) || m.trial.filled[value].Has(cell))
}

// faultOfTrial returns a rule that the trial breaks.
func (m *model) faultOfTrial() fault {
	for _, cell := range m.trial.cells {
		if f := m.blockFault(cell); f != (fault{}) {
			return f
		}
		for _, next := range m.Adjacent[cell] {
			if f := m.exitFault(next); f != (fault{}) {
				return f
			}
		}
	}
	return fault{}
}

var blockWords = [2]string{
	shaded:   "the 2×2 block with its top left at %v would be all shaded",
	unshaded: "the 2×2 block with its top left at %v would be all unshaded",
}

func (m *model) blockFault(cell logic.Cell) fault {
	value, ring := unshaded, &m.Ring[cell]
	if m.shows(cell, shaded) {
		value = shaded
	}
	for corner := 1; corner < 8; corner += 2 {
		a, b, c := ring[corner-1], ring[corner], ring[(corner+1)%8]
		if m.shows(b, value) && m.shows(a, value) && m.shows(c, value) {
			return fault{blockWords[value], min(cell, a, b, c)}
		}
	}
	return fault{}
}

func (m *model) exitFault(cell logic.Cell) fault {
	if !m.shows(cell, unshaded) {
		return fault{}
	}
	known, possible := 0, 0
	for _, next := range m.Adjacent[cell] {
		if m.shows(next, unshaded) {
			known++
		}
		if !m.shows(next, shaded) {
			possible++
		}
	}
	switch circle := m.isCircle(cell); {
	case circle && known > 1:
		return fault{"the circle in %v would have two unshaded neighbours", cell}
	case circle && possible == 0:
		return fault{"the circle in %v would be shut in", cell}
	case !circle && possible < 2 && m.anyCircle:
		return fault{"%v would be a dead end without a circle", cell}
	}
	return fault{}
}

// rejectTrial gives a cell the other value than the trial's, if the trial breaks a rule.
func (m *model) rejectTrial(cell logic.Cell, pictured func() string) {
	f := m.faultOfTrial()
	if f == (fault{}) {
		return
	}
	value := shaded
	if m.shows(cell, shaded) {
		value = unshaded
	}
	m.Set(cell, value)
	m.Conclude(func() string {
		return fmt.Sprintf("%s Then %s, so %v %s.", pictured(), fmt.Sprintf(f.words, m.At[f.cell]), m.At[cell], m.States[value])
	})
}

func (m *model) tryExits(subject int) {
	circle := logic.Cell(subject)
	if !m.isCircle(circle) {
		return
	}
	for _, exit := range m.Adjacent[circle] {
		if !m.Open(exit) {
			continue
		}
		m.beginTrial()
		m.picture(exit, unshaded)
		for _, other := range m.Adjacent[circle] {
			if other != exit {
				m.picture(other, shaded)
			}
		}
		m.rejectTrial(exit, func() string {
			return fmt.Sprintf("If %v were the one unshaded neighbour of the circle in %v, its others would be shaded.", m.At[exit], m.At[circle])
		})
	}
}

func (m *model) tryPassage(subject int) {
	cell := logic.Cell(subject)
	if !m.isPassage(cell) {
		return
	}
	m.beginTrial()
	m.picture(cell, unshaded)
	for _, next := range m.Adjacent[cell] {
		m.picture(next, unshaded)
	}
	m.rejectTrial(cell, func() string {
		return fmt.Sprintf("With no circle, %v could be unshaded only together with %s.", m.At[cell], m.List(m.trial.cells[1:]...))
	})
}

// isPassage reports whether a cell is open, and would need both the exits that it has left.
func (m *model) isPassage(cell logic.Cell) bool {
	if !m.Open(cell) || !m.anyCircle {
		return false
	}
	known, possible := m.exits(cell)
	return possible == 2 && known < 2
}

func (m *model) tryShading(subject int) {
	cell := logic.Cell(subject)
	if !m.Open(cell) {
		return
	}
	m.beginTrial()
	m.picture(cell, shaded)
	for _, next := range m.Adjacent[cell] {
		if m.isPassage(next) {
			m.picture(next, shaded)
		}
	}
	if len(m.trial.cells) > 1 {
		m.rejectTrial(cell, func() string {
			return fmt.Sprintf("Shading %v would also shade %s, for want of two unshaded neighbours.", m.At[cell], m.List(m.trial.cells[1:]...))
		})
	}
}
