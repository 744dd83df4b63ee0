// Package sashigane reasons about Sashigane puzzles and builds them.
//
// No clue owns an L, so each cell has a role instead: it is a bend, or leads
// along its arm towards one. Hints draw a known role as a mark. A cell itself is
// settled, with the same value, once known roles lead from it to a bend.
package sashigane

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// bend is the role of the corner of an L. The others are the [logic.Side] that a cell leads to.
const bend = 4

const (
	asBend  = logic.Values(1 << bend)
	anyRole = asBend<<1 - 1
)

var (
	arrows     = [4]puzzle.Clue{puzzle.ArrowUp, puzzle.ArrowRight, puzzle.ArrowDown, puzzle.ArrowLeft}
	directions = [4]string{"up", "right", "down", "left"}
	axes       = [2]string{"column", "row"}
)

type model struct {
	*logic.Solver
	clues logic.Clues
	// numbersSeeing holds, for each cell, the numbers that could reach it or the cell before it.
	numbersSeeing [][]logic.Cell
	rooms         [4]room // scratch
}

func newModel(s *logic.Solver) logic.Model { return &model{Solver: s} }

func (m *model) Load() error {
	m.DeclareLayer(anyRole)
	for cell, beside := range m.Beside {
		roles := anyRole
		for side, next := range beside {
			if next == logic.Outside {
				roles &^= logic.Only(side)
			}
		}
		m.Declare(logic.Cell(cell), roles)
	}
	m.clues = m.DeclareClues()
	m.loadNumbers()
	return nil
}

func (m *model) Reveal(position int) {
	cell := logic.Cell(position)
	m.clues.Reveal(cell)
	switch clue := m.Puzzle.Clues[cell]; {
	case clue > 0 || clue == puzzle.Circle:
		m.Give(cell, bend)
		m.Give(m.Cells+cell, bend)
	case clue != puzzle.Wild:
		for side, arrow := range arrows {
			if clue == arrow {
				m.Give(m.Cells+cell, side)
			}
		}
	}
}

func (m *model) Truth(cell logic.Cell, solution puzzle.Solution) int {
	joined := func(cell logic.Cell, side int) bool {
		next := m.Beside[cell][side&3]
		return next != logic.Outside && solution[next] == solution[cell]
	}
	for side := range 4 {
		for at := cell; joined(at, side); {
			at = m.Beside[at][side]
			if joined(at, side+1) || joined(at, side+3) {
				return side
			}
		}
	}
	return bend
}

func (m *model) Answer(cell logic.Cell) int {
	if role := m.Value(cell); role != bend {
		return int(m.bendAhead(cell, role))
	}
	return int(cell)
}

func (m *model) Describe(v logic.Var, values logic.Values, holds bool) string {
	cell := m.Place(v)
	possible := asBend | m.sidesOf(cell)
	if !holds {
		values = ^values
	}
	// Whichever is the shorter list: what the cell may be, or what it may not.
	may, mayNot := possible&values, possible&^values
	switch {
	case may == 0:
		return fmt.Sprintf("%v is in no L", m.At[cell])
	case mayNot == 0:
		return fmt.Sprintf("%v is in some L", m.At[cell])
	case may.Several() && mayNot.Count() <= may.Count():
		return fmt.Sprintf("%v %s", m.At[cell], wordRoles(mayNot, "is not a bend", "does not have its bend", "and"))
	}
	return fmt.Sprintf("%v %s", m.At[cell], wordRoles(may, "is a bend", "has its bend", "or"))
}

func wordRoles(roles logic.Values, asCorner, asArm, conjunction string) string {
	var parts []string
	if roles.Has(bend) {
		parts = append(parts, asCorner)
	}
	if roles != asBend {
		parts = append(parts, asArm+" "+wordSides(roles&^asBend))
	}
	return logic.Join(parts, conjunction)
}

// wordSides says where a cell's bend may be: "above it or to its left".
func wordSides(sides logic.Values) string {
	var ways []string
	for side := range sides.All() {
		ways = append(ways, [4]string{"above it", "to its right", "below it", "to its left"}[side])
	}
	return logic.Join(ways, "or")
}

// marks draws a known role: a bend, or an arrow towards it.
func (m *model) marks(v logic.Var, roles logic.Values, holds bool) []logic.PencilMark {
	switch {
	case !holds || v >= 2*m.Cells:
		return nil
	case roles == asBend:
		return []logic.PencilMark{{Kind: logic.Bend, Cell: m.Place(v)}}
	}
	return []logic.PencilMark{{Kind: logic.Arm, Cell: m.Place(v), Side: logic.Side(roles.First())}}
}

// sidesOf returns the sides on which a cell has a neighbour.
func (m *model) sidesOf(cell logic.Cell) (sides logic.Values) {
	for side, next := range m.Beside[cell] {
		if next != logic.Outside {
			sides |= logic.Only(side)
		}
	}
	return sides
}

// roles returns those that a cell may have, which are none if it is [logic.Outside].
func (m *model) roles(cell logic.Cell) logic.Values {
	if cell == logic.Outside {
		return 0
	}
	return m.Domain(m.Cells + cell)
}

// enterable reports whether an arm can go into a cell that leads on in some direction: an arrow ends its arm.
func (m *model) enterable(cell logic.Cell, side int) bool {
	roles := m.roles(cell)
	return roles.Has(bend) || roles.Has(side) && (roles.Several() || m.clues.At(cell) != arrows[side])
}

// bendAhead follows known roles from beside a cell to a bend, or returns [logic.Outside].
func (m *model) bendAhead(cell logic.Cell, side int) logic.Cell {
	for cell = m.Beside[cell][side]; m.roles(cell) == logic.Only(side); {
		cell = m.Beside[cell][side]
	}
	if m.roles(cell) != asBend {
		return logic.Outside
	}
	return cell
}

// setRole concludes that a cell has a role, and settles it if its bend is known.
func (m *model) setRole(cell logic.Cell, role int) {
	if m.roles(cell) == logic.Only(role) {
		return
	}
	m.Set(m.Cells+cell, role)
	if role == bend || m.bendAhead(cell, role) != logic.Outside {
		m.Set(cell, role)
	}
}

// name calls a cell by its clue, if it has one.
func (m *model) name(cell logic.Cell) string {
	switch clue := m.clues.At(cell); {
	case clue > 0:
		return fmt.Sprintf("%d in %v", clue, m.At[cell])
	case clue == puzzle.Circle:
		return fmt.Sprint("circle in ", m.At[cell])
	case clue != puzzle.Blank && clue != puzzle.Wild:
		return fmt.Sprint("arrow in ", m.At[cell])
	case m.roles(cell) == asBend:
		return fmt.Sprint("bend in ", m.At[cell])
	}
	return fmt.Sprint("arm through ", m.At[cell])
}
