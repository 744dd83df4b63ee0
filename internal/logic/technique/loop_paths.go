package technique

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// paths is a [logic.Summary] of the lines drawn so far, which knows the two ends
// of each path in constant time. It ignores a line that makes a branch, since
// [Loop.NoBranch] objects to that first.
type paths struct {
	loop  *Loop
	epoch logic.Epoch
	nodes []pathNode // by cell
	// endAfter holds, by side, an end of the path that its line made.
	endAfter []logic.Cell
	tally    pathTally
	history  []pathChange
}

// pathNode is what is known at a cell. Only at an end are the last two fields kept up.
type pathNode struct {
	lines int8
	// used is set if the cell has a line, or is known to be on the loop.
	used       bool
	far, cells int32 // the other end, and how many cells the path has
}

// pathTally counts the cells that are used, and those of the first loop to close.
type pathTally struct {
	used, closed int32
}

// pathChange is what to put back to undo a change of the board.
type pathChange struct {
	change, cell int32
	node         pathNode
	tally        pathTally
}

func (p *paths) reset() {
	cells := p.loop.Cells
	p.nodes = logic.Filled(p.nodes, cells, pathNode{cells: 1})
	for cell := range p.nodes {
		p.nodes[cell].far = int32(cell)
	}
	p.endAfter = logic.Filled(p.endAfter, 2*cells, 0)
	p.tally = pathTally{}
	p.history = p.history[:0]
}

// now returns the paths of the position.
func (p *paths) now() *paths {
	if p.epoch != p.loop.Epoch() {
		p.epoch = p.loop.Epoch()
		p.loop.CatchUp(p)
	}
	return p
}

// Forget implements [logic.Summary].
func (p *paths) Forget(change int) {
	kept := len(p.history)
	for ; kept > 0 && int(p.history[kept-1].change) >= change; kept-- {
		old := &p.history[kept-1]
		p.nodes[old.cell] = old.node
		p.tally = old.tally
	}
	p.history = p.history[:kept]
}

// Add implements [logic.Summary].
func (p *paths) Add(change int, v logic.Var) {
	l := p.loop
	switch {
	case l.IsSide(v) && l.Is(v, Line):
		p.join(change, v)
	case l.IsVisit(v) && l.Is(v, OnLoop) && !p.nodes[v-l.firstVisit].used:
		p.use(change, int32(v-l.firstVisit))
	}
}

// use marks a cell as used, and returns its node to be changed further.
func (p *paths) use(change int, cell int32) *pathNode {
	node := &p.nodes[cell]
	p.history = append(p.history, pathChange{int32(change), cell, *node, p.tally})
	if !node.used {
		node.used = true
		p.tally.used++
	}
	return node
}

func (p *paths) join(change int, side logic.Var) {
	first, second := p.loop.Parted(side)
	a, b := p.nodes[first], p.nodes[second]
	p.endAfter[side-p.loop.firstSide] = logic.Cell(a.far)
	if a.lines == 2 || b.lines == 2 {
		return
	}
	p.use(change, int32(first)).lines++
	p.use(change, int32(second)).lines++
	if a.far == int32(second) {
		if p.tally.closed == 0 {
			p.tally.closed = a.cells
		}
		return
	}
	end := p.use(change, a.far)
	end.far, end.cells = b.far, a.cells+b.cells
	end = p.use(change, b.far)
	end.far, end.cells = a.far, a.cells+b.cells
}

// farEnd returns the other end of the path that ends in a cell, or [logic.Outside] if none does.
func (p *paths) farEnd(cell logic.Cell) logic.Cell {
	if p.nodes[cell].lines != 1 {
		return logic.Outside
	}
	return logic.Cell(p.nodes[cell].far)
}

// wakeEnd wakes the first end of a path that ends in a cell, if the two are exactly so many steps apart.
func (p *paths) wakeEnd(cell logic.Cell, steps int, due *logic.Subjects) {
	far := p.farEnd(cell)
	if far == logic.Outside {
		return
	}
	rows, cols := p.loop.At[cell].Row-p.loop.At[far].Row, p.loop.At[cell].Col-p.loop.At[far].Col
	if max(rows, -rows)+max(cols, -cols) == steps {
		due.Add(int(min(cell, far)))
	}
}

// closesEarly reports whether joining the ends of a path, directly or through
// one more cell, would leave out a cell that the loop must visit.
func (l *Loop) closesEarly(end, through logic.Cell) bool {
	p := l.paths.now()
	taken := p.nodes[end].cells
	if through != logic.Outside && p.nodes[through].used {
		taken++
	}
	if taken == p.tally.used {
		l.LookAgain()
	}
	return taken < p.tally.used
}

// NoEarlyLoop keeps the ends of a path apart while it is not the whole loop, and
// ends the puzzle when it is. Its subjects are the ends, and then the closed loop.
func (l *Loop) NoEarlyLoop() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "no early loop", Tier: puzzle.Easy,
			Tip: "Do not join the two ends of a line while there is more for the loop to take in."},
		Subjects: func() int { return int(l.Cells) + 1 },
		Wake: func(v logic.Var, due *logic.Subjects) {
			if !l.IsSide(v) || !l.Is(v, Line) {
				return
			}
			p := l.paths.now()
			p.wakeEnd(p.endAfter[v-l.firstSide], 1, due)
			if p.tally.closed > 0 {
				due.Add(int(l.Cells))
			}
		},
		Apply: func(subject int) {
			if subject == int(l.Cells) {
				l.stopAtClosedLoop()
			} else {
				l.keepOpen(logic.Cell(subject))
			}
		},
	}
}

func (l *Loop) keepOpen(end logic.Cell) {
	far := l.paths.now().farEnd(end)
	if far < end { // not an end, or the later of the two
		return
	}
	for side := logic.Right; side <= logic.Down; side++ {
		if l.Beside[end][side] == far && l.Open(l.SideVar(end, side)) && l.closesEarly(end, logic.Outside) {
			l.Cross(end, Only(side))
			l.Conclude(func() string {
				return fmt.Sprintf("Joining %v to %v would close the loop too early.", l.At[end], l.At[far])
			})
		}
	}
}

func (l *Loop) stopAtClosedLoop() {
	p := l.paths.now()
	switch {
	case p.tally.closed == 0:
	case p.tally.closed < p.tally.used:
		l.Fail(func() string { return "The loop closes too early." })
	default:
		for cell := range l.Cells {
			if !p.nodes[cell].used {
				l.Leave(cell)
			}
		}
		l.Conclude(func() string { return fmt.Sprintf("The loop is closed, so every other cell is %s.", l.Off) })
	}
}

// AtShortCuts returns a technique that looks at each cell without a line through
// which the two ends of a path could join too early, by two of its sides.
func (l *Loop) AtShortCuts(named logic.Named, look func(through logic.Cell, sides Sides)) logic.Technique {
	return logic.Technique{Named: named, Wake: l.wakeShortCuts, Apply: func(subject int) {
		p, end := l.paths.now(), logic.Cell(subject)
		far := p.farEnd(end)
		if far < end { // not an end, or the later of the two
			return
		}
		for _, ways := l.Known(end); ways != 0; ways = ways.Rest() {
			through := l.Beside[end][ways.First()]
			lines, open := l.Known(through)
			for side, next := range &l.Beside[through] {
				if next == far && lines == 0 && open.Has(logic.Side(side)) && l.closesEarly(end, through) {
					look(through, Only(ways.First().Opposite())|Only(logic.Side(side)))
				}
			}
		}
	}}
}

func (l *Loop) wakeShortCuts(v logic.Var, due *logic.Subjects) {
	switch p := l.paths.now(); {
	case v < l.Cells:
	case !l.IsSide(v):
		l.wakeEndsAround(l.Place(v), due)
	case l.Is(v, Line):
		p.wakeEnd(p.endAfter[v-l.firstSide], 2, due)
	default:
		first, second := l.Parted(v)
		l.wakeEndsAround(first, due)
		l.wakeEndsAround(second, due)
	}
}

func (l *Loop) wakeEndsAround(cell logic.Cell, due *logic.Subjects) {
	switch l.paths.nodes[cell].lines {
	case 0:
		for _, open := l.Known(cell); open != 0; open = open.Rest() {
			l.paths.wakeEnd(l.Beside[cell][open.First()], 2, due)
		}
	case 1:
		l.paths.wakeEnd(cell, 2, due)
	}
}

// BetweenEnds keeps a cell from joining the two ends of a path too early.
func (l *Loop) BetweenEnds() logic.Technique {
	named := logic.Named{Name: "between the ends", Tier: puzzle.Medium,
		Tip: "A cell that lies between the two ends of one line cannot join them both, so it needs another way out."}
	return l.AtShortCuts(named, func(cell logic.Cell, closing Sides) {
		_, open := l.Known(cell)
		premise := func() string {
			return fmt.Sprintf("A line that %s would close the loop too early", l.Runs(cell, closing))
		}
		switch other := open &^ closing; {
		case other == 0:
			l.Leave(cell)
			l.Conclude(func() string {
				return fmt.Sprintf("%s. There is no other way through %v, so it is %s.", premise(), l.At[cell], l.Off)
			})
		case other.Count() == 1 && l.IsOn(cell):
			l.Draw(cell, other)
			l.Conclude(func() string {
				return fmt.Sprintf("%s. The loop must visit %v, so a line joins it to %s.", premise(), l.At[cell], l.List(l.Beyond(cell, other)...))
			})
		}
	})
}
