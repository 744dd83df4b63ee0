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

var isBorder = &cnf.Meaning{Says: "there is a border between {cell} and {cell}"}

// tiling cuts the board into rectangles of one clue each. It has a variable for
// each rectangle that suits its clue. Two that overlap disagree about some
// border, so nothing else need keep them apart.
type tiling struct {
	*board
	borders []Lit // for each edge
}

// newTiling states all the rules of a puzzle in which a clue limits only the size of its rectangle.
func newTiling(b *board, suits suitability) *tiling { return tilingOf(b, b.newTiles(suits)) }

func tilingOf(b *board, tiles []tile) *tiling {
	// An edge is a border for certain until some tile covers it.
	t := &tiling{b, slices.Repeat([]Lit{cnf.True}, len(b.edges))}
	covering := newLists[Lit](b.Area(), 16)
	for _, rect := range tiles {
		t.lay(rect, covering)
	}
	for _, rect := range tiles {
		t.enclose(rect)
	}
	for _, over := range covering {
		b.Add(tilingCovers, over...)
	}
	return t
}

// lay lists a tile as covering its cells, and has it open the edges between them.
func (t *tiling) lay(rect tile, covering [][]Lit) {
	open := func(edge int) {
		if t.borders[edge] == cnf.True {
			t.borders[edge] = t.NewVar(isBorder, t.edges[edge].a, t.edges[edge].b)
		}
		t.Add(tilingOpen, -rect.chosen, -t.borders[edge])
	}
	for row := rect.top; row <= rect.bottom; row++ {
		for col := rect.left; col <= rect.right; col++ {
			cell := row*t.Width + col
			covering[cell] = append(covering[cell], rect.chosen)
			if col < rect.right {
				open(t.rightOf(cell))
			}
			if row < rect.bottom {
				open(t.below(cell))
			}
		}
	}
}

// enclose has a tile close the edges around it.
func (t *tiling) enclose(rect tile) {
	for _, col := range [...]int{rect.left - 1, rect.right} {
		for row := rect.top; row <= rect.bottom && col >= 0 && col < t.Width-1; row++ {
			t.Add(tilingClosed, -rect.chosen, t.borders[t.rightOf(row*t.Width+col)])
		}
	}
	for _, row := range [...]int{rect.top - 1, rect.bottom} {
		for col := rect.left; col <= rect.right && row >= 0 && row < t.Height-1; col++ {
			t.Add(tilingClosed, -rect.chosen, t.borders[t.below(row*t.Width+col)])
		}
	}
}

func (t *tiling) answer() answer {
	return answer{"a border on each inner edge: cell by cell in reading order, the edge to its right, then the one below", t.borders}
}

// cut has nothing to add: the formula states every rule.
func (t *tiling) cut(Model) {}

func (t *tiling) decode(m Model) puzzle.Solution {
	return t.split(func(e int) bool { return !m.Holds(t.borders[e]) }).of
}
