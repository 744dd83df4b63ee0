package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

var (
	norinoriTwo     = &cnf.Group{Says: "a room has two shaded cells"}
	norinoriPartner = &cnf.Group{Says: "a shaded cell has a shaded neighbour"}
	norinoriNoThird = &cnf.Group{Says: "a shaded cell has no second shaded neighbour"}
)

type norinori struct{ shading }

func encodeNorinori(b *board) rules {
	shaded := b.newShading(isShaded, anyCell)
	for _, room := range b.rooms().areas {
		b.Exactly(norinoriTwo, 2, shaded.at(room.cells()))
	}
	for cell, sides := range b.sides {
		b.needsNeighbour(norinoriPartner, shaded[cell], cell, func(next int) Lit { return shaded[next] })
		b.forbidTwo(norinoriNoThird, shaded[cell], shaded.round(sides))
	}
	return norinori{shaded}
}

// cut has nothing to add: the formula states every rule.
func (norinori) cut(Model) {}
