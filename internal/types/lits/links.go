package lits

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

// none is no room, or no letter.
const none = -1

// sides is a set of the groups into which the other rooms fall without one.
type sides = logic.Values

// links finds the rooms that the wall must pass through, by a depth-first
// search of the rooms whose shading may touch.
type links struct {
	// touching holds, for each room, those that it may touch.
	touching [][]int
	visits   []visit
	count    int
}

type visit struct {
	// found is when the room was reached, from 1, and last when the last room below it was.
	found, last, parent int
	// side is the one of its parent's sides that the room is on, and all are its own.
	side, all sides
}

// rootSide is the side of any other room on which the first lies.
const rootSide sides = 1

func (l *links) reset(rooms int) {
	l.touching = slices.Grow(l.touching[:0], rooms)[:rooms]
	for room := range l.touching {
		l.touching[room] = l.touching[room][:0]
	}
}

func (l *links) add(a, b int) {
	l.touching[a], l.touching[b] = append(l.touching[a], b), append(l.touching[b], a)
}

// search reports whether all the rooms can be joined.
func (l *links) search() bool {
	l.visits, l.count = logic.Filled(l.visits, len(l.touching), visit{side: rootSide, all: rootSide}), 0
	l.descend(0)
	l.visits[0].all &^= rootSide
	return l.count == len(l.visits)
}

// descend returns the earliest room that a branch touches.
func (l *links) descend(room int) (earliest int) {
	l.count++
	v := &l.visits[room]
	v.found, earliest = l.count, l.count
	for _, other := range l.touching[room] {
		next := &l.visits[other]
		if next.found != 0 {
			earliest = min(earliest, next.found)
			continue
		}
		reaches := l.descend(other)
		next.parent, earliest = room, min(earliest, reaches)
		if reaches >= v.found && v.all+1 != 0 {
			next.side = v.all + 1
			v.all |= next.side
		}
	}
	v.last = l.count
	return earliest
}

// sideOf returns the side of a room on which another lies.
func (l *links) sideOf(room, other int) sides {
	if v, found := &l.visits[room], l.visits[other].found; v.all == rootSide || found < v.found || found > v.last {
		return rootSide
	}
	for l.visits[other].parent != room {
		other = l.visits[other].parent
	}
	return l.visits[other].side
}
