package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	loopVisits   = &cnf.Group{Says: "a cell is on the loop just if a line leaves it"}
	loopTwoLines = &cnf.Group{Says: "a cell has two lines or none"}
	loopApart    = &cnf.Group{Says: "cut: a line leaves a set of cells that has the loop both in it and outside it"}
	loopSides    = &cnf.Group{Says: "the lines part the corners inside the loop from those outside", Redundant: true}
	loopSmall    = &cnf.Group{Says: "the loop is not one 2x2 block, as it must visit a cell elsewhere", Redundant: true}
)

var (
	isVisited    = &cnf.Meaning{Says: "{cell} is on the loop"}
	hasLine      = &cnf.Meaning{Says: "the loop goes between {cell} and {cell}"}
	cornerInside = &cnf.Meaning{Says: "the lower right corner of {cell} is inside the loop"}
)

// loop is at most one loop through the centres of cells. Its lines are the answer.
type loop struct {
	*board
	visited shading
	lines   []Lit // for each edge
	// anchors are sets of cells that each have one on the loop.
	anchors [][]int
}

// newLoop takes the literal for each cell's being on the loop, and the anchors that the rules promise.
func newLoop(b *board, visited shading, anchors [][]int) *loop {
	l := &loop{b, visited, slices.Repeat([]Lit{cnf.False}, len(b.edges)), anchors}
	for i, e := range b.edges {
		if visited[e.a] != cnf.False && visited[e.b] != cnf.False {
			l.lines[i] = b.NewVar(hasLine, e.a, e.b)
		}
	}
	for cell := range visited {
		l.passThrough(cell)
	}
	l.forbidSmallest()
	return l
}

// passThrough gives a cell two lines if it is on the loop, and else none.
func (l *loop) passThrough(cell int) {
	lines := make([]Lit, 0, headings)
	for _, s := range l.sides[cell] {
		lines = append(lines, l.lines[s.edge])
	}
	if len(lines) == 0 {
		l.Add(loopVisits, -l.visited[cell])
	}
	for i, line := range lines {
		l.Add(loopVisits, -line, l.visited[cell])
		others := append(make([]Lit, 0, headings), lines...)
		others[i] = -l.visited[cell]
		l.Add(loopTwoLines, others...)
		l.forbidTwo(loopTwoLines, line, lines[:i])
	}
}

// markInside gives each corner between four cells a side of the loop. Without it,
// a solver is slow to see that a loop leaves a part of the board as often as it enters.
func (l *loop) markInside() {
	inside := slices.Repeat([]Lit{cnf.False}, l.Area()) // for the lower right corner of each cell
	l.eachBlock(func(cell int) { inside[cell] = l.NewVar(cornerInside, cell) })
	for i, e := range l.edges {
		// One end of an edge is the corner of its first cell. The other is that of the cell above or to the left.
		before := north
		if e.b == e.a+l.Width {
			before = west
		}
		end, otherEnd := inside[e.a], cnf.False
		if cell, onBoard := l.beyond(e.a, before, 1); onBoard {
			otherEnd = inside[cell]
		}
		l.Add(loopSides, -l.lines[i], end, otherEnd)
		l.Add(loopSides, -l.lines[i], -end, -otherEnd)
		l.Add(loopSides, l.lines[i], -end, otherEnd)
		l.Add(loopSides, l.lines[i], end, -otherEnd)
	}
}

// forbidSmallest states the commonest cut in advance.
func (l *loop) forbidSmallest() {
	l.eachBlock(func(cell int) {
		block := [...]int{cell, cell + 1, cell + l.Width, cell + l.Width + 1}
		if l.anchoredOutside(func(cell int) bool { return slices.Contains(block[:], cell) }) {
			l.Add(loopSmall, -l.lines[l.rightOf(cell)], -l.lines[l.below(cell)], -l.lines[l.below(cell+1)], -l.lines[l.rightOf(cell+l.Width)])
		}
	})
}

// anchoredOutside reports whether some anchor has no cell in a set.
func (l *loop) anchoredOutside(inSet func(cell int) bool) bool {
	return slices.ContainsFunc(l.anchors, func(anchor []int) bool { return !slices.ContainsFunc(anchor, inSet) })
}

// line returns the literal for a step of the loop along a ray from a cell: the
// first step, the second and so on. It is false off the board.
func (l *loop) line(cell int, h heading, step int) Lit {
	to, onBoard := l.beyond(cell, h, step)
	if !onBoard {
		return cnf.False
	}
	from, _ := l.beyond(cell, h, step-1)
	return l.lines[l.edgeBetween(min(from, to), max(from, to))]
}

func (l *loop) answer() answer {
	return answer{"a line across each inner edge: cell by cell in reading order, the edge to its right, then the one below", l.lines}
}

// differences needs only the lines of a loop, since the one loop that has them all is the same.
func (l *loop) differences(m Model) (lits []Lit) {
	for _, line := range l.lines {
		if m.Holds(line) {
			lits = append(lits, -line)
		}
	}
	if lits == nil {
		return l.answer().differences(m)
	}
	return lits
}

func (l *loop) decode(m Model) puzzle.Solution {
	s := make(puzzle.Solution, l.Area())
	for i, e := range l.edges {
		switch {
		case !m.Holds(l.lines[i]):
		case e.b == e.a+l.Width:
			s[e.a] += puzzle.PathDown
		default:
			s[e.a] += puzzle.PathRight
		}
	}
	return s
}
