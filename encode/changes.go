package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

// To find all the cells in which a puzzle's solutions differ, a search asks again
// and again for a solution that differs in a cell where none has so far.

var (
	blockingCells = &cnf.Group{Says: "the answer differs from a solution found in one of some cells", Redundant: true}
	regionBorder  = &cnf.Group{Says: "there is a border just between cells of different regions", Redundant: true}
)

// valued rules have an answer that gives each cell a value.
type valued interface {
	// changes returns literals that a solution's model denies, of which one holds
	// in any solution with another value in one of the cells.
	changes(m Model, cells []int) []Lit
}

// partitioned rules have an answer that cuts the board into regions.
type partitioned interface {
	// defineBorders returns a literal for each edge, true where it parts two regions.
	defineBorders() []Lit
}

// CellBlocker returns a function that is like [Encoding.Block], but rules out only
// solutions that agree with the model's on all of some cells: in their values or,
// for regions, in the borders round them. The model's own is always ruled out.
// It may add variables, so call it before the formula is given to a solver.
func (e *Encoding) CellBlocker() (block func(m Model, cells []int) error, err error) {
	var answer valued
	err = cnf.Bounded(func() {
		if r, ok := e.rules.(partitioned); ok {
			answer = borders{gridOf(e.size), r.defineBorders()}
		} else {
			answer = e.rules.(valued)
		}
	})
	return func(m Model, cells []int) error { return e.block(blockingCells, m, answer.changes(m, cells)) }, err
}

// borders has a literal for each edge.
type borders struct {
	grid
	lits []Lit
}

func (b borders) changes(m Model, cells []int) (lits []Lit) {
	for _, cell := range cells {
		for _, s := range b.sides[cell] {
			lits = append(lits, denial(m, b.lits[s.edge]))
		}
	}
	return lits
}

func (s shading) changes(m Model, cells []int) []Lit {
	return answer{lits: s.at(cells)}.differences(m)
}

func (n *nurikabe) changes(m Model, cells []int) []Lit { return n.wall.changes(m, cells) }

func (s sudoku) changes(m Model, cells []int) (lits []Lit) {
	digits := s.read(m)
	for _, cell := range cells {
		lits = append(lits, -s.has(cell, digits[cell]))
	}
	return lits
}

// changes cannot name the size of an unclued block, so it asks for another shape.
func (f *fillomino) changes(m Model, cells []int) (lits []Lit) {
	labels := f.read(m)
	blocks := f.blocks(m, labels)
	listed := make([]bool, len(blocks.areas))
	for _, cell := range cells {
		switch block := blocks.of[cell]; {
		case labels[cell] != unclued:
			lits = append(lits, -f.has(cell, labels[cell]))
		case !listed[block]:
			listed[block] = true
			lits = append(lits, f.reshaped(m, blocks, block)...)
		}
	}
	return lits
}

func (l *loop) changes(m Model, cells []int) (lits []Lit) {
	for _, cell := range cells {
		lits = append(lits, denial(m, l.line(cell, east, 1)), denial(m, l.line(cell, south, 1)))
	}
	return lits
}

func (y yajilin) changes(m Model, cells []int) []Lit {
	return append(y.loop.changes(m, cells), y.shaded.changes(m, cells)...)
}

func (t *tiling) defineBorders() []Lit { return t.borders }

func (s *shikaku) defineBorders() []Lit { return tilingOf(s.board, s.tiles).borders }

func (g *galaxies) defineBorders() []Lit {
	lits := g.newBorders()
	for i, e := range g.edges {
		for _, o := range g.options[e.a] {
			g.Add(regionBorder, -o.lit, -g.has(e.b, o.label), -lits[i])
			g.Add(regionBorder, -o.lit, g.has(e.b, o.label), lits[i])
		}
	}
	return lits
}

func (s *sashigane) defineBorders() []Lit {
	lits := s.newBorders()
	for i := range s.edges {
		forth, back := s.pointersAcross(i)
		s.Add(regionBorder, -lits[i], -forth)
		s.Add(regionBorder, -lits[i], -back)
		s.Add(regionBorder, lits[i], forth, back)
	}
	return lits
}

func (b *board) newBorders() []Lit {
	lits := make([]Lit, 0, len(b.edges))
	for _, e := range b.edges {
		lits = append(lits, b.NewVar(isBorder, e.a, e.b))
	}
	return lits
}
