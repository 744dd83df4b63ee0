package galaxies

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// begin makes b.trial a galaxy without cells, round a point of the lattice.
func (b *builder) begin(centre puzzle.Cell) {
	g, position := &b.trial, b.lattice.Index(centre)
	g.dot, g.label, g.dots = dotAt(b.Grid, centre.Row, centre.Col), position+1, b.Symmetry.Orbit(b.lattice, position)
	g.cells, b.frontier = g.cells[:0], b.frontier[:0]
}

// grow makes b.trial a galaxy of free cells, of at most some size, if there is one.
//
// It grows depth first, and touches itself only to fill a nook. That gives
// winding arms, whose paths a solver has to find; a blob solves itself.
func (b *builder) grow(centre puzzle.Cell, size int) bool {
	for _, cell := range dotAt(b.Grid, centre.Row, centre.Col).under() {
		if b.Solution[cell] != free {
			return false
		}
	}
	b.begin(centre)
	g := &b.trial
	whole := b.take(g.first, size) && (b.Solution[g.second] == g.label || b.take(g.second, size))
	for whole && len(b.frontier) > 0 && len(g.cells)+2 <= size {
		cell := b.frontier[len(b.frontier)-1]
		b.frontier = b.frontier[:len(b.frontier)-1]
		if b.Solution[cell] == free && (b.countAround(cell, g.label) == 1 || b.countFreeAround(cell) == 0 || b.countFreeAround(g.mirror(cell)) == 0) {
			b.take(cell, size)
		}
	}
	g.merit = b.merit(g.cells)
	b.label(g.cells, noDots)
	return whole
}

func (b *builder) paint(g *shape) { b.label(g.cells, g.dots) }

// noDots makes [builder.label] free the cells.
var noDots = construct.Orbit{free - 1, free - 1, free - 1, free - 1}

// label gives some cells to a dot, and their images to its images.
func (b *builder) label(cells []logic.Cell, dots construct.Orbit) {
	for _, cell := range cells {
		b.Solution[cell] = dots[0] + 1
	}
	if b.Symmetry == construct.None {
		return
	}
	for _, cell := range cells {
		for i, image := range b.OrbitOf(cell) {
			b.Solution[image] = dots[i] + 1
		}
	}
}

// addImages completes the cells that b.trial is taking, which start at some place of a list, with the
// images that are its own. It reports false if one of them would also belong to an image of the galaxy.
func (b *builder) addImages(cells []logic.Cell, start int) ([]logic.Cell, bool) {
	dots, pair := b.trial.dots, cells[start:]
	for i, dot := range dots {
		for _, cell := range pair {
			if image := logic.Cell(b.OrbitOf(cell)[i]); dot == dots[0] && !slices.Contains(cells[start:], image) {
				cells = append(cells, image)
			}
		}
	}
	for _, cell := range cells[start:] {
		for i, image := range b.OrbitOf(cell) {
			if dots[i] != dots[0] && slices.Contains(cells[start:], logic.Cell(image)) {
				return cells, false
			}
		}
	}
	return cells, true
}

// take adds a cell to b.trial with all that must come with it, if they
// are free and it stays within a size.
func (b *builder) take(cell logic.Cell, size int) bool {
	g := &b.trial
	had, mirror := len(g.cells), g.mirror(cell)
	if !b.isFreeFor(cell, g.first) || !b.isFreeFor(mirror, g.first) {
		return false
	}
	cells := g.cells
	cells = append(cells, cell)
	if mirror != cell {
		cells = append(cells, mirror)
	}
	fits := true
	if b.Symmetry != construct.None {
		cells, fits = b.addImages(cells, had)
	}
	if !fits || len(cells) > size {
		return false
	}
	g.cells = cells
	b.label(cells[had:], g.dots)
	first := logic.Side(b.Rand.IntN(4)) // side^first takes each side once, starting with it
	for side := range logic.Side(4) {
		next, across := b.Grid.Beside[cell][side^first], b.Grid.Beside[mirror][(side^first).Opposite()]
		if next != logic.Outside && across != logic.Outside && b.Solution[next] == free && b.Solution[across] == free {
			b.frontier = append(b.frontier, next)
		}
	}
	return true
}

// The parts of a galaxy's merit, which bring the sizes near their shares in published puzzles.
const (
	cellMerit = 10
	// Few dots lie in the middle of a cell, and so few galaxies would be odd.
	oddMerit   = 30
	dominoCost = 8
	// Each side that it shares with a free cell costs more the less room that
	// cell has left: pockets can only become the dullest galaxies.
	openCost    = 1
	deadEndCost = 4
	pocketCost  = 13
	singleCost  = 31
)

// merit rates a galaxy that is on the board.
func (b *builder) merit(cells []logic.Cell) int {
	merit := cellMerit * len(cells)
	if len(cells) == 2 {
		merit -= dominoCost
	} else if len(cells) > 2 {
		merit += len(cells) % 2 * oddMerit
	}
	for _, cell := range cells {
		for _, next := range b.Grid.Adjacent[cell] {
			if b.isFreeFor(next, cell) {
				merit -= b.costOfLeaving(next)
			}
		}
	}
	return merit
}

func (b *builder) costOfLeaving(cell logic.Cell) int {
	only := logic.Outside
	for _, next := range b.Grid.Adjacent[cell] {
		if b.isFreeFor(next, cell) {
			if only != logic.Outside {
				return openCost
			}
			only = next
		}
	}
	switch {
	case only == logic.Outside:
		return singleCost
	case b.countFreeAround(only) == 1:
		return pocketCost
	}
	return deadEndCost
}

func (b *builder) countAround(cell logic.Cell, label int) (count int) {
	for _, next := range b.Grid.Adjacent[cell] {
		if b.Solution[next] == label {
			count++
		}
	}
	return count
}
