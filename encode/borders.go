package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

var isBorder = &cnf.Meaning{Says: "there is a border between {cell} and {cell}"}

// borders has a literal for each edge, true where two regions meet.
type borders []Lit

func (b borders) answer() answer {
	return answer{"a border on each inner edge: cell by cell in reading order, the edge to its right, then the one below", b}
}

// regions cuts the board along the borders of a model.
func (b *board) regions(border borders, m Model) pieces {
	return b.split(func(e int) bool { return !m.Holds(border[e]) })
}
