package nurimisaki

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Nurimisaki.
var Type = construct.Type{
	Name: puzzle.Nurimisaki, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, EasyPercent: 15, ExpertSteps: 2,
	Fourfold: construct.FourfoldLimits{Least: construct.Least{0: {Area: 25}, puzzle.Medium: {Area: 36}, puzzle.Hard: {Area: 36}}, MostArea: 200},
	Refuse:   refuse,
}

// refuse bars expert where short chains solve every puzzle, and a symmetry where it takes minutes.
// Circles are never optional, so every one of them must find an image.
func refuse(spec construct.Spec) error {
	const leastExpertArea, mostSymmetricArea, mostBareArea = 25, 400, 100
	if spec.Symmetry != construct.None && spec.Area() > mostSymmetricArea {
		return fmt.Errorf("%s symmetry needs a board of at most %d cells", spec.Symmetry, mostSymmetricArea)
	}
	if spec.Symmetry.IsFourfold() && spec.Difficulty == puzzle.Expert {
		return fmt.Errorf("with %s symmetry, hardly any seed gives an expert puzzle", spec.Symmetry)
	}
	hasBareLines := spec.Symmetry == construct.BothMirrors && spec.Area()%2 == 0
	if hasBareLines && (spec.Area() > mostBareArea || spec.Difficulty > puzzle.Medium) {
		return fmt.Errorf("both-mirrors symmetry keeps circles out of the middle of an even side, so it needs odd sides for a hard puzzle, or for over %d cells", mostBareArea)
	}
	return construct.Least{puzzle.Expert: {Area: leastExpertArea}}.Refuse(spec)
}

// The unshaded cells are grown as a tree, and then shaped by flipping one cell at a
// time, keeping them connected, until no fault is left: no 2×2 block of one colour,
// and no dead end with an image that is not one. A flip is the less likely the more it costs.
const (
	// flipPercent is the chance of a flip for each point that it adds to the cost.
	flipPercent = 55
	// faultCost is high enough that mending soon ends, and low enough to let it pass through other faults.
	faultCost = 6
	// A dead end that sees just 2 says little, and chance alone makes half of them so.
	twoCost = 3
	// Dead ends cost circleBonus less until circlesPerMille of the cells are one.
	// More make a shading easier to pin down, and the board more crowded.
	circleBonus, circlesPerMille = 4, 186
	// A new shading is offered shapingRounds flips a cell, and then up to plantMendFlips to mend
	// it, after which a new one is quicker. Matching the dead ends takes up to symmetricMendFlips.
	shapingRounds, plantMendFlips, symmetricMendFlips = 15, 30, 500
	// A stir offers stirFlips flips, and up to stirMendFlips to mend them: a longer
	// mending wanders, and spoils what was good. A rework makes up to stirTries at a cell.
	stirFlips, stirMendFlips, stirTries = 30, 100, 5
)

type builder struct {
	construct.Maze
	mender construct.Mender
	bonus  int // circleBonus, or 0 when there are circles enough
	// suspects holds all the cells that have a fault, and others.
	suspects []logic.Cell
	flipped  []logic.Cell // since the latest stir began
}

func newBuilder(d *construct.Draft) func() bool {
	b := &builder{Maze: construct.Maze{Draft: d}}
	d.Thinned = puzzle.Circle
	b.mender = construct.Mender{Draft: d, Read: b.setBonus, Write: b.print, Change: b.stir, Changes: 1}
	return construct.Thinned{Plant: b.plant, ClueAt: b.clueAt}.Builder(d)
}

// print numbers every dead end.
func (b *builder) print() {
	for cell := range b.Grid.Cells {
		b.Puzzle.Clues[cell] = b.clueAt(cell)
	}
}

func (b *builder) clueAt(cell logic.Cell) puzzle.Clue {
	if !b.isDeadEnd(cell) {
		return puzzle.Blank
	}
	return puzzle.NumberClue(technique.CountInSight(b.Grid, b.Solution, cell))
}

func (b *builder) plant() bool {
	b.GrowTree()
	b.suspects, b.flipped = b.suspects[:0], b.flipped[:0]
	for cell := range b.Grid.Cells {
		b.suspects = append(b.suspects, cell)
	}
	for range shapingRounds {
		b.setBonus()
		for range b.Area() {
			b.offerFlip(b.Rand.Cell(b.Grid), faultCost)
		}
	}
	flips := plantMendFlips
	if b.Symmetry != construct.None {
		flips = symmetricMendFlips
	}
	if !b.mend(flips * b.Area()) {
		return false
	}
	b.print()
	// The mender blames a change only for the stalls nearest to it, and a symmetric stir changes its images too.
	if b.Symmetry != construct.None {
		return b.MakeSolvable(b.rework)
	}
	return b.mender.Mend()
}

func (b *builder) rework(cells []logic.Cell) (changed bool) {
	b.setBonus()
	for _, centre := range cells {
		for range stirTries {
			if b.stir(centre) {
				changed = true
				break
			}
		}
	}
	b.print()
	return changed
}

// stir flips cells round a centre with no regard for faults, since few flips avoid
// them all, and then mends the shading. If that does not soon work, it undoes them.
func (b *builder) stir(centre logic.Cell) bool {
	b.suspects, b.flipped = b.suspects[:0], b.flipped[:0]
	for range stirFlips {
		b.offerFlip(b.Near(centre, 1), 0)
	}
	if b.mend(stirMendFlips) {
		return true
	}
	for _, cell := range b.flipped {
		b.Solution[cell] ^= 1
	}
	return false
}

func (b *builder) setBonus() {
	circles := 0
	for cell := range b.Grid.Cells {
		if b.isDeadEnd(cell) {
			circles++
		}
	}
	b.bonus = 0
	if circles < circlesPerMille*b.Area()/1000 {
		b.bonus = circleBonus
	}
}

// mend offers flips near the faults until there are none.
func (b *builder) mend(flips int) bool {
	for len(b.suspects) > 0 && flips > 0 {
		suspect := construct.Take(&b.Rand, &b.suspects)
		place := suspect
		if b.BlocksAt(suspect) == 0 {
			if b.mismatch(suspect) == 0 {
				continue
			}
			orbit := b.OrbitOf(suspect)
			place = logic.Cell(construct.Pick(&b.Rand, orbit[:]))
		}
		b.suspects = append(b.suspects, suspect)
		b.offerFlip(b.Near(place, 1), faultCost)
		flips--
	}
	return len(b.suspects) == 0
}

func (b *builder) offerFlip(cell logic.Cell, perFault int) {
	before := b.costAround(cell, perFault)
	b.Solution[cell] ^= 1
	rise := b.costAround(cell, perFault) - before
	for rise > 0 && b.Rand.Percent(flipPercent) {
		rise--
	}
	if rise > 0 || !b.MayFlip(cell) {
		b.Solution[cell] ^= 1
		return
	}
	b.flipped = append(b.flipped, cell)
	b.suspects = append(b.suspects, cell)
	if b.Symmetry != construct.None {
		b.suspects = append(b.suspects, b.Grid.Adjacent[cell]...)
	}
}

// costAround is the part of the shading's cost that lies in and beside a cell.
func (b *builder) costAround(cell logic.Cell, perFault int) int {
	cost := perFault*b.BlocksAt(cell) + b.circleCost(cell, perFault)
	for _, next := range b.Grid.Adjacent[cell] {
		cost += b.circleCost(next, perFault)
	}
	return cost
}

func (b *builder) circleCost(cell logic.Cell, perFault int) (cost int) {
	cost = perFault * b.mismatch(cell) / evenSplit
	if !b.isDeadEnd(cell) {
		return cost
	}
	if technique.CountInSight(b.Grid, b.Solution, cell) == 2 {
		cost += twoCost
	}
	return cost - b.bonus
}

func (b *builder) isDeadEnd(cell logic.Cell) bool {
	return b.Solution[cell] == unshaded && b.Exits(cell) == 1
}

// evenSplit is the mismatch of an orbit in which half of the cells are dead ends.
const evenSplit = 4

// mismatch counts the pairs of places in a cell's orbit of which just one is a dead end.
func (b *builder) mismatch(cell logic.Cell) int {
	if b.Symmetry == construct.None {
		return 0
	}
	orbit, deadEnds := b.OrbitOf(cell), 0
	for _, image := range orbit {
		if b.isDeadEnd(logic.Cell(image)) {
			deadEnds++
		}
	}
	return deadEnds * (len(orbit) - deadEnds)
}
