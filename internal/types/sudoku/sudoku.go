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
	Name: puzzle.Sudoku, NewModel: newModel, NewBuilder: newBuilder, NewMaskBuilder: newMaskBuilder,
	Symmetry: construct.Rotational, EasyPercent: 25, ExpertSteps: 2,
	Refuse: refuse,
}

// leastAreas bars the grades that no small Sudoku, or hardly any, has.
var leastAreas = construct.Least{puzzle.Medium: {Area: 6 * 6}, puzzle.Hard: {Area: 6 * 6}, puzzle.Expert: {Area: 9 * 9}}

func refuse(spec construct.Spec) error {
	if side := spec.Width; side != spec.Height || side != 4 && side != 6 && side != 9 && side != 16 {
		return errors.New("its boards are 4, 6, 9 or 16 cells square")
	}
	if err := leastAreas.Refuse(spec); err != nil || spec.Mask == "" {
		return err
	}
	return refuseMask(spec)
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
		Rounds: 3, LastValue: technique.NakedSingle, WhyLast: m.WhyNakedSingle, Marks: m.Marks,
		Techniques: []logic.Technique{
			m.NoRepeat(), m.HiddenSingle(),
			m.Pointing(), m.Claiming(), m.NakedSubset(2), m.HiddenSubset(2), m.NakedSubset(3), m.HiddenSubset(3),
			m.XWing(), m.Swordfish(), m.XYWing(), m.TurbotFish(),
		},
	}
}

// Clues that line up within a box give hidden singles away, and leave few puzzles
// that need more. So thinning tends to keep a random scatter of cells, no two in a
// row or column of one box. It adds scatterWorth to a chance below worthSpread.
const scatterWorth, worthSpread = 5, 6

type builder struct {
	construct.Planter
	// The scatter is where a row and a column have the same label.
	rowLabels, columnLabels []int
}

func newBuilder(d *construct.Draft) func() bool {
	b := &builder{Planter: construct.Planter{Draft: d}}
	return construct.Thinned{Plant: b.plant, ClueAt: b.digitAt, Worth: b.worth}.Builder(d)
}

func (b *builder) plant() bool {
	b.rowLabels = b.labelLines(b.rowLabels[:0], b.Puzzle.Box().Height)
	b.columnLabels = b.labelLines(b.columnLabels[:0], b.Puzzle.Box().Width)
	return b.Plant()
}

// labelLines numbers the lines through each box in a random order. The far half
// of the board counts the other way, so that a half turn keeps the scatter whole.
func (b *builder) labelLines(labels []int, perBox int) []int {
	for line := range b.Width {
		labels = append(labels, line%perBox)
	}
	for first := 0; first+perBox <= b.Width/2; first += perBox {
		construct.Shuffle(&b.Rand, labels[first:first+perBox])
	}
	for line := range b.Width / 2 {
		labels[b.Width-1-line] = perBox - 1 - labels[line]
	}
	return labels
}

func (b *builder) digitAt(cell logic.Cell) puzzle.Clue { return puzzle.NumberClue(b.Solution[cell]) }

func (b *builder) worth(cell logic.Cell) int {
	worth, at := b.Rand.IntN(worthSpread), b.Grid.At[cell]
	if b.rowLabels[at.Row] == b.columnLabels[at.Col] {
		worth += scatterWorth
	}
	return worth
}
