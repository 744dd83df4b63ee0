package masyu

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Masyu.
var Type = construct.Type{
	Name: puzzle.Masyu, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, EasyPercent: 25, ExpertSteps: 2,
}

var (
	// detoursPerCell is how long a new loop is shaped, and reworkDetours how long round a stall.
	detoursPerCell = 8
	reworkDetours  = 40
	// The appeal of a cell on the loop, and what a pearl that could lie there adds.
	lineAppeal  = 4
	whiteAppeal = 2
	blackAppeal = 8
	// Black pearls are thinned later than white, and chance adds up to worthSpread.
	blackWorth  = 1
	worthSpread = 6
)

type builder struct {
	construct.Loop
}

func newBuilder(d *construct.Draft) func() bool {
	b := &builder{construct.Loop{Draft: d, Reach: 1}}
	b.Appeal = b.appeal
	return construct.Thinned{Plant: b.plant, ClueAt: b.pearlAt, Rework: b.rework, Worth: b.worth}.Builder(d)
}

func (b *builder) plant() bool {
	b.Plant(detoursPerCell)
	return true
}

// pearlAt returns the pearl that the loop allows in a cell, if any.
func (b *builder) pearlAt(cell logic.Cell) puzzle.Clue {
	lines := b.Lines[cell]
	if lines == 0 {
		return puzzle.Blank
	}
	first, second := lines.First(), lines.Rest().First()
	bothRunOn := b.Lines[b.Grid.Beside[cell][first]].Has(first) && b.Lines[b.Grid.Beside[cell][second]].Has(second)
	switch straight := lines == technique.Axis(first); {
	case straight && !bothRunOn:
		return white
	case !straight && bothRunOn:
		return black
	}
	return puzzle.Blank
}

// appeal favours a long loop with places for pearls. A loop of chance has few for black ones.
func (b *builder) appeal(cell logic.Cell) int {
	if b.Lines[cell] == 0 {
		return 0
	}
	switch b.pearlAt(cell) {
	case white:
		return lineAppeal + whiteAppeal
	case black:
		return lineAppeal + blackAppeal
	}
	return lineAppeal
}

func (b *builder) rework(cells []logic.Cell) (changed bool) {
	b.Read()
	for _, cell := range cells {
		for range reworkDetours {
			near := construct.Pick(&b.Rand, b.Grid.Ring[cell][:])
			if near != logic.Outside && b.Offer(near) {
				changed = true
			}
		}
	}
	b.Write()
	return changed
}

func (b *builder) worth(cell logic.Cell) int {
	if b.Puzzle.Clues[cell] == black {
		return blackWorth + b.Rand.IntN(worthSpread)
	}
	return b.Rand.IntN(worthSpread)
}
