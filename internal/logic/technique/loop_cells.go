package technique

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// These techniques say that a cell has two lines or none.

// NoBranch finishes a cell that has two lines, and keeps what is known of a
// cell in step with its sides. It must be the first of a type's techniques.
func (l *Loop) NoBranch() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "no branch", Tier: puzzle.Easy,
			Tip: "The loop never branches, so a cell that has two lines takes no more."},
		Obvious: true,
		Wake: func(v logic.Var, due *logic.Subjects) {
			switch {
			case l.IsSide(v):
				if l.Is(v, Line) {
					l.wakeUnfinished(v, due)
				}
			case v < l.Cells:
				if lines, open := l.Known(v); open != 0 || int(lines) != l.Value(v) || l.Open(l.VisitVar(v)) {
					due.Add(int(v))
				}
			case l.IsVisit(v) && l.Is(v, OffLoop):
				l.wakeUnfinished(v, due)
			}
		},
		Apply: func(subject int) { l.tidy(logic.Cell(subject)) },
	}
}

// wakeUnfinished wakes the undecided cells that a variable is about.
func (l *Loop) wakeUnfinished(v logic.Var, due *logic.Subjects) {
	switch {
	case l.IsSide(v):
		first, second := l.Parted(v)
		if l.Open(first) {
			due.Add(int(first))
		}
		if l.Open(second) {
			due.Add(int(second))
		}
	case l.IsVisit(v) && l.Open(v-l.firstVisit):
		due.Add(int(v - l.firstVisit))
	}
}

func (l *Loop) tidy(cell logic.Cell) {
	lines, _ := l.Known(cell)
	switch count := lines.Count(); {
	case !l.Open(cell):
		l.copyShape(cell)
	case count > 2:
		l.Fail(func() string { return fmt.Sprintf("The loop branches in %v.", l.At[cell]) })
	case count == 2:
		l.Visit(cell)
		l.finish(cell, lines)
		l.Conclude(func() string {
			return fmt.Sprintf("The loop %s, and cannot branch there.", l.Runs(cell, lines))
		})
	case count == 1:
		l.Visit(cell)
		l.Conclude(func() string { return fmt.Sprintf("A line reaches %v, so it is on the loop.", l.At[cell]) })
	case l.IsOff(cell):
		l.Leave(cell)
		l.Conclude(func() string { return fmt.Sprintf("As %v is %s, no line reaches it.", l.At[cell], l.Off) })
	}
}

// copyShape sets the sides of a cell that was filled in as a whole.
func (l *Loop) copyShape(cell logic.Cell) {
	lines := Sides(l.Value(cell))
	for side := range logic.Side(4) {
		l.Set(l.SideVar(cell, side), int(lines>>side&1))
	}
	l.Set(l.VisitVar(cell), min(lines.Count(), OnLoop))
	l.Conclude(func() string { return "It is known that " + l.Describe(cell, l.Domain(cell), true) + "." })
}

// OneWayOn draws the lines of a cell on the loop that has no side to spare.
func (l *Loop) OneWayOn() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "one way on", Tier: puzzle.Easy,
			Tip: "A line with one way to go on takes it, and a cell on the loop with just two open sides uses both."},
		Wake:  l.wakeUnfinished,
		Apply: func(subject int) { l.goOn(logic.Cell(subject)) },
	}
}

func (l *Loop) goOn(cell logic.Cell) {
	lines, open := l.Known(cell)
	ways := (lines | open).Count()
	switch {
	case ways > 2 || !l.Open(cell):
	case lines != 0 && ways < 2:
		l.Fail(func() string { return fmt.Sprintf("The line that ends in %v has no way on.", l.At[cell]) })
	case lines != 0:
		l.Draw(cell, open)
		l.Conclude(func() string {
			return fmt.Sprintf("The line that ends in %v can go on only to %s.", l.At[cell], l.List(l.Beyond(cell, open)...))
		})
	case ways == 2 && l.IsOn(cell):
		l.Draw(cell, open)
		l.Conclude(func() string {
			return fmt.Sprintf("The loop must visit %v, which has just two open sides, so it %s.", l.At[cell], l.Runs(cell, open))
		})
	}
}

// DeadEnd takes a cell off the loop if a line could not pass through it.
func (l *Loop) DeadEnd() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "dead end", Tier: puzzle.Easy,
			Tip: "The loop cannot pass through a cell that has fewer than two open sides."},
		Wake:  l.wakeUnfinished,
		Apply: func(subject int) { l.avoidDeadEnd(logic.Cell(subject)) },
	}
}

func (l *Loop) avoidDeadEnd(cell logic.Cell) {
	lines, open := l.Known(cell)
	if lines != 0 || open.Count() > 1 || !l.Open(cell) {
		return
	}
	if l.IsOn(cell) {
		l.Fail(func() string {
			return fmt.Sprintf("The loop must visit %v, which has fewer than two open sides.", l.At[cell])
		})
		return
	}
	l.Leave(cell)
	l.Conclude(func() string {
		if open == 0 {
			return fmt.Sprintf("No line can reach %v, so it is %s.", l.At[cell], l.Off)
		}
		return fmt.Sprintf("A line into %v would have no way out, so it is %s.", l.At[cell], l.Off)
	})
}
