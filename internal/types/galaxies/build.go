package galaxies

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Galaxies.
var Type = construct.Type{
	Name: puzzle.Galaxies, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, Regions: true, EasyPercent: 0,
}

// free is the label of a cell in no galaxy. Any other is 1 more than its dot's position.
const free = 0

const (
	// A new galaxy aims at a size from one of two ranges. Most fall well short of
	// it, as they must fit between the earlier ones.
	leastUsual   = 6
	mostUsual    = 16
	leastGiant   = 18
	mostGiant    = 32
	giantPercent = 15
	// What a galaxy loses in merit for stranding a cell, and for having just two.
	strandCost = 2
	dominoCost = 2
	// touchPercent is the chance that an arm grows where it touches its own galaxy.
	touchPercent = 30
	enough       = 99
)

type builder struct {
	*construct.Draft
	holes       []logic.Cell
	frontier    []logic.Cell
	trial, best shape
}

// shape is a galaxy that could be made of free cells.
type shape struct {
	position int // of its dot, on the lattice
	// cells includes those of its image under the symmetry.
	cells []logic.Cell
	merit int
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{Draft: d}).attempt }

func (b *builder) attempt() bool {
	b.holes = b.holes[:0]
	for cell := range b.Grid.Cells {
		b.holes = append(b.holes, cell)
	}
	b.fill()
	return b.Repair(b.rework)
}

// rework lays out the galaxies round some cells again.
func (b *builder) rework(cells []logic.Cell) bool {
	b.holes = b.holes[:0]
	for _, cell := range cells {
		b.erase(cell)
		for _, next := range b.Grid.Adjacent[cell] {
			b.erase(next)
		}
	}
	b.fill()
	return true
}

func (b *builder) image(cell logic.Cell) logic.Cell {
	return logic.Cell(b.Symmetry.Image(b.Size, int(cell)))
}

// erase frees the cells of a galaxy and of its image.
func (b *builder) erase(start logic.Cell) {
	label := b.Solution[start]
	if label == free {
		return
	}
	b.Puzzle.Clues[label-1], b.Solution[start] = puzzle.Blank, free
	b.holes = append(b.holes, start)
	for i := len(b.holes) - 1; i < len(b.holes); i++ {
		for _, next := range b.Grid.Adjacent[b.holes[i]] {
			if b.Solution[next] == label {
				b.Solution[next], b.holes = free, append(b.holes, next)
			}
		}
	}
	b.erase(b.image(start))
}

// fill cannot fail, since one cell is a galaxy.
func (b *builder) fill() {
	construct.Shuffle(&b.Rand, b.holes)
	for _, cell := range b.holes {
		if b.Solution[cell] == free {
			b.found(cell)
		}
	}
}

func (b *builder) lattice() puzzle.Size {
	return puzzle.Size{Width: 2*b.Width - 1, Height: 2*b.Height - 1}
}

// found tries a galaxy round each of the nine dots that can touch a cell, and keeps the best.
func (b *builder) found(cell logic.Cell) {
	size, at, lattice := b.drawSize(), b.Grid.At[cell], b.lattice()
	b.best.merit = -1 << 30
	first := b.Rand.IntN(9)
	for i := range 9 {
		place := (first + 4*i) % 9
		centre := puzzle.Cell{Row: 2*at.Row + place/3 - 1, Col: 2*at.Col + place%3 - 1}
		if lattice.Contains(centre) && b.grow(centre, size) && b.trial.merit > b.best.merit {
			if b.best, b.trial = b.trial, b.best; b.best.merit >= min(size-1, enough) {
				break
			}
		}
	}
	position := b.best.position
	image := b.Symmetry.Image(lattice, position)
	b.Puzzle.Clues[position], b.Puzzle.Clues[image] = puzzle.Dot, puzzle.Dot
	for _, c := range b.best.cells {
		b.Solution[b.image(c)] = image + 1
		b.Solution[c] = position + 1
	}
}

func (b *builder) drawSize() int {
	least, most := leastUsual, mostUsual
	if b.Rand.Percent(giantPercent) {
		least, most = leastGiant, mostGiant
	}
	least, most = min(least, b.Area()/4), min(most, b.Area()*2/5)
	return min(least+b.Rand.IntN(most-least+1), b.LargestRegion())
}

// grow makes b.trial a galaxy of at most some size round a point of the lattice, if there is one.
func (b *builder) grow(centre puzzle.Cell, size int) bool {
	d, g := dotAt(b.Grid, centre.Row, centre.Col), &b.trial
	for _, cell := range d.under() {
		if b.Solution[cell] != free {
			return false
		}
	}
	g.position, g.cells, b.frontier = b.lattice().Index(centre), g.cells[:0], b.frontier[:0]
	whole := b.take(d, d.first) && (b.Solution[d.second] == g.position+1 || b.take(d, d.second))
	for whole && len(b.frontier) > 0 && len(g.cells)+2 <= size {
		cell := b.frontier[len(b.frontier)-1]
		b.frontier = b.frontier[:len(b.frontier)-1]
		if b.Solution[cell] == free && (b.countAround(cell, g.position+1) == 1 || b.countAround(cell, free) == 0 || b.countAround(d.mirror(cell), free) == 0 || b.Rand.Percent(touchPercent)) {
			before := len(g.cells)
			if b.take(d, cell); len(g.cells) > size {
				b.release(before)
			}
		}
	}
	whole = whole && len(g.cells) <= size
	g.merit = b.merit(g.cells)
	cells := g.cells
	b.release(0)
	g.cells = cells
	return whole
}

// release frees all but the first cells of b.trial.
func (b *builder) release(kept int) {
	for _, cell := range b.trial.cells[kept:] {
		b.Solution[cell], b.Solution[b.image(cell)] = free, free
	}
	b.trial.cells = b.trial.cells[:kept]
}

// take adds a free cell and its mirror image to b.trial, and their images to its image, if they can be had.
func (b *builder) take(d dot, cell logic.Cell) bool {
	g, mirror := &b.trial, d.mirror(cell)
	label := g.position + 1
	if b.Solution[mirror] != free {
		return false
	}
	if b.Symmetry != construct.None {
		twin, image := b.Symmetry.Image(b.lattice(), g.position)+1, b.image(cell)
		if twin != label && (image == cell || image == mirror || b.image(mirror) == mirror) {
			return false
		}
		b.Solution[image], b.Solution[b.image(mirror)] = twin, twin
		if twin == label && image != cell && image != mirror {
			g.cells = append(g.cells, image, b.image(mirror))
		}
	}
	b.Solution[cell], b.Solution[mirror] = label, label
	if g.cells = append(g.cells, cell); mirror != cell {
		g.cells = append(g.cells, mirror)
	}
	first := logic.Side(b.Rand.IntN(4))
	for side := range logic.Side(4) {
		side ^= first
		next, image := b.Grid.Beside[cell][side], b.Grid.Beside[mirror][side.Opposite()]
		if next != logic.Outside && image != logic.Outside && b.Solution[next] == free && b.Solution[image] == free {
			b.frontier = append(b.frontier, next)
		}
	}
	return true
}

// merit rates a galaxy that is on the board: its size, less the cost of the cells that it strands.
func (b *builder) merit(cells []logic.Cell) int {
	merit := len(cells)
	if merit == 2 {
		merit -= dominoCost
	}
	for _, cell := range cells {
		for _, next := range b.Grid.Adjacent[cell] {
			if b.Solution[next] == free && b.countAround(next, free) == 0 {
				merit -= strandCost
			}
		}
	}
	return merit
}

func (b *builder) countAround(cell logic.Cell, label int) (count int) {
	for _, next := range b.Grid.Adjacent[cell] {
		if b.Solution[next] == label {
			count++
		}
	}
	return count
}
