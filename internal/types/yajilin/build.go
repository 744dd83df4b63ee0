package yajilin

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Yajilin.
var Type = construct.Type{
	Name: puzzle.Yajilin, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, EasyPercent: 20, ExpertSteps: 2, Refuse: refuse,
	Fourfold: construct.FourfoldLimits{Least: construct.Least{puzzle.Hard: {Area: 49}, puzzle.Expert: {Area: 64}}, MostArea: 200},
}

// refuse bars the boards that have too few clues to need the upper grades.
func refuse(spec construct.Spec) error {
	if spec.Symmetry != construct.None {
		return construct.Least{puzzle.Medium: {Area: 36}, puzzle.Hard: {Area: 36}, puzzle.Expert: {Area: 64}}.Refuse(spec)
	}
	return construct.Least{puzzle.Hard: {Area: 25}, puzzle.Expert: {Area: 36}}.Refuse(spec)
}

const (
	// A board of largeArea cells or more is set in the large style.
	largeArea = 150
	// A new arrow asks for as many shaded cells as fit, but for nonePercent that ask for none and anyPercent for any number.
	nonePercent, anyPercent = 20, 10
	// A rework changes a cell within reworkRadius. It shades shadePercent of the clues, and gives
	// cluePercent of the shaded cells a clue. It allows zeroPercent of the arrows that would have a 0.
	reworkRadius, shadePercent, cluePercent, zeroPercent = 2, 30, 10, 20
)

// style is how sparing the builder is with clues.
type style struct {
	// A new arrow points at up to mostOpen open cells. The others are as in [construct.Setter].
	mostOpen, choices, leastWorth int
}

var (
	// These give about a clue for nine cells. The edge of a small board does more of the work, so it needs less care.
	small, large = style{5, 3, 4}, style{5, 5, 7}
	// A denser puzzle stays unique as its arrows turn, so it is sooner made harder, and it leaves room for a symmetry.
	dense = style{4, 3, 1}
)

type builder struct {
	construct.Setter
	model    *model
	mostOpen int
}

func newBuilder(d *construct.Draft) func() bool {
	b := &builder{model: d.Solver.Model().(*model)}
	b.Setter = construct.Setter{Draft: d, MayHold: b.mayHoldClue, Propose: b.propose}
	return b.attempt
}

func (b *builder) attempt() bool {
	switch {
	case b.Ceiling >= puzzle.Hard:
		return b.set(dense) && b.Loosen(b.rework)
	case b.Symmetry != construct.None:
		return b.set(dense) && b.Repair(b.rework)
	case b.Area() < largeArea:
		return b.set(small) && b.Repair(b.rework)
	}
	return b.set(large) && b.Repair(b.rework)
}

func (b *builder) set(s style) bool {
	b.mostOpen, b.Choices, b.LeastWorth = s.mostOpen, s.choices, s.leastWorth
	return b.Set()
}

// mayHoldClue bars a corner cell, whose neighbours are on the loop only if it could be shaded.
func (b *builder) mayHoldClue(cell logic.Cell) bool {
	_, open := b.model.Known(cell)
	return b.Solver.Open(b.model.VisitVar(cell)) && (open.Count() > 2 || b.Ceiling == puzzle.Easy)
}

// propose returns an arrow that points at few open cells, and how many of those it shades.
func (b *builder) propose(cell logic.Cell) (clue puzzle.Clue, shades int) {
	first := b.Rand.IntN(len(arrows))
	for turn := range arrows {
		s := b.model.stretchFrom(cell, logic.Side((first+turn)%len(arrows)))
		switch {
		case s.open > b.mostOpen || s.open == 0 && (s.found == 0 || b.Symmetry == construct.None):
			continue
		case b.Rand.Percent(nonePercent):
		case b.Rand.Percent(anyPercent):
			shades = b.Rand.IntN(s.room + 1)
		default:
			shades = s.room
		}
		return puzzle.ArrowCountClue(arrows[s.side], puzzle.NumberClue(s.found+shades)), shades
	}
	return puzzle.Blank, 0
}

// rework steers a finished puzzle to its grade. The loop stays, while arrows turn and clues and shaded cells swap.
func (b *builder) rework(cells []logic.Cell) (changed bool) {
	for _, cell := range cells {
		if b.FindNear(cell, reworkRadius, b.change) != logic.Outside {
			changed = true
		}
	}
	for cell, clue := range b.Puzzle.Clues {
		arrow, _ := clue.ArrowCount()
		if side := slices.Index(arrows[:], arrow); side >= 0 {
			b.Puzzle.Clues[cell] = puzzle.ArrowCountClue(arrow, b.numberFor(logic.Cell(cell), logic.Side(side)))
		}
	}
	return changed
}

// change reports whether it has changed a cell.
func (b *builder) change(cell logic.Cell) bool {
	old, maySwap := b.Puzzle.Clues[cell], b.OrbitOf(cell).Len() == 1
	switch {
	case old == puzzle.Blank && (!maySwap || !b.isShaded(cell) || !b.Rand.Percent(cluePercent)):
		return false
	case old != puzzle.Blank && maySwap && b.Rand.Percent(shadePercent) && !slices.ContainsFunc(b.Grid.Adjacent[cell], b.isShaded):
		b.Puzzle.Clues[cell], b.Solution[cell] = puzzle.Blank, puzzle.PathShaded
		return true
	}
	side := logic.Side(b.Rand.IntN(len(arrows)))
	number := b.numberFor(cell, side)
	clue := puzzle.ArrowCountClue(arrows[side], number)
	if clue == old || b.Grid.Beside[cell][side] == logic.Outside || number == puzzle.Zero && !b.Rand.Percent(zeroPercent) {
		return false
	}
	b.Puzzle.Clues[cell], b.Solution[cell] = clue, 0
	return true
}

func (b *builder) isShaded(cell logic.Cell) bool { return b.Solution[cell] == puzzle.PathShaded }

// numberFor counts the shaded cells of the solution on one side of a cell.
func (b *builder) numberFor(cell logic.Cell, side logic.Side) puzzle.Clue {
	shaded := 0
	for next := b.Grid.Beside[cell][side]; next != logic.Outside; next = b.Grid.Beside[next][side] {
		if b.isShaded(next) {
			shaded++
		}
	}
	return puzzle.NumberClue(shaded)
}
