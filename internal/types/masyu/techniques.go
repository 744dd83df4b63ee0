// Package masyu reasons about Masyu puzzles and builds them.
//
// The two cells in a straight line from a black pearl are one of its legs.
package masyu

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const white, black = puzzle.WhitePearl, puzzle.BlackPearl

type model struct {
	*technique.Loop
	clues logic.Clues
}

func newModel(s *logic.Solver) logic.Model { return &model{Loop: technique.NewLoop(s)} }

func (m *model) Load() error {
	m.DeclareLoop()
	m.clues = m.DeclareClues()
	return nil
}

func (m *model) Reveal(position int) {
	m.clues.Reveal(logic.Cell(position))
	m.Give(m.VisitVar(logic.Cell(position)), technique.OnLoop)
}

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 4, Supposable: m.SupposeSides, Marks: m.Marks, Spent: m.spent, Techniques: []logic.Technique{
		m.NoBranch(),
		m.atPearls(black, m.drawLegs, logic.Named{Name: "black pearl", Tier: puzzle.Easy,
			Tip: "A black pearl has one leg across and one up or down, each two cells long. If a leg does not fit, draw the opposite one."}),
		m.atPearls(white, m.passWhite, logic.Named{Name: "white pearl", Tier: puzzle.Easy,
			Tip: "One line or gap beside a white pearl settles its direction. If the loop runs straight on at one side, it turns at the other."}),
		m.OneWayOn(), m.DeadEnd(), m.NoEarlyLoop(),
		m.atPearls(white, m.crossRow, logic.Named{Name: "white pearls in a row", Tier: puzzle.Medium,
			Tip: "The loop cannot run along three white pearls in a row, nor through one between two cells in which it could not turn."}),
		{Wake: m.wakePatterns, Apply: m.avoidWhites, Named: logic.Named{Name: "black beside whites", Tier: puzzle.Medium,
			Tip: "A leg of a black pearl cannot pass between two white pearls at its corners, nor end on the first of two in a row."}},
		m.BetweenEnds(),
		m.AtShortCuts(logic.Named{Name: "pearl closes the loop", Tier: puzzle.Medium,
			Tip: "Before you draw through a pearl, see whether that would join the two ends of one line."}, m.keepPearlOpen),
		m.Parity(), m.CutOff(),
	}}
}

// spent reports whether a cell and those beside it are decided.
func (m *model) spent(position int) bool {
	return !m.Open(logic.Cell(position)) && !slices.ContainsFunc(m.Adjacent[position], m.Open)
}

// has reports whether a cell, which may be [logic.Outside], shows a pearl.
func (m *model) has(cell logic.Cell, pearl puzzle.Clue) bool {
	return cell != logic.Outside && m.Puzzle.Clues[cell] == pearl && m.clues.At(cell) == pearl
}

// atPearls returns a technique that looks at the pearls of a colour, and at the cells beside them.
func (m *model) atPearls(pearl puzzle.Clue, look func(logic.Cell), named logic.Named) logic.Technique {
	wakeAround := func(cell logic.Cell, due *logic.Subjects) {
		for _, next := range m.Adjacent[cell] {
			if m.Puzzle.Clues[next] == pearl {
				due.Add(int(next))
			}
		}
	}
	return logic.Technique{
		Named: named,
		Wake: func(v logic.Var, due *logic.Subjects) {
			if m.IsSide(v) {
				first, second := m.Parted(v)
				wakeAround(first, due)
				wakeAround(second, due)
			} else if v >= m.Cells && !m.IsVisit(v) {
				due.Add(int(m.Place(v)))
				wakeAround(m.Place(v), due)
			}
		},
		Apply: func(subject int) {
			if m.has(logic.Cell(subject), pearl) {
				look(logic.Cell(subject))
			}
		},
	}
}

var directions = [4]string{"up", "right", "down", "left"}

// obstacle is what keeps a black pearl from having a leg on one side.
type obstacle int

const (
	none obstacle = iota
	noRoom
	turns
	otherBlack
)

func (m *model) obstacleTo(cell logic.Cell, side logic.Side) obstacle {
	if !m.May(m.SideVar(cell, side), technique.Line) {
		return noRoom
	}
	next := m.Beside[cell][side]
	switch lines, open := m.Known(next); {
	case m.has(next, black):
		return otherBlack
	case lines&^technique.Axis(side) != 0:
		return turns
	case !(lines | open).Has(side):
		return noRoom
	}
	return none
}

func (m *model) wordObstacle(cell logic.Cell, side logic.Side) string {
	switch next := m.Beside[cell][side]; m.obstacleTo(cell, side) {
	case otherBlack:
		return fmt.Sprintf("cannot go %s, as the loop turns on the black pearl in %v", directions[side], m.At[next])
	case turns:
		return fmt.Sprintf("cannot go %s, as the loop would turn in %v", directions[side], m.At[next])
	}
	return "has no room to go two cells " + directions[side]
}

func (m *model) drawLegs(cell logic.Cell) {
	lines, _ := m.Known(cell)
	for side := range logic.Side(4) {
		back := side.Opposite()
		if lines.Has(back) && !lines.Has(side) || !lines.Has(side) && m.obstacleTo(cell, back) == none {
			continue
		}
		if m.obstacleTo(cell, side) != none {
			m.Fail(func() string { return m.wordStuck(cell, side, lines.Has(side)) })
			return
		}
		next := m.Beside[cell][side]
		m.Draw(cell, technique.Only(side))
		m.Draw(next, technique.Only(side))
		m.Cross(cell, technique.Only(back))
		m.Conclude(func() string {
			if lines.Has(side) {
				return fmt.Sprintf("The loop turns on the black pearl in %v, and the line that goes %s from it runs straight on to %v.",
					m.At[cell], directions[side], m.At[m.Beside[next][side]])
			}
			return fmt.Sprintf("The black pearl in %v %s, so a line goes %s from it to %v.",
				m.At[cell], m.wordObstacle(cell, back), directions[side], m.At[m.Beside[next][side]])
		})
	}
}

func (m *model) wordStuck(cell logic.Cell, side logic.Side, drawn bool) string {
	if drawn {
		return fmt.Sprintf("The line that goes %s from the black pearl in %v cannot run straight on.", directions[side], m.At[cell])
	}
	return fmt.Sprintf("The black pearl in %v %s, and it %s.", m.At[cell], m.wordObstacle(cell, side), m.wordObstacle(cell, side.Opposite()))
}

func (m *model) passWhite(cell logic.Cell) {
	lines, open := m.Known(cell)
	gaps := technique.AllSides &^ (lines | open)
	switch {
	case lines != 0:
		m.goStraight(cell, technique.Axis(lines.First()), func() string { return "has a line going " + directions[lines.First()] })
	case gaps != 0:
		m.goStraight(cell, technique.Axis(gaps.First()+1), func() string { return "has no way " + directions[gaps.First()] })
	}
	for ; lines != 0; lines = lines.Rest() {
		side, back := lines.First(), lines.First().Opposite()
		ahead, behind := m.Beside[cell][side], m.Beside[cell][back]
		if behind != logic.Outside && m.Is(m.SideVar(ahead, side), technique.Line) {
			m.Cross(behind, technique.Only(back))
			m.Conclude(func() string {
				return fmt.Sprintf("The loop runs straight through the white pearl in %v and through %v, so it must turn in %v.", m.At[cell], m.At[ahead], m.At[behind])
			})
		}
	}
}

// goStraight draws the loop through a white pearl, for a reason that follows its name.
func (m *model) goStraight(cell logic.Cell, axis technique.Sides, reason func() string) {
	lines, open := m.Known(cell)
	if axis&^(lines|open) != 0 || lines&^axis != 0 {
		m.Fail(func() string {
			return fmt.Sprintf("The loop cannot go straight through the white pearl in %v.", m.At[cell])
		})
	} else if open != 0 {
		m.Draw(cell, axis)
		m.Conclude(func() string {
			return fmt.Sprintf("The white pearl in %v %s, so the loop %s.", m.At[cell], reason(), m.Runs(cell, axis))
		})
	}
}

// runsOn reports whether a line that left a cell by a side would go straight through the next.
func (m *model) runsOn(cell logic.Cell, side logic.Side) bool {
	next := m.Beside[cell][side]
	if next == logic.Outside {
		return false
	}
	lines, open := m.Known(next)
	return m.has(next, white) || lines.Has(side) || (lines|open)&^technique.Axis(side) == 0
}

func (m *model) crossRow(cell logic.Cell) {
	for side := logic.Up; side <= logic.Right; side++ {
		if m.runsOn(cell, side) && m.runsOn(cell, side.Opposite()) {
			m.goStraight(cell, technique.Axis(side+1), func() string {
				return fmt.Sprintf("needs a turn beside it, and the loop could not turn in %s on its way through", m.ListOr(m.Beyond(cell, technique.Axis(side))...))
			})
		}
	}
}

func (m *model) wakePatterns(v logic.Var, due *logic.Subjects) {
	const patternReach = 3
	if v >= m.VisitVar(m.Cells) {
		due.AddSquare(m.Grid, m.Place(v), patternReach)
	}
}

func (m *model) avoidWhites(subject int) {
	cell := logic.Cell(subject)
	for side := logic.Up; side <= logic.Left && m.has(cell, black); side++ {
		next := m.Beside[cell][side]
		if next == logic.Outside {
			continue
		}
		left, tip, right := m.Beside[next][(side+3)%4], m.Beside[next][side], m.Beside[next][(side+1)%4]
		reason := ""
		switch {
		case m.has(left, white) && m.has(right, white):
			reason = "the lines through the white pearls in %s would run beside it, and leave no room for its other leg"
		case m.has(tip, white) && m.has(m.Beside[tip][side], white):
			left, right = tip, m.Beside[tip][side]
			reason = "it would run through the white pearls in %s with no turn beside the first"
		default:
			continue
		}
		m.Cross(cell, technique.Only(side))
		m.Conclude(func() string {
			return fmt.Sprintf("No line goes %s from the black pearl in %v, as "+reason+".", directions[side], m.At[cell], m.List(min(left, right), max(left, right)))
		})
	}
}

// keepPearlOpen looks at a cell through which a straight line would close the loop too early.
func (m *model) keepPearlOpen(cell logic.Cell, closing technique.Sides) {
	if closing != technique.Axis(closing.First()) {
		return
	}
	if m.has(cell, white) {
		m.goStraight(cell, technique.AllSides&^closing, func() string {
			return fmt.Sprintf("would close the loop too early if it joined %s", m.List(m.Beyond(cell, closing)...))
		})
	}
	for ; closing != 0; closing = closing.Rest() {
		if end := m.Beside[cell][closing.First()]; m.has(end, black) {
			m.Cross(cell, technique.Only(closing.First()))
			m.Conclude(func() string {
				return fmt.Sprintf("No line goes %s from the black pearl in %v, as two cells that way it would close the loop too early.",
					directions[closing.First().Opposite()], m.At[end])
			})
		}
	}
}
