package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var (
	akariCount = &cnf.Group{Says: "a number counts the bulbs beside it"}
	akariApart = &cnf.Group{Says: "two bulbs do not see each other"}
	akariLit   = &cnf.Group{Says: "a white cell holds a bulb or sees one"}
)

// A solver tries "false" first. With variables this way round, and no others, it
// puts in bulbs until all is lit. Otherwise it leaves a row of an open board
// dark, and then has a pigeonhole problem to refute.
var hasNoBulb = &cnf.Meaning{Says: "{cell} holds no bulb"}

type akari struct{ shading }

func encodeAkari(b *board) rules {
	bulb := make(shading, b.Area())
	for cell := range bulb {
		bulb[cell] = cnf.False
		if b.isBlank(cell) {
			bulb[cell] = -b.NewVar(hasNoBulb, cell)
		}
	}
	seen := newLists[Lit](b.Area(), 12) // the bulbs that each cell could see
	b.eachLine(func(line []int) {
		for i, cell := range line {
			for _, other := range slices.Backward(line[:i]) {
				if !b.isBlank(cell) || !b.isBlank(other) {
					break
				}
				b.Add(akariApart, -bulb[other], -bulb[cell])
				seen[cell], seen[other] = append(seen[cell], bulb[other]), append(seen[other], bulb[cell])
			}
		}
	})
	for cell, clue := range b.Clues {
		if b.isBlank(cell) {
			b.Add(akariLit, append(seen[cell], bulb[cell])...)
		} else if number, ok := clue.Number(); ok {
			beside := make([]Lit, 0, 4)
			for _, s := range b.sides[cell] {
				beside = append(beside, bulb[s.cell])
			}
			b.Exactly(akariCount, number, beside)
		}
	}
	return akari{bulb}
}

// cut has nothing to add: the formula states every rule.
func (akari) cut(Model) {}
