package fillomino

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

func (m *model) Method() logic.Method {
	lastNumber := logic.Named{Name: "only number left", Tier: puzzle.Easy,
		Tip: "In a cramped spot, ask which numbers can reach a cell, and which small blocks would fit there."}
	return logic.Method{Rounds: 8, MixedRounds: 4, LastValue: lastNumber, WhyLast: m.whyLast, Marks: m.marks, Techniques: []logic.Technique{{
		Named: lastNumber, SummedUp: true, Apply: m.limitGroup,
		Wake: func(v logic.Var, due *logic.Subjects) {
			if !m.Open(v) {
				due.Add(int(v))
			}
		},
	}, {
		Named: logic.Named{Name: "one way out", Tier: puzzle.Easy,
			Tip: "A number that needs more cells, and has one neighbour free, grows into it."},
		Wake: m.wakeGroups, Apply: m.leave,
	}, {
		Named: lastNumber, SummedUp: true, Wake: m.wakePockets, Apply: m.narrowPockets(1, smallPocket),
	}, {
		Named: lastNumber, SummedUp: true, NotInSearches: true, Wake: m.wakePockets, Apply: m.narrowPockets(smallPocket+1, maxPocket),
	}, {
		Named: logic.Named{Name: "just enough room", Tier: puzzle.Easy,
			Tip: "A number that can get to exactly as many cells as it needs takes them all."},
		Wake: m.wakeRooms, Apply: m.fillRoom,
	}, {
		Named: logic.Named{Name: "needed cell", Tier: puzzle.Medium,
			Tip: "Count a number's room without one cell: if that is too little, the cell is its own."},
		Wake: m.wakeRooms, Apply: m.findNeeded,
	}, {
		Named: logic.Named{Name: "leave room", Tier: puzzle.Medium,
			Tip: "A block may not grow so as to crowd out its neighbours, or leave a gap that no number can fill."},
		NotInSearches: true, NotInChains: true, Wake: m.wakeShapes, Apply: m.leaveRoom,
	}, {
		Named: logic.Named{Name: "only fit", Tier: puzzle.Medium,
			Tip: "In a small pocket, try each number's block over a cell: most of them leave a gap that nothing fills."},
		NotInSearches: true, NotInChains: true, Wake: m.wakeShapes, Apply: m.fitPocket,
	}}}
}

// LikelyValues gives the engine the numbers beside a cell, which are the ones worth supposing there.
func (m *model) LikelyValues(cell logic.Var) (values logic.Values) {
	if !m.May(cell, unlisted) {
		return m.Domain(cell)
	}
	for _, next := range m.Adjacent[cell] {
		if m.numbered(next) {
			values |= m.Domain(next)
		}
	}
	return values
}

// Guess gives the engine's searches an exit of the group that has the fewest.
func (m *model) Guess() (logic.Var, int) {
	const fewestExits = 2 // a group with one has taken it
	var best *group
	for cell := range m.Cells {
		if best != nil && len(best.exits) <= fewestExits {
			break
		}
		if !m.Open(cell) {
			continue
		}
		for _, next := range m.Adjacent[cell] {
			if m.numbered(next) && m.Domain(next)&m.Domain(cell) != 0 && (best == nil || len(m.groupAt(next).exits) < len(best.exits)) {
				best = m.groupAt(next)
			}
		}
	}
	if best == nil {
		return logic.Outside, 0
	}
	return slices.Min(best.exits), best.value
}

func (m *model) whyLast(cell logic.Cell, value int) string {
	return fmt.Sprintf("Only %d is left for %v: any other number would overfill a block, or lack the room for one.", m.numbers[value], m.At[cell])
}

// wakeGroups wakes a changed cell, and the groups that it was an exit of.
func (m *model) wakeGroups(v logic.Var, due *logic.Subjects) {
	due.Add(int(v))
	for _, next := range m.Adjacent[v] {
		if !m.Open(next) && m.Domain(next)&due.Before != 0 {
			due.Add(int(next))
		}
	}
}

// wakePockets wakes the open cells at and beside a change, and the exits of the groups there.
func (m *model) wakePockets(v logic.Var, due *logic.Subjects) {
	if m.numbered(v) {
		due.AddCells(m.groupAt(v).exits...)
	} else {
		due.Add(int(v))
	}
	for _, next := range m.Adjacent[v] {
		if m.Open(next) {
			due.Add(int(next))
		} else if m.numbered(next) && m.Domain(next)&due.Before != 0 {
			due.AddCells(m.groupAt(next).exits...)
		}
	}
}

// limitGroup keeps a number from the cells where it would make a group too large.
func (m *model) limitGroup(subject int) {
	if !m.numbered(logic.Cell(subject)) {
		return
	}
	g := m.groupAt(logic.Cell(subject))
	if g.lacks() < 0 {
		m.Fail(func() string { return fmt.Sprintf("The block of %s has too many cells.", m.name(g)) })
	}
	for _, exit := range g.exits {
		if g.lacks() == 0 || m.joined(exit, g.value) > g.number {
			m.Exclude(exit, logic.Only(g.value))
			m.Conclude(func() string {
				return m.whyOverfull(exit, g.value)
			})
		}
	}
}

// whyOverfull says why a number cannot stand in a cell beside groups of it.
func (m *model) whyOverfull(cell logic.Cell, value int) string {
	var names []string
	for _, next := range m.Adjacent[cell] {
		if !m.Is(next, value) {
			continue
		}
		g := m.groupAt(next)
		if g.lacks() == 0 {
			return fmt.Sprintf("The block of %s is complete, so %v beside it is not %d.", m.name(g), m.At[cell], g.number)
		}
		if !slices.Contains(names, m.name(g)) {
			names = append(names, m.name(g))
		}
	}
	return fmt.Sprintf("If %v were %d, it would join %s into a block of %d cells, which is too many.",
		m.At[cell], m.numbers[value], logic.Join(names, "and"), m.joined(cell, value))
}

// joined is the size of the group that a value in an open cell would be part of.
func (m *model) joined(cell logic.Cell, value int) int {
	var met [4]*group
	size := 1
	for i, next := range m.Adjacent[cell] {
		if m.Is(next, value) {
			if g := m.groupAt(next); !slices.Contains(met[:i], g) {
				met[i], size = g, size+len(g.cells)
			}
		}
	}
	return size
}

func (m *model) leave(subject int) {
	if !m.numbered(logic.Cell(subject)) {
		return
	}
	switch g := m.groupAt(logic.Cell(subject)); {
	case g.lacks() <= 0:
	case len(g.exits) == 0:
		m.Fail(func() string { return fmt.Sprintf("The block of %s needs more cells, but is shut in.", m.name(g)) })
	case len(g.exits) == 1:
		m.Set(g.exits[0], g.value)
		m.Conclude(func() string {
			return fmt.Sprintf("The block of %s needs more cells, and its only way out is %v.", m.name(g), m.At[g.exits[0]])
		})
	}
}
