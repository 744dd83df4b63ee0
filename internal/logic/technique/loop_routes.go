package technique

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
)

// routeSteps is the most cells that a look may step into. A room with more
// routes than that is beyond what a person tries, and seldom shows anything.
const routeSteps = 400

// Routes is the rule that the loop passes through each room in one stretch, which
// crosses no border on the way. It says nothing of a board that is one room.
type Routes struct {
	*Loop
	Rooms *Rooms
	// Borders holds the sides of each cell that have one.
	Borders []Sides
	// Bounds returns how many cells of a room the loop visits, at least and at most.
	Bounds func(room int) (least, most int)
	// Name names a room: "the room at r1c1".
	Name func(room int) string
}

// router tries every route by which the loop could enter a room, pass through and leave.
type router struct {
	*Routes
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
	lines, ways Sides
	needed      bool
	// taken holds the sides of the route in hand. Some routes use some, and those that visit all use always.
	taken, some, always Sides
	visits              int
}

// Compare returns a technique that draws what all the routes share, in
// the rooms in which from fewestCells to mostCells may be on the loop.
func (r *Routes) Compare(fewestCells, mostCells int, named logic.Named) logic.Technique {
	search := &router{Routes: r, fewestCells: fewestCells, mostCells: mostCells}
	return logic.Technique{Named: named, Subjects: r.Rooms.Count, Wake: r.wake, Apply: search.compare}
}

func (r *Routes) wake(v logic.Var, due *logic.Subjects) {
	if r.IsSide(v) {
		first, second := r.Parted(v)
		due.Add(r.Rooms.Of[first])
		due.Add(r.Rooms.Of[second])
	} else {
		r.WakeVisited(v, due)
	}
}

// WakeVisited wakes the room of a visit or of a clue, which is any variable declared after the loop's.
func (r *Routes) WakeVisited(v logic.Var, due *logic.Subjects) {
	if v >= r.firstVisit {
		due.Add(r.Rooms.Of[r.Place(v)])
	}
}

func (r *router) compare(room int) {
	if r.Rooms.Count() == 1 || !r.begin(room) {
		return
	}
	for _, cell := range r.Rooms.Cells[room] {
		doors := r.cells[cell].ways & r.Borders[cell]
		if r.entered {
			doors &= r.cells[cell].lines
		}
		for ; doors != 0; doors = doors.Rest() {
			r.from = r.Rooms.Of[r.Beside[cell][doors.First()]]
			if r.from != room {
				r.enter(cell, Only(doors.First()), 0)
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
	r.least, r.most = r.Bounds(room)
	usable, unfinished := 0, false
	r.entered = false
	for _, cell := range r.Rooms.Cells[room] {
		lines, open := r.Known(cell)
		if lines|open != 0 {
			usable++
		}
		if usable > r.mostCells {
			return false
		}
		r.cells[cell] = routeCell{lines: lines, ways: lines | open, needed: r.IsOn(cell), always: AllSides}
		if r.IsOn(cell) {
			r.needed++
		}
		r.entered = r.entered || lines&r.Borders[cell] != 0
		unfinished = unfinished || open != 0
	}
	return unfinished && usable >= r.fewestCells
}

// enter extends the route, which has met some of the needed cells, into a cell by one side.
func (r *router) enter(cell logic.Cell, entrance Sides, met int) {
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
		c.taken = entrance | Only(exit)
		switch {
		case c.lines&^c.taken != 0:
		case !r.Borders[cell].Has(exit):
			r.enter(next, Only(exit.Opposite()), met)
		case met == r.needed && len(r.route) >= r.least && r.mayLeaveTo(r.Rooms.Of[next]):
			r.count()
		}
	}
	c.taken = 0
	r.route = r.route[:len(r.route)-1]
}

// mayLeaveTo allows no route back to the room that it came from, unless there is no other.
func (r *router) mayLeaveTo(room int) bool {
	return room != r.room && (room != r.from || r.Rooms.Count() == 2)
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
	for _, cell := range r.Rooms.Cells[r.room] {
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
	text := "through " + r.Name(r.room)
	if r.Rooms.Count() > 2 {
		text = "from one room to another " + text
	}
	if r.least == r.most {
		text += fmt.Sprintf(" that takes exactly %d of its cells", r.least)
	}
	return text
}

// wordShared leaves out what the rest makes plain, such as the gaps round a cell that is off the loop.
func (r *router) wordShared() string {
	var on, off []logic.Cell
	var sides [2][]logic.Var
	for _, cell := range r.Rooms.Cells[r.room] {
		c := &r.cells[cell]
		everyRoute := c.visits == r.routes
		if c.visits == 0 && !r.IsOff(cell) {
			off = append(off, cell)
		}
		if everyRoute && c.always&^c.lines == 0 && !c.needed {
			on = append(on, cell)
		}
		for open := c.ways &^ c.lines; open != 0 && c.visits > 0; open = open.Rest() {
			side := open.First()
			switch next := r.Beside[cell][side]; {
			case everyRoute && c.always.Has(side):
				sides[Line] = append(sides[Line], r.SideVar(cell, side))
			case !c.some.Has(side) && !r.settles(cell) && !r.settles(next):
				sides[Gap] = append(sides[Gap], r.SideVar(cell, side))
			}
		}
	}
	clauses := []string{r.DescribeSides(sides[Line], Line), r.Are(on, "on the loop"), r.Are(off, r.Off), r.DescribeSides(sides[Gap], Gap)}
	return strings.Join(slices.DeleteFunc(clauses, func(clause string) bool { return clause == "" }), "; ")
}

// settles reports whether a cell is in the room, and the same on every route.
func (r *router) settles(cell logic.Cell) bool {
	c := &r.cells[cell]
	return r.Rooms.Of[cell] == r.room && (c.visits == 0 || c.visits == r.routes && c.always.Count() == 2)
}
