package hitori

import (
	"math/bits"
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Hitori.
var Type = construct.Type{
	Name: puzzle.Hitori, NewModel: newModel, NewBuilder: newBuilder, EasyPercent: 35,
}

const (
	// A shading that has less than leastShadedPerMille of the cells is drawn again, up to shadingTries
	// times. Denser shadings look more like published ones, and are rarer.
	leastShadedPerMille, shadingTries = 295, 4
	// renumberings is how often the cells that the techniques leave open get other numbers, before a new shading is quicker.
	renumberings = 30
	// numberingsPerCell bounds the times that unshaded cells take numbers from each other.
	numberingsPerCell = 4
)

type builder struct {
	*construct.Draft
	// twinOf holds the unshaded twin of each shaded cell of a cluster, or [logic.Outside].
	twinOf []logic.Cell
	// chainOf leads from each shaded cell towards the one that stands for its chain. The rim comes last.
	chainOf []logic.Cell
	// holder holds, for each row and then each column, the cell that has claimed each number.
	holder  [][]logic.Cell
	cluster cluster
	cells   []logic.Cell // scratch
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{Draft: d}).attempt }

func (b *builder) attempt() bool {
	for range shadingTries {
		if b.shade()*1000 >= leastShadedPerMille*b.Area() {
			break
		}
	}
	b.twinOf = logic.Filled(b.twinOf, b.Grid.Cells, logic.Outside)
	return b.plantClusters() && b.numberUnshaded() && b.numberShaded() && b.Grade()
}

// shade shades cells until no more can be, since a cell that could be would give
// a second solution. It returns how many.
func (b *builder) shade() (count int) {
	clear(b.Solution)
	b.cells, b.chainOf = b.cells[:0], b.chainOf[:0]
	for cell := range b.Grid.Cells + 1 {
		b.chainOf = append(b.chainOf, cell)
	}
	b.cells = append(b.cells, b.chainOf[:b.Grid.Cells]...)
	construct.Shuffle(&b.Rand, b.cells)
	for _, cell := range b.cells {
		if b.tryShading(cell) {
			count++
		}
	}
	return count
}

func (b *builder) tryShading(cell logic.Cell) bool {
	ring := b.ShadedRing(cell)
	if b.Solution[cell] == shaded || ring&construct.Sides != 0 {
		return false
	}
	chains := make([]logic.Cell, 0, 4)
	if len(b.Grid.Adjacent[cell]) < 4 {
		chains = append(chains, b.chain(b.Grid.Cells))
	}
	for ; ring != 0; ring &= ring - 1 {
		chain := b.chain(b.Grid.Ring[cell][bits.TrailingZeros8(ring)])
		if slices.Contains(chains, chain) {
			return false
		}
		chains = append(chains, chain)
	}
	for _, chain := range chains {
		b.chainOf[chain] = cell
	}
	b.Solution[cell] = shaded
	return true
}

func (b *builder) chain(cell logic.Cell) logic.Cell {
	for b.chainOf[cell] != cell {
		b.chainOf[cell] = b.chainOf[b.chainOf[cell]]
		cell = b.chainOf[cell]
	}
	return cell
}

// linesOf lists the rows and columns in which no other unshaded cell may have a
// cell's number: its own, and those of its twins in clusters.
func (b *builder) linesOf(cell logic.Cell, lines []int) []int {
	lines = append(lines, b.Grid.At[cell].Row, b.Height+b.Grid.At[cell].Col)
	for other := range cross(b.Grid, cell) {
		if b.twinOf[other] == cell {
			lines = append(lines, b.Grid.At[other].Row, b.Height+b.Grid.At[other].Col)
		}
	}
	return lines
}

// numberUnshaded numbers the unshaded cells, from 1 up to the longer side. A cell
// that finds every number claimed takes one from the cells that have it.
func (b *builder) numberUnshaded() bool {
	numbers := max(b.Width, b.Height)
	b.holder = slices.Grow(b.holder[:0], b.Width+b.Height)[:b.Width+b.Height]
	for line := range b.holder {
		b.holder[line] = logic.Filled(b.holder[line], numbers, logic.Outside)
	}
	b.cells = b.cells[:0]
	for cell := range b.Grid.Cells {
		if b.Solution[cell] == unshaded {
			b.cells = append(b.cells, cell)
		}
	}
	for left := numberingsPerCell * b.Area(); len(b.cells) > 0 && left > 0; left-- {
		cell := construct.Take(&b.Rand, &b.cells)
		lines := b.linesOf(cell, make([]int, 0, 8))
		number := b.leastClaimed(lines, numbers)
		for _, line := range lines {
			if other := b.holder[line][number]; other != logic.Outside && other != cell {
				for _, theirs := range b.linesOf(other, make([]int, 0, 8)) {
					b.holder[theirs][number] = logic.Outside
				}
				b.cells = append(b.cells, other)
			}
			b.holder[line][number] = cell
		}
		b.Puzzle.Clues[cell] = puzzle.Clue(number + 1)
	}
	return len(b.cells) == 0
}

// leastClaimed returns a number, counted from 0, that is claimed in the fewest of some lines.
func (b *builder) leastClaimed(lines []int, numbers int) int {
	best, fewest := make([]int, 0, logic.MaxValues), len(lines)
	for number := range numbers {
		claims := 0
		for _, line := range lines {
			if b.holder[line][number] != logic.Outside {
				claims++
			}
		}
		if claims < fewest {
			best, fewest = best[:0], claims
		}
		if claims == fewest {
			best = append(best, number)
		}
	}
	return construct.Pick(&b.Rand, best)
}

// numberShaded gives each shaded cell the number of an unshaded one in its row
// or column, and tries others until only the clusters need more than medium steps.
func (b *builder) numberShaded() bool {
	s := b.Solver
	for cell := range b.Grid.Cells {
		if twin := b.twinOf[cell]; twin != logic.Outside {
			b.Puzzle.Clues[cell] = b.Puzzle.Clues[twin]
		} else if b.Solution[cell] == shaded {
			b.repeat(cell, func(logic.Cell) bool { return true })
		}
	}
	for range renumberings {
		if s.Load(b.Puzzle) != nil {
			return false
		}
		s.Propagate(min(b.Ceiling, puzzle.Medium))
		stuck := false
		for cell := range b.Grid.Cells {
			if b.Solution[cell] == shaded && b.twinOf[cell] == logic.Outside && s.Open(cell) {
				stuck = true
				b.repeat(cell, func(twin logic.Cell) bool { return !s.Open(twin) || b.Grid.Distance(cell, twin) == 2 })
			}
		}
		if !stuck {
			return true
		}
	}
	return false
}

// repeat gives a cell the number of an unshaded one in its row or column that passes a test, if there is any.
func (b *builder) repeat(cell logic.Cell, suits func(twin logic.Cell) bool) {
	b.cells = b.cells[:0]
	for other := range cross(b.Grid, cell) {
		if b.Solution[other] == unshaded && suits(other) {
			b.cells = append(b.cells, other)
		}
	}
	if len(b.cells) > 0 {
		b.Puzzle.Clues[cell] = b.Puzzle.Clues[construct.Pick(&b.Rand, b.cells)]
	}
}
