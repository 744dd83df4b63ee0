package country

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Country Road.
var Type = construct.Type{
	Name: puzzle.CountryRoad, NewModel: newModel, NewBuilder: newBuilder,
	ExpertSteps: 2,
}

var (
	detoursPerCell = 8
	// offAppeal is that of a cell off the loop, by how many of its neighbours are off it too.
	offAppeal = [5]int{1, 0, -4, -9, -14}
	// A room is planted with from shortestVisit cells of the loop, and up to visitSpread more.
	shortestVisit = 2
	visitSpread   = 5
	// A room of one cell is as flawed as one with singleFlaws inward corners, and each cell past largeRoom adds one.
	singleFlaws = 8
	largeRoom   = 7
)

type builder struct {
	construct.Loop
	rooms *construct.Rooms
	cells []logic.Cell // scratch
}

func newBuilder(d *construct.Draft) func() bool {
	b := &builder{Loop: construct.Loop{Draft: d, Reach: 1}}
	b.Appeal = b.appeal
	b.rooms = construct.NewRooms(d, construct.RoomRules{Plant: b.plant, Fits: b.fits, Flaws: b.flaws, Print: b.number})
	return b.attempt
}

func (b *builder) attempt() bool {
	return b.rooms.Lay() && b.MakeSolvable(b.rooms.Rework) && b.Thin(b.Orbits())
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
	for len(loop) > 0 {
		length := shortestVisit + b.Rand.IntN(visitSpread)
		if len(loop) < length+shortestVisit {
			length = len(loop)
		}
		r.Add(loop[:length]...)
		loop = loop[length:]
	}
	for cell := range b.Grid.Cells {
		next := construct.Pick(&b.Rand, b.Grid.Adjacent[cell])
		if b.Lines[cell] != 0 {
			b.annex(next, r.Of[cell])
		}
	}
	for cell := range b.Grid.Cells {
		for _, next := range b.Grid.Adjacent[cell] {
			if b.Lines[cell] != 0 {
				b.annex(next, r.Of[cell])
			}
		}
	}
	return len(r.Cells) > 1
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
	if len(r.Cells[room]) == 1 {
		return singleFlaws
	}
	return max(len(r.Cells[room])-largeRoom, 0)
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
