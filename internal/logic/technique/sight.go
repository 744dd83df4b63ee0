package technique

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// SightLines is the rule that a clue is unshaded, and that its number counts the
// cells it sees: its own, and those along its row and column up to a shaded one.
type SightLines struct {
	Shading
	clues logic.Clues
}

// Towards holds the words for each direction of view.
var Towards = [4]string{logic.Up: "upwards", logic.Right: "to the right", logic.Down: "downwards", logic.Left: "to the left"}

// Load declares what the rule needs, after the cells.
func (s *SightLines) Load() { s.clues = s.DeclareClues() }

// Reveal serves as [logic.Model.Reveal].
func (s *SightLines) Reveal(position int) {
	s.clues.Reveal(logic.Cell(position))
	s.Give(logic.Cell(position), Unshaded)
}

// Number returns the number that is printed in a cell, if any.
func (s *SightLines) Number(cell logic.Cell) (int, bool) { return s.clues.At(cell).Number() }

// Name words a numbered cell: "the 5 in r1c1".
func (s *SightLines) Name(cell logic.Cell) string {
	number, _ := s.Number(cell)
	return fmt.Sprintf("the %d in %v", number, s.At[cell])
}

// CountInSight returns the number that a solution gives an unshaded cell.
func CountInSight(g *logic.Grid, solution puzzle.Solution, cell logic.Cell) int {
	count := 1
	for side, next := range g.Beside[cell] {
		for ; next != logic.Outside && solution[next] == Unshaded; next = g.Beside[next][side] {
			count++
		}
	}
	return count
}

// Seen counts the cells on one side of a cell that are known to be in its
// sight, and returns the next, which is open, shaded or [logic.Outside].
func (s *SightLines) Seen(cell logic.Cell, side logic.Side) (count int, next logic.Cell) {
	for next = s.Beside[cell][side]; s.Has(next, Unshaded); next = s.Beside[next][side] {
		count++
	}
	return count, next
}

// Room counts, up to a limit, the cells on one side of a cell that may be in its
// sight, and returns the next.
func (s *SightLines) Room(cell logic.Cell, side logic.Side, limit int) (count int, next logic.Cell) {
	for next = s.Beside[cell][side]; count < limit && s.MayHave(next, Unshaded); next = s.Beside[next][side] {
		count++
	}
	return count, next
}

// View is what a cell is known to see.
type View struct {
	// Total counts the cells, its own included.
	Total int
	// Counts and Next hold what [SightLines.Seen] returns for each side.
	Counts [4]int
	Next   [4]logic.Cell
}

// ViewFrom returns what a cell is known to see.
func (s *SightLines) ViewFrom(cell logic.Cell) View {
	v := View{Total: 1}
	for side := range logic.Side(4) {
		v.Counts[side], v.Next[side] = s.Seen(cell, side)
		v.Total += v.Counts[side]
	}
	return v
}

// Gain counts the cells that a view gains on a side if the next one there is left
// unshaded. It is 0 if that cell is not open.
func (s *SightLines) Gain(v *View, side logic.Side) int {
	if next := v.Next[side]; next != logic.Outside && s.Open(next) {
		beyond, _ := s.Seen(next, side)
		return 1 + beyond
	}
	return 0
}

// OnNumbers returns a technique that looks at one number at a time. A change to a
// cell, if it is to one of some values, wakes the numbers that would see it
// through at most some open cells.
func (s *SightLines) OnNumbers(named logic.Named, values logic.Values, through int, look func(cell logic.Cell, number int)) logic.Technique {
	return logic.Technique{
		Named: named,
		Wake: func(v logic.Var, due *logic.Subjects) {
			if v >= s.Cells {
				due.Add(int(s.Place(v)))
			} else if s.Domain(v)&values != 0 {
				s.wakeInLine(v, through, due)
			}
		},
		Apply: func(subject int) {
			if number, printed := s.Number(logic.Cell(subject)); printed {
				look(logic.Cell(subject), number)
			}
		},
	}
}

// AnyNumber stands for no limit on the open cells in [SightLines.OnNumbers].
const AnyNumber = 1 << 30

func (s *SightLines) wakeInLine(changed logic.Cell, through int, due *logic.Subjects) {
	for side, cell := range &s.Beside[changed] {
		for open := 0; open <= through && s.MayHave(cell, Unshaded); cell = s.Beside[cell][side] {
			if s.Open(cell) {
				open++
			} else if s.Puzzle.Clues[cell] != puzzle.Blank {
				due.Add(int(cell))
			}
		}
	}
}

// FullView shades the ends of a view that has all its cells.
func (s *SightLines) FullView() logic.Technique {
	named := logic.Named{Name: "full view", Tier: puzzle.Easy,
		Tip: "When a number already sees as many cells as it says, shade the next cell in each direction."}
	return s.OnNumbers(named, logic.Only(Unshaded), 0, func(cell logic.Cell, number int) {
		view := s.ViewFrom(cell)
		if view.Total > number {
			s.Fail(func() string {
				return fmt.Sprintf("Now %s sees %d cells, which is too many.", s.Name(cell), view.Total)
			})
		}
		if view.Total != number {
			return
		}
		for _, next := range view.Next {
			if next != logic.Outside {
				s.Set(next, Shaded)
			}
		}
		s.Conclude(func() string {
			return fmt.Sprintf("Counting its own cell, %s already sees %d, which %s.", s.Name(cell), number, s.Outcome())
		})
	})
}

// TooFar shades a cell that would add too many to a view.
func (s *SightLines) TooFar() logic.Technique {
	named := logic.Named{Name: "too far", Tier: puzzle.Easy,
		Tip: "Shade a cell if, left unshaded, it would let a number see too many by way of the unshaded cells behind it."}
	return s.OnNumbers(named, logic.Only(Unshaded), 1, func(cell logic.Cell, number int) {
		view := s.ViewFrom(cell)
		for side := range logic.Side(4) {
			if gain := s.Gain(&view, side); gain > 1 && view.Total+gain > number {
				s.Set(view.Next[side], Shaded)
				s.Conclude(func() string {
					return fmt.Sprintf("With %v unshaded, %s would see at least %d cells, so %[1]v is shaded.",
						s.At[view.Next[side]], s.Name(cell), view.Total+gain)
				})
			}
		}
	})
}

// MustReach extends a view on one side by what the other sides have no room for.
func (s *SightLines) MustReach() logic.Technique {
	named := logic.Named{Name: "must reach", Tier: puzzle.Easy,
		Tip: "Add up the most that a number can see in three directions: it must see the rest in the fourth."}
	return s.OnNumbers(named, logic.Only(Shaded), AnyNumber, func(cell logic.Cell, number int) {
		var rooms [4]int
		most := 1
		for side := range logic.Side(4) {
			rooms[side], _ = s.Room(cell, side, number)
			most += rooms[side]
		}
		if most < number {
			s.Fail(func() string { return fmt.Sprintf("Now %s can see at most %d, which is too few.", s.Name(cell), most) })
			return
		}
		for side := range logic.Side(4) {
			elsewhere := most - rooms[side]
			s.reach(cell, side, number-elsewhere)
			s.Conclude(func() string {
				return fmt.Sprintf("Counting its own cell, %s can see at most %d without looking %s, so it needs %d more that way, which %s.",
					s.Name(cell), elsewhere, Towards[side], number-elsewhere, s.Outcome())
			})
		}
	})
}

// reach leaves some cells unshaded on a side of a cell, and returns the next.
func (s *SightLines) reach(cell logic.Cell, side logic.Side, count int) (next logic.Cell) {
	next = s.Beside[cell][side]
	for range count {
		s.Set(next, Unshaded)
		next = s.Beside[next][side]
	}
	return next
}
