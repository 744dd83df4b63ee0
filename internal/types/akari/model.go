// Package akari reasons about Akari puzzles and builds them.
//
// The black cells are fixed when a puzzle is loaded. Only their numbers are
// revealed, so thinning leaves a black cell where it takes a number away.
package akari

import (
	"fmt"
	"iter"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// The values of a cell. A black one is empty.
const empty, bulb = technique.Unshaded, technique.Shaded

type model struct {
	technique.Shading
	clues logic.Clues
	// counts has a set for each cell of blacks: the cells beside it.
	counts technique.Counts
	blacks []logic.Cell
	// runs holds the column and the row of white cells through each white cell.
	runs [][2]run
}

// run is a line of white cells between black ones or the rim.
type run struct {
	first, last logic.Cell
}

func newModel(s *logic.Solver) logic.Model {
	m := &model{Shading: technique.Shading{Solver: s, States: [2]string{empty: "has no bulb", bulb: "has a bulb"}}}
	m.counts = technique.Counts{Solver: s, Values: logic.Only(bulb), Bounds: m.bounds, Words: technique.CountWords{
		One: "bulb", Many: "bulbs", Clause: func([]logic.Var, bool) string { return m.outcome() },
		Name: func(set int) string { return m.name(m.blacks[set]) },
	}}
	return m
}

func (m *model) bounds(set int) (least, most int) {
	if number, printed := m.number(m.blacks[set]); printed {
		return number, number
	}
	return 0, 4
}

func (m *model) Load() error {
	m.runs = logic.Filled(m.runs, m.Cells, [2]run{})
	m.counts.Reset()
	m.blacks = m.blacks[:0]
	for cell := range m.Cells {
		if !m.white(cell) {
			m.Declare(cell, logic.Only(empty))
			m.counts.AddClued(m.Adjacent[cell], cell)
			m.blacks = append(m.blacks, cell)
			continue
		}
		m.Declare(cell, logic.Below(2))
		for axis, side := range [2]logic.Side{logic.Up, logic.Left} {
			m.runs[cell][axis].first = cell
			if m.white(m.Beside[cell][side]) {
				m.runs[cell][axis].first = m.runs[m.Beside[cell][side]][axis].first
			}
		}
	}
	for cell := m.Cells - 1; cell >= 0; cell-- {
		for axis, side := range [2]logic.Side{logic.Down, logic.Right} {
			m.runs[cell][axis].last = cell
			if m.white(m.Beside[cell][side]) {
				m.runs[cell][axis].last = m.runs[m.Beside[cell][side]][axis].last
			}
		}
	}
	m.clues = m.DeclareClues()
	return nil
}

func (m *model) Reveal(position int) {
	m.clues.Reveal(logic.Cell(position))
	m.Give(logic.Cell(position), empty)
}

func (m *model) white(cell logic.Cell) bool {
	return cell != logic.Outside && m.Puzzle.Clues[cell] == puzzle.Blank
}

// number returns the number that is printed in a cell, which may be [logic.Outside].
func (m *model) number(cell logic.Cell) (number int, ok bool) {
	if cell == logic.Outside {
		return 0, false
	}
	return m.clues.At(cell).Number()
}

func (m *model) name(cell logic.Cell) string {
	number, _ := m.number(cell)
	return fmt.Sprintf("the %d in %v", number, m.At[cell])
}

// sight yields the cells that a bulb in a white cell would light, itself included.
func (m *model) sight(from logic.Cell) iter.Seq[logic.Cell] {
	return func(yield func(logic.Cell) bool) {
		column, row := m.runs[from][0], m.runs[from][1]
		for cell := row.first; cell <= row.last; cell++ {
			if !yield(cell) {
				return
			}
		}
		for cell := column.first; cell <= column.last; cell += logic.Cell(m.Width) {
			if cell != from && !yield(cell) {
				return
			}
		}
	}
}

// sees reports whether two white cells share a run.
func (m *model) sees(a, b logic.Cell) bool {
	return m.runs[a][0] == m.runs[b][0] || m.runs[a][1] == m.runs[b][1]
}

// sources lists the cells that could still light a cell. It reports false if the
// cell is black or lit, or has more than some number of them, which is 1 or 2.
func (m *model) sources(dark logic.Cell, most int) (cells [2]logic.Cell, count int, few bool) {
	if !m.white(dark) {
		return cells, 0, false
	}
	for cell := range m.sight(dark) {
		if m.May(cell, bulb) {
			if count == most || !m.Open(cell) {
				return cells, 0, false
			}
			cells[count] = cell
			count++
		}
	}
	return cells, count, true
}

// tally returns the fewest and the most bulbs that some cells can hold.
func (m *model) tally(cells ...logic.Cell) (fewest, most int) {
	for _, cell := range cells {
		if m.MayHave(cell, bulb) {
			most++
			if !m.Open(cell) {
				fewest++
			}
		}
	}
	return fewest, most
}

// fill gives a value to those of some cells that are open.
func (m *model) fill(value int, cells ...logic.Cell) {
	for _, cell := range cells {
		if cell != logic.Outside && m.Open(cell) {
			m.Set(cell, value)
		}
	}
}

// outcome words the deduction in progress, which gives cells one value.
func (m *model) outcome() string {
	switch bulbs := m.Concluded(logic.Only(bulb)); len(bulbs) {
	case 0:
		return "there is no bulb in " + m.emptied()
	case 1:
		return "there is a bulb in " + m.List(bulbs...)
	default:
		return "there are bulbs in " + m.List(bulbs...)
	}
}

// emptied names the cells that the deduction in progress leaves empty: "r1c1 or r1c3".
func (m *model) emptied() string { return m.ListOr(m.Concluded(logic.Only(empty))...) }
