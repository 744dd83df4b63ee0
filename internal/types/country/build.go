package country

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Country Road.
var Type = construct.Type{
	Name: puzzle.CountryRoad, NewModel: newModel, NewBuilder: newBuilder,
	ExpertSteps: 2, Refuse: construct.Least{puzzle.Expert: {Area: 30}}.Refuse,
}

const (
	// detoursPerCell is how long a new loop is shaped.
	detoursPerCell = 8
	// There are roomPercent rooms for a hundred cells and extraRooms more, about as in published puzzles.
	roomPercent, extraRooms = 18, 2
	// A room is planted with at least shortestVisit cells of the loop.
	shortestVisit = 2
	// Flaws are in inward corners: those of a room of one cell, of a turn that
	// may fold, and one for each cell past largeRoom, whose routes are too many to try.
	singleFlaws, foldFlaws, largeRoom = 12, 3, 6
)

// offAppeal is that of a cell off the loop, by how many of its neighbours are off
// it too. It leaves a fifth of the board off the loop, in small patches.
var offAppeal = [5]int{3, 2, -2, -9, -14}

type builder struct {
	construct.Loop
	rooms   *construct.Rooms
	mender  *construct.Mender
	lengths []int // scratch
}

func newBuilder(d *construct.Draft) func() bool {
	b := &builder{Loop: construct.Loop{Draft: d, Reach: 1}}
	b.Appeal = b.appeal
	b.rooms = construct.NewRooms(d, construct.RoomRules{Plant: b.plant, Fits: b.fits, Flaws: b.flaws, Print: b.number})
	b.mender = b.rooms.Mender()
	return b.attempt
}

func (b *builder) attempt() bool {
	return b.rooms.Lay() && b.mender.Mend() && b.Thin(b.Orbits())
}

func (b *builder) appeal(cell logic.Cell) int {
	if b.Lines[cell] != 0 {
		return 0
	}
	off := 0
	for _, next := range b.Grid.Adjacent[cell] {
		if b.Lines[next] == 0 {
			off++
		}
	}
	return offAppeal[off]
}

// plant cuts a loop into rooms, and gives each patch of cells off it to a room beside the patch.
func (b *builder) plant(r *construct.Rooms) bool {
	b.Plant(detoursPerCell)
	loop := b.Cells()
	b.lengths = logic.Filled(b.lengths, b.Area()*roomPercent/100+extraRooms, shortestVisit)
	spare := len(loop) - shortestVisit*len(b.lengths)
	if spare < 0 {
		return false
	}
	for range spare {
		b.lengths[b.Rand.IntN(len(b.lengths))]++
	}
	rest := loop
	for _, length := range b.lengths {
		r.Add(rest[:length]...)
		rest = rest[length:]
	}
	construct.Shuffle(&b.Rand, loop)
	for _, cell := range loop {
		for _, next := range b.Grid.Adjacent[cell] {
			b.annex(next, r.Of[cell])
		}
	}
	return true
}

// annex gives a room the patch at a cell, unless the cell has a room.
func (b *builder) annex(cell logic.Cell, room int) {
	r := b.rooms
	if r.Of[cell] != construct.NoRoom {
		return
	}
	r.Of[cell], r.Cells[room] = room, append(r.Cells[room], cell)
	for _, next := range b.Grid.Adjacent[cell] {
		b.annex(next, room)
	}
}

func (b *builder) fits(r *construct.Rooms, room int) bool {
	crossings := 0
	for _, cell := range r.Cells[room] {
		for side, next := range &b.Grid.Beside[cell] {
			switch {
			case next == logic.Outside || r.Of[next] == room:
			case b.Lines[cell].Has(logic.Side(side)):
				crossings++
			case b.Lines[cell]|b.Lines[next] == 0:
				return false
			}
		}
	}
	return crossings == 2
}

func (b *builder) flaws(r *construct.Rooms, room int) int {
	size := len(r.Cells[room])
	flaws := max(size-largeRoom, 0)
	if size == 1 {
		flaws = singleFlaws
	}
	for _, cell := range r.Cells[room] {
		if b.mayFold(cell) {
			flaws += foldFlaws
		}
	}
	return flaws
}

// mayFold reports whether a turn of the loop could move to the opposite corner of
// its 2×2 block, within one room. That is the commonest second solution.
func (b *builder) mayFold(cell logic.Cell) bool {
	for side := range logic.Side(4) {
		if b.Lines[cell] == technique.Only(side)|technique.Only(side+1) {
			opposite := b.Grid.Ring[cell][2*side+1]
			return b.Lines[opposite] == 0 && b.rooms.Of[opposite] == b.rooms.Of[cell]
		}
	}
	return false
}

// number prints the number of every room.
func (b *builder) number(r *construct.Rooms) {
	clear(b.Puzzle.Clues)
	for _, cells := range r.Cells {
		visited := 0
		for _, cell := range cells {
			if b.Lines[cell] != 0 {
				visited++
			}
		}
		b.Puzzle.Clues[slices.Min(cells)] = puzzle.NumberClue(visited)
	}
}
