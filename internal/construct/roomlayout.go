package construct

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

// NoRoom is the room of a cell that has none yet.
const NoRoom = -1

const (
	// splitPercent of the changes divide two rooms anew, and the others push a border.
	splitPercent = 30
	// A border is pushed by at most longestPush cells, and in widePercent of the
	// pushes along with the next piece of it.
	longestPush, widePercent = 3, 30
)

// redrawing is a change to the border between two rooms, with what undoes it.
type redrawing struct {
	rooms [2]int
	// cells holds those of both rooms as they were, of which the first had firstSize.
	cells     []logic.Cell
	firstSize int
}

// Add makes a room of some connected cells that have none.
func (r *Rooms) Add(cells ...logic.Cell) {
	room := len(r.Cells)
	r.Cells = slices.Grow(r.Cells, 1)[:room+1]
	r.set(room, cells)
}

// grow gives each cell that has no room to one beside it, if any can take it.
func (r *Rooms) grow() bool {
	r.queue = r.queue[:0]
	for cell := range r.Grid.Cells {
		r.queue = append(r.queue, cell)
	}
	for len(r.queue) > 0 {
		cell := Take(&r.Rand, &r.queue)
		if r.Of[cell] == NoRoom && r.join(cell) {
			r.queue = append(r.queue, r.Grid.Adjacent[cell]...)
		}
	}
	return !slices.Contains(r.Of, NoRoom)
}

func (r *Rooms) join(cell logic.Cell) bool {
	adjacent := r.Grid.Adjacent[cell]
	first := r.Rand.IntN(len(adjacent))
	for i := range adjacent {
		room := r.Of[adjacent[(first+i)%len(adjacent)]]
		if room == NoRoom {
			continue
		}
		r.Of[cell], r.Cells[room] = room, append(r.Cells[room], cell)
		if r.rules.Fits(r, room) {
			return true
		}
		r.Of[cell], r.Cells[room] = NoRoom, r.Cells[room][:len(r.Cells[room])-1]
	}
	return false
}

// redraw tries one random change to a border near a cell. It keeps the change if
// the solution still fits, and the rooms gain few flaws.
func (r *Rooms) redraw(cell logic.Cell) bool {
	side, own := logic.Side(r.Rand.IntN(4)), r.Of[cell]
	beyond := cell
	for steps := 0; r.Of[beyond] == own; steps++ {
		beyond = r.Grid.Beside[beyond][side]
		if beyond == logic.Outside || steps == longestPush {
			return false
		}
	}
	other := r.Of[beyond]
	r.latest = redrawing{[2]int{own, other}, append(append(r.latest.cells[:0], r.Cells[own]...), r.Cells[other]...), len(r.Cells[own])}
	if r.Rand.Percent(splitPercent) {
		r.split(beyond)
	} else {
		r.push(cell, side)
	}
	if !r.relist() || !r.rules.Fits(r, own) || !r.rules.Fits(r, other) {
		r.undo()
		return false
	}
	// Most changes fail before this, so the old flaws are only counted now.
	flaws := r.flawsOf(own) + r.flawsOf(other)
	r.changed[0], r.changed[1] = append(r.changed[0][:0], r.Cells[own]...), append(r.changed[1][:0], r.Cells[other]...)
	r.undo()
	if flaws > r.flawsOf(own)+r.flawsOf(other)+r.slack() {
		return false
	}
	r.set(own, r.changed[0])
	r.set(other, r.changed[1])
	return true
}

// slack returns how many flaws a change may add: often none, and seldom many.
func (r *Rooms) slack() (flaws int) {
	for r.Rand.Percent(flawPercent) {
		flaws++
	}
	return flaws
}

// push gives the second room the cells from one up to the border on a side.
func (r *Rooms) push(start logic.Cell, side logic.Side) {
	own, other := r.latest.rooms[0], r.latest.rooms[1]
	starts := [2]logic.Cell{start, logic.Outside}
	if r.Rand.Percent(widePercent) {
		across := (side + 1 + 2*logic.Side(r.Rand.IntN(2))) % 4
		starts[1] = r.Grid.Beside[start][across]
	}
	for _, cell := range starts {
		for steps := 0; steps < longestPush && cell != logic.Outside && r.Of[cell] == own; steps++ {
			r.Of[cell] = other
			cell = r.Grid.Beside[cell][side]
		}
	}
}

// split lets two rooms grow again over their cells, one from a given cell and the other from any.
func (r *Rooms) split(start logic.Cell) {
	change := &r.latest
	for _, cell := range change.cells {
		r.Of[cell] = NoRoom
	}
	r.queue = append(r.queue[:0], start, Pick(&r.Rand, change.cells))
	r.Of[r.queue[0]], r.Of[r.queue[1]] = change.rooms[1], change.rooms[0]
	for len(r.queue) > 0 {
		cell := Take(&r.Rand, &r.queue)
		for _, next := range r.Grid.Adjacent[cell] {
			if r.Of[next] == NoRoom {
				r.Of[next], r.queue = r.Of[cell], append(r.queue, next)
			}
		}
	}
}

// relist lists the cells of two rooms after a change, and reports whether there
// are still two, each connected, and other than they were.
func (r *Rooms) relist() bool {
	change := &r.latest
	own, other := change.rooms[0], change.rooms[1]
	r.Cells[own], r.Cells[other] = r.Cells[own][:0], r.Cells[other][:0]
	r.seen.Reset(r.Grid.Cells)
	moved := 0
	for i, cell := range change.cells {
		room := r.Of[cell]
		if (room == own) != (i < change.firstSize) {
			moved++
		}
		if len(r.Cells[room]) == 0 {
			r.flood(cell)
		} else if !r.seen.Has(cell) {
			return false
		}
	}
	return moved > 0 && moved < len(change.cells) && len(r.Cells[own]) > 0 && len(r.Cells[other]) > 0
}

// flood lists, as its room, the cells of that room that a cell is connected to.
func (r *Rooms) flood(start logic.Cell) {
	room := r.Of[start]
	cells := r.Cells[room]
	cells = append(cells, start)
	r.seen.Add(start)
	for head := 0; head < len(cells); head++ {
		for _, next := range r.Grid.Adjacent[cells[head]] {
			if r.Of[next] == room && !r.seen.Has(next) {
				r.seen.Add(next)
				cells = append(cells, next)
			}
		}
	}
	r.Cells[room] = cells
}

// undo takes back the latest change.
func (r *Rooms) undo() {
	change := &r.latest
	r.set(change.rooms[0], change.cells[:change.firstSize])
	r.set(change.rooms[1], change.cells[change.firstSize:])
}

func (r *Rooms) set(room int, cells []logic.Cell) {
	r.Cells[room] = append(r.Cells[room][:0], cells...)
	for _, cell := range cells {
		r.Of[cell] = room
	}
}

// flawsOf counts a room's inward corners, of which a rectangle has none and an L
// one, and adds what the type dislikes.
func (r *Rooms) flawsOf(room int) (flaws int) {
	for _, cell := range r.Cells[room] {
		ring := &r.Grid.Ring[cell]
		for corner := 1; corner < 8; corner += 2 {
			if ring[corner] != logic.Outside && r.Of[ring[corner]] != room && r.Of[ring[corner-1]] == room && r.Of[ring[(corner+1)%8]] == room {
				flaws++
			}
		}
	}
	if r.rules.Flaws != nil {
		flaws += r.rules.Flaws(r, room)
	}
	return flaws
}

// Sum adds up the solution's values in a room, which counts its shaded cells or stars.
func (r *Rooms) Sum(room int) (sum int) {
	for _, cell := range r.Cells[room] {
		sum += r.Solution[cell]
	}
	return sum
}
