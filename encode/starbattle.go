package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var (
	starsApart  = &cnf.Group{Says: "stars do not touch, even at a corner"}
	starsInLine = &cnf.Group{Says: "a row or column has its number of stars"}
	starsInRoom = &cnf.Group{Says: "a room has its number of stars"}
	starsInAll  = &cnf.Group{Says: "there are as many rows as columns, and as rooms", Redundant: true}
)

var hasStar = &cnf.Meaning{Says: "{cell} holds a star"}

type starBattle struct{ shading }

func encodeStarBattle(b *board) rules {
	star, rooms := b.newShading(hasStar, anyCell), b.rooms().areas
	if b.Width != b.Height || len(rooms) != b.Height {
		b.Add(starsInAll) // a solver would take exponential time to count this out
	}
	for _, e := range b.edges {
		b.Add(starsApart, -star[e.a], -star[e.b])
	}
	b.eachBlock(func(cell int) {
		b.Add(starsApart, -star[cell], -star[cell+b.Width+1])
		b.Add(starsApart, -star[cell+1], -star[cell+b.Width])
	})
	b.eachLine(func(line []int) { b.countSpaced(starsInLine, b.Stars, star, line) })
	for _, room := range rooms {
		cells := room.cells()
		slices.Sort(cells)
		b.countSpaced(starsInRoom, b.Stars, star, cells)
	}
	return starBattle{star}
}

// cut has nothing to add: the formula states every rule.
func (starBattle) cut(Model) {}
