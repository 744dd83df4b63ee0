package nurikabe

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// An island's shapes are listed if there are at most maxShapes, found among maxGrowths partial ones.
const maxShapes, maxGrowths = 200, 3000

// listing holds the shapes of one island, on a patch round it.
type listing struct {
	patch
	position position
	island   growing
	search   shapeSearch
	shapes   []shape
	spare    []growing
}

// list lists the shapes of an unfinished island, and reports whether they are few and near enough.
func (m *model) list(is *island) bool {
	l := &m.listing
	if is.least != is.most {
		return false
	}
	if m.ownLand(is); len(m.queue) >= is.most {
		return false
	}
	room := m.spread(is, is.most-len(m.queue))
	if l.patch = m.patchOn(room); !l.holds(m.queue) {
		l.patch = m.patchOn(m.queue)
	}
	own, inside := l.areaOfAll(m.queue)
	reach, _ := l.areaOfAll(room)
	l.island = growing{size: is.most, piece: l.area(is.home).flooded(own), own: own, reach: reach}
	if !inside || is.most-l.island.piece.count() > maxMissing {
		return false
	}
	m.look(reach.grown().grown().and(l.board))
	l.position.land = l.position.land.or(own)
	l.position.shared = l.where(reach, func(cell logic.Cell) bool { return m.candidates(cell).Several() })
	l.search.begin(&l.position, &l.island)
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
	l.position = position{board: l.board, rim: l.rim, islands: l.position.islands[:0]}
	for ; !cells.empty(); cells = cells.rest() {
		if cell := l.cell(cells); m.Is(cell, land) {
			l.position.land = l.position.land.or(cells.first())
		} else if m.Is(cell, wall) {
			l.position.wall = l.position.wall.or(cells.first())
		}
	}
}

// listNeighbours adds to the position the other islands that must stay within the patch, and what the rest may take.
func (m *model) listNeighbours(is *island) {
	l := &m.listing
	var values [patchSide * patchSide]logic.Values // of the islands listed, by place
	for cells := l.board; !cells.empty(); cells = cells.rest() {
		home := l.cell(cells)
		if m.Puzzle.Clues[home] == puzzle.Blank {
			continue
		}
		other := m.islandAt(home, m.Value(m.owner(home)))
		m.ownLand(other)
		room := m.spread(other, other.most-len(m.queue))
		if other != is {
			if other.least != other.most || !l.holds(room) || !l.holds(m.queue) {
				continue
			}
			own, _ := l.areaOfAll(m.queue)
			reach, _ := l.areaOfAll(room)
			l.position.islands = append(l.position.islands, growing{size: other.most, piece: cells.first().flooded(own), own: own, reach: reach})
		}
		for _, cell := range other.reach {
			if a := l.area(cell); !a.empty() {
				values[a.place()] |= logic.Only(other.value)
			}
		}
	}
	l.position.contested = l.where(l.board, func(cell logic.Cell) bool { return m.candidates(cell)&^values[l.area(cell).place()] != 0 })
}
