package kurodoko

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Kurodoko.
var Type = construct.Type{
	Name: puzzle.Kurodoko, NewModel: newModel, NewBuilder: newBuilder, NewMaskBuilder: newMaskBuilder,
	Symmetry: construct.Rotational, EasyPercent: 20, ExpertSteps: 2,
	Fourfold: construct.FourfoldLimits{Least: construct.Least{puzzle.Hard: {Area: 25}, puzzle.Expert: {Area: 36}}},
	Refuse:   construct.Least{puzzle.Expert: {Area: 25}}.Refuse,
}

// shadePercent is the chance that planting shades a cell that can be. It leaves
// about a fifth of the board shaded; more gives smaller numbers, and needs more of them.
const shadePercent = 40

type builder struct{ *construct.Draft }

func newBuilder(d *construct.Draft) func() bool {
	b := builder{d}
	planter := &construct.Planter{Draft: d, Choose: b.choose}
	return construct.Thinned{Plant: planter.Plant, ClueAt: b.clueAt, Rework: planter.Replant}.Builder(d)
}

func (b builder) choose(logic.Cell) int {
	if b.Rand.Percent(shadePercent) {
		return shaded
	}
	return unshaded
}

func (b builder) clueAt(cell logic.Cell) puzzle.Clue {
	if b.Solution[cell] == shaded {
		return puzzle.Blank
	}
	return puzzle.NumberClue(technique.CountInSight(b.Grid, b.Solution, cell))
}
