package lits

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is LITS.
var Type = construct.Type{
	Name: puzzle.LITS, NewModel: newModel, NewBuilder: newBuilder,
	Regions: true, EasyPercent: 15,
	Refuse: refuse,
}

func refuse(spec construct.Spec) error {
	const leastCappedHard = 25
	if spec.Difficulty == puzzle.Hard && spec.MaxRegion > 0 && spec.Area() < leastCappedHard {
		return fmt.Errorf("hard puzzles with a region limit need a board of at least %d cells", leastCappedHard)
	}
	return construct.Least{0: {Cap: 8}, puzzle.Expert: {Area: 36}}.Refuse(spec)
}

const (
	// A board starts with at most roomsPerMille rooms for 1,000 cells, and spareRooms more.
	// Fewer rooms are larger, as published ones are, and are harder to share the cells among.
	roomsPerMille, spareRooms = 126, 2
	// From addingSweep on, addPercent of the changes at a cell without a room add a room.
	// That soon finds the cell a place, and makes the rooms smaller.
	addingSweep, addPercent = 60, 20
	// A layout is given up after maxSweeps, which cost about as much as failureCost solves.
	maxSweeps, failureCost = 500, 50
	// worsePercent is the chance that a change may leave one more cell without a room, and then the same for
	// each further cell. With none, the search would stay at a layout that no single change improves.
	worsePercent = 25
	// If too many rooms are bare, bareCellPercent of their cells see a change in each sweep.
	bareCellPercent = 30
	// These shares of the changes move a tetromino, in settling and in reworks. The rest only
	// redraw borders, which is quicker and changes less.
	settlingMovePercent, reworkMovePercent = 85, 40
	// reworkTries is how many changes a rework tries at each cell, since most are refused.
	reworkTries = 10
	// Where no grade is aimed at, a puzzle gets a random rework for every cellsPerLoosening cells, up
	// to maxLoosenings. More makes more puzzles medium, and costs a solve each.
	cellsPerLoosening, maxLoosenings = 8, 30
)

// builder plants a wall, and grows rooms round its tetrominoes. A room takes a
// cell only if the rooms of lower rank still leave its tetromino one place, so
// easy techniques solve the result. Harder puzzles are reworked from there.
type builder struct {
	*construct.Draft
	layout
	links links
	// Ranks rise from the origin. Reworks do without them, and so need the solver's check.
	origin puzzle.Cell
	ranked bool

	// Scratch.
	before         layout
	found          technique.Rooms
	queue, waiting []logic.Cell
	reached        logic.CellSet
	fitting        []*centring
	touched        []int
	borders        []puzzle.Border
	shading        puzzle.Solution
	// refusers holds the rooms that have refused each cell while spreading. They only grow, so they would again.
	refusers [][4]int
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{Draft: d}).attempt }

func (b *builder) attempt() bool {
	b.layout = layout{b.rooms[:0], logic.Filled(b.owner, b.Grid.Cells, none), b.Area()}
	b.origin, b.ranked = b.Grid.At[b.Rand.Cell(b.Grid)], true
	b.plant()
	if b.MaxRegion == 0 {
		b.prune(b.Area()*roomsPerMille/1000 + spareRooms)
	}
	if len(b.rooms) < 2 || !b.settle() {
		return false
	}
	b.DrawRooms(b.owner)
	if b.Difficulty == 0 && b.Ceiling == puzzle.Medium {
		b.loosen()
	}
	b.SteerByParts(b.rework)
	return b.Repair(b.rework)
}

// settle shares the unshaded cells among the rooms, and changes the layout until it has no faults.
func (b *builder) settle() bool {
	for cell := range b.Grid.Cells {
		b.waiting = append(b.waiting, cell)
	}
	b.spread()
	for sweep, faults := 0, b.faults(); faults > 0; sweep++ {
		if sweep == maxSweeps {
			b.Spend(failureCost)
			return false
		}
		for cell := range b.Grid.Cells {
			isRoomless := b.owner[cell] == none
			if !isRoomless && (faults == roomlessFaults*b.roomless || !b.isBare(b.owner[cell]) || !b.Rand.Percent(bareCellPercent)) {
				continue
			}
			for b.Rand.Percent(worsePercent) {
				faults += roomlessFaults
			}
			kind := b.pickChange(settlingMovePercent)
			if isRoomless && (sweep >= addingSweep || b.MaxRegion > 0) && b.Rand.Percent(addPercent) {
				kind = add
			}
			b.try(kind, cell, faults)
			faults = b.faults()
		}
	}
	return true
}

// rework changes the layout at some cells, and below expert refuses a result that the ceiling cannot solve.
func (b *builder) rework(cells []logic.Cell) (changed bool) {
	b.readLayout()
	for _, cell := range cells {
		for range reworkTries {
			if b.try(b.pickChange(reworkMovePercent), cell, 0) && !slices.Equal(b.owner, b.before.owner) {
				changed = true
				break
			}
		}
	}
	b.DrawRooms(b.owner)
	// A brief search for a second solution is much cheaper than a walk that stalls.
	return changed && (b.Ceiling == puzzle.Expert || b.Load() && b.Solver.Settle(b.Ceiling, b.Solution))
}

// loosen makes some reworks at random, so that the rooms need not be finished one by one.
func (b *builder) loosen() {
	for range min(b.Area()/cellsPerLoosening, maxLoosenings) {
		b.borders, b.shading = append(b.borders[:0], b.Puzzle.Borders...), append(b.shading[:0], b.Solution...)
		if !b.rework([]logic.Cell{b.Rand.Cell(b.Grid)}) {
			copy(b.Puzzle.Borders, b.borders)
			copy(b.Solution, b.shading)
		}
	}
}

// readLayout reads the layout off the draft.
func (b *builder) readLayout() {
	b.found.Find(b.Grid, b.Puzzle.Borders)
	copy(b.owner, b.found.Of)
	for index, cells := range b.found.Cells {
		var shaded frame
		anchor := logic.Outside
		for _, cell := range cells {
			if !b.isUnshaded(cell) {
				anchor = cell
			}
		}
		for near, bit := range b.window(anchor) {
			if b.owner[near] == index && !b.isUnshaded(near) {
				shaded |= bit
			}
		}
		way := slices.IndexFunc(centred, func(c centring) bool { return c.cells == shaded })
		b.rooms[index] = room{placement: centred[way].on(b.Grid, anchor), size: len(cells)}
	}
	b.ranked = false
	b.link()
}
