// Package tatamibari reasons about Tatamibari puzzles and builds them.
//
// Four rectangles meet at a point just when two touch there corner to corner. So
// a known corner bars the cell diagonally beyond it from being the opposite one.
package tatamibari

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

type model struct {
	*technique.Rectangles
}

func newModel(s *logic.Solver) logic.Model {
	return &model{technique.NewRectangles(s, "symbol", widths)}
}

func widths(clue puzzle.Clue, height int) (least, most int) {
	switch clue {
	case puzzle.Tall:
		return 1, height - 1
	case puzzle.Wide:
		return height + 1, puzzle.MaxSide
	case puzzle.Square:
		return height, height
	}
	return 1, puzzle.MaxSide
}

func (m *model) Load() error {
	err := m.Rectangles.Load()
	m.Corners = m.DeclareLayer(technique.AnyCorner)
	return err
}

func (m *model) Describe(v logic.Var, values logic.Values, holds bool) string {
	if v < m.Corners {
		return m.Rectangles.Describe(v, values, holds)
	}
	if holds {
		values = ^values
	}
	var barred []string
	for corner := range (values & logic.Below(4)).All() {
		barred = append(barred, technique.Corner(corner).String())
	}
	if len(barred) == 0 {
		return fmt.Sprintf("%v may be any corner of its rectangle", m.At[m.Place(v)])
	}
	return fmt.Sprintf("%v is not the %s corner of its rectangle", m.At[m.Place(v)], logic.Join(barred, "or"))
}

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 3, LastValue: m.OnlyInReach(), WhyLast: m.WhyOnlyInReach, Marks: m.Marks, Techniques: []logic.Technique{
		m.OnlyFit(), m.LoneReach(), m.Reach(), m.SquaringOff(), {
			Named: logic.Named{Name: "four corners", Tier: puzzle.Easy,
				Tip: "Two rectangles never touch corner to corner, since four would then meet at that point."},
			Subjects: m.CountClues, Wake: m.Wake, Apply: m.barCorners,
		}, m.CommonCells(),
	}}
}

func (m *model) barCorners(clue int) {
	m.KnownCorners(clue, func(cell logic.Cell, corner technique.Corner) {
		at, step := m.At[cell], corner.Step()
		beyond := m.CellAt(at.Row+step.Row, at.Col+step.Col)
		if beyond == logic.Outside {
			return
		}
		m.Exclude(m.Corners+beyond, logic.Only(int(corner.Opposite())))
		m.Conclude(func() string {
			return fmt.Sprintf("As %s has its %v corner in %v, a %v corner in %v would make four meet.",
				m.Name(clue), corner, at, corner.Opposite(), m.At[beyond])
		})
	})
}
