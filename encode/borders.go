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

// newBorders returns a literal for each edge. Beside a cell whose label is
// given, a border is just the other cell's lack of that label. Any other edge
// gets a variable, which define must tie to the labels.
func (l labelling) newBorders(define func(e edge, border Lit)) borders {
	border := make(borders, len(l.edges))
	for i, e := range l.edges {
		if name, given := l.given(e.a); given {
			border[i] = -l.has(e.b, name)
		} else if name, given := l.given(e.b); given {
			border[i] = -l.has(e.a, name)
		} else if l.shareLabel(e) {
			border[i] = l.NewVar(isBorder, e.a, e.b)
			define(e, border[i])
		} else {
			border[i] = cnf.True
		}
	}
	return border
}

func (l labelling) shareLabel(e edge) bool {
	for _, o := range l.options[e.a] {
		if l.has(e.b, o.label) != cnf.False {
			return true
		}
	}
	return false
}
