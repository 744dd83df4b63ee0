package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

// cut shares out the board among a model's loops, if it has several, and has a line leave each share.
func (l *loop) cut(m Model) {
	p := l.split(func(e int) bool { return m.Holds(l.lines[e]) })
	var starts, visited []int // a cell of each loop, and all their cells
	for _, cells := range p.areas {
		if len(cells) > 1 {
			starts, visited = append(starts, cells[0].cell), append(visited, cells.cells()...)
		}
	}
	if len(starts) < 2 {
		return
	}
	// A cell off the loops goes to the nearest. Left between them, it would let a loop dodge the cut by a small detour.
	share := p.of
	for _, v := range l.flood(anyDistance, func(s side) bool { return l.lines[s.edge] != cnf.False }, visited...)[len(visited):] {
		from := l.edges[v.edge].a + l.edges[v.edge].b - v.cell
		share[v.cell] = share[from]
	}
	waysOut := make([][]Lit, len(p.areas))
	for i, e := range l.edges {
		if a, b := share[e.a], share[e.b]; a != b {
			waysOut[a], waysOut[b] = append(waysOut[a], l.lines[i]), append(waysOut[b], l.lines[i])
		}
	}
	for i, start := range starts {
		l.leave(func(cell int) bool { return share[cell] == share[start] }, waysOut[share[start]], start, starts[(i+1)%len(starts)])
	}
}

// leave says that a line takes one of the ways out of a set of cells, if a cell in it and one outside
// it are both on the loop. An anchor that is all on one side takes the place of that side's cell.
func (l *loop) leave(inSet func(cell int) bool, waysOut []Lit, in, out int) {
	clause := waysOut
	if !l.anchoredOutside(inSet) {
		clause = append(clause, -l.visited[out])
	}
	if !l.anchoredOutside(func(cell int) bool { return !inSet(cell) }) {
		clause = append(clause, -l.visited[in])
	}
	l.Add(loopApart, clause...)
}
