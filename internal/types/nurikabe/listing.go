package nurikabe

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// An island's shapes are listed if there are at most maxShapes, found among maxGrowths partial ones.
// More would decide more cells at the medium tier, by lists that no person would go through.
const maxShapes, maxGrowths = 200, 3000

// listing holds the shapes of one island, on a patch round it.
type listing struct {
	patch
	search shapeSearch
	shapes []shape
}

// list lists the shapes of an unfinished island, and reports whether they are few and near enough.
func (m *model) list(is *island) bool {
	l := &m.listing
	if is.least != is.most {
		return false
	}
	m.ownLand(is)
	if len(m.queue) >= is.most {
		return false
	}
	room := m.spread(is, is.most-len(m.queue))
	l.patch = m.patchOn(room)
	if !l.holds(m.queue) {
		l.patch = m.patchOn(m.queue)
	}
	own, inside := l.areaOfAll(m.queue)
	reach, _ := l.areaOfAll(room)
	if !inside || is.most-l.area(is.home).flooded(own).count() > maxMissing {
		return false
	}
	m.look(reach.grown().grown().and(l.board))
	l.search.land = l.search.land.or(own)
	l.search.shared = l.where(reach, func(cell logic.Cell) bool { return m.candidates(cell).Several() })
	l.search.begin(is.most, l.area(is.home), own, reach)
	l.shapes = l.shapes[:0]
	return l.search.list(maxGrowths, func(s shape) bool {
		l.shapes = append(l.shapes, s)
		return len(l.shapes) <= maxShapes
	})
}

func (l *listing) holds(cells []logic.Cell) bool {
	a, inside := l.areaOfAll(cells)
	return inside && !a.meets(l.rim)
}

// patchOn returns the patch that has some cells in its middle.
func (m *model) patchOn(cells []logic.Cell) patch {
	first, last := m.At[cells[0]], m.At[cells[0]]
	for _, cell := range cells {
		at := m.At[cell]
		first = puzzle.Cell{Row: min(first.Row, at.Row), Col: min(first.Col, at.Col)}
		last = puzzle.Cell{Row: max(last.Row, at.Row), Col: max(last.Col, at.Col)}
	}
	return patchAround(m.Grid, (first.Row+last.Row)/2, (first.Col+last.Col)/2)
}

// look starts the listing's position with the shades of some cells.
func (m *model) look(cells area) {
	l := &m.listing
	l.search.position = position{board: l.board, rim: l.rim}
	for ; !cells.empty(); cells = cells.rest() {
		if cell := l.cell(cells); m.Is(cell, land) {
			l.search.land = l.search.land.or(cells.first())
		} else if m.Is(cell, wall) {
			l.search.wall = l.search.wall.or(cells.first())
		}
	}
}
