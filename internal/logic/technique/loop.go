package technique

import (
	"math/bits"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// The values of a side between two cells.
const (
	Gap  = 0
	Line = 1
)

// The values of whether the loop visits a cell.
const (
	OffLoop = 0
	OnLoop  = 1
)

// Sides is a set of a cell's sides, a bit for each [logic.Side].
type Sides uint8

// AllSides holds all four.
const AllSides Sides = 0b1111

// Only returns the set of one side.
func Only(side logic.Side) Sides { return 1 << (side & 3) }

// Axis returns a side with its opposite.
func Axis(side logic.Side) Sides { return 0b0101 << (side & 1) }

// Has reports whether a side is in the set.
func (s Sides) Has(side logic.Side) bool { return s&Only(side) != 0 }

// Count is the number of sides.
func (s Sides) Count() int { return bits.OnesCount8(uint8(s)) }

// First returns the first side, clockwise from the top, of a set that is not empty.
func (s Sides) First() logic.Side { return logic.Side(bits.TrailingZeros8(uint8(s)) & 3) }

// Rest returns the set without its first side.
func (s Sides) Rest() Sides { return s & (s - 1) }

// PathValue is what a solution holds for a cell with lines on these sides.
func (s Sides) PathValue() (value int) {
	if s.Has(logic.Right) {
		value += puzzle.PathRight
	}
	if s.Has(logic.Down) {
		value += puzzle.PathDown
	}
	return value
}

// LinesOf returns the sides through which a solution's loop leaves a cell.
func LinesOf(g *logic.Grid, solution puzzle.Solution, cell logic.Cell) (lines Sides) {
	up, left := g.Beside[cell][logic.Up], g.Beside[cell][logic.Left]
	if up != logic.Outside && solution[up]&puzzle.PathDown != 0 {
		lines |= Only(logic.Up)
	}
	if solution[cell]&puzzle.PathRight != 0 {
		lines |= Only(logic.Right)
	}
	if solution[cell]&puzzle.PathDown != 0 {
		lines |= Only(logic.Down)
	}
	if left != logic.Outside && solution[left]&puzzle.PathRight != 0 {
		lines |= Only(logic.Left)
	}
	return lines
}

// Loop is the rule that the lines make at most one loop through the centres of
// cells, and most of a [logic.Model] for a type that has it.
//
// Solvers think of the sides between cells, each a line or a gap, and of whether
// a cell is on the loop, so those are the variables that techniques read. A
// cell's own variable is the set of its sides that are lines, and is decided
// by the deduction that gives it its second line or takes it off the loop.
type Loop struct {
	*logic.Solver
	// Off finishes the clause "r1c1 is …" for a cell that is off the loop.
	Off string

	// Each cell has a variable for its right side and then one for its bottom,
	// from firstSide on. Those on the rim, and a row before the first, are gaps.
	firstSide, firstVisit logic.Var
	sideOffsets           [4]logic.Var

	// The deduction in progress has drawn lines on some sides of the touched cells.
	drawn   []Sides
	touched []logic.Cell

	paths paths
}

// NewLoop returns the rule for a solver.
func NewLoop(s *logic.Solver) *Loop {
	l := &Loop{Solver: s, Off: "off the loop"}
	l.paths.loop = l
	return l
}

// shapes holds the values of a cell's variable: no side, or any two.
const shapes logic.Values = 1<<0b0000 | 1<<0b0011 | 1<<0b0101 | 1<<0b0110 | 1<<0b1001 | 1<<0b1010 | 1<<0b1100

// DeclareLoop declares the cells and the loop's other variables.
func (l *Loop) DeclareLoop() {
	row := logic.Var(2 * l.Width)
	l.firstSide = l.Cells + row
	l.firstVisit = l.firstSide + 2*l.Cells
	l.sideOffsets = [4]logic.Var{logic.Up: 1 - row, logic.Right: 0, logic.Down: 1, logic.Left: -2}
	l.DeclareLayer(shapes)
	for range row {
		l.Declare(0, logic.Only(Gap))
	}
	for cell := range l.Cells {
		for _, next := range l.Beside[cell][logic.Right:logic.Left] {
			if next == logic.Outside {
				l.Declare(cell, logic.Only(Gap))
			} else {
				l.Declare(cell, logic.Below(2))
			}
		}
	}
	l.DeclareLayer(logic.Below(2))
	l.drawn = logic.Filled(l.drawn, l.Cells, 0)
	l.touched = l.touched[:0]
	l.paths.reset()
}

// SupposeSides serves as [logic.Method.Supposable]: assumptions are about lines.
func (l *Loop) SupposeSides() (first, end logic.Var) { return l.firstSide, l.firstVisit }

// SupposeAll is [Loop.SupposeSides] for a type that has rules about the cells off the loop.
func (l *Loop) SupposeAll() (first, end logic.Var) { return l.firstSide, l.firstVisit + l.Cells }

// SideVar returns the variable of a cell's side.
func (l *Loop) SideVar(cell logic.Cell, side logic.Side) logic.Var {
	return l.firstSide + 2*cell + l.sideOffsets[side&3]
}

// VisitVar returns the variable that says whether a cell is on the loop.
func (l *Loop) VisitVar(cell logic.Cell) logic.Var { return l.firstVisit + cell }

// IsSide reports whether a variable is a side.
func (l *Loop) IsSide(v logic.Var) bool { return v >= l.firstSide && v < l.firstVisit }

// IsVisit reports whether a variable says whether a cell is on the loop.
func (l *Loop) IsVisit(v logic.Var) bool { return v >= l.firstVisit && v < l.firstVisit+l.Cells }

// Parted returns the two cells of a side that is not on the rim, in reading order.
func (l *Loop) Parted(v logic.Var) (first, second logic.Cell) {
	first = (v - l.firstSide) >> 1
	if (v-l.firstSide)&1 == 0 {
		return first, first + 1
	}
	return first, first + logic.Cell(l.Width)
}

// IsOn reports whether a cell is known to be on the loop.
func (l *Loop) IsOn(cell logic.Cell) bool { return l.Is(l.VisitVar(cell), OnLoop) }

// IsOff reports whether a cell is known to be off the loop.
func (l *Loop) IsOff(cell logic.Cell) bool { return l.Is(l.VisitVar(cell), OffLoop) }

// Known returns the sides of a cell that are lines, and those that are still open.
func (l *Loop) Known(cell logic.Cell) (lines, open Sides) {
	right := l.firstSide + 2*cell
	domains := l.Domain(right+l.sideOffsets[logic.Up]) | l.Domain(right)<<2 | l.Domain(right+1)<<4 | l.Domain(right-2)<<6
	known := &knownSides[uint8(domains)]
	return known.lines, known.open
}

// knownSides tabulates [Loop.Known] by the domains of the four sides, at two bits each.
var knownSides = func() (table [256]struct{ lines, open Sides }) {
	for domains := range table {
		for side := range logic.Side(4) {
			switch logic.Values(domains >> (2 * side) & 3) {
			case logic.Only(Line):
				table[domains].lines |= Only(side)
			case logic.Below(2):
				table[domains].open |= Only(side)
			}
		}
	}
	return table
}()

// Draw concludes that some sides of a cell, none on the rim, are lines.
func (l *Loop) Draw(cell logic.Cell, sides Sides) {
	for ; sides != 0; sides = sides.Rest() {
		side := sides.First()
		if v := l.SideVar(cell, side); !l.Is(v, Line) {
			l.Set(v, Line)
			l.touch(cell, side)
			l.touch(l.Beside[cell][side], side.Opposite())
		}
	}
}

func (l *Loop) touch(cell logic.Cell, side logic.Side) {
	if l.drawn[cell] == 0 {
		l.touched = append(l.touched, cell)
	}
	l.drawn[cell] |= Only(side)
}

// Cross concludes that some sides of a cell are gaps.
func (l *Loop) Cross(cell logic.Cell, sides Sides) {
	for ; sides != 0; sides = sides.Rest() {
		l.Set(l.SideVar(cell, sides.First()), Gap)
	}
}

// Visit concludes that a cell is on the loop.
func (l *Loop) Visit(cell logic.Cell) { l.Set(l.VisitVar(cell), OnLoop) }

// Leave concludes that a cell is off the loop.
func (l *Loop) Leave(cell logic.Cell) {
	l.Set(l.VisitVar(cell), OffLoop)
	l.finish(cell, 0)
}

// finish concludes that a cell has no lines but some.
func (l *Loop) finish(cell logic.Cell, lines Sides) {
	l.Cross(cell, AllSides&^lines)
	l.Set(cell, int(lines))
}

// Conclude is [logic.Solver.Conclude] with what a person sees at once: a cell
// with a line is on the loop, and one with two is finished.
func (l *Loop) Conclude(why func() string) {
	for _, cell := range l.touched {
		l.Visit(cell)
		lines, _ := l.Known(cell)
		lines |= l.drawn[cell]
		if lines.Count() == 2 {
			l.finish(cell, lines)
		}
		l.drawn[cell] = 0
	}
	l.touched = l.touched[:0]
	l.Solver.Conclude(why)
}

// Truth implements [logic.Model].
func (l *Loop) Truth(cell logic.Cell, solution puzzle.Solution) int {
	return int(LinesOf(l.Grid, solution, cell))
}

// Answer implements [logic.Model].
func (l *Loop) Answer(cell logic.Cell) int { return Sides(l.Value(cell)).PathValue() }
