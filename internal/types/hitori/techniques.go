package hitori

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 5, Techniques: []logic.Technique{m.chains.ShadedApart(), {
		Named: logic.Named{Name: "no repeat", Tier: puzzle.Easy,
			Tip: "Once a number is unshaded, shade its twins: the equal numbers in its row and column."},
		Wake: func(v logic.Var, due *logic.Subjects) {
			if v >= m.Cells {
				m.wakeRevealed(v, due)
			} else if len(m.twins[v]) > 0 && m.Is(v, unshaded) {
				due.Add(int(v))
			}
		},
		Apply: m.shadeTwins,
	}, {
		Named: logic.Named{Name: "sandwich", Tier: puzzle.Easy,
			Tip: "A cell between two equal numbers is unshaded, since one of them is shaded."},
		Wake: m.wakeRevealed, Apply: m.clearSandwich,
	}, {
		Named: logic.Named{Name: "pair", Tier: puzzle.Easy,
			Tip: "One of two equal numbers side by side stays, so shade any other in their line."},
		Wake: m.wakeRevealed, Apply: m.shadeBeyondPair,
	}, m.chains.NoCut(), {
		Named: logic.Named{Name: "offset twins", Tier: puzzle.Medium,
			Tip: "Two numbers whose twins (equal numbers in the same row or column) are side by side cannot both stay, so a cell beside both is unshaded."},
		Wake: m.wakeRevealed, Apply: m.clearOffset,
	}, {
		Named: logic.Named{Name: "twin cut", Tier: puzzle.Medium,
			Tip: "Shading a cell also shades the twins (equal numbers in the same row or column) of its neighbours: see whether that cuts the unshaded cells in two, as with a pair in a corner."},
		Wake: m.wakeChain, Apply: m.avoidTwinCut,
	}, {
		Named: logic.Named{Name: "two twins", Tier: puzzle.Medium,
			Tip: "Shade a number if shading two of its twins (equal numbers in the same row or column) instead would cut the unshaded cells in two, as with three alike in a corner."},
		Wake: m.wakeChain, Apply: m.shadeForTwins,
	}}}
}

// wakeAround wakes a cell, its twins, and the cells beside them.
func (m *model) wakeAround(cell logic.Cell, due *logic.Subjects) {
	due.Add(int(cell))
	due.AddCells(m.Adjacent[cell]...)
	for _, twin := range m.twins[cell] {
		due.Add(int(twin))
		due.AddCells(m.Adjacent[twin]...)
	}
}

func (m *model) wakeRevealed(v logic.Var, due *logic.Subjects) {
	if v >= m.Cells {
		m.wakeAround(m.Place(v), due)
	}
}

func (m *model) wakeChain(v logic.Var, due *logic.Subjects) {
	m.wakeRevealed(v, due)
	m.chains.Near(v, func(cell logic.Cell) { m.wakeAround(cell, due) })
}

func (m *model) shadeTwins(subject int) {
	cell := logic.Cell(subject)
	if !m.Is(cell, unshaded) {
		return
	}
	for _, twin := range m.twins[cell] {
		if m.Is(twin, unshaded) {
			m.Fail(func() string { return fmt.Sprintf("Both of %s are unshaded.", m.name(cell, twin)) })
		}
		m.Set(twin, shaded)
	}
	m.Conclude(func() string {
		return fmt.Sprintf("Since %s is unshaded, %s must be shaded.", m.name(cell), m.name(m.Concluded(logic.Only(shaded))...))
	})
}

func (m *model) clearSandwich(subject int) {
	cell := logic.Cell(subject)
	for _, twin := range m.twins[cell] {
		if between := (cell + twin) / 2; steps(m.Grid, cell, twin) == 2 {
			m.Set(between, unshaded)
			m.Conclude(func() string {
				return fmt.Sprintf("One of %s must be shaded, so %v between them is unshaded.", m.name(cell, twin), m.At[between])
			})
		}
	}
}

func (m *model) shadeBeyondPair(subject int) {
	cell := logic.Cell(subject)
	for _, partner := range m.twins[cell] {
		if steps(m.Grid, cell, partner) > 1 {
			continue
		}
		for _, twin := range m.twins[cell] {
			if twin != partner && (m.At[twin].Row == m.At[cell].Row) == (m.At[partner].Row == m.At[cell].Row) {
				m.Set(twin, shaded)
			}
		}
		m.Conclude(func() string {
			return fmt.Sprintf("One of %s must stay unshaded, which %s.", m.name(cell, partner), m.Outcome())
		})
	}
}

func (m *model) clearOffset(subject int) {
	cell := logic.Cell(subject)
	if !m.Open(cell) {
		return
	}
	for i, a := range m.Adjacent[cell] {
		for _, b := range m.Adjacent[cell][:i] {
			for _, ofA := range m.twins[a] {
				beside := slices.IndexFunc(m.twins[b], func(ofB logic.Cell) bool { return steps(m.Grid, ofA, ofB) == 1 })
				if beside < 0 {
					continue
				}
				m.Set(cell, unshaded)
				m.Conclude(func() string {
					return fmt.Sprintf("Shading %v would leave %s and %s unshaded, and so shade the equal numbers in %s, which are side by side.",
						m.At[cell], m.name(a), m.name(b), m.List(ofA, m.twins[b][beside]))
				})
			}
		}
	}
}

func (m *model) avoidTwinCut(subject int) {
	cell := logic.Cell(subject)
	if !m.Open(cell) {
		return
	}
	for _, next := range m.Adjacent[cell] {
		for _, twin := range m.twins[next] {
			if m.cutTogether(cell, twin) {
				m.Set(cell, unshaded)
				m.Conclude(func() string {
					return fmt.Sprintf("Shading %v would leave %s unshaded and so shade %s. Together they would cut the unshaded cells in two, so %[1]v is unshaded.",
						m.At[cell], m.name(next), m.name(twin))
				})
			}
		}
	}
}

func (m *model) shadeForTwins(subject int) {
	cell := logic.Cell(subject)
	if !m.Open(cell) {
		return
	}
	for i, a := range m.twins[cell] {
		for _, b := range m.twins[cell][:i] {
			if m.cutTogether(a, b) {
				m.Set(cell, shaded)
				m.Conclude(func() string {
					return fmt.Sprintf("Shading both of %s would cut the unshaded cells in two. So one of them stays, and %s is shaded.", m.name(a, b), m.name(cell))
				})
			}
		}
	}
}
