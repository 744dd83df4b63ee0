package encode

import (
	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var (
	countryVisited = &cnf.Group{Says: "the loop visits each room"}
	countryOnce    = &cnf.Group{Says: "the loop enters and leaves a room once, if there are several"}
	countryInner   = &cnf.Group{Says: "borders inside a room are not crossed, but for once if it is the only room"}
	countryCount   = &cnf.Group{Says: "a number counts its room's cells on the loop"}
	countryBorder  = &cnf.Group{Says: "of two cells with a border between them, one is on the loop"}
	countryRooms   = &cnf.Group{Says: "cut: a line leads out of any group of rooms but all", Redundant: true}
)

type country struct {
	*loop
	room pieces
}

func encodeCountry(b *board) rules {
	visited, room := b.newShading(isVisited, anyCell), b.rooms()
	var anchors [][]int
	for _, area := range room.areas {
		cells := area.cells()
		anchors = append(anchors, cells)
		b.Add(countryVisited, visited.at(cells)...)
		if number, _ := b.Clues[cells[0]].Number(); number > 0 {
			b.Exactly(countryCount, number, visited.at(cells))
		}
	}
	for _, e := range b.edges {
		if b.printed(e.a, e.b) {
			anchors = append(anchors, []int{e.a, e.b})
			b.Add(countryBorder, visited[e.a], visited[e.b])
		}
	}
	c := country{newLoop(b, visited, anchors), room}
	var inner []Lit
	for i, e := range b.edges {
		if b.printed(e.a, e.b) && room.of[e.a] == room.of[e.b] {
			inner = append(inner, c.lines[i])
		}
	}
	if len(room.areas) == 1 {
		b.AtMostOne(countryInner, inner)
		return c
	}
	b.Exactly(countryInner, 0, inner)
	for i := range room.areas {
		b.Exactly(countryOnce, 2, c.linesOut(room, i))
	}
	return c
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
