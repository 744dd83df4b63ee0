// Package slitherlink reasons about Slitherlink puzzles and builds them.
//
// A solution says which cells are inside the loop, but solvers think of the
// cells' sides, each a line or a gap. So the sides are variables too, and a cell
// is settled as soon as a known side joins it to a settled cell or the rim.
package slitherlink

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
)

// The values of a cell, and those of a side. A side's is the difference of its cells'.
const (
	outside, inside = 0, 1
	gap, line       = 0, 1
)

var sideNames = [4]string{"top", "right side", "bottom", "left side"}

type model struct {
	technique.Shading
	lattice
	clues logic.Clues
	paths paths
	// numberSum adds up the puzzle's numbers.
	numberSum int
	// woken holds the cells whose diagonals have been woken in an epoch.
	woken      logic.CellSet
	wokenEpoch logic.Epoch
	// marked lists the sides that the deduction in progress makes gaps, and lines.
	marked [2][]logic.Var
}

func newModel(s *logic.Solver) logic.Model {
	return &model{Shading: technique.Shading{Solver: s, States: [2]string{outside: "is outside the loop", inside: "is inside the loop"}}}
}

func (m *model) Load() error {
	if m.size != m.Size {
		m.lattice = newLattice(m.Grid)
	}
	m.paths.reset(m)
	m.DeclareCells()
	for _, e := range m.edges[m.Cells:] {
		m.Declare(e.cells[0], logic.Below(2))
	}
	m.Declare(0, logic.Only(0))
	m.clues, m.numberSum = m.DeclareClues(), 0
	for _, clue := range m.Puzzle.Clues {
		number, _ := clue.Number()
		m.numberSum += number
	}
	return nil
}

func (m *model) Reveal(position int) { m.clues.Reveal(logic.Cell(position)) }

func (m *model) Describe(v logic.Var, values logic.Values, holds bool) string {
	if v < m.Cells {
		return m.Shading.Describe(v, values, holds)
	}
	if values.Has(line) == holds {
		return m.sideName(v) + " is a line"
	}
	return m.sideName(v) + " is a gap"
}

// marks draws a side, or those sides of a settled cell that border the rim or another settled cell.
func (m *model) marks(v logic.Var, values logic.Values, holds bool) (marks []logic.PencilMark) {
	markOf := func(side logic.Var, value int) logic.PencilMark {
		kind := [...]logic.MarkKind{gap: logic.Gap, line: logic.Line}[value]
		return logic.PencilMark{Kind: kind, Cell: m.edges[side].cells[0], Side: m.edges[side].side}
	}
	switch {
	case m.isSide(v):
		return append(marks, markOf(v, values.First()))
	case v >= m.Cells || !holds:
		return nil
	}
	for _, side := range m.sides[v] {
		cells := m.edges[side].cells
		if beyond := m.Drawn(cells[0] + cells[1] - v); !beyond.Several() {
			marks = append(marks, markOf(side, values.First()^beyond.First()))
		}
	}
	return marks
}

func (m *model) isSide(v logic.Var) bool { return v >= m.Cells && v < m.beyond }

// number returns the number that is printed in a cell, which may be off the board.
func (m *model) number(cell logic.Cell) (number int, printed bool) {
	if uint(cell) >= uint(m.Cells) {
		return 0, false
	}
	return m.clues.At(cell).Number()
}

func (m *model) name(cell logic.Cell) string {
	number, _ := m.number(cell)
	return fmt.Sprintf("%d in %v", number, m.At[cell])
}

func (m *model) sideName(v logic.Var) string {
	return fmt.Sprintf("%v's %s", m.At[m.edges[v].cells[0]], sideNames[m.edges[v].side])
}

// mark concludes that a side is a line or a gap, and settles the cell beyond it if it can.
func (m *model) mark(v logic.Var, value int) {
	if m.Is(v, value) {
		return
	}
	m.Set(v, value)
	m.marked[value] = append(m.marked[value], v)
	switch a, b := m.edges[v].cells[0], m.edges[v].cells[1]; {
	case m.Open(a) == m.Open(b):
	case m.Open(a):
		m.Set(a, m.Value(b)^value)
	default:
		m.Set(b, m.Value(a)^value)
	}
}

// conclude ends a deduction that has marked sides, and adds to its sentence the cells that they settle.
func (m *model) conclude(why func() string) {
	m.Conclude(func() string {
		if settled := m.settled(); settled != "" {
			return fmt.Sprintf("%s That puts %s the loop.", why(), settled)
		}
		return why()
	})
	m.marked[gap], m.marked[line] = m.marked[gap][:0], m.marked[line][:0]
}

// settled words the cells of the deduction in progress: "r1c1 inside and r1c2 outside".
func (m *model) settled() string {
	var parts []string
	for value, word := range [...]string{outside: " outside", inside: " inside"} {
		if cells := m.Concluded(logic.Only(value)); len(cells) > 0 {
			parts = append(parts, m.List(cells...)+word)
		}
	}
	return logic.Join(parts, "and")
}

// outcome words the marked sides, as seen from a cell if there is one: "its top and bottom are lines".
func (m *model) outcome(cell logic.Cell) string {
	var parts []string
	for _, value := range [...]int{line, gap} {
		var own, others []string
		for _, v := range m.marked[value] {
			switch e := m.edges[v]; cell {
			case e.cells[0]:
				own = append(own, sideNames[e.side])
			case e.cells[1]:
				own = append(own, sideNames[e.side.Opposite()])
			default:
				others = append(others, m.sideName(v))
			}
		}
		if len(own) > 0 {
			own[0] = "its " + own[0]
		}
		switch names, noun := slices.Concat(own, others), [...]string{gap: "gap", line: "line"}[value]; len(names) {
		case 0:
		case 1:
			parts = append(parts, names[0]+" is a "+noun)
		default:
			parts = append(parts, logic.Join(names, "and")+" are "+noun+"s")
		}
	}
	if len(parts) == 2 {
		return parts[0] + ", and " + parts[1]
	}
	return logic.Join(parts, "and")
}
