// Package kurodoko reasons about Kurodoko puzzles and builds them.
package kurodoko

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const shaded, unshaded = technique.Shaded, technique.Unshaded

type model struct {
	technique.SightLines
	chains technique.Diagonals
}

func newModel(s *logic.Solver) logic.Model {
	shading := technique.NewShading(s)
	return &model{technique.SightLines{Shading: shading}, technique.Diagonals{Shading: shading}}
}

func (m *model) Load() error {
	m.DeclareCells()
	m.chains.Load()
	return m.SightLines.Load()
}

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 5, Spent: m.Spent, Techniques: []logic.Technique{
		m.chains.ShadedApart(), m.FullView(), m.TooFar(), m.MustReach(), m.chains.NoCut(),
		m.OnNumbers(logic.Named{Name: "corner", Tier: puzzle.Medium,
			Tip: "Shading a cell at a number's corner opens the number's view in two directions: see whether that is too much."},
			logic.Only(unshaded), technique.PastOneOpen, m.clearCorners),
		m.ExactCount(),
		m.OnNumbers(logic.Named{Name: "no stop", Tier: puzzle.Medium,
			Tip: "Shading the second open cell in a number's view leaves the first unshaded: see whether the view can have that length."},
			logic.Below(2), technique.InLine, m.clearSecondCells),
		m.SmallerNumber(),
	}}
}

func (m *model) clearCorners(cell logic.Cell, number int) {
	var view technique.View
	m.Look(cell, &view)
	for first := range logic.Side(4) {
		second := (first + 1) % 4
		if view.Seen[first] > 0 || view.Seen[second] > 0 {
			continue
		}
		corner, total := m.Ring[cell][2*first+1], view.Total+view.Gain(first)+view.Gain(second)
		if corner == logic.Outside || total <= number {
			continue
		}
		m.Set(corner, unshaded)
		m.Conclude(func() string {
			return fmt.Sprintf("Shading %v would leave %s beside it unshaded, and %s would then see at least %d cells. So %[1]v is unshaded.",
				m.At[corner], m.List(m.Beside[cell][first], m.Beside[cell][second]), m.Name(cell), total)
		})
	}
}

func (m *model) clearSecondCells(cell logic.Cell, number int) {
	var lengths technique.Lengths
	if !m.LengthsOf(cell, number, &lengths) {
		return
	}
	fitting := lengths.Fitting()
	for side := range logic.Side(4) {
		if fitting[side].Has(1) || lengths.Rest[side].Room() < 2 {
			continue
		}
		seen := lengths.Seen[side]
		first, second := m.Along(cell, side, seen), m.Along(cell, side, seen+1)
		m.Set(second, unshaded)
		m.Conclude(func() string {
			return fmt.Sprintf("Shading %v would leave %v beside it unshaded, so that %s saw just %d %s. "+
				"Its other directions cannot then make it exactly %d, so %[1]v is unshaded.",
				m.At[second], m.At[first], m.Name(cell), seen+1, technique.Towards[side], number)
		})
	}
}
