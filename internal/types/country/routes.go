package country

import (
	"fmt"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
)

const (
	// The routes through up to smallRoom cells are seen at a glance.
	smallRoom = 4
	// routeSteps is the most cells that a look may step into. A room with more
	// routes than that is beyond what a person tries, and seldom shows anything.
	routeSteps = 400
)

// router tries every route by which the loop could enter a room, pass through and leave.
type router struct {
	*model
	fewestCells, mostCells int
	room                   int
	// A route has from least to most cells, among them all the needed ones that are known to be on the loop.
	least, most, needed int
	stepsLeft           int
	// entered is set if a line crosses the border already. Every route then starts from such a line.
	entered bool
	// from is the room that the route in hand came from.
	from   int
	route  []logic.Cell
	cells  []routeCell
	routes int
}

// routeCell is what is known of a cell, and what the routes do there.
type routeCell struct {
	lines, ways technique.Sides
	needed      bool
	// taken holds the sides of the route in hand. Some routes use some, and those that visit all use always.
	taken, some, always technique.Sides
	visits              int
}

// routes returns a technique for the rooms in which from fewestCells to mostCells may be on the loop.
func (m *model) routes(fewestCells, mostCells int, named logic.Named) logic.Technique {
	r := &router{model: m, fewestCells: fewestCells, mostCells: mostCells}
	return logic.Technique{Named: named, Subjects: m.rooms.Count, Wake: m.wakeRooms, Apply: r.compare}
}

func (m *model) wakeRooms(v logic.Var, due *logic.Subjects) {
	if m.IsSide(v) {
		first, second := m.Parted(v)
		due.Add(m.rooms.Of[first])
		due.Add(m.rooms.Of[second])
	} else {
		m.wakeVisited(v, due)
	}
}

func (r *router) compare(room int) {
	if r.rooms.Count() == 1 || !r.begin(room) {
		return
	}
	for _, cell := range r.rooms.Cells[room] {
		doors := r.cells[cell].ways & r.borders[cell]
		if r.entered {
			doors &= r.cells[cell].lines
		}
		for ; doors != 0; doors = doors.Rest() {
			r.from = r.rooms.Of[r.Beside[cell][doors.First()]]
			if r.from != room {
				r.enter(cell, technique.Only(doors.First()), 0)
			}
		}
	}
	switch {
	case r.stepsLeft < 0:
	case r.routes == 0:
		r.Fail(func() string { return fmt.Sprintf("There is no route %s.", r.wordRoom()) })
	default:
		r.agree()
	}
}

// begin reads a room, and reports whether it is of the right size and not finished.
func (r *router) begin(room int) bool {
	if len(r.cells) < int(r.Cells) {
		r.cells = make([]routeCell, r.Cells)
	}
	r.room, r.needed, r.routes, r.stepsLeft = room, 0, 0, routeSteps
	r.least, r.most = r.visitBounds(room)
	usable, unfinished := 0, false
	r.entered = false
	for _, cell := range r.rooms.Cells[room] {
		lines, open := r.Known(cell)
		if lines|open != 0 {
			usable++
		}
		if usable > r.mostCells {
			return false
		}
		r.cells[cell] = routeCell{lines: lines, ways: lines | open, needed: r.IsOn(cell), always: technique.AllSides}
		if r.IsOn(cell) {
			r.needed++
		}
		r.entered = r.entered || lines&r.borders[cell] != 0
		unfinished = unfinished || open != 0
	}
	return unfinished && usable >= r.fewestCells
}

// enter extends the route, which has met some of the needed cells, into a cell by one side.
func (r *router) enter(cell logic.Cell, entrance technique.Sides, met int) {
	c := &r.cells[cell]
	if c.needed {
		met++
	}
	if c.taken != 0 || len(r.route)+1+r.needed-met > r.most || r.stepsLeft < 0 {
		return
	}
	r.stepsLeft--
	r.route = append(r.route, cell)
	for exits := c.ways &^ entrance; exits != 0; exits = exits.Rest() {
		exit := exits.First()
		next := r.Beside[cell][exit]
		c.taken = entrance | technique.Only(exit)
		switch {
		case c.lines&^c.taken != 0:
		case !r.borders[cell].Has(exit):
			r.enter(next, technique.Only(exit.Opposite()), met)
		case met == r.needed && len(r.route) >= r.least && r.mayLeaveTo(r.rooms.Of[next]):
			r.count()
		}
	}
	c.taken = 0
	r.route = r.route[:len(r.route)-1]
}

// mayLeaveTo allows no route back to the room that it came from, unless there is no other.
func (r *router) mayLeaveTo(room int) bool {
	return room != r.room && (room != r.from || r.rooms.Count() == 2)
}

func (r *router) count() {
	r.routes++
	for _, cell := range r.route {
		c := &r.cells[cell]
		c.some |= c.taken
		c.always &= c.taken
		c.visits++
	}
}

// agree concludes what all the routes share.
func (r *router) agree() {
	for _, cell := range r.rooms.Cells[r.room] {
		c := &r.cells[cell]
		switch c.visits {
		case 0:
			r.Leave(cell)
		case r.routes:
			r.Visit(cell)
			r.Draw(cell, c.always)
		}
		r.Cross(cell, c.ways&^c.some)
	}
	r.Conclude(func() string { return fmt.Sprintf("On every route %s, %s.", r.wordRoom(), r.wordShared()) })
}

func (r *router) wordRoom() string {
	if r.least < r.most {
		return "through " + r.name(r.room) + " in one visit"
	}
	return fmt.Sprintf("through %d of the cells of %s in one visit", r.least, r.name(r.room))
}

// wordShared leaves out what the rest makes plain, such as the gaps round a cell that is off the loop.
func (r *router) wordShared() string {
	var on, off []logic.Cell
	var sides [2][]logic.Var
	for _, cell := range r.rooms.Cells[r.room] {
		c := &r.cells[cell]
		everyRoute := c.visits == r.routes
		if c.visits == 0 && !r.IsOff(cell) {
			off = append(off, cell)
		}
		if everyRoute && c.always == 0 && !c.needed {
			on = append(on, cell)
		}
		for open := c.ways &^ c.lines; open != 0 && c.visits > 0; open = open.Rest() {
			side := open.First()
			switch next := r.Beside[cell][side]; {
			case everyRoute && c.always.Has(side):
				sides[technique.Line] = append(sides[technique.Line], r.SideVar(cell, side))
			case !c.some.Has(side) && !r.settles(cell) && !r.settles(next):
				sides[technique.Gap] = append(sides[technique.Gap], r.SideVar(cell, side))
			}
		}
	}
	var clauses []string
	for _, clause := range []string{r.DescribeSides(sides[technique.Line], technique.Line), r.Are(on, "on the loop"), r.Are(off, r.Off), r.DescribeSides(sides[technique.Gap], technique.Gap)} {
		if clause != "" {
			clauses = append(clauses, clause)
		}
	}
	return strings.Join(clauses, "; ")
}

// settles reports whether a cell is in the room, and the same on every route.
func (r *router) settles(cell logic.Cell) bool {
	c := &r.cells[cell]
	return r.rooms.Of[cell] == r.room && (c.visits == 0 || c.visits == r.routes && c.always.Count() == 2)
}
