package sashigane

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

func (m *model) loadNumbers() {
	m.numbersSeeing = slices.Grow(m.numbersSeeing[:0], int(m.Cells))[:m.Cells]
	for cell := range m.numbersSeeing {
		m.numbersSeeing[cell] = append(m.numbersSeeing[cell][:0], logic.Cell(cell))
	}
	for cell, clue := range m.Puzzle.Clues {
		for side, next := range m.Beside[cell] {
			for distance := 1; distance < int(clue) && next != logic.Outside; distance, next = distance+1, m.Beside[next][side] {
				m.numbersSeeing[next] = append(m.numbersSeeing[next], logic.Cell(cell))
			}
		}
	}
}

func (m *model) wakeNumbers(v logic.Var, due *logic.Subjects) {
	if v >= m.Cells {
		due.AddCells(m.numbersSeeing[m.Place(v)]...)
	}
}

// span is the least and the most cells in an arm, beyond its bend.
type span struct {
	least, most int
}

// room is where a bend's arm may lie on one side.
type room struct {
	most int
	// goesOn holds the lengths at which the next cell is known to lead in.
	goesOn [puzzle.MaxSide]bool
}

// measure finds the room on one side of a bend, up to a length that is too long.
func (m *model) measure(r *room, corner logic.Cell, side, tooLong int) {
	inward, cell := logic.Only(side^2), m.Beside[corner][side]
	for r.most = 0; r.most < tooLong && m.roles(cell)&inward != 0; cell = m.Beside[cell][side] {
		known := m.roles(cell) == inward
		r.goesOn[r.most], r.most = known, r.most+1
		if known && m.clues.At(cell) == arrows[side^2] {
			break
		}
	}
	r.goesOn[r.most] = false
}

// fitNumber tries the Ls of a number's size. It gives the number the cells that
// they all cover, if there is only one or several will do, and denies it those that none does.
func (m *model) fitNumber(corner logic.Cell, several bool) {
	cells := int(m.clues.At(corner)) - 1 // in the two arms
	if cells < 0 {
		return
	}
	rooms := &m.rooms
	var arms [4]span
	for side := range rooms {
		m.measure(&rooms[side], corner, side, cells)
		arms[side].least = cells
	}
	count := 0
	for first := range rooms {
		second := (first + 1) & 3
		if rooms[first^2].goesOn[0] || rooms[second^2].goesOn[0] {
			continue
		}
		for length := max(1, cells-rooms[second].most); length <= min(rooms[first].most, cells-1); length++ {
			if rest := cells - length; !rooms[first].goesOn[length] && !rooms[second].goesOn[rest] {
				count++
				arms[first] = span{min(arms[first].least, length), max(arms[first].most, length)}
				arms[second] = span{min(arms[second].least, rest), max(arms[second].most, rest)}
				arms[first^2].least, arms[second^2].least = 0, 0
			}
		}
	}
	if count == 0 {
		m.Fail(func() string { return fmt.Sprintf("No L of the right size fits the %s.", m.name(corner)) })
		return
	}
	if count == 1 || several {
		m.cover(corner, &arms, count)
	}
	for side, arm := range arms {
		if arm.most < rooms[side].most {
			m.stopArm(corner, side, arm.most)
		}
	}
}

// cover gives a bend the least of each arm.
func (m *model) cover(corner logic.Cell, arms *[4]span, count int) {
	for side, cell := range m.Beside[corner] {
		for range arms[side].least {
			if m.roles(cell).Several() {
				m.Set(cell, side^2)
				m.Set(m.Cells+cell, side^2)
			}
			cell = m.Beside[cell][side]
		}
	}
	m.Conclude(func() string {
		which := "Every"
		if count == 1 {
			which = "The only"
		}
		return fmt.Sprintf("%s L that fits the %s covers %s.", which, m.name(corner), m.List(m.Concluded(anyRole)...))
	})
}

// stopArm keeps the cell past an arm's greatest length from leading in, unless another bend may lie between.
func (m *model) stopArm(corner logic.Cell, side, most int) {
	cell := m.Beside[corner][side]
	for range most {
		if m.roles(cell).Has(bend) {
			return
		}
		cell = m.Beside[cell][side]
	}
	m.Exclude(m.Cells+cell, logic.Only(side^2))
	m.Conclude(func() string {
		return fmt.Sprintf("No L that fits the %s reaches %v, so %s.", m.name(corner), m.At[cell], m.Describe(cell, logic.Only(side^2), false))
	})
}
