package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

// connection keeps a set of cells in one piece, by cuts. The empty set counts as one.
type connection struct {
	*board
	// group is what the cuts are filed under.
	group *cnf.Group
	// members has, for each cell, the literal that says it is in the set.
	members []Lit
	// outside adds to the set the outside of the board, which touches every cell on the rim.
	outside bool
	// doubt, which may be nil, ranks the cells of a piece. The likelier a cell is
	// to stay in the set, the more a cut about it says.
	doubt func(cell int) int
}

// piecesIn cuts the board between the members of a model's set and the other cells.
func (c connection) piecesIn(m Model) pieces {
	in := make([]bool, len(c.members))
	for cell, member := range c.members {
		in[cell] = m.Holds(member)
	}
	return c.split(func(e int) bool { return in[c.edges[e].a] == in[c.edges[e].b] })
}

// cut joins each piece of the model's set to the main one, and reports whether there were several.
func (c connection) cut(m Model, p pieces) (apart bool) {
	var inside []int
	for piece, cells := range p.areas {
		if m.Holds(c.members[cells[0].cell]) && (!c.outside || !slices.ContainsFunc(cells, func(v visit) bool { return c.onRim(v.cell) })) {
			inside = append(inside, piece)
		}
	}
	if c.outside {
		for _, piece := range inside {
			c.joinOutside(p, piece)
		}
		return len(inside) > 0
	}
	if len(inside) < 2 {
		return false
	}
	largest := slices.MaxFunc(inside, func(a, b int) int { return len(p.areas[a]) - len(p.areas[b]) })
	far := c.witness(p.areas[largest])
	for _, piece := range inside {
		if piece != largest {
			c.join(p, piece, far)
		}
	}
	return true
}

// witness picks the cell of a piece that is least in doubt.
func (c connection) witness(piece area) int {
	for _, v := range piece {
		if c.members[v.cell] == cnf.True {
			return v.cell
		}
	}
	if c.doubt == nil {
		return piece[0].cell
	}
	return slices.MinFunc(piece, func(a, b visit) int { return c.doubt(a.cell) - c.doubt(b.cell) }).cell
}

// join cuts off a piece that is apart from the member far. The line between
// them is the cells next to the piece that far can get to.
func (c connection) join(p pieces, piece, far int) {
	clause := []Lit{-c.members[c.witness(p.areas[piece])], -c.members[far]}
	c.Add(c.group, c.appendLine(clause, c.beside(p, piece), far)...)
}

// joinOutside cuts off a piece that does not reach the rim.
func (c connection) joinOutside(p pieces, piece int) {
	clause, beside := []Lit{-c.members[c.witness(p.areas[piece])]}, c.beside(p, piece)
	var rim []int
	for cell, member := range c.members {
		switch {
		case !c.onRim(cell) || member == cnf.False:
		case beside[cell]:
			clause = append(clause, member)
		default:
			rim = append(rim, cell)
		}
	}
	c.Add(c.group, c.appendLine(clause, beside, rim...)...)
}

// beside marks the cells next to a piece.
func (c connection) beside(p pieces, piece int) []bool {
	beside := make([]bool, c.Area())
	for _, s := range c.exits(p, piece) {
		beside[s.cell] = true
	}
	return beside
}

// appendLine appends the marked cells that a path of possible members can come to first.
func (c connection) appendLine(clause []Lit, marked []bool, from ...int) []Lit {
	c.floodInSpare(anyDistance, func(s side) bool {
		if marked[s.cell] {
			clause = append(clause, c.members[s.cell])
		}
		return !marked[s.cell] && c.members[s.cell] != cnf.False
	}, from...)
	return clause
}
