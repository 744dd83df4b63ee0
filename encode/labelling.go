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

// find returns a label's literal, or False if it is not among the options.
func find(options []option, name label) Lit {
	for _, o := range options {
		if o.label == name {
			return o.lit
		}
	}
	return cnf.False
}

// labelling lists the labels that geometry leaves open for each cell.
type labelling struct {
	*board
	options [][]option
}

// newLabelling has room for the usual number of options of a cell.
func newLabelling(b *board, usual int) labelling {
	return labelling{b, newLists[option](b.Area(), usual)}
}

// allow opens a label to a cell, and returns the literal.
func (l labelling) allow(cell int, name label, lit Lit) Lit {
	l.options[cell] = append(l.options[cell], option{name, lit})
	return lit
}

// has returns the literal for "the cell has this label".
func (l labelling) has(cell int, name label) Lit { return find(l.options[cell], name) }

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

func (l labelling) answer() answer {
	var lits []Lit
	for cell := range l.options {
		lits = l.appendLits(lits, cell)
	}
	return answer{"the region of each cell, in reading order", lits}
}

// differences needs only the labels that hold, as a cell that has just one must lose it to gain another.
func (l labelling) differences(m Model) []Lit {
	lits := make([]Lit, 0, len(l.options))
	for _, options := range l.options {
		for _, o := range options {
			if o.lit != cnf.True && m.Holds(o.lit) {
				lits = append(lits, -o.lit)
			}
		}
	}
	return lits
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

// cutStrays cuts off each piece of a region that is apart from the region's
// home cell: if a cell of the piece keeps its label, one next to the piece has it too.
func (l labelling) cutStrays(group *cnf.Group, m Model, homes []int) {
	labels := l.read(m)
	p := l.split(func(e int) bool { return labels[l.edges[e].a] == labels[l.edges[e].b] })
	for piece, cells := range p.areas {
		name := labels[cells[0].cell]
		if name == unlabelled || p.of[homes[name]] == piece {
			continue
		}
		var joins []Lit
		for _, s := range l.exits(p, piece) {
			joins = append(joins, l.has(s.cell, name))
		}
		for _, v := range cells {
			l.Add(group, append(joins, -l.has(v.cell, name))...)
		}
	}
}
