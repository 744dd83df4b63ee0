package galaxies

import (
	"math"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Galaxies.
var Type = construct.Type{
	Name: puzzle.Galaxies, NewModel: newModel, NewBuilder: newBuilder, NewMaskBuilder: newBuilder,
	Symmetry: construct.None, Regions: true,
	Fourfold: construct.FourfoldLimits{Least: construct.Least{0: {Area: 25}, puzzle.Medium: {Area: 49}, puzzle.Hard: {Area: 49}, puzzle.Expert: {Area: 49}}},
	Refuse:   refuse,
}

// free is the label of a cell in no galaxy. Any other is 1 more than its dot's position.
const free = 0

const (
	// A new galaxy aims at a size from one of two ranges. Most fall well short of
	// it, as they must fit between the earlier ones.
	leastUsual   = 6
	mostUsual    = 11
	leastGiant   = 18
	mostGiant    = 32
	giantPercent = 16
	// The search for a galaxy ends at one with enoughMerit for each cell that it aimed at. More gives larger galaxies, and takes longer.
	enoughMerit = 6
	// For a hundred cells, steering may leave at most dotPercent dots and at least bendPercent bends.
	// Looser limits reach a grade sooner, with duller galaxies.
	dotPercent  = 22
	bendPercent = 12
)

// builder lays out galaxies at random. The image of a solution is a solution
// too, so where the dots have a symmetry, the galaxies come and go with their images.
type builder struct {
	*construct.Draft
	lattice     puzzle.Size
	holes       []logic.Cell
	frontier    []logic.Cell
	trial, best shape
}

// shape is a galaxy that could be made of free cells.
type shape struct {
	dot
	label int
	// dots holds the positions of its dot and of those of its images.
	dots  construct.Orbit
	cells []logic.Cell
	merit int
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{Draft: d}).attempt }

func (b *builder) attempt() bool {
	b.lattice, b.holes = b.Puzzle.Lattice(), b.holes[:0]
	for cell := range b.Grid.Cells {
		b.holes = append(b.holes, cell)
	}
	b.fill()
	return b.Repair(b.rework)
}

// rework lays out the galaxies round some cells again.
func (b *builder) rework(cells []logic.Cell) bool {
	if b.Difficulty <= puzzle.Easy {
		b.refill(cells, 1)
		return true
	}
	// Steering takes hundreds of reworks, in which galaxies would break up and
	// straighten. Wide holes slow that, and what goes too far is turned down.
	most := max(b.Puzzle.ClueCount()+len(cells)/4, b.Area()*dotPercent/100)
	least := min(b.countBends(), b.Area()*bendPercent/100)
	b.refill(cells, 2)
	return b.Puzzle.ClueCount() <= most && b.countBends() >= least
}

func (b *builder) refill(cells []logic.Cell, radius int) {
	b.holes = b.holes[:0]
	for _, cell := range cells {
		for near := range b.Grid.Square(cell, radius) {
			b.erase(near)
		}
	}
	b.fill()
}

// countBends counts the blocks of 2x2 cells of which one galaxy has just three.
func (b *builder) countBends() (bends int) {
	for row := 1; row < b.Height; row++ {
		above, below := b.Solution[(row-1)*b.Width:], b.Solution[row*b.Width:]
		for col := 1; col < b.Width; col++ {
			if (above[col-1] == below[col]) != (above[col] == below[col-1]) {
				bends++
			}
		}
	}
	return bends
}

// erase frees the cells of a galaxy and of its images.
func (b *builder) erase(cell logic.Cell) {
	if label := b.Solution[cell]; label != free {
		b.Puzzle.Clues[label-1] = puzzle.Blank
		b.holes = b.freeGalaxy(b.holes, cell)
		for _, image := range b.OrbitOf(cell) {
			b.erase(logic.Cell(image))
		}
	}
}

// freeGalaxy frees the cells of a galaxy, and appends them to a list.
func (b *builder) freeGalaxy(cells []logic.Cell, start logic.Cell) []logic.Cell {
	label := b.Solution[start]
	b.Solution[start], cells = free, append(cells, start)
	for i := len(cells) - 1; i < len(cells); i++ {
		for _, next := range b.Grid.Adjacent[cells[i]] {
			if b.Solution[next] == label {
				b.Solution[next], cells = free, append(cells, next)
			}
		}
	}
	return cells
}

// fill visits the holes in a random order. One in a nook joins a neighbour if it
// can, and any other starts a galaxy. It cannot fail, since one cell is a galaxy.
func (b *builder) fill() {
	construct.Shuffle(&b.Rand, b.holes)
	for _, cell := range b.holes {
		if b.Solution[cell] == free && (b.countFreeAround(cell) > 1 || !b.joinNeighbour(cell)) {
			b.startGalaxy(cell)
		}
	}
}

// joinNeighbour adds a cell to a galaxy beside it, if that can have its mirror image too.
func (b *builder) joinNeighbour(cell logic.Cell) bool {
	at, g := b.Grid.At[cell], &b.trial
	for _, next := range b.Grid.Adjacent[cell] {
		if b.Solution[next] == free || !b.sameColour(cell, next) {
			continue
		}
		centre := b.lattice.Cell(b.Solution[next] - 1)
		if mirror := b.Grid.CellAt(centre.Row-at.Row, centre.Col-at.Col); mirror == logic.Outside || b.Solution[mirror] != free {
			continue
		}
		b.begin(centre)
		g.cells = b.freeGalaxy(g.cells, next)
		b.paint(g)
		if b.take(cell, b.LargestRegion()) {
			return true
		}
	}
	return false
}

// startGalaxy tries a galaxy round each of the nine dots that can touch a cell, and keeps
// the best, or the first that is good enough.
func (b *builder) startGalaxy(cell logic.Cell) {
	size, at, first := b.drawSize(), b.Grid.At[cell], b.Rand.IntN(9)
	b.best.merit = math.MinInt
	for i := 0; i < 9 && b.best.merit < size*enoughMerit; i++ {
		place := (first + 4*i) % 9 // steps of 4 visit all nine, far apart
		centre := puzzle.Cell{Row: 2*at.Row + place/3 - 1, Col: 2*at.Col + place%3 - 1}
		if b.lattice.Contains(centre) && b.grow(centre, size) && b.trial.merit > b.best.merit {
			b.best, b.trial = b.trial, b.best
		}
	}
	b.paint(&b.best)
	for _, position := range b.best.dots {
		b.Puzzle.Clues[position] = b.dotFor(cell)
	}
}

func (b *builder) drawSize() int {
	least, most := leastUsual, mostUsual
	if b.Rand.Percent(giantPercent) {
		least, most = leastGiant, mostGiant
	}
	// A small board would otherwise be two or three slabs.
	least, most = min(least, b.Area()/4), min(most, b.Area()*2/5)
	return min(least+b.Rand.IntN(most-least+1), b.LargestRegion())
}
