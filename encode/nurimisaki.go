package encode

import (
	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	nurimisakiNoBlock = &cnf.Group{Says: "no 2x2 block is all of one colour"}
	nurimisakiCape    = &cnf.Group{Says: "a circle has exactly one unshaded neighbour"}
	nurimisakiNoCape  = &cnf.Group{Says: "no other unshaded cell has just one"}
	nurimisakiSight   = &cnf.Group{Says: "a number counts the cells in the one way that its circle looks, with its own"}
	nurimisakiGap     = &cnf.Group{Says: "cut: the unshaded cells are connected"}
	nurimisakiLone    = &cnf.Group{Says: "an unshaded cell has an unshaded neighbour, as there is a circle elsewhere", Redundant: true}
)

type nurimisaki struct {
	shading
	unshaded anchored
}

func encodeNurimisaki(b *board) rules {
	shaded := b.newShading(isShaded, b.isBlank)
	unshaded := shading(shaded.opposite())
	n := &nurimisaki{shaded, anchored{connection: connection{board: b, group: nurimisakiGap, members: unshaded}}}
	b.forbidBlocks(nurimisakiNoBlock, shaded)
	b.forbidBlocks(nurimisakiNoBlock, unshaded)
	for cell, clue := range b.Clues {
		neighbours := unshaded.round(b.sides[cell])
		if clue == puzzle.Blank {
			b.forbidJustOne(nurimisakiNoCape, unshaded[cell], neighbours)
			continue
		}
		b.Exactly(nurimisakiCape, 1, neighbours)
		n.unshaded.anchors = append(n.unshaded.anchors, []int{cell})
		if number, ok := clue.Number(); ok {
			for h := range headings {
				limitView(b, unshaded.at(b.ray(cell, h)), max(number-1, 0))
			}
		}
	}
	n.unshaded.forbidLone(nurimisakiLone)
	return n
}

// limitView says that if the first cell of a ray is unshaded, just so many are before a shaded one or the rim.
func limitView(b *board, unshaded []Lit, length int) {
	switch {
	case len(unshaded) == 0:
		return
	case len(unshaded) < length:
		b.Add(nurimisakiSight, -unshaded[0])
		return
	case len(unshaded) > length:
		b.Add(nurimisakiSight, -unshaded[0], -unshaded[length])
	}
	for _, seen := range unshaded[:length] {
		b.Add(nurimisakiSight, -unshaded[0], seen)
	}
}

func (n *nurimisaki) cut(m Model) { n.unshaded.cut(m, n.unshaded.piecesIn(m)) }
