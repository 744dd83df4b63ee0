package sashigane

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

// The ways in which two cells of a 2x2 block are linked, going clockwise round it.
const (
	parted = iota
	forwards
	backwards
	links
)

func (m *model) wakeBlocks(v logic.Var, due *logic.Subjects) {
	if v >= m.Cells && v < 2*m.Cells {
		// These squares hold the first cell of each block that has the cell or a neighbour.
		at := m.At[m.Place(v)]
		due.AddSquare(m.Grid, m.Place(v), 1)
		due.AddSquare(m.Grid, m.CellAt(max(at.Row-1, 0), max(at.Col-1, 0)), 1)
	}
}

// linking returns the roles of a cell in a block, by its links with the cell before it and the one after.
func (m *model) linking(cell logic.Cell, after int) [links][links]logic.Values {
	before, roles := (after+1)&3, m.roles(cell)
	// A bend takes from beyond the block the arms that it does not have within it.
	var with, without [2]logic.Values
	for i, side := range [2]int{before, after} {
		beyond := m.roles(m.Beside[cell][side^2])
		if beyond.Has(side) {
			without[i] = asBend
		}
		if beyond != logic.Only(side) {
			with[i] = asBend
		}
	}
	var table [links][links]logic.Values
	table[parted][parted] = roles & (logic.Only(before^2) | logic.Only(after^2) | without[0]&without[1])
	table[forwards][parted] = roles & (logic.Only(before^2) | with[0]&without[1])
	table[parted][backwards] = roles & (logic.Only(after^2) | without[0]&with[1])
	table[forwards][backwards] = roles & with[0] & with[1]
	table[backwards][parted] = roles & logic.Only(before)
	table[parted][forwards] = roles & logic.Only(after)
	return table
}

// coverBlock keeps the cells of the 2x2 block from a cell to the roles with which all four can be covered.
func (m *model) coverBlock(subject int) {
	ring := &m.Ring[subject]
	cells, open := [4]logic.Cell{logic.Cell(subject), ring[2], ring[3], ring[4]}, 0
	for _, cell := range cells {
		if m.roles(cell).Several() {
			open++
		}
	}
	if open < 2 || cells[2] == logic.Outside {
		return
	}
	var tables [4][links][links]logic.Values
	for i, cell := range cells {
		tables[i] = m.linking(cell, (i+1)&3)
	}
	var fits [4]logic.Values
	for a := range links {
		for c := range links {
			// Each half of the block runs from one of these two links to the other.
			var half [4]logic.Values
			for link := range links {
				if first, second := tables[0][a][link], tables[1][link][c]; first != 0 && second != 0 {
					half[0], half[1] = half[0]|first, half[1]|second
				}
				if third, fourth := tables[2][c][link], tables[3][link][a]; third != 0 && fourth != 0 {
					half[2], half[3] = half[2]|third, half[3]|fourth
				}
			}
			for i := 0; i < 4 && half[0] != 0 && half[2] != 0; i++ {
				fits[i] |= half[i]
			}
		}
	}
	if fits[0] == 0 {
		m.Fail(func() string {
			return fmt.Sprintf("There is no way to put each of %s in an L.", m.List(m.unknown(cells, logic.Outside)...))
		})
		return
	}
	for i, cell := range cells {
		said, holds := fits[i], !fits[i].Several()
		if holds {
			m.setRole(cell, fits[i].First())
		} else {
			said = m.roles(cell) &^ fits[i]
			m.Exclude(m.Cells+cell, said)
		}
		m.Conclude(func() string {
			others := m.unknown(cells, cell)
			which := m.List(others...)
			if len(others) > 1 {
				which = "each of " + which
			}
			return fmt.Sprintf("There is an L to cover %s only if %s.", which, m.Describe(cell, said, holds))
		})
	}
}

// unknown returns the cells of a block whose roles are open, but for one, in reading order.
func (m *model) unknown(block [4]logic.Cell, except logic.Cell) []logic.Cell {
	cells := slices.Sorted(slices.Values(block[:]))
	return slices.DeleteFunc(cells, func(cell logic.Cell) bool { return cell == except || !m.roles(cell).Several() })
}
