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
	flawPercent = 50
	// redrawTries is how many changes a rework tries at a cell before it leaves it.
	redrawTries = 6
	// Rooms are given up after settlingPatience changes in a row that have closed no cell.
	settlingPatience = 100
	// Settling aims at the open cell of the most nearly finished room among settlingChoices.
	settlingChoices = 3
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
	seen    logic.Marks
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
	r.found.Find(r.Grid, r.Puzzle.Borders)
	r.Cells = r.Cells[:0]
	for _, room := range r.found.Cells {
		r.Add(room...)
	}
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

func (r *Rooms) print() {
	r.DrawRooms(r.Of)
	if r.rules.Print != nil {
		r.rules.Print(r)
	}
}

// Settle moves one border at a time, after [Rooms.Lay], until the puzzle is solved
// without assumptions. It keeps each change that leaves no more cells open. That
// suits a small board on which every change is felt everywhere.
func (r *Rooms) Settle() bool {
	if !r.solve() {
		return false
	}
	r.noteOpen()
	for idle := 0; len(r.open) > 0; idle++ {
		if idle == settlingPatience {
			return false
		}
		if !r.redrawOpenRoom() {
			continue
		}
		if !r.solve() {
			return false
		}
		before, now := len(r.open), r.countOpen()
		if now > before {
			r.undo()
			continue
		}
		if now < before {
			idle = -1
		}
		r.noteOpen()
	}
	return true
}

// solve takes the solver as far as it gets, unless the budget is spent.
func (r *Rooms) solve() bool {
	r.print()
	return r.Spend(1) && r.Load() && r.Solver.Propagate(min(r.Ceiling, puzzle.Medium))
}

func (r *Rooms) countOpen() (open int) {
	for cell := range r.Grid.Cells {
		if r.Solver.Open(cell) {
			open++
		}
	}
	return open
}

func (r *Rooms) noteOpen() {
	r.open, r.openIn = r.open[:0], logic.Filled(r.openIn, len(r.Cells), 0)
	for cell := range r.Grid.Cells {
		if r.Solver.Open(cell) {
			r.open = append(r.open, cell)
			r.openIn[r.Of[cell]]++
		}
	}
}

// redrawOpenRoom tries to take an open cell from its room, more likely from one that has few.
func (r *Rooms) redrawOpenRoom() bool {
	for range redrawTries {
		best := Pick(&r.Rand, r.open)
		for range settlingChoices - 1 {
			if cell := Pick(&r.Rand, r.open); r.openIn[r.Of[cell]] < r.openIn[r.Of[best]] {
				best = cell
			}
		}
		if r.redraw(best) {
			return true
		}
	}
	return false
}
