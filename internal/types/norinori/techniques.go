// Package norinori reasons about Norinori puzzles and builds them.
package norinori

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	shaded, unshaded = technique.Shaded, technique.Unshaded
	// perRoom is how many cells each room shades.
	perRoom = 2
)

type model struct {
	technique.Shading
	// counts has a set for each room.
	counts technique.Counts
	rooms  technique.Rooms
	trial  trial
}

func newModel(s *logic.Solver) construct.RoomByRoomModel {
	m := &model{Shading: technique.NewShading(s)}
	m.counts = technique.Counts{
		Solver: s, Values: logic.Only(shaded), Bounds: m.bounds,
		Words: technique.CountWords{One: "shaded cell", Many: "shaded cells", Name: m.name, Clause: technique.CellsAre(s, "shaded", "unshaded")},
	}
	return m
}

func (m *model) Load() error {
	m.DeclareCells()
	m.trial.bit = logic.Filled(m.trial.bit, m.Cells, 0)
	m.counts.Reset()
	if m.Puzzle.Borders == nil {
		// Each room that the builder may lay has an empty set, and a variable that wakes it.
		for room := range m.Cells/perRoom + 1 {
			m.Declare(room, logic.Below(2))
			m.counts.AddClued(nil, room)
		}
		return nil
	}
	m.rooms.Find(m.Grid, m.Puzzle.Borders)
	for _, cells := range m.rooms.Cells {
		m.counts.Add(cells)
	}
	return nil
}

// SetRoom implements [construct.RoomByRoomModel].
func (m *model) SetRoom(room int, cells []logic.Cell) {
	m.counts.Replace(room, cells)
	if cells != nil {
		m.Give(m.Cells+logic.Var(room), 1)
	}
}

// Reveal has nothing to do, since the borders are the only clues.
func (*model) Reveal(int) {}

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 4, MixedRounds: 2, Techniques: []logic.Technique{{
		Named: logic.Named{Name: "finished domino", Tier: puzzle.Easy,
			Tip: "Two shaded cells side by side are a domino, and every other cell beside them is unshaded."},
		Wake: m.WakeShaded, Apply: m.surround,
	}, m.counts.Counting(logic.Named{Name: "counting", Tier: puzzle.Easy,
		Tip: "A room with two shaded cells has no more, and one with only two cells left shades both."}), {
		Named: logic.Named{Name: "finding a partner", Tier: puzzle.Easy,
			Tip: "A shaded cell needs exactly one shaded cell beside it. Look for cells with one choice, or none."},
		Wake: m.wakeBeside, Apply: m.findPartner,
	}, {
		Named: logic.Named{Name: "inside corner", Tier: puzzle.Medium,
			Tip: "If a domino can only go two ways at a right angle, the cell between them is unshaded."},
		Wake: m.wakeBeside, Apply: m.clearCorner,
	}, {
		Named: logic.Named{Name: "last shaded cell", Tier: puzzle.Medium,
			Tip: "A room that needs one more shaded cell has space for half a domino, but not for a whole one."},
		Subjects: m.counts.Count, Wake: m.wakeRoomsBeside, Apply: m.placeLast,
	}, {
		Named: logic.Named{Name: "trying the room", Tier: puzzle.Medium,
			Tip: "Try each way to put dominoes into a small room, and see what they agree on, also next door."},
		Subjects: m.counts.Count, Wake: m.wakeRoomsNear, Apply: m.tryRoom,
	}}}
}

func (m *model) bounds(room int) (least, most int) {
	if len(m.counts.Sets[room]) == 0 {
		return 0, 0
	}
	return perRoom, perRoom
}

func (m *model) name(room int) string {
	return fmt.Sprintf("the room at %v", m.At[m.counts.Sets[room][0]])
}

func (m *model) wakeBeside(v logic.Var, due *logic.Subjects) {
	if v < m.Cells {
		due.Add(int(v))
		due.AddCells(m.Adjacent[v]...)
	}
}

func (m *model) wakeRoomsBeside(v logic.Var, due *logic.Subjects) {
	m.counts.Wake(v, due)
	if v < m.Cells {
		for _, next := range m.Adjacent[v] {
			m.counts.Wake(next, due)
		}
	}
}

// wakeRoomsNear also wakes the rooms whose dominoes could touch a shaded cell.
func (m *model) wakeRoomsNear(v logic.Var, due *logic.Subjects) {
	m.wakeRoomsBeside(v, due)
	if v < m.Cells && m.Is(v, shaded) {
		for _, next := range m.Adjacent[v] {
			m.wakeRoomsBeside(next, due)
		}
	}
}

// partners lists the cells beside one that are shaded or may be, the shaded first, and counts those.
func (m *model) partners(cell logic.Cell, buffer *[4]logic.Cell) (cells []logic.Cell, known int) {
	cells = buffer[:0]
	for _, next := range m.Adjacent[cell] {
		if m.May(next, shaded) {
			cells = append(cells, next)
		}
		if m.Is(next, shaded) {
			cells[known], cells[len(cells)-1] = next, cells[known]
			known++
		}
	}
	return cells, known
}

func (m *model) surround(subject int) {
	cell := logic.Cell(subject)
	if !m.Is(cell, shaded) {
		return
	}
	for _, partner := range m.Adjacent[cell] {
		if !m.Is(partner, shaded) {
			continue
		}
		for _, half := range [2]logic.Cell{cell, partner} {
			for _, next := range m.Adjacent[half] {
				switch {
				case next == cell || next == partner:
				case m.Is(next, shaded):
					m.Fail(func() string {
						return m.List(cell, partner, next) + " are shaded and joined, which is more than a domino."
					})
				default:
					m.Set(next, unshaded)
				}
			}
		}
		m.Conclude(func() string {
			return fmt.Sprintf("%s make a domino, which %s.", m.List(min(cell, partner), max(cell, partner)), m.Outcome())
		})
	}
}

func (m *model) findPartner(subject int) {
	cell := logic.Cell(subject)
	if m.Is(cell, unshaded) {
		return
	}
	var buffer [4]logic.Cell
	switch partners, known := m.partners(cell, &buffer); {
	case m.Is(cell, shaded) && len(partners) == 0:
		m.Fail(func() string {
			return fmt.Sprintf("%v is shaded, but no cell beside it can finish its domino.", m.At[cell])
		})
	case m.Is(cell, shaded) && len(partners) == 1:
		m.Set(partners[0], shaded)
		m.Conclude(func() string {
			return fmt.Sprintf("Only %v is left to make a domino with %v, so it is shaded.", m.At[partners[0]], m.At[cell])
		})
	case len(partners) == 0:
		m.Set(cell, unshaded)
		m.Conclude(func() string {
			return fmt.Sprintf("No cell beside %v can make a domino with it, so it is unshaded.", m.At[cell])
		})
	case known > 1 && m.Open(cell):
		m.Set(cell, unshaded)
		m.Conclude(func() string {
			return fmt.Sprintf("Shading %v would join %s into more than a domino, so it is unshaded.", m.At[cell], m.List(partners[:2]...))
		})
	}
}

func (m *model) clearCorner(subject int) {
	cell := logic.Cell(subject)
	if !m.Is(cell, shaded) {
		return
	}
	var buffer [4]logic.Cell
	partners, _ := m.partners(cell, &buffer)
	if len(partners) != 2 || m.Distance(partners[0], partners[1]) != 1 {
		return
	}
	corner := partners[0] + partners[1] - cell
	m.Set(corner, unshaded)
	m.Conclude(func() string {
		return fmt.Sprintf("%v must make a domino with %s. Either way %v is beside that domino, so it is unshaded.", m.At[cell], m.ListOr(partners...), m.At[corner])
	})
}

// placeLast looks at a room that needs one more shaded cell.
func (m *model) placeLast(room int) {
	if m.counts.Tally(room).Needed != 1 {
		return
	}
	cells := m.counts.Sets[room]
	for _, cell := range cells {
		if m.Is(cell, shaded) && m.pairsWithin(cell, room) {
			for _, other := range cells {
				if m.Open(other) && !slices.Contains(m.Adjacent[cell], other) {
					m.Set(other, unshaded)
				}
			}
			m.Conclude(func() string {
				return fmt.Sprintf("%v can finish its domino only within its own room. That gives the room its two shaded cells, and %s.", m.At[cell], m.Outcome())
			})
		}
	}
	for _, cell := range cells {
		if m.Open(cell) && m.pairsWithin(cell, room) {
			m.Set(cell, unshaded)
		}
	}
	m.Conclude(func() string {
		cells := m.Concluded(logic.Only(unshaded))
		return technique.Sentence("%s, but a domino on %s would give it 2 more, so %s", m.counts.Needs(room), m.ListOr(cells...), m.counts.Words.Clause(cells, false))
	})
}

// pairsWithin reports whether a cell can only make a domino with an open cell of a room.
func (m *model) pairsWithin(cell logic.Cell, room int) bool {
	for _, next := range m.Adjacent[cell] {
		if m.Is(next, shaded) || m.Open(next) && !slices.Contains(m.counts.SetsOf(next), room) {
			return false
		}
	}
	return true
}
