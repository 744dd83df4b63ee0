// Package sudoku reasons about Sudoku puzzles and builds them.
package sudoku

import (
	"errors"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Sudoku.
var Type = construct.Type{
	Name: puzzle.Sudoku, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.Rotational, EasyPercent: 25,
	Refuse: refuse,
}

// leastAreas bars the grades that no small Sudoku, or hardly any, has.
var leastAreas = construct.Least{puzzle.Medium: {Area: 6 * 6}, puzzle.Hard: {Area: 6 * 6}, puzzle.Expert: {Area: 9 * 9}}

func refuse(spec construct.Spec) error {
	if side := spec.Width; side != spec.Height || side != 4 && side != 6 && side != 9 && side != 16 {
		return errors.New("its boards are 4, 6, 9 or 16 cells square")
	}
	return leastAreas.Refuse(spec)
}

type model struct{ technique.Distinct }

func newModel(s *logic.Solver) logic.Model { return &model{technique.Distinct{Solver: s}} }

func (m *model) Load() error {
	m.DeclareCells(m.Puzzle.Box())
	return nil
}

func (m *model) Reveal(position int) {
	if digit, printed := m.Puzzle.Clues[position].Number(); printed {
		m.Give(logic.Cell(position), digit)
	}
}

func (m *model) Method() logic.Method {
	return logic.Method{
		Rounds: 7, LastValue: technique.NakedSingle, WhyLast: m.WhyNakedSingle,
		Techniques: []logic.Technique{
			m.NoRepeat(), m.HiddenSingle(),
			m.Pointing(), m.Claiming(), m.NakedSubset(2), m.HiddenSubset(2), m.NakedSubset(3), m.HiddenSubset(3),
			m.XWing(), m.Swordfish(), m.XYWing(),
		},
	}
}

func newBuilder(d *construct.Draft) func() bool {
	planter := &construct.Planter{Draft: d}
	return construct.Thinned{
		Plant:  planter.Plant,
		ClueAt: func(cell logic.Cell) puzzle.Clue { return puzzle.NumberClue(d.Solution[cell]) },
	}.Builder(d)
}
