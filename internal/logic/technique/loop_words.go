package technique

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

// Describe implements [logic.Model].
func (l *Loop) Describe(v logic.Var, values logic.Values, holds bool) string {
	cell, value := l.Place(v), values.First()
	switch {
	case l.IsSide(v) && values.Has(Line) == holds:
		return l.DescribeSides([]logic.Var{v}, Line)
	case l.IsSide(v):
		return l.DescribeSides([]logic.Var{v}, Gap)
	case v < l.Cells && value != 0 && holds:
		return "the loop " + l.Runs(cell, Sides(value))
	case v < l.Cells && value != 0:
		return "no line " + l.Runs(cell, Sides(value))
	case values.Has(OffLoop) == holds:
		return fmt.Sprintf("%v is %s", l.At[cell], l.Off)
	}
	return fmt.Sprintf("%v is on the loop", l.At[cell])
}

// DescribeSides says that some sides are lines, or gaps: "no line joins r1c1 to r1c2". Of none it says nothing.
func (l *Loop) DescribeSides(sides []logic.Var, value int) string {
	var joins []string
	for _, side := range slices.Compact(slices.Sorted(slices.Values(sides))) {
		first, second := l.Parted(side)
		joins = append(joins, fmt.Sprintf("%v to %v", l.At[first], l.At[second]))
	}
	switch {
	case len(joins) == 0:
		return ""
	case value == Gap:
		return "no line joins " + logic.Join(joins, "or")
	case len(joins) == 1:
		return "a line joins " + joins[0]
	}
	return "lines join " + logic.Join(joins, "and")
}

// Marks serves as [logic.Method.Marks]. A finished cell shows all its sides.
func (l *Loop) Marks(v logic.Var, values logic.Values, holds bool) (marks []logic.PencilMark) {
	switch cell, value := l.Place(v), values.First(); {
	case !holds:
	case l.IsSide(v):
		marks = append(marks, sideMark(cell, logic.Right+logic.Side(v-l.SideVar(cell, logic.Right)), value))
	case l.IsVisit(v):
		marks = append(marks, visitMark(cell, value))
	case v < l.Cells:
		for side := range logic.Side(4) {
			if l.Drawn(l.SideVar(cell, side)).Several() {
				marks = append(marks, sideMark(cell, side, value>>side&1))
			}
		}
		if l.Drawn(l.VisitVar(cell)).Several() {
			marks = append(marks, visitMark(cell, min(value, OnLoop)))
		}
	}
	return marks
}

func sideMark(cell logic.Cell, side logic.Side, value int) logic.PencilMark {
	return logic.PencilMark{Kind: [...]logic.MarkKind{Gap: logic.Gap, Line: logic.Line}[value], Cell: cell, Side: side}
}

func visitMark(cell logic.Cell, value int) logic.PencilMark {
	return logic.PencilMark{Kind: [...]logic.MarkKind{OffLoop: logic.Unvisited, OnLoop: logic.Visited}[value], Cell: cell}
}

// Runs words two lines of a cell: "runs from r1c1 through r1c2 to r2c2".
func (l *Loop) Runs(cell logic.Cell, lines Sides) string {
	ends := l.Beyond(cell, lines)
	if slices.Contains(ends, logic.Outside) {
		return fmt.Sprintf("runs from %v off the grid", l.At[cell])
	}
	return fmt.Sprintf("runs from %v through %v to %v", l.At[ends[0]], l.At[cell], l.At[ends[1]])
}

// Beyond returns, for a sentence, the cells on some sides of a cell, in reading order.
func (l *Loop) Beyond(cell logic.Cell, sides Sides) (cells []logic.Cell) {
	for ; sides != 0; sides = sides.Rest() {
		cells = append(cells, l.Beside[cell][sides.First()])
	}
	slices.Sort(cells)
	return cells
}

// Are finishes a clause about cells: "r1c1 and r1c2 are shaded". Of none it says nothing.
func (l *Loop) Are(cells []logic.Cell, state string) string {
	switch len(cells) {
	case 0:
		return ""
	case 1:
		return l.List(cells...) + " is " + state
	}
	return l.List(slices.Sorted(slices.Values(cells))...) + " are " + state
}
