// Package hitori reasons about Hitori puzzles and builds them.
//
// Cells that have the same number in one row or column are twins. A cell without
// any may still be shaded, so only a shaded neighbour or a cut leaves it unshaded.
package hitori

import (
	"fmt"
	"iter"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const shaded, unshaded = technique.Shaded, technique.Unshaded

type model struct {
	technique.Shading
	chains technique.Diagonals
	// clues wakes the techniques when a cell is revealed.
	clues logic.Clues
	// numbers and twins hold what each cell showed when it was last revealed.
	numbers []puzzle.Clue
	twins   [][]logic.Cell
}

func newModel(s *logic.Solver) logic.Model {
	shading := technique.NewShading(s)
	return &model{Shading: shading, chains: technique.Diagonals{Shading: shading}}
}

func (m *model) Load() error {
	m.DeclareCells()
	m.chains.Load()
	m.clues, m.numbers = m.DeclareClues(), logic.Filled(m.numbers, m.Cells, puzzle.Blank)
	m.twins = slices.Grow(m.twins[:0], int(m.Cells))[:m.Cells]
	for cell := range m.twins {
		m.twins[cell] = m.twins[cell][:0]
	}
	return nil
}

// Reveal finds a cell's twins. A builder may go back to before it did so, and
// reveal another number there, as long as it does not solve in between.
func (m *model) Reveal(position int) {
	cell, number := logic.Cell(position), m.Puzzle.Clues[position]
	for _, twin := range m.twins[cell] {
		m.twins[twin] = slices.DeleteFunc(m.twins[twin], func(other logic.Cell) bool { return other == cell })
	}
	m.twins[cell], m.numbers[cell] = m.twins[cell][:0], puzzle.Blank
	if _, ok := number.Number(); !ok {
		return
	}
	for other := range cross(m.Grid, cell) {
		if m.numbers[other] == number {
			m.twins[cell], m.twins[other] = append(m.twins[cell], other), append(m.twins[other], cell)
		}
	}
	m.numbers[cell] = number
	m.clues.Reveal(cell)
}

// cross yields the other cells of a cell's row and column.
func cross(g *logic.Grid, centre logic.Cell) iter.Seq[logic.Cell] {
	return func(yield func(logic.Cell) bool) {
		col, width := logic.Cell(g.At[centre].Col), logic.Cell(g.Width)
		for cell := centre - col; cell < centre-col+width; cell++ {
			if cell != centre && !yield(cell) {
				return
			}
		}
		for cell := col; cell < g.Cells; cell += width {
			if cell != centre && !yield(cell) {
				return
			}
		}
	}
}

// name words some cells that have one number: "the 3s in r1c1 and r1c4".
func (m *model) name(cells ...logic.Cell) string {
	number, _ := m.numbers[cells[0]].Number()
	if len(cells) == 1 {
		return fmt.Sprintf("the %d in %s", number, m.List(cells...))
	}
	return fmt.Sprintf("the %ds in %s", number, m.List(slices.Sorted(slices.Values(cells))...))
}

// steps is how far apart two cells are along rows and columns.
func steps(g *logic.Grid, a, b logic.Cell) int {
	rows, cols := g.At[a].Row-g.At[b].Row, g.At[a].Col-g.At[b].Col
	return max(rows, -rows) + max(cols, -cols)
}

// cutTogether reports whether shading two open cells, which share no side, would
// cut the unshaded ones in two. It would if they are joined in two ways.
func (m *model) cutTogether(a, b logic.Cell) bool {
	if a == b || !m.Open(a) || !m.Open(b) || steps(m.Grid, a, b) == 1 {
		return false
	}
	joins, ofB := 0, m.chains.Contacts(b, make([]logic.Cell, 0, 4))
	if m.Distance(a, b) == 1 {
		joins++
	}
	for _, chain := range m.chains.Contacts(a, make([]logic.Cell, 0, 4)) {
		if slices.Contains(ofB, chain) {
			joins++
		}
	}
	return joins > 1
}
