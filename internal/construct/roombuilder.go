package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// Mixing tries mixingTries changes for each cell. More hides the planted shapes better, and takes longer.
	mixingTries = 4
	// flawPercent is the chance that a change may add one more flaw, again and
	// again. More gives rooms that wind more, and are sooner made into a puzzle.
	flawPercent = 60
	// Expert boards of up to looseningArea cells are loosened. On larger ones it is quicker to deepen one place.
	looseningArea = 200
	// redrawTries is how many changes a rework tries at a cell before it leaves it.
	redrawTries = 6
)

// RoomRules is what is particular to a type whose clues are rooms.
type RoomRules struct {
	// Plant fills in the draft's solution, and makes rooms that fit it with
	// [Rooms.Add]. The cells that it leaves over join the rooms beside them.
	Plant func(*Rooms) bool
	// Fits reports whether the solution obeys the rules in a room. It decides
	// whether cells may move from one room to the next.
	Fits func(r *Rooms, room int) bool
	// Flaws, if set, weighs what is dull or ugly in a room. An inward corner weighs 1.
	Flaws func(r *Rooms, room int) int
	// Print, if set, writes the clues that follow from the rooms, after any change to them.
	Print func(*Rooms)
}

// Rooms builds a puzzle by moving the borders between rooms round a planted
// solution. The solution and the number of rooms stay as they were planted.
// Every change leans towards rooms with few flaws, as a person would draw them.
type Rooms struct {
	*Draft
	// Of holds each cell's room, and Cells each room's cells in no order.
	Of    []int
	Cells [][]logic.Cell

	rules  RoomRules
	latest redrawing
	// open lists the cells that the solver leaves open, and openIn counts those of each room.
	open   []logic.Cell
	openIn []int

	// Scratch.
	queue   []logic.Cell
	changed [2][]logic.Cell
	seen    logic.CellSet
	found   technique.Rooms
}

// NewRooms returns a builder that serves for every attempt at a draft.
func NewRooms(d *Draft, rules RoomRules) *Rooms { return &Rooms{Draft: d, rules: rules} }

// Plant plants a solution, and prints rooms that it fits, though others may too.
func (r *Rooms) Plant() bool {
	r.Of, r.Cells = logic.Filled(r.Of, r.Grid.Cells, NoRoom), r.Cells[:0]
	if !r.rules.Plant(r) || !r.grow() {
		return false
	}
	r.print()
	return true
}

// Lay is [Rooms.Plant], and then moves borders all over, until the rooms are tidy and look unplanned.
func (r *Rooms) Lay() bool {
	if !r.Plant() {
		return false
	}
	for range mixingTries * r.Area() {
		r.redraw(r.Rand.Cell(r.Grid))
	}
	r.print()
	return true
}

// Rework is a [Rework] that moves a border near each cell.
func (r *Rooms) Rework(cells []logic.Cell) (changed bool) {
	r.read()
	for _, cell := range cells {
		for range redrawTries {
			if r.redraw(cell) {
				changed = true
				break
			}
		}
	}
	r.print()
	return changed
}

// read takes the rooms from the draft's borders.
func (r *Rooms) read() {
	r.found.Find(r.Grid, r.Puzzle.Borders)
	r.Cells = r.Cells[:0]
	for _, room := range r.found.Cells {
		r.Add(room...)
	}
}

// Mender returns a mender that moves borders.
func (r *Rooms) Mender() *Mender {
	return &Mender{Draft: r.Draft, Read: r.read, Write: r.print, Change: r.redraw, Changes: 1}
}

// Steer reworks rooms that are already a puzzle until it has the grade wanted.
func (r *Rooms) Steer() bool {
	if r.Difficulty == puzzle.Expert && r.Area() <= looseningArea {
		return r.Loosen(r.Rework)
	}
	rework := func(cells []logic.Cell) bool {
		// To settle the board is much cheaper than a walk that stalls. Deepening has its own test.
		return r.Rework(cells) && (r.Ceiling == puzzle.Expert || r.Load() && r.Solver.Settle(r.Ceiling, r.Solution))
	}
	r.SteerByParts(rework)
	return r.Repair(rework)
}

func (r *Rooms) print() {
	r.DrawRooms(r.Of)
	if r.rules.Print != nil {
		r.rules.Print(r)
	}
}
