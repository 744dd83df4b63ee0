package technique

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
)

// Apart is the rule that two cells off the loop do not meet at certain sides.
type Apart struct {
	*Loop
	// Across returns those sides of a cell.
	Across func(logic.Cell) Sides
	// Rule states the rule at the start of a sentence: "Shaded cells never touch".
	Rule string
}

// Neighbours puts on the loop the neighbours of a cell that is off it.
func (a *Apart) Neighbours(named logic.Named) logic.Technique {
	return logic.Technique{
		Named: named,
		Wake: func(v logic.Var, due *logic.Subjects) {
			if a.IsVisit(v) && a.Is(v, OffLoop) {
				due.Add(int(a.Place(v)))
			}
		},
		Apply: func(subject int) {
			if cell := logic.Cell(subject); a.IsOff(cell) {
				a.visitNeighbours(cell)
			}
		},
	}
}

func (a *Apart) visitNeighbours(cell logic.Cell) {
	var visited Sides
	for sides := a.Across(cell); sides != 0; sides = sides.Rest() {
		next := a.Beside[cell][sides.First()]
		if a.IsOff(next) {
			a.Fail(func() string {
				return fmt.Sprintf("%s, but %s.", a.Rule, a.Are([]logic.Cell{min(cell, next), max(cell, next)}, "both "+a.Off))
			})
			return
		}
		if !a.IsOn(next) {
			a.Visit(next)
			visited |= Only(sides.First())
		}
	}
	a.Conclude(func() string {
		return fmt.Sprintf("%s, and %v is %s, so %s.", a.Rule, a.At[cell], a.Off, a.Are(a.Beyond(cell, visited), "on the loop"))
	})
}

// TwoWays puts on the loop the neighbours of a cell that has just two open sides.
// Without either of them the cell would be a dead end, and so off the loop too.
func (a *Apart) TwoWays(named logic.Named) logic.Technique {
	return logic.Technique{Named: named, Wake: a.wakeUnfinished, Apply: func(subject int) {
		cell := logic.Cell(subject)
		lines, open := a.Known(cell)
		if lines != 0 || open.Count() != 2 || !a.Open(cell) {
			return
		}
		for sides := a.Across(cell) & open; sides != 0; sides = sides.Rest() {
			next := a.Beside[cell][sides.First()]
			a.Visit(next)
			a.Conclude(func() string {
				return fmt.Sprintf("If %v were %s, %v would have just one open side and be %[2]s too. %[4]s, so %[1]v is on the loop.",
					a.At[next], a.Off, a.At[cell], a.Rule)
			})
		}
	}}
}
