package nurikabe

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Nurikabe.
var Type = construct.Type{
	Name: puzzle.Nurikabe, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, Regions: true, EasyPercent: 10,
	Fourfold: construct.FourfoldLimits{Least: construct.Least{0: {Area: 25}, puzzle.Hard: {Area: 49}, puzzle.Expert: {Area: 81}}, MostArea: 400},
	Refuse:   refuse,
}

// Mirror symmetry keeps clues out of two middle columns. Over mirrorArea cells, filling them takes islands of mirrorCap.
const mirrorArea, mirrorCap = 400, 8

var (
	least          = construct.Least{0: {Cap: 3}, puzzle.Expert: {Area: 64, Cap: 5}}
	leastSymmetric = construct.Least{puzzle.Medium: {Area: 20}, puzzle.Hard: {Area: 36}}
)

func refuse(spec construct.Spec) error {
	if err := leastSymmetric.Refuse(spec); err != nil && spec.Symmetry != construct.None {
		return fmt.Errorf("with %s symmetry, %w", spec.Symmetry, err)
	}
	if spec.Symmetry == construct.Mirror && spec.Width%2 == 0 && spec.Area() > mirrorArea && spec.MaxRegion > 0 && spec.MaxRegion < mirrorCap {
		return fmt.Errorf("with mirror symmetry, a board of even width and over %d cells needs a region limit of at least %d cells", mirrorArea, mirrorCap)
	}
	return least.Refuse(spec)
}

const (
	// A round of mending has up to roundEdits for each cell, and takes roundBoards from the seed's
	// budget. Longer rounds start afresh less often, and so trust a stale forecast for longer.
	roundEdits  = 5
	roundBoards = 30
	// A layout is given up after patience rounds, and one more for each cellsPerRound cells.
	// More saves more layouts, and wastes more time on those that cannot be mended.
	patience      = 6
	cellsPerRound = 10
	// A board of up to wholeArea cells is steered to its grade as a whole. A larger one is
	// steered by reworks, which forecast less of it at a time.
	wholeArea = 250
	// A rework tries up to reworkEdits in a square of reworkSide cells. More of either
	// makes it likelier to gain a step, and slower.
	reworkEdits = 200
	reworkSide  = 8
	// For an expert puzzle, a square of deepSide cells is edited until the forecast needs a chain of
	// leastExpertChain rounds there. A lower figure asks the engine sooner, and more often in vain.
	leastExpertChain = 4
	deepSide         = 10
	// The square is given up after deepPatience edits in a row that do not lengthen its chain, and
	// as many again for each round that the chain has. So the promising ones get the most time.
	deepPatience = 200
	// A layout may try one square for each cellsPerDeepening cells, and has deepRounds to mend
	// what the edits have spoilt outside it. After that a new layout is quicker.
	cellsPerDeepening = 60
	deepRounds        = 3
)

// builder edits a layout until the techniques solve it. Nearly every layout that
// looks like a person's has many solutions, and a hundred edits are tried for a
// few that help, so a [forecast] judges them and the engine only the result.
type builder struct {
	editor
	aim
	forecast forecast
	trials   trials
	// tries counts the edits that have been tried at each cell.
	tries []int
}

// aim is what the forecast must show, besides a solved board.
type aim struct {
	tier puzzle.Difficulty
	// keySteps is the least number of steps of that tier.
	keySteps int
	// chain is the least number of rounds in the longest chain that is needed, or 0.
	chain int
	// square holds the cells on which the edits centre once none is open. If empty, they go anywhere.
	square cellSet
}

func newBuilder(d *construct.Draft) func() bool { return builderOf(d).attempt }

func builderOf(d *construct.Draft) *builder {
	b := &builder{}
	b.Draft, b.forecast.layout = d, &b.layout
	return b
}

// layOut makes a new layout with its clues, and sets the aim of mending it.
func (b *builder) layOut() bool {
	b.capIslands(largestIsland)
	if b.Symmetry.IsFourfold() {
		b.capIslands(fourfoldIsland + b.Rand.IntN(2))
	}
	b.scatter()
	if !b.placeClues() {
		b.Spend(roundBoards)
		return false
	}
	b.capIslands(largestIsland)
	b.aim, b.tries = aim{tier: min(b.Ceiling, puzzle.Medium)}, logic.Filled(b.tries, b.Grid.Cells, 0)
	if b.Difficulty == puzzle.Medium || b.Difficulty == puzzle.Hard && b.Area() <= wholeArea {
		b.aim = aim{tier: b.Difficulty, keySteps: b.LeastKeySteps()}
	}
	return true
}

func (b *builder) attempt() bool {
	if !b.layOut() || !b.mend(patience+b.Area()/cellsPerRound) {
		return false
	}
	if b.Difficulty == puzzle.Expert {
		for range max(b.Area()/cellsPerDeepening, 1) {
			if b.deepen() {
				return true
			}
		}
		return false
	}
	if b.Area() <= wholeArea {
		return b.Puzzle.ClueCount() > 1 && b.Grade()
	}
	b.SteerByParts(b.rework)
	return b.Repair(b.rework)
}

// deepen asks for a longer and longer chain in one part of a solved board, until the engine needs a long one.
func (b *builder) deepen() bool {
	f := &b.forecast
	b.aim = aim{tier: puzzle.Expert, chain: leastExpertChain, square: b.squareAround(b.Rand.Cell(b.Grid), deepSide)}
	clear(b.tries)
	f.longest = 0
	b.trials.forget()
	for idle, best := 0, 0; idle < deepPatience*(1+best); idle++ {
		b.improve(b.target(), nearMargin)
		if f.longest > best {
			idle, best = 0, f.longest
		}
		if b.shortfall() == 0 {
			if b.mend(deepRounds) && b.Grade() {
				return true
			}
			b.chain = max(f.longest, b.chain) + 1
			b.trials.forget()
		}
	}
	return false
}

// rework edits the squares round some cells, with the rest taken as solved, until each has one more step of the tier aimed at.
func (b *builder) rework(cells []logic.Cell) (changed bool) {
	f := &b.forecast
	b.readSolution()
	clear(b.tries)
	for _, cell := range cells {
		b.aim = aim{tier: b.Ceiling, square: b.squareAround(cell, reworkSide)}
		b.trials.forget()
		f.start()
		f.fillIn()
		f.forget(&b.square)
		f.solve(b.tier)
		if f.countOpen() == 0 {
			b.keySteps = f.keySteps.count() + 1
		}
		for edits := 0; edits < reworkEdits && b.shortfall() > 0; edits++ {
			changed = b.improve(b.target(), nearMargin+1) || changed
		}
	}
	return changed
}

// squareAround returns the square of cells, or as much of one as fits on the board, that is nearest to a centre.
func (b *builder) squareAround(centre logic.Cell, side int) (square cellSet) {
	at, width, height := b.Grid.At[centre], min(side, b.Width), min(side, b.Height)
	top, left := min(max(at.Row-side/2, 0), b.Height-height), min(max(at.Col-side/2, 0), b.Width-width)
	for row := range height {
		for col := range width {
			square.putCell(b.spotOf[b.Grid.CellAt(top+row, left+col)])
		}
	}
	return square
}
