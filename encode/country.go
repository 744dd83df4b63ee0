package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var (
	countryVisited = &cnf.Group{Says: "the loop visits the only room"}
	countryOnce    = &cnf.Group{Says: "the loop enters and leaves a room once, if there are several"}
	countryInner   = &cnf.Group{Says: "borders inside a room are not crossed, but for once if it is the only room"}
	countryCount   = &cnf.Group{Says: "a number counts its room's cells on the loop"}
	countryBorder  = &cnf.Group{Says: "of two cells with a border between them, one is on the loop"}
	countryOneLink = &cnf.Group{Says: "at most one line joins two rooms, if there is a third", Redundant: true}
	countryRooms   = &cnf.Group{Says: "cut: a line leads out of any group of rooms but all", Redundant: true}
)

type country struct {
	*loop
	room     pieces
	bordered []bool // for each edge
}

func encodeCountry(b *board) rules {
	visited, room, bordered := b.newShading(isVisited, anyCell), b.rooms(), make([]bool, len(b.edges))
	var anchors [][]int
	for _, area := range room.areas {
		anchors = append(anchors, area.cells())
	}
	for i, e := range b.edges {
		if b.printed(e.a, e.b) {
			bordered[i], anchors = true, append(anchors, []int{e.a, e.b})
			b.Add(countryBorder, visited[e.a], visited[e.b])
		}
	}
	c := country{newLoop(b, visited, anchors), room, bordered}
	var inner []Lit
	for i, e := range b.edges {
		if bordered[i] && room.of[e.a] == room.of[e.b] {
			inner = append(inner, c.lines[i])
		}
	}
	if len(room.areas) == 1 {
		b.AtMostOne(countryInner, inner)
	} else {
		b.Exactly(countryInner, 0, inner)
	}
	for i := range room.areas {
		c.visitOnce(i)
		if len(room.areas) > 2 {
			c.linkOnce(i)
		}
	}
	return c
}

// visitOnce has the loop pass through a room, by as many cells as its number says. A 0 says nothing.
func (c country) visitOnce(room int) {
	cells := c.room.areas[room].cells()
	number, _ := c.Clues[cells[0]].Number()
	if len(c.room.areas) > 1 {
		if routes, listed := c.routes(cells, number); listed {
			c.takeRoute(cells, routes)
			return
		}
		c.Exactly(countryOnce, 2, c.linesOut(c.room, room))
	} else {
		c.Add(countryVisited, c.visited...)
	}
	if number > 0 {
		c.Exactly(countryCount, number, c.visited.at(cells))
	}
}

// linkOnce forbids two lines from a room to any one later room.
func (c country) linkOnce(room int) {
	exits := c.exits(c.room, room)
	slices.SortStableFunc(exits, func(a, b side) int { return c.room.of[a.cell] - c.room.of[b.cell] })
	var lines []Lit
	for i, s := range exits {
		other := c.room.of[s.cell]
		if other > room {
			lines = append(lines, c.lines[s.edge])
		}
		if i+1 == len(exits) || c.room.of[exits[i+1].cell] != other {
			c.AtMostOne(countryOneLink, lines)
			lines = lines[:0]
		}
	}
}

func (c country) linesOut(p pieces, piece int) (lines []Lit) {
	for _, s := range c.exits(p, piece) {
		lines = append(lines, c.lines[s.edge])
	}
	return lines
}

// cut speaks of whole rooms where it can, which covers every way through them.
func (c country) cut(m Model) {
	p := c.split(func(e int) bool { return c.room.of[c.edges[e].a] == c.room.of[c.edges[e].b] || m.Holds(c.lines[e]) })
	for piece := 0; piece < len(p.areas) && len(p.areas) > 1; piece++ {
		c.Add(countryRooms, c.linesOut(p, piece)...)
	}
	c.loop.cut(m)
}
