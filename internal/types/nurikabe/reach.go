package nurikabe

import (
	"fmt"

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
				return fmt.Sprintf("The land at %v is out of reach of %s.", m.At[cell], m.name(is.home))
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
		for _, next := range m.Adjacent[cell] {
			if m.Open(next) {
				m.reserve(is, next)
			}
		}
	}
	for _, cell := range is.reach {
		if !m.reached.Has(cell) && m.May(cell, land) {
			m.Exclude(m.owner(cell), logic.Only(is.value))
		}
	}
	m.Conclude(func() string { return "" })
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
			Tip: "A cell that no island can get to, with the cells that it has left, is wall."},
		Wake: func(v logic.Var, due *logic.Subjects) {
			if v >= m.Cells && m.Is(v, noIsland) {
				due.Add(int(v - m.Cells))
			}
		},
		Apply: func(subject int) {
			switch cell := logic.Cell(subject); {
			case m.candidates(cell) != 0:
			case m.Is(cell, land):
				m.Fail(func() string { return fmt.Sprintf("No island can reach the land at %v.", m.At[cell]) })
			default:
				m.Set(cell, wall)
				m.Conclude(func() string { return fmt.Sprintf("No island can reach %v, so it is wall.", m.At[cell]) })
			}
		},
	}
}

func (m *model) onlyIsland() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "only clue in reach", Tier: puzzle.Easy,
			Tip: "Land that just one clue can reach counts towards that island, and keeps the others away."},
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
					return fmt.Sprintf("Only %s can reach the land at %v.", m.name(m.islandAt(cell, only.First()).home), m.At[cell])
				})
			}
		},
	}
}
