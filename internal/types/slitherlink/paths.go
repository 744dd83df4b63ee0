package slitherlink

import "github.com/gridproof/gridproof/internal/logic"

// paths is a [logic.Summary] of the lines drawn so far. The points of each path form a tree, whose
// root knows the path's ends. It ignores a line that makes a branch, since "dead end" objects to that first.
type paths struct {
	model  *model
	points []pathPoint
	joins  []join
}

// pathPoint is a point's place in its tree. Only a root keeps up size and ends.
type pathPoint struct {
	parent, size int
	ends         [2]int
}

// closed is the ends of a loop.
var closed = [2]int{-1, -1}

// join is what to put back to undo a change of the board.
type join struct {
	change, child int
	root          pathPoint
}

func (p *paths) reset(m *model) {
	p.model, p.points, p.joins = m, p.points[:0], p.joins[:0]
	for point := range m.spokes {
		p.points = append(p.points, pathPoint{parent: point, size: 1, ends: [2]int{point, point}})
	}
}

// through returns the root of a point's path.
func (p *paths) through(point int) *pathPoint {
	for p.points[point].parent != point {
		point = p.points[point].parent
	}
	return &p.points[point]
}

// otherEnd returns the far end of a path that ends at a point.
func (root *pathPoint) otherEnd(point int) (other int, isEnd bool) {
	return root.ends[0] + root.ends[1] - point, root.ends[0] == point || root.ends[1] == point
}

// Add implements [logic.Summary].
func (p *paths) Add(change int, v logic.Var) {
	if !p.model.isSide(v) || !p.model.Is(v, line) {
		return
	}
	points := p.model.edges[v].points
	root, child := p.through(points[0]), p.through(points[1])
	first, isFirstEnd := root.otherEnd(points[0])
	second, isSecondEnd := child.otherEnd(points[1])
	if !isFirstEnd || !isSecondEnd || root == child && root.size == 2 { // a branch, or the same line again
		return
	}
	if root.size < child.size {
		root, child = child, root
	}
	p.joins = append(p.joins, join{change, child.parent, *root})
	if root == child {
		root.ends = closed
		return
	}
	child.parent = root.parent
	root.size, root.ends = root.size+child.size, [2]int{first, second}
}

// Forget implements [logic.Summary].
func (p *paths) Forget(change int) {
	kept := len(p.joins)
	for ; kept > 0 && p.joins[kept-1].change >= change; kept-- {
		j := &p.joins[kept-1]
		p.points[j.root.parent] = j.root
		p.points[j.child].parent = j.child
	}
	p.joins = p.joins[:kept]
}
