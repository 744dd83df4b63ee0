package nurikabe

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// room keeps track of which cells each island has, and which it can reach.
func (m *model) room() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "exact room", Tier: puzzle.Easy,
			Tip: "An island that can reach just as many cells as it needs takes them all."},
		Obvious: true, Subjects: m.countIslands,
		Wake: func(v logic.Var, due *logic.Subjects) {
			switch cell := m.Place(v); {
			case v < m.Cells:
				m.wakeIslands(cell, m.candidates(cell), due)
			case m.Open(v):
				m.wakeIslands(cell, due.Before&^m.Domain(v), due)
			default:
				m.wakeIslands(cell, due.Before, due)
			}
		},
		Apply: func(subject int) { m.measureRoom(&m.islands[subject]) },
	}
}

// ownLand puts in the queue, and marks as seen, the land that is known to be an
// island's. Land beside that is the island's too, and no other may come beside it.
func (m *model) ownLand(is *island) {
	m.seen.Reset(m.Cells)
	queue := m.queue[:0]
	for _, cell := range is.reach {
		if m.Is(m.owner(cell), is.value) {
			m.seen.Add(cell)
			queue = append(queue, cell)
		}
	}
	for head := 0; head < len(queue); head++ {
		for _, next := range m.Adjacent[queue[head]] {
			if m.Is(next, land) && !m.seen.Has(next) && m.May(m.owner(next), is.value) {
				m.seen.Add(next)
				queue = append(queue, next)
			}
		}
	}
	m.queue = queue
}

func (m *model) measureRoom(is *island) {
	m.ownLand(is)
	own := len(m.queue)
	if own > is.most {
		m.Fail(func() string { return fmt.Sprintf("The island of %s has too many cells.", m.name(is.home)) })
		return
	}
	room := m.spread(is, is.most-own)
	for _, cell := range m.queue {
		if !m.reached.Has(cell) {
			m.Fail(func() string {
				return fmt.Sprintf("Now %v is too far from %s, which it belongs to.", m.At[cell], m.name(is.home))
			})
			return
		}
	}
	if len(room) < is.least {
		m.Fail(func() string { return fmt.Sprintf("There is too little room for %s.", m.name(is.home)) })
		return
	}
	for _, cell := range m.queue {
		m.Set(m.owner(cell), is.value)
		m.Conclude(func() string {
			return fmt.Sprintf("The unshaded cell %v is joined to the island of %s.", m.At[cell], m.name(is.home))
		})
		for _, next := range m.Adjacent[cell] {
			if m.Open(next) {
				m.reserve(is, next)
			}
		}
	}
	for _, cell := range is.reach {
		if !m.reached.Has(cell) && m.May(cell, land) {
			m.Exclude(m.owner(cell), logic.Only(is.value))
			m.Conclude(func() string {
				return fmt.Sprintf("The wall, the other islands and its own size now keep %s from %v.", m.name(is.home), m.At[cell])
			})
		}
	}
	if len(room) == is.least {
		for _, cell := range room {
			m.Set(cell, land)
		}
		m.Conclude(func() string {
			return fmt.Sprintf("There is just enough room for %s, so it takes %s.", m.name(is.home), m.List(m.Concluded(logic.Only(land))...))
		})
	}
}

// reserve concludes that no other island has a cell.
func (m *model) reserve(is *island, cell logic.Cell) {
	m.Exclude(m.owner(cell), ^(logic.Only(is.value) | logic.Only(noIsland)))
	m.Conclude(func() string {
		return fmt.Sprintf("No other island can have %v, which is beside that of %s.", m.At[cell], m.name(is.home))
	})
}

// spread returns, and marks as reached, the cells that an island can get to by
// adding some to its own land, which is marked as seen.
func (m *model) spread(is *island, spare int) []logic.Cell {
	m.reached.Reset(m.Cells)
	m.reached.Add(is.home)
	near, far := m.near[:0], m.far[:0]
	near = append(near, is.home)
	for head := 0; head < len(near); spare-- {
		for ; head < len(near); head++ {
			for _, next := range m.Adjacent[near[head]] {
				switch {
				case m.reached.Has(next) || !m.mayTake(is, next):
				case m.seen.Has(next):
					m.reached.Add(next)
					near = append(near, next)
				case spare > 0:
					m.reached.Add(next)
					far = append(far, next)
				}
			}
		}
		near, far = append(near, far...), far[:0]
	}
	m.near, m.far = near, far
	return near
}

func (m *model) outOfReach() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "out of reach", Tier: puzzle.Easy,
			Tip: "A cell that no island can get to, with the cells that it has left, is shaded."},
		Wake: func(v logic.Var, due *logic.Subjects) {
			if v >= m.Cells && m.Is(v, noIsland) {
				due.Add(int(v - m.Cells))
			}
		},
		Apply: func(subject int) {
			switch cell := logic.Cell(subject); {
			case m.candidates(cell) != 0:
			case m.Is(cell, land):
				m.Fail(func() string {
					return fmt.Sprintf("No island can reach the unshaded cell %v: %s.", m.At[cell], m.whyUnreached(cell))
				})
			default:
				m.Set(cell, wall)
				m.Conclude(func() string {
					return fmt.Sprintf("No island can reach %v, so it is shaded: %s.", m.At[cell], m.whyUnreached(cell))
				})
			}
		},
	}
}

// whyUnreached names the islands that are near enough to a cell, and cites the clues in their
// way. The engine adds the shaded and unshaded cells that have since shut them out.
func (m *model) whyUnreached(cell logic.Cell) string {
	const mostNamed = 3
	if len(m.islands) == 0 {
		return "there is no number"
	}
	spare := func(is island) int { return is.most - 1 - m.steps(is.home, cell) }
	var names []string
	for _, is := range m.islands {
		if spare(is) >= 0 {
			names = append(names, m.name(is.home))
			m.Cite(is.home)
			m.citeCluesBetween(is, cell)
		}
	}
	switch {
	case len(names) == 0:
		nearest := slices.MaxFunc(m.islands, func(a, b island) int { return spare(a) - spare(b) })
		return fmt.Sprintf("even %s is too far away", m.name(nearest.home))
	case len(names) > mostNamed:
		return "every number that is near enough is shut out"
	case len(names) > 1:
		return logic.Join(names, "and") + " are near enough, but are shut out"
	}
	return names[0] + " is near enough, but is shut out"
}

// citeCluesBetween cites the clues that keep an island from a cell even on the empty board.
func (m *model) citeCluesBetween(is island, cell logic.Cell) {
	if slices.Contains(is.reach, cell) {
		return
	}
	onRoute := func(via logic.Cell) bool { return m.steps(is.home, via)+m.steps(via, cell) < is.most }
	for _, other := range m.islands {
		barred := m.Adjacent[other.home]
		if slices.ContainsFunc(barred, func(via logic.Cell) bool { return onRoute(via) && m.borders(is.reach, via) }) {
			m.Cite(other.home)
		}
	}
}

// borders reports whether a cell is beside one of some others.
func (m *model) borders(cells []logic.Cell, cell logic.Cell) bool {
	return slices.ContainsFunc(m.Adjacent[cell], func(next logic.Cell) bool { return slices.Contains(cells, next) })
}

// steps is how far apart two cells are along rows and columns.
func (m *model) steps(a, b logic.Cell) int {
	rows, cols := m.At[a].Row-m.At[b].Row, m.At[a].Col-m.At[b].Col
	return max(rows, -rows) + max(cols, -cols)
}

func (m *model) onlyIsland() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "only clue in reach", Tier: puzzle.Easy,
			Tip: "An unshaded cell that just one number can reach counts towards that island, and keeps the others away."},
		Wake: func(v logic.Var, due *logic.Subjects) {
			if cell := m.Place(v); m.Is(cell, land) {
				due.Add(int(cell))
			}
		},
		Apply: func(subject int) {
			cell := logic.Cell(subject)
			if only := m.candidates(cell); m.Is(cell, land) && only.Count() == 1 {
				m.Set(m.owner(cell), only.First())
				m.Conclude(func() string {
					return fmt.Sprintf("Only %s can reach the unshaded cell %v, so it is part of that island.", m.name(m.islandAt(cell, only.First()).home), m.At[cell])
				})
			}
		},
	}
}
