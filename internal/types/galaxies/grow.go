package galaxies

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// begin makes b.trial a galaxy without cells, round a point of the lattice.
func (b *builder) begin(centre puzzle.Cell) {
	g, position := &b.trial, b.lattice.Index(centre)
	g.dot, g.label, g.imageLabel = dotAt(b.Grid, centre.Row, centre.Col), position+1, b.Symmetry.Image(b.lattice, position)+1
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
		if b.Solution[cell] == free && (b.countAround(cell, g.label) == 1 || b.countAround(cell, free) == 0 || b.countAround(g.mirror(cell), free) == 0) {
			b.take(cell, size)
		}
	}
	g.merit = b.merit(g.cells)
	b.label(g.cells, free, free)
	return whole
}

func (b *builder) paint(g *shape) { b.label(g.cells, g.label, g.imageLabel) }

// label labels some cells, and their images.
func (b *builder) label(cells []logic.Cell, label, imageLabel int) {
	for _, cell := range cells {
		if b.Symmetry != construct.None {
			b.Solution[b.image(cell)] = imageLabel
		}
		b.Solution[cell] = label
	}
}

// take adds a cell to b.trial with all that must come with it, if they
// are free and it stays within a size.
func (b *builder) take(cell logic.Cell, size int) bool {
	g := &b.trial
	had, mirror := len(g.cells), g.mirror(cell)
	if b.Solution[cell] != free || b.Solution[mirror] != free {
		return false
	}
	cells := g.cells
	cells = append(cells, cell)
	if mirror != cell {
		cells = append(cells, mirror)
	}
	if b.Symmetry != construct.None {
		image := b.image(cell)
		overlaps := image == cell || image == mirror || b.image(mirror) == mirror
		if own := g.imageLabel == g.label; overlaps && !own {
			return false
		} else if own && !overlaps {
			cells = append(cells, image, b.image(mirror))
		}
	}
	if len(cells) > size {
		return false
	}
	g.cells = cells
	b.label(cells[had:], g.label, g.imageLabel)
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
			if b.Solution[next] == free {
				merit -= b.costOfLeaving(next)
			}
		}
	}
	return merit
}

func (b *builder) costOfLeaving(cell logic.Cell) int {
	only := logic.Outside
	for _, next := range b.Grid.Adjacent[cell] {
		if b.Solution[next] == free {
			if only != logic.Outside {
				return openCost
			}
			only = next
		}
	}
	switch {
	case only == logic.Outside:
		return singleCost
	case b.countAround(only, free) == 1:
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
