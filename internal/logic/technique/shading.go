// Package technique holds the reasoning that several types share.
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
func (s Shading) WakeShaded(v logic.Var, due *logic.Subjects) {
	if v < s.Cells && s.Is(v, Shaded) {
		due.Add(int(v))
	}
}

// NoPool keeps the last cell of a 2x2 block unshaded.
func (s Shading) NoPool() logic.Technique {
	return s.noBlockOf(Shaded, logic.Named{Name: "no pool", Tier: puzzle.Easy,
		Tip: "When three cells of a 2×2 block are shaded, the fourth is not."})
}

// NoOpenBlock shades the last cell of a 2x2 block that is otherwise unshaded.
func (s Shading) NoOpenBlock() logic.Technique {
	return s.noBlockOf(Unshaded, logic.Named{Name: "no open block", Tier: puzzle.Easy,
		Tip: "When three cells of a 2×2 block are unshaded, the fourth is shaded."})
}

func (s Shading) noBlockOf(value int, named logic.Named) logic.Technique {
	return logic.Technique{
		Named: named,
		Wake: func(v logic.Var, due *logic.Subjects) {
			if v < s.Cells && s.Is(v, value) {
				due.Add(int(v))
			}
		},
		Apply: func(subject int) {
			cell := logic.Cell(subject)
			if !s.Is(cell, value) {
				return
			}
			ring := &s.Ring[cell]
			for corner := 1; corner < 8; corner += 2 {
				if ring[corner] != logic.Outside {
					s.avoidBlock(value, cell, [3]logic.Cell{ring[corner-1], ring[corner], ring[(corner+1)%8]})
				}
			}
		},
	}
}

// avoidBlock looks at the block that a cell of some value makes with three others.
func (s Shading) avoidBlock(value int, cell logic.Cell, others [3]logic.Cell) {
	last := logic.Outside
	for _, other := range others {
		switch {
		case s.Is(other, value):
		case last != logic.Outside:
			return
		default:
			last = other
		}
	}
	block := func() string {
		first, last := min(cell, others[0], others[1], others[2]), max(cell, others[0], others[1], others[2])
		return fmt.Sprintf("2×2 block from %v to %v", s.At[first], s.At[last])
	}
	if last == logic.Outside {
		s.Fail(func() string { return fmt.Sprintf("Every cell of the %s %s.", block(), s.States[value]) })
		return
	}
	s.Set(last, 1-value)
	s.Conclude(func() string {
		if value == Unshaded {
			return fmt.Sprintf("The %s cannot be all unshaded, so %v %s.", block(), s.At[last], s.States[Shaded])
		}
		return fmt.Sprintf("Shading %v would complete a 2×2 block, so it %s.", s.At[last], s.States[Unshaded])
	})
}
