package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	tilingCovers = &cnf.Group{Says: "every cell is in a rectangle that holds one clue and suits it"}
	tilingOpen   = &cnf.Group{Says: "there is no border inside a rectangle"}
	tilingClosed = &cnf.Group{Says: "there is a border around a rectangle"}
)

// tiling cuts the board into rectangles of one clue each. It has a variable for
// each rectangle that suits its clue. Two that overlap disagree about some
// border, so nothing else need keep them apart.
type tiling struct {
	*board
	borders
}

// newTiling states all the rules of a puzzle in which a clue limits only the size of its rectangle.
func newTiling(b *board, suits suitability) *tiling {
	// An edge is a border for certain until some tile covers it.
	t := &tiling{b, slices.Repeat(borders{cnf.True}, len(b.edges))}
	tiles := b.newTiles(suits)
	covering := newLists[Lit](b.Area(), 16)
	for _, m := range tiles {
		t.lay(m, covering)
	}
	for _, m := range tiles {
		t.enclose(m)
	}
	for _, over := range covering {
		b.Add(tilingCovers, over...)
	}
	return t
}

// lay lists a tile as covering its cells, and has it open the edges between them.
func (t *tiling) lay(m tile, covering [][]Lit) {
	open := func(edge int) {
		if t.borders[edge] == cnf.True {
			t.borders[edge] = t.NewVar(isBorder, t.edges[edge].a, t.edges[edge].b)
		}
		t.Add(tilingOpen, -m.chosen, -t.borders[edge])
	}
	for row := m.top; row <= m.bottom; row++ {
		for col := m.left; col <= m.right; col++ {
			cell := row*t.Width + col
			covering[cell] = append(covering[cell], m.chosen)
			if col < m.right {
				open(t.rightOf(cell))
			}
			if row < m.bottom {
				open(t.below(cell))
			}
		}
	}
}

// enclose has a tile close the edges around it.
func (t *tiling) enclose(m tile) {
	for _, col := range [...]int{m.left - 1, m.right} {
		for row := m.top; row <= m.bottom && col >= 0 && col < t.Width-1; row++ {
			t.Add(tilingClosed, -m.chosen, t.borders[t.rightOf(row*t.Width+col)])
		}
	}
	for _, row := range [...]int{m.top - 1, m.bottom} {
		for col := m.left; col <= m.right && row >= 0 && row < t.Height-1; col++ {
			t.Add(tilingClosed, -m.chosen, t.borders[t.below(row*t.Width+col)])
		}
	}
}

// cut has nothing to add: the formula states every rule.
func (t *tiling) cut(Model) {}

func (t *tiling) decode(m Model) puzzle.Solution { return t.regions(t.borders, m).of }
