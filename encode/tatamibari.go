package encode

import (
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
	covering [][]Lit // for each cell, the rectangles over it
}

// rectangle includes its last row and column.
type rectangle struct{ top, left, bottom, right int }

func encodeTatamibari(b *board) rules {
	t := &tatamibari{b, make(borders, len(b.edges)), make([][]Lit, b.Area())}
	for e := range t.borders {
		t.borders[e] = b.NewVar()
	}
	for cell, clue := range b.Clues {
		if clue == puzzle.Blank {
			continue
		}
		t.eachRectangle(b.Cell(cell), func(r rectangle) {
			size := puzzle.Size{Width: r.right - r.left + 1, Height: r.bottom - r.top + 1}
			if clue == puzzle.Wild || clue == size.Shape() {
				t.offer(r)
			}
		})
	}
	for _, rectangles := range t.covering {
		b.Add(tatamiCovers, rectangles...)
	}
	b.eachBlock(func(cell int) {
		arms := b.cross(t.borders, cell)
		b.Add(tatamiNoCross, -arms[0], -arms[1], -arms[2], -arms[3])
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

// offer adds a rectangle that the solver may choose.
func (t *tatamibari) offer(r rectangle) {
	chosen := t.NewVar()
	for row := r.top; row <= r.bottom; row++ {
		for col := r.left; col <= r.right; col++ {
			cell := row*t.Width + col
			t.covering[cell] = append(t.covering[cell], chosen)
			for _, s := range t.sides[cell] {
				next := t.Cell(s.cell)
				if next.Row < r.top || next.Row > r.bottom || next.Col < r.left || next.Col > r.right {
					t.Add(tatamiClosed, -chosen, t.borders[s.edge])
				} else if s.cell > cell {
					t.Add(tatamiOpen, -chosen, -t.borders[s.edge])
				}
			}
		}
	}
}

// cut has nothing to add: the formula states every rule.
func (t *tatamibari) cut(Model) {}

func (t *tatamibari) decode(m Model) puzzle.Solution { return t.regions(t.borders, m).of }
