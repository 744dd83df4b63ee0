package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var (
	akariCount   = &cnf.Group{Says: "a number counts the bulbs beside it"}
	akariOneBulb = &cnf.Group{Says: "a stretch of white cells holds at most one bulb"}
	akariLit     = &cnf.Group{Says: "a white cell has a bulb in its stretch across or in its stretch down"}
	akariShines  = &cnf.Group{Says: "a long stretch is lit just if it holds a bulb"}
)

var (
	hasBulb      = &cnf.Meaning{Says: "{cell} holds a bulb"}
	stretchIsLit = &cnf.Meaning{Says: "there is a bulb from {cell} to {cell}"}
)

// longStretch is the length from which one variable stands for a stretch's
// bulbs, to keep the clauses of its cells short.
const longStretch = 12

type akari struct {
	*board
	shading
}

func encodeAkari(b *board) rules {
	a := &akari{b, b.newShading(hasBulb, b.isBlank)}
	lights := newLists[Lit](b.Area(), 12)
	b.eachLine(func(line []int) {
		for len(line) > 0 {
			length := slices.IndexFunc(line, func(cell int) bool { return !b.isBlank(cell) })
			if length < 0 {
				length = len(line)
			}
			a.shine(line[:length], lights)
			line = line[min(length+1, len(line)):]
		}
	})
	for cell, clue := range b.Clues {
		if b.isBlank(cell) {
			b.Add(akariLit, lights[cell]...)
		} else if number, ok := clue.Number(); ok {
			beside := make([]Lit, 0, 4)
			for _, s := range b.sides[cell] {
				beside = append(beside, a.shading[s.cell])
			}
			b.Exactly(akariCount, number, beside)
		}
	}
	return a
}

// shine allows one bulb in a stretch of white cells, and lists it as a light for each.
func (a *akari) shine(stretch []int, lights [][]Lit) {
	bulbs := make([]Lit, 0, longStretch)
	for _, cell := range stretch {
		bulbs = append(bulbs, a.shading[cell])
	}
	a.AtMostOne(akariOneBulb, bulbs)
	if len(stretch) >= longStretch {
		lit := a.NewVar(stretchIsLit, stretch[0], stretch[len(stretch)-1])
		for _, bulb := range bulbs {
			a.Add(akariShines, -bulb, lit)
		}
		a.Add(akariShines, append(bulbs, -lit)...)
		bulbs = append(bulbs[:0], lit)
	}
	for _, cell := range stretch {
		lights[cell] = append(lights[cell], bulbs...)
	}
}

// cut has nothing to add: the formula states every rule.
func (a *akari) cut(Model) {}
