// Package nurimisaki reasons about Nurimisaki puzzles and builds them.
//
// A cell's exits are its unshaded neighbours. A dead end is an unshaded cell with
// just one exit, and the circles are all the dead ends. So the lack of a circle is
// a clue too, and only the numbers can be left out.
package nurimisaki

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const shaded, unshaded = technique.Shaded, technique.Unshaded

type model struct {
	technique.SightLines
	path technique.Connection
	// anyCircle is set if the board has a circle. Without one, a single cell with no exit can be all that is unshaded.
	anyCircle bool
	trial     technique.Trial
}

func newModel(s *logic.Solver) logic.Model {
	shading := technique.NewShading(s)
	return &model{
		SightLines: technique.SightLines{Shading: shading},
		path:       technique.Connection{Shading: shading, Value: unshaded, Noun: "unshaded area"},
		trial:      technique.Trial{Shading: shading},
	}
}

func (m *model) Load() error {
	for cell := range m.Cells {
		if m.isCircle(cell) {
			m.Declare(cell, logic.Only(unshaded))
		} else {
			m.Declare(cell, logic.Below(2))
		}
	}
	m.path.Load()
	m.anyCircle = slices.ContainsFunc(m.Puzzle.Clues, func(clue puzzle.Clue) bool { return clue != puzzle.Blank })
	return m.SightLines.Load()
}

func (m *model) isCircle(cell logic.Cell) bool { return m.Puzzle.Clues[cell] != puzzle.Blank }

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 5, Spent: m.Spent, Techniques: []logic.Technique{{
		Named: logic.Named{Name: "one exit", Tier: puzzle.Easy,
			Tip: "A circle has exactly one unshaded neighbour: once that is known shade the others, and never shade the last."},
		Wake: m.wakeAdjacent, Apply: m.keepOneExit,
	}, m.OnNumbers(logic.Named{Name: "no room", Tier: puzzle.Easy,
		Tip: "A number looks one way only. Shade its neighbour in each direction where a line of that length does not fit."},
		logic.Below(2), technique.InLine, m.shutWrongWays,
	), m.MustReach(), m.FullView(), m.NoPool(), m.NoOpenBlock(), {
		Named: logic.Named{Name: "no dead end", Tier: puzzle.Easy,
			Tip: "An unshaded cell without a circle needs two unshaded neighbours, so shade a cell that cannot have them."},
		Wake: m.wakeAdjacent, Apply: m.avoidDeadEnd,
	}, m.path.WayOut(), {
		Named: logic.Named{Name: "blocked exit", Tier: puzzle.Medium,
			Tip: "Picture a circle's exit with its other neighbours shaded: if that breaks a rule on the spot, the exit is elsewhere."},
		Wake: m.wakeNear, Apply: m.tryExits,
	}, {
		Named: logic.Named{Name: "narrow passage", Tier: puzzle.Medium,
			Tip: "A cell with just two neighbours left can be unshaded only if both of them are, so see whether all three can be."},
		Wake: m.wakeNear, Apply: m.tryPassage,
	}, {
		Named: logic.Named{Name: "shaded together", Tier: puzzle.Medium,
			Tip: "Shading a cell also shades the neighbours that it would leave as dead ends, so see whether all of them can be."},
		Wake: m.wakeNear, Apply: m.tryShading,
	}, m.path.Bottleneck()}}
}

func (m *model) wakeAdjacent(v logic.Var, due *logic.Subjects) {
	if v < m.Cells {
		due.Add(int(v))
		due.AddCells(m.Adjacent[v]...)
	}
}

// exits counts the neighbours of a cell that are unshaded, and those that may be.
func (m *model) exits(cell logic.Cell) (known, possible int) {
	for _, next := range m.Adjacent[cell] {
		if m.May(next, unshaded) {
			possible++
		}
		if m.Is(next, unshaded) {
			known++
		}
	}
	return known, possible
}

// fillAround gives a value to the open neighbours of a cell.
func (m *model) fillAround(cell logic.Cell, value int) {
	for _, next := range m.Adjacent[cell] {
		if m.Open(next) {
			m.Set(next, value)
		}
	}
}

func (m *model) keepOneExit(subject int) {
	cell := logic.Cell(subject)
	if !m.isCircle(cell) {
		return
	}
	switch known, possible := m.exits(cell); {
	case known > 1:
		m.Fail(func() string {
			return fmt.Sprintf("The circle in %v has more than one unshaded neighbour.", m.At[cell])
		})
	case possible == 0:
		m.Fail(func() string { return fmt.Sprintf("The circle in %v is shut in.", m.At[cell]) })
	case known == 1:
		m.fillAround(cell, shaded)
		m.Conclude(func() string {
			exit := m.Adjacent[cell][slices.IndexFunc(m.Adjacent[cell], func(next logic.Cell) bool { return m.Is(next, unshaded) })]
			return fmt.Sprintf("The circle in %v already has its one unshaded neighbour in %v, which %s.", m.At[cell], m.At[exit], m.Outcome())
		})
	case possible == 1:
		m.fillAround(cell, unshaded)
		m.Conclude(func() string {
			return fmt.Sprintf("The circle in %v needs an unshaded neighbour and has just one left, which %s.", m.At[cell], m.Outcome())
		})
	}
}

func (m *model) avoidDeadEnd(subject int) {
	cell := logic.Cell(subject)
	if !m.May(cell, unshaded) || m.isCircle(cell) {
		return
	}
	switch known, possible := m.exits(cell); {
	case possible > 2 || known == 0 && !m.anyCircle:
	case possible < 2 && m.Open(cell):
		m.Set(cell, shaded)
		m.Conclude(func() string {
			return fmt.Sprintf("With no circle, %v could be unshaded only with two unshaded neighbours. It cannot have two, so it is shaded.", m.At[cell])
		})
	case possible < 2:
		m.Fail(func() string { return fmt.Sprintf("Now %v is a dead end without a circle.", m.At[cell]) })
	case !m.Open(cell):
		m.fillAround(cell, unshaded)
		m.Conclude(func() string {
			return fmt.Sprintf("With no circle, %v needs two unshaded neighbours and has just two left, which %s.", m.At[cell], m.Outcome())
		})
	}
}

func (m *model) shutWrongWays(cell logic.Cell, number int) {
	for side, next := range m.Beside[cell] {
		if !m.MayHave(next, unshaded) {
			continue
		}
		obstacle, culprit := m.obstacleTo(cell, logic.Side(side), number)
		if obstacle == "" {
			continue
		}
		m.Set(next, shaded)
		m.Conclude(func() string {
			return fmt.Sprintf("A line of %d cells from the circle in %v does not fit %s: %s %v. So %v is shaded.",
				number, m.At[cell], technique.Towards[side], obstacle, m.At[culprit], m.At[next])
		})
	}
}

// obstacleTo says why a number's line does not fit on a side, in words that end
// before the name of a cell. It returns no words if the line fits.
func (m *model) obstacleTo(cell logic.Cell, side logic.Side, number int) (words string, culprit logic.Cell) {
	if number < 2 {
		return "it would be too long with", m.Beside[cell][side]
	}
	for length := 1; length < number; length++ {
		next := m.Beside[cell][side]
		switch {
		case length > 1 && m.isCircle(cell):
			return "it would run through the circle in", cell
		case !m.MayHave(next, unshaded):
			return "there is room only as far as", cell
		}
		cell = next
	}
	if beyond := m.Beside[cell][side]; m.Has(beyond, unshaded) {
		return "it would be too long with", beyond
	}
	return "", logic.Outside
}
