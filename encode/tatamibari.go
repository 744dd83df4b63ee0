package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	tatamiCovers  = &cnf.Group{Says: "every cell is in a rectangle that holds one symbol and has its shape"}
	tatamiOpen    = &cnf.Group{Says: "there is no border inside a rectangle"}
	tatamiClosed  = &cnf.Group{Says: "there is a border around a rectangle"}
	tatamiNoCross = &cnf.Group{Says: "four borders do not meet at a point"}
)

// tatamibari has a variable for each rectangle that suits a symbol. Two that
// overlap disagree about some border, so nothing else need keep them apart.
type tatamibari struct {
	*board
	borders
}

// rectangle includes its last row and column.
type rectangle struct{ top, left, bottom, right int }

// mat is a rectangle that the solver may choose.
type mat struct {
	rectangle
	chosen Lit
}

func encodeTatamibari(b *board) rules {
	// An edge is a border for certain until some mat covers it.
	t := &tatamibari{b, slices.Repeat(borders{cnf.True}, len(b.edges))}
	mats := make([]mat, 0, 2*b.Area())
	covering := newLists[Lit](b.Area(), 16)
	for cell, clue := range b.Clues {
		if clue == puzzle.Blank {
			continue
		}
		t.eachRectangle(b.Cell(cell), func(r rectangle) {
			size := puzzle.Size{Width: r.right - r.left + 1, Height: r.bottom - r.top + 1}
			if clue == puzzle.Wild || clue == size.Shape() {
				mats = append(mats, mat{r, b.NewVar()})
				t.lay(mats[len(mats)-1], covering)
			}
		})
	}
	for _, m := range mats {
		t.enclose(m)
	}
	for _, over := range covering {
		b.Add(tatamiCovers, over...)
	}
	b.eachBlock(func(cell int) {
		b.Add(tatamiNoCross, -t.borders[b.rightOf(cell)], -t.borders[b.below(cell)],
			-t.borders[b.below(cell+1)], -t.borders[b.rightOf(cell+b.Width)])
	})
	return t
}

// eachRectangle finds the rectangles that hold the symbol at home and no other.
func (t *tatamibari) eachRectangle(home puzzle.Cell, do func(rectangle)) {
	free := func(row, col int) bool {
		return t.Clues[row*t.Width+col] == puzzle.Blank || home == puzzle.Cell{Row: row, Col: col}
	}
	// narrow shrinks a range of columns to those that a row leaves free.
	narrow := func(row, first, last int) (left, right int) {
		left, right = home.Col, home.Col
		for left > first && free(row, left-1) {
			left--
		}
		for right < last && free(row, right+1) {
			right++
		}
		return left, right
	}
	first, last := 0, t.Width-1
	for top := home.Row; top >= 0 && free(top, home.Col); top-- {
		first, last = narrow(top, first, last)
		from, to := first, last
		for bottom := home.Row; bottom < t.Height && free(bottom, home.Col); bottom++ {
			from, to = narrow(bottom, from, to)
			for left := home.Col; left >= from; left-- {
				for right := home.Col; right <= to; right++ {
					do(rectangle{top, left, bottom, right})
				}
			}
		}
	}
}

// lay lists a mat as covering its cells, and has it open the edges between them.
func (t *tatamibari) lay(m mat, covering [][]Lit) {
	open := func(edge int) {
		if t.borders[edge] == cnf.True {
			t.borders[edge] = t.NewVar()
		}
		t.Add(tatamiOpen, -m.chosen, -t.borders[edge])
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

// enclose has a mat close the edges around it.
func (t *tatamibari) enclose(m mat) {
	for _, col := range [...]int{m.left - 1, m.right} {
		for row := m.top; row <= m.bottom && col >= 0 && col < t.Width-1; row++ {
			t.Add(tatamiClosed, -m.chosen, t.borders[t.rightOf(row*t.Width+col)])
		}
	}
	for _, row := range [...]int{m.top - 1, m.bottom} {
		for col := m.left; col <= m.right && row >= 0 && row < t.Height-1; col++ {
			t.Add(tatamiClosed, -m.chosen, t.borders[t.below(row*t.Width+col)])
		}
	}
}

// cut has nothing to add: the formula states every rule.
func (t *tatamibari) cut(Model) {}

func (t *tatamibari) decode(m Model) puzzle.Solution { return t.regions(t.borders, m).of }
