// Package tatamibari reasons about Tatamibari puzzles and builds them.
//
// Four rectangles meet at a point just when two touch there corner to corner. So
// each point of the grid has two diagonals, and each of those may end in one
// rectangle's corner at most.
package tatamibari

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// corner is a corner of a cell or rectangle. The corners run clockwise.
type corner int

const (
	topLeft corner = iota
	topRight
	bottomRight
	bottomLeft
)

var cornerNames = [...]string{"top left", "top right", "bottom right", "bottom left"}

// anyCorner is a value that no cell's corners ever lose.
const anyCorner = 4

type model struct {
	technique.Rectangles
	// corners is the first of a layer of variables. Each holds the corners of its
	// rectangle that a cell is not yet barred from being.
	corners logic.Var
}

func newModel(s *logic.Solver) logic.Model {
	m := &model{}
	m.Owners, m.Widths, m.Allows = technique.Owners{Solver: s, Noun: "symbol", Name: m.name}, widths, m.allows
	return m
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
	m.corners = m.DeclareLayer(logic.Below(anyCorner + 1))
	return err
}

func (m *model) name(clue int) string {
	home := m.Clues[clue].Home
	return fmt.Sprintf("the %s in %v", puzzle.ShapeClues.Text(m.Puzzle.Clues[home]), m.At[home])
}

func (m *model) Describe(v logic.Var, values logic.Values, holds bool) string {
	if v < m.corners {
		return m.Rectangles.Describe(v, values, holds)
	}
	return fmt.Sprintf("%v is no %s corner", m.At[m.Place(v)], cornerNames[values.First()])
}

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 3, LastValue: m.OnlyInReach(), WhyLast: m.WhyOnlyInReach, Techniques: []logic.Technique{
		m.OnlyFit(m.wake), m.LoneReach(), m.Reach(m.wake), m.SquaringOff(), {
			Named: logic.Named{Name: "four corners", Tier: puzzle.Easy,
				Tip: "Two rectangles never touch corner to corner, since four would then meet at that point."},
			Subjects: m.CountClues, Wake: m.wake, Apply: m.barCorners,
		}, m.CommonCells(m.wake),
	}}
}

func (m *model) wake(v logic.Var, due *logic.Subjects) { m.WakeReaching(m.Place(v), due) }

// cellAt returns the cell in a corner of a box.
func (m *model) cellAt(b technique.Box, c corner) logic.Cell {
	row, col := b.Top, b.Left
	if c == bottomRight || c == bottomLeft {
		row = b.Bottom
	}
	if c == topRight || c == bottomRight {
		col = b.Right
	}
	return logic.Cell(int(row)*m.Width + int(col))
}

func (m *model) allows(b technique.Box) bool {
	top, bottom := m.corners+logic.Var(int(b.Top)*m.Width), m.corners+logic.Var(int(b.Bottom)*m.Width)
	left, right := logic.Var(b.Left), logic.Var(b.Right)
	return m.May(top+left, int(topLeft)) && m.May(top+right, int(topRight)) &&
		m.May(bottom+right, int(bottomRight)) && m.May(bottom+left, int(bottomLeft))
}

// barCorners finds the cells of a clue that are a corner of all its fits, and
// bars the cells diagonally beyond them from being the opposite corner.
func (m *model) barCorners(clue int) {
	if !m.HasFit(clue) {
		return
	}
	fits := m.Fits(clue)
	for c := topLeft; c <= bottomLeft; c++ {
		cell := m.cellAt(fits.Core, c)
		beyond, opposite := m.Ring[cell][(2*c+7)%8], c^2
		if beyond == logic.Outside || cell != m.cellAt(fits.Hull, c) || !m.Is(cell, m.Clues[clue].Value) {
			continue
		}
		m.Exclude(m.corners+beyond, logic.Only(int(opposite)))
		m.Conclude(func() string {
			return fmt.Sprintf("The rectangle of %s has its %s corner in %v, so no other has its %s corner in %v.",
				m.name(clue), cornerNames[c], m.At[cell], cornerNames[opposite], m.At[beyond])
		})
	}
}
