package technique

import (
	"fmt"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// The values of a cell that has two, as in a solution.
const (
	Unshaded = 0
	Shaded   = 1
)

// Shading is most of a [logic.Model] for a type with two values a cell.
type Shading struct {
	*logic.Solver
	// States finishes the clause "r1c1 …" for each value: "is shaded".
	States [2]string
}

// NewShading returns the model of cells that are shaded or not.
func NewShading(s *logic.Solver) Shading {
	return Shading{s, [2]string{Unshaded: "is unshaded", Shaded: "is shaded"}}
}

// DeclareCells declares the cells, all open.
func (s Shading) DeclareCells() { s.DeclareLayer(logic.Below(2)) }

// Truth implements [logic.Model].
func (Shading) Truth(cell logic.Cell, solution puzzle.Solution) int { return solution[cell] }

// Answer implements [logic.Model].
func (s Shading) Answer(cell logic.Cell) int { return s.Value(cell) }

// Describe implements [logic.Model], for the cells.
func (s Shading) Describe(cell logic.Var, values logic.Values, holds bool) string {
	if !holds {
		values = ^values
	}
	return fmt.Sprintf("%v %s", s.At[cell], s.States[values.First()])
}

// Outcome words the deduction in progress: "shades r1c1 and leaves r1c2 unshaded".
func (s Shading) Outcome() string {
	var parts []string
	if cells := s.Concluded(logic.Only(Shaded)); len(cells) > 0 {
		parts = append(parts, "shades "+s.List(cells...))
	}
	if cells := s.Concluded(logic.Only(Unshaded)); len(cells) > 0 {
		parts = append(parts, "leaves "+s.List(cells...)+" unshaded")
	}
	return strings.Join(parts, ", and ")
}

// Has is [logic.Board.Is] for a cell that may be [logic.Outside], which has no value.
func (s Shading) Has(cell logic.Cell, value int) bool {
	return cell != logic.Outside && s.Is(cell, value)
}

// MayHave is [logic.Board.May] for a cell that may be [logic.Outside].
func (s Shading) MayHave(cell logic.Cell, value int) bool {
	return cell != logic.Outside && s.May(cell, value)
}

// WakeShaded wakes a cell that has been shaded.
func (s Shading) WakeShaded(v logic.Var, due *logic.Subjects) { s.wakeIfHas(Shaded, v, due) }

func (s Shading) wakeIfHas(value int, v logic.Var, due *logic.Subjects) {
	if v < s.Cells && s.Is(v, value) {
		due.Add(int(v))
	}
}
