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
	rays  rays
}

// Towards holds the words for each direction of view.
var Towards = [4]string{logic.Up: "upwards", logic.Right: "to the right", logic.Down: "downwards", logic.Left: "to the left"}

// Load declares the model's other variables, after the cells. It refuses a very long board.
func (s *SightLines) Load() error {
	s.clues = s.DeclareClues()
	return s.rays.load(s.Solver)
}

// Reveal serves as [logic.Model.Reveal].
func (s *SightLines) Reveal(position int) {
	s.clues.Reveal(logic.Cell(position))
	s.Give(logic.Cell(position), Unshaded)
}

// Spent serves as [logic.Method.Spent], where a clue says no more than what it sees.
func (s *SightLines) Spent(position int) bool {
	s.rays.catchUp()
	for side := range logic.Side(4) {
		if ray := s.Ray(logic.Cell(position), side); ray.Seen() < ray.Room() {
			return false
		}
	}
	return !s.Open(logic.Cell(position))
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

// View is what a cell is known to see.
type View struct {
	// Total counts the cells, its own included, and Seen those on each side.
	Total int
	Seen  [4]int
	// Rest holds each side's ray past those. It starts with an open or a shaded cell.
	Rest [4]Ray
}

// Look fills in what a cell is known to see.
func (s *SightLines) Look(cell logic.Cell, v *View) {
	v.Total = 1
	for side := range logic.Side(4) {
		ray := s.Ray(cell, side)
		v.Seen[side] = ray.Seen()
		v.Rest[side] = ray.After(v.Seen[side])
		v.Total += v.Seen[side]
	}
}

// Gain counts the cells that a view gains on a side if the next one there is left
// unshaded. It is 0 if that cell is shaded.
func (v *View) Gain(side logic.Side) int {
	if v.Rest[side].Room() == 0 {
		return 0
	}
	return 1 + v.Rest[side].After(1).Seen()
}

// Reach is how far from a number a change can matter to a technique.
type Reach int

const (
	// InView is at the end of what the number is known to see.
	InView Reach = iota
	// PastOneOpen is the same, were one more cell unshaded.
	PastOneOpen
	// InLine is anywhere up to a shaded cell.
	InLine
)

// OnNumbers returns a technique that looks at one number at a time. It is woken
// when the number is printed, and when a cell within its reach takes one of some values.
func (s *SightLines) OnNumbers(named logic.Named, values logic.Values, reach Reach, look func(cell logic.Cell, number int)) logic.Technique {
	return logic.Technique{
		Named: named,
		Wake:  func(v logic.Var, due *logic.Subjects) { s.wakeOn(values, reach, v, due) },
		Apply: func(subject int) {
			if number, printed := s.Number(logic.Cell(subject)); printed {
				s.rays.catchUp()
				look(logic.Cell(subject), number)
			}
		},
	}
}

func (s *SightLines) wakeOn(values logic.Values, reach Reach, v logic.Var, due *logic.Subjects) {
	if v >= s.Cells {
		due.Add(int(s.Place(v)))
	} else if s.Domain(v)&values != 0 {
		s.wakeWithin(reach, v, due)
	}
}

func (s *SightLines) wakeWithin(reach Reach, changed logic.Cell, due *logic.Subjects) {
	s.rays.catchUp()
	for side := range logic.Side(4) {
		ray := s.Ray(changed, side)
		count := ray.Room()
		switch reach {
		case InView:
			count = ray.Seen()
		case PastOneOpen:
			ray.Unshaded |= ray.Unshaded + 1 // sets the lowest bit that is clear
			count = min(count, ray.Seen())
		}
		for index := range s.CluesAlong(changed, side, count).All() {
			due.Add(int(s.Along(changed, side, index)))
		}
	}
}

// FullView shades the ends of a view that has all its cells.
func (s *SightLines) FullView() logic.Technique {
	named := logic.Named{Name: "full view", Tier: puzzle.Easy,
		Tip: "When a number already sees as many cells as it says, shade the next cell in each direction."}
	return s.OnNumbers(named, logic.Only(Unshaded), InView, func(cell logic.Cell, number int) {
		var view View
		s.Look(cell, &view)
		if view.Total > number {
			s.Fail(func() string {
				return fmt.Sprintf("Now %s sees %d cells, which is too many.", s.Name(cell), view.Total)
			})
		}
		if view.Total != number {
			return
		}
		for side := range logic.Side(4) {
			if view.Rest[side].Room() > 0 {
				s.Set(s.Along(cell, side, view.Seen[side]), Shaded)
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
	return s.OnNumbers(named, logic.Only(Unshaded), PastOneOpen, func(cell logic.Cell, number int) {
		var view View
		s.Look(cell, &view)
		for side := range logic.Side(4) {
			if gain := view.Gain(side); gain > 1 && view.Total+gain > number {
				next := s.Along(cell, side, view.Seen[side])
				s.Set(next, Shaded)
				s.Conclude(func() string {
					return fmt.Sprintf("With %v unshaded, %s would see at least %d cells, so %[1]v is shaded.", s.At[next], s.Name(cell), view.Total+gain)
				})
			}
		}
	})
}

// MustReach extends a view on one side by what the other sides have no room for.
func (s *SightLines) MustReach() logic.Technique {
	named := logic.Named{Name: "must reach", Tier: puzzle.Easy,
		Tip: "Add up the most that a number can see in three directions: it must see the rest in the fourth."}
	return s.OnNumbers(named, logic.Only(Shaded), InLine, func(cell logic.Cell, number int) {
		most := 1
		for side := range logic.Side(4) {
			most += s.Ray(cell, side).Room()
		}
		if most < number {
			s.Fail(func() string { return fmt.Sprintf("Now %s can see at most %d, which is too few.", s.Name(cell), most) })
			return
		}
		for side := range logic.Side(4) {
			elsewhere := most - s.Ray(cell, side).Room()
			s.extend(cell, side, number-elsewhere)
			s.Conclude(func() string {
				return fmt.Sprintf("Counting its own cell, %s can see at most %d without looking %s, so it must see at least %d that way, which %s.",
					s.Name(cell), elsewhere, Towards[side], number-elsewhere, s.Outcome())
			})
		}
	})
}

// extend leaves the first few cells of a ray unshaded.
func (s *SightLines) extend(cell logic.Cell, side logic.Side, count int) {
	for index := s.Ray(cell, side).Seen(); index < count; index++ {
		s.Set(s.Along(cell, side, index), Unshaded)
	}
}
