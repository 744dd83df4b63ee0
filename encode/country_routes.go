package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

// Counting a room's cells and exits says little until most are known. Where the
// loop has few routes through a room, listing them says all that follows at once.
var (
	countryRoute   = &cnf.Group{Says: "the loop takes one of the listed routes through a room, and no other cell or line in it"}
	countryOnRoute = &cnf.Group{Says: "a visited cell, a line or an exit of a room is on the route that is taken", Redundant: true}
)

var takesRoute = &cnf.Meaning{Says: "the loop takes route {number} through its room, from {cell} to {cell}"}

// mostRoutes is the most that are listed for a room. More would cost more to load
// than they save in search. Tests lower it, to reach the other clauses on small boards.
var mostRoutes = 32

// route is a way through a room: its cells in order, and the edges between them.
type route struct{ cells, edges []int }

// routeFinder lists the routes through one room.
type routeFinder struct {
	country
	length    int // that a route must have, or 0 for any
	stepsLeft int
	found     []route
}

// routes lists the ways through a room from one exit to another, each in one direction, unless they are too many.
func (c country) routes(cells []int, length int) (found []route, listed bool) {
	const stepsPerRoute = 20
	f := routeFinder{country: c, length: length, stepsLeft: stepsPerRoute * mostRoutes}
	for _, cell := range cells {
		if c.exitsAt(cell) > 0 {
			f.extend(route{append(make([]int, 0, 16), cell), make([]int, 0, 16)})
		}
	}
	return f.found, f.stepsLeft > 0 && len(f.found) <= mostRoutes
}

func (f *routeFinder) extend(r route) {
	f.stepsLeft--
	if f.stepsLeft <= 0 || len(f.found) > mostRoutes {
		return
	}
	first, last := r.cells[0], r.cells[len(r.cells)-1]
	canLeave := first < last && f.exitsAt(last) > 0 || first == last && f.exitsAt(last) > 1
	if canLeave && (f.length == 0 || f.length == len(r.cells)) {
		f.found = append(f.found, route{slices.Clone(r.cells), slices.Clone(r.edges)})
	}
	for _, s := range f.sides[last] {
		if len(r.cells) != f.length && !f.bordered[s.edge] && !slices.Contains(r.cells, s.cell) {
			f.extend(route{append(r.cells, s.cell), append(r.edges, s.edge)})
		}
	}
}

// exitsAt counts a cell's neighbours in other rooms.
func (c country) exitsAt(cell int) (exits int) {
	for _, s := range c.sides[cell] {
		if c.room.of[s.cell] != c.room.of[cell] {
			exits++
		}
	}
	return exits
}

// takeRoute has the loop take one of the routes through a room. Its two ends then have the room's two exits.
func (c country) takeRoute(cells []int, routes []route) {
	taken := make([]Lit, len(routes))
	for i, r := range routes {
		taken[i] = c.NewVar(takesRoute, i+1, r.cells[0], r.cells[len(r.cells)-1])
	}
	c.Add(countryRoute, taken...)
	clause := make([]Lit, 0, len(routes)+1)
	// needs says that a literal holds only on a route that has something.
	needs := func(lit Lit, has func(route) bool) {
		clause = append(clause[:0], -lit)
		for i, r := range routes {
			if has(r) {
				clause = append(clause, taken[i])
			}
		}
		c.Add(countryOnRoute, clause...)
	}
	// justOn says that it holds on all those routes, too.
	justOn := func(lit Lit, has func(route) bool) {
		needs(lit, has)
		for i, r := range routes {
			if has(r) {
				c.Add(countryRoute, -taken[i], lit)
			} else {
				c.Add(countryRoute, -taken[i], -lit)
			}
		}
	}
	for _, cell := range cells {
		justOn(c.visited[cell], func(r route) bool { return slices.Contains(r.cells, cell) })
		for _, s := range c.sides[cell] {
			if c.room.of[s.cell] != c.room.of[cell] {
				needs(c.lines[s.edge], func(r route) bool { return r.cells[0] == cell || r.cells[len(r.cells)-1] == cell })
			} else if s.cell > cell {
				justOn(c.lines[s.edge], func(r route) bool { return slices.Contains(r.edges, s.edge) })
			}
		}
	}
}
