package masyu

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Masyu.
var Type = construct.Type{
	Name: puzzle.Masyu, NewModel: newModel, NewBuilder: newBuilder, NewMaskBuilder: newMaskBuilder,
	Symmetry: construct.None, EasyPercent: 15, ExpertSteps: 2, Refuse: refuse,
	Fourfold: construct.FourfoldLimits{Least: construct.Least{puzzle.Medium: {Area: 49}, puzzle.Hard: {Area: 49}, puzzle.Expert: {Area: 64}}, MostArea: 200},
}

// refuse bars the boards on which easy techniques solve nearly every puzzle.
func refuse(spec construct.Spec) error {
	if spec.Symmetry != construct.None {
		return construct.Least{puzzle.Medium: {Area: 36}, puzzle.Hard: {Area: 36}, puzzle.Expert: {Area: 49}}.Refuse(spec)
	}
	return construct.Least{puzzle.Medium: {Area: 24}, puzzle.Hard: {Area: 20}, puzzle.Expert: {Area: 24}}.Refuse(spec)
}

const (
	// detoursPerCell is how long a new loop is shaped.
	detoursPerCell = 16
	// Where its pearls do not settle it, it takes detoursPerStall at a time.
	detoursPerStall = 3
	// The appeal of a cell on the loop, and what a pearl that could lie there adds.
	lineAppeal  = 3
	whiteAppeal = 4
	blackAppeal = 11
	// Two bare straights side by side along the rim are seldom settled, and no one detour undoes them.
	doubleAppeal = -12
	// Black pearls are thinned later than white, and chance adds up to worthSpread.
	blackWorth  = 2
	worthSpread = 6
)

type builder struct {
	construct.Loop
	mender construct.Mender
	setter construct.Setter
}

func newBuilder(d *construct.Draft) func() bool {
	b := &builder{}
	b.Loop = construct.Loop{Draft: d, Appeal: b.appeal, Reach: 1}
	b.mender = construct.Mender{Draft: d, Read: b.Read, Write: b.print, Change: b.Offer, Changes: detoursPerStall}
	return construct.Thinned{Plant: b.plant, ClueAt: b.pearlAt, Worth: b.worth}.Builder(d)
}

func (b *builder) plant() bool {
	if b.Symmetry.IsFourfold() {
		return b.setPearls()
	}
	b.Plant(detoursPerCell)
	b.print()
	return b.mender.Mend()
}

// print writes the loop with all the pearls that it and the symmetry allow.
func (b *builder) print() {
	b.Write()
	for cell := range b.Grid.Cells {
		b.Puzzle.Clues[cell] = b.clueAt(cell)
	}
}

func (b *builder) clueAt(cell logic.Cell) puzzle.Clue {
	if b.Symmetry != construct.None && b.OrbitOf(cell).Any(b.lacksPearl) {
		return puzzle.Blank
	}
	return b.pearlAt(cell)
}

func (b *builder) lacksPearl(cell logic.Cell) bool { return b.pearlAt(cell) == puzzle.Blank }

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
	switch b.clueAt(cell) {
	case white:
		return lineAppeal + whiteAppeal
	case black:
		return lineAppeal + blackAppeal
	}
	if b.isDoubleStraight(cell) {
		return doubleAppeal
	}
	return lineAppeal
}

// isDoubleStraight reports whether the loop runs straight along the rim in a cell, and again beside it, with no pearl in either.
func (b *builder) isDoubleStraight(cell logic.Cell) bool {
	outwards := logic.Side(slices.Index(b.Grid.Beside[cell][:], logic.Outside))
	if outwards < 0 || b.Lines[cell] != technique.Axis(outwards+1) {
		return false
	}
	inner := b.Grid.Beside[cell][outwards.Opposite()]
	return b.Lines[inner] == b.Lines[cell] && b.lacksPearl(cell) && b.lacksPearl(inner)
}

func (b *builder) worth(cell logic.Cell) int {
	if b.Puzzle.Clues[cell] == black {
		return blackWorth + b.Rand.IntN(worthSpread)
	}
	return b.Rand.IntN(worthSpread)
}
