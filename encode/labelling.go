package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

// label is what a cell can be given: a number, or the clue whose region it is in.
type label int32

// unlabelled is read from a cell for which no label holds.
const unlabelled label = -1

// option is a label that a cell may have, and the literal that says it does.
type option struct {
	label label
	lit   Lit
}

// labelling lists the labels that geometry leaves open for each cell.
type labelling struct {
	*board
	options [][]option
}

func newLabelling(b *board) labelling {
	const usual = 4
	l := labelling{b, make([][]option, b.Area())}
	options := make([]option, usual*b.Area())
	for cell := range l.options {
		l.options[cell] = options[usual*cell : usual*cell : usual*(cell+1)]
	}
	return l
}

// allow opens a label to a cell.
func (l labelling) allow(cell int, name label, lit Lit) {
	l.options[cell] = append(l.options[cell], option{name, lit})
}

// has returns the literal for "the cell has this label", False if it cannot.
func (l labelling) has(cell int, name label) Lit {
	for _, o := range l.options[cell] {
		if o.label == name {
			return o.lit
		}
	}
	return cnf.False
}

// given returns the label of a cell that is printed with it.
func (l labelling) given(cell int) (name label, given bool) {
	if options := l.options[cell]; len(options) == 1 && options[0].lit == cnf.True {
		return options[0].label, true
	}
	return unlabelled, false
}

// appendLits appends the literals of all the cell's options.
func (l labelling) appendLits(lits []Lit, cell int) []Lit {
	for _, o := range l.options[cell] {
		lits = append(lits, o.lit)
	}
	return lits
}

// oneEach gives every cell exactly one label.
func (l labelling) oneEach(atLeast, atMost *cnf.Group) {
	var lits []Lit
	for cell := range l.options {
		lits = l.appendLits(lits[:0], cell)
		l.Add(atLeast, lits...)
		l.AtMostOne(atMost, lits)
	}
}

// needsNeighbour says that a cell with a label has a neighbour with the same.
func (l labelling) needsNeighbour(group *cnf.Group, cell int, o option) {
	clause := append(make([]Lit, 0, 5), -o.lit)
	for _, s := range l.sides[cell] {
		clause = append(clause, l.has(s.cell, o.label))
	}
	l.Add(group, clause...)
}

// read returns each cell's label in a model.
func (l labelling) read(m Model) []label {
	labels := make([]label, len(l.options))
	for cell, options := range l.options {
		labels[cell] = unlabelled
		for _, o := range options {
			if m.Holds(o.lit) {
				labels[cell] = o.label
			}
		}
	}
	return labels
}

// mustGrow cuts off a piece that cannot be a whole region with its label: if
// the witness, one of its cells, keeps the label, so does a cell next to the piece.
func (l labelling) mustGrow(group *cnf.Group, exits []side, witness int, name label) {
	clause := append(make([]Lit, 0, 1+len(exits)), -l.has(witness, name))
	for _, s := range exits {
		clause = append(clause, l.has(s.cell, name))
	}
	l.Add(group, clause...)
}

// cutStrays cuts off each piece of a region that is apart from the region's
// home cell.
func (l labelling) cutStrays(group *cnf.Group, m Model, homes []int) {
	labels := l.read(m)
	p := l.split(func(e int) bool { return labels[l.edges[e].a] == labels[l.edges[e].b] })
	for piece, cells := range p.areas {
		name := labels[cells[0].cell]
		if name == unlabelled || p.of[homes[name]] == piece {
			continue
		}
		exits := l.exits(p, piece)
		for _, v := range cells {
			l.mustGrow(group, exits, v.cell, name)
		}
	}
}
