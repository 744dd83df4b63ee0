// Package starbattle reasons about Star Battle puzzles and builds them.
package starbattle

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const star, empty = technique.Shaded, technique.Unshaded

// A person sees a tight fit or a squeeze where there are at most placesPerStar for each star.
const placesPerStar = 4

type model struct {
	technique.Shading
	rooms technique.Rooms
	// counts has a set for each room, under the room's number, and then for each row and column.
	counts technique.Counts
	// touching holds the cells round each cell, on a board of touchingSize.
	touching     [][]logic.Cell
	touchingSize puzzle.Size
	axes         [2]axis
	surveyed     logic.Epoch
	line         []logic.Cell
}

func newModel(s *logic.Solver) logic.Model {
	m := &model{Shading: technique.Shading{Solver: s, States: [2]string{empty: "is empty", star: "is a star"}}}
	m.counts = technique.Counts{
		Solver: s, Values: logic.Only(star),
		Bounds: func(int) (least, most int) { return s.Puzzle.Stars, s.Puzzle.Stars },
		Apart:  func(cell logic.Var) []logic.Var { return m.touching[cell] },
		Words:  technique.CountWords{One: "star", Many: "stars", Apart: "touching", Name: m.name, Clause: m.clause},
	}
	return m
}

func (m *model) Load() error {
	if max(m.Width, m.Height) > logic.MaxValues {
		return fmt.Errorf("a side has more than %d cells", logic.MaxValues)
	}
	m.DeclareCells()
	m.findTouching()
	m.rooms.Find(m.Grid, m.Puzzle.Borders)
	m.counts.Reset()
	for _, cells := range m.rooms.Cells {
		m.counts.Add(cells)
	}
	m.addLines(&m.axes[0], "row", m.Height, m.Width, m.CellAt)
	m.addLines(&m.axes[1], "column", m.Width, m.Height, func(col, row int) logic.Cell { return m.CellAt(row, col) })
	return nil
}

func (m *model) findTouching() {
	if m.touchingSize == m.Size {
		return
	}
	m.touching, m.touchingSize = make([][]logic.Cell, m.Cells), m.Size
	for cell, ring := range m.Ring {
		for _, near := range ring {
			if near != logic.Outside {
				m.touching[cell] = append(m.touching[cell], near)
			}
		}
	}
}

func (m *model) addLines(a *axis, name string, lines, length int, cellAt func(line, place int) logic.Cell) {
	a.name, a.firstSet, a.lines = name, m.counts.Count(), lines
	for line := range lines {
		m.line = m.line[:0]
		for place := range length {
			m.line = append(m.line, cellAt(line, place))
		}
		m.counts.Add(m.line)
	}
}

// Reveal has nothing to do, since the borders are the only clues.
func (*model) Reveal(int) {}

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 4, Techniques: []logic.Technique{
		{
			Named: logic.Named{Name: "no touching", Tier: puzzle.Easy, Tip: "The eight cells round a star are empty."},
			Wake:  m.WakeShaded, Apply: m.surround,
		},
		m.counts.Counting(logic.Named{Name: "counting", Tier: puzzle.Easy,
			Tip: "A row, column or room that has its stars has no more, and one with no cell to spare takes them all."}),
		m.counts.Crowding(logic.Named{Name: "tight fit", Tier: puzzle.Easy,
			Tip: "Where stars have little space, see what every way to fit them agrees on, also in the cells around."}, placesPerStar),
		m.counts.Overlap(logic.Named{Name: "pointing", Tier: puzzle.Easy,
			Tip: "If a room's stars must all lie in one line, the rest of the line is empty, and likewise the other way round."}),
		{
			Named: logic.Named{Name: "undercounting", Tier: puzzle.Medium,
				Tip: "Rooms that lie wholly within as many rows or columns take all of their stars."},
			Apply: func(int) { m.eachBand(m.undercount) },
		},
		{
			Named: logic.Named{Name: "overcounting", Tier: puzzle.Medium,
				Tip: "Rows or columns that lie wholly within as many rooms take all of their stars."},
			Apply: func(int) { m.eachBand(m.overcount) },
		},
		{
			Named: logic.Named{Name: "squeeze", Tier: puzzle.Medium,
				Tip: "A 2×2 block holds one star at most, so two neighbouring lines may have barely enough space for theirs."},
			Subjects: m.counts.Count, Wake: m.wakePairs, Apply: m.squeeze,
		},
	}}
}

func (m *model) name(set int) string {
	for _, a := range [2]*axis{&m.axes[1], &m.axes[0]} {
		if set >= a.firstSet {
			return fmt.Sprintf("%s %d", a.name, set-a.firstSet+1)
		}
	}
	return fmt.Sprintf("the room at %v", m.At[m.rooms.Cells[set][0]])
}

func (m *model) clause(cells []logic.Cell, stars bool) string {
	if len(cells) == 1 {
		return technique.CellsAre(m.Solver, "a star", "empty")(cells, stars)
	}
	return technique.CellsAre(m.Solver, "stars", "empty")(cells, stars)
}

func (m *model) surround(subject int) {
	cell := logic.Cell(subject)
	if !m.Is(cell, star) {
		return
	}
	for _, near := range m.touching[cell] {
		if m.Is(near, star) {
			m.Fail(func() string { return fmt.Sprintf("The stars in %s touch.", m.List(cell, near)) })
		}
		m.Set(near, empty)
	}
	m.Conclude(func() string { return fmt.Sprintf("No star may touch the one in %v, so %s.", m.At[cell], m.emptied()) })
}

// emptied words a deduction in progress that has only emptied cells.
func (m *model) emptied() string { return m.clause(m.Concluded(logic.Only(empty)), false) }
