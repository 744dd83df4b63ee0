package yajilin

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Few clues must settle a whole loop, and those of a planted solution hardly
// ever do. So the builder works as a setter does: it solves from one corner,
// adds a clue wherever it is stuck, and takes clues back at a dead end.

// Type is Yajilin.
var Type = construct.Type{
	Name: puzzle.Yajilin, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, EasyPercent: 20, ExpertSteps: 2,
}

var (
	// A new clue is the best of a few choices, found in some tries within a radius
	// of the first open cell. More choices give fewer clues, and take longer.
	choices = 3
	tries   = 20
	radius  = 2
	// Its arrow points at up to mostOpen open cells. More give fewer clues, and more dead ends.
	mostOpen = 5
	// It asks for as many of them as fit, but for nonePercent that ask for none and anyPercent for any number.
	nonePercent = 15
	anyPercent  = 10
	// A choice is worth the cells that it settles, with more for each that it shades and for the first open one.
	shadeWorth  = 2
	targetWorth = 5
	// A board is given up after patience dead ends in a row. Every retreatPace of them may take one more clue back.
	patience    = 60
	retreatPace = 2
)

type builder struct {
	*construct.Draft
	model *model
	// order holds the cells in the order in which they are to be settled, and first is the place of the first open one.
	order []logic.Cell
	first int
	moves []move
}

// move is an orbit of clues, with the state to go back to if it is taken back.
type move struct {
	cells  construct.Orbit
	clues  [len(construct.Orbit{})]puzzle.Clue
	shades int
	before logic.Checkpoint
	first  int
}

func newBuilder(d *construct.Draft) func() bool {
	return (&builder{Draft: d, model: d.Solver.Model().(*model)}).attempt
}

func (b *builder) attempt() bool {
	b.chooseOrder()
	if !b.Load() || !b.addClues() {
		return false
	}
	for cell := range b.Grid.Cells {
		b.Solution[cell] = b.model.Answer(cell)
	}
	b.SteerByParts(b.rework)
	return b.Repair(b.rework)
}

// chooseOrder sweeps the board from a corner and its images, so that the last open cells lie together.
func (b *builder) chooseOrder() {
	corner := puzzle.Cell{Row: b.Rand.IntN(2) * (b.Height - 1), Col: b.Rand.IntN(2) * (b.Width - 1)}
	steps := func(cell int) int {
		rows, cols := b.Grid.At[cell].Row-corner.Row, b.Grid.At[cell].Col-corner.Col
		return max(rows, -rows) + max(cols, -cols)
	}
	b.order, b.first = b.order[:0], 0
	for cell := range b.Grid.Cells {
		least := b.Area()
		for _, image := range b.OrbitOf(cell) {
			least = min(least, steps(image))
		}
		b.order = append(b.order, logic.Cell(least)*b.Grid.Cells+cell)
	}
	slices.Sort(b.order)
	for i := range b.order {
		b.order[i] %= b.Grid.Cells
	}
}

// addClues goes on until the board is solved, or too many dead ends have come since it was last nearer to that.
func (b *builder) addClues() bool {
	b.moves = b.moves[:0]
	b.deduce()
	for fewest, deadEnds := b.Area(), 0; b.Solver.OpenCells() > 0; {
		for !b.Solver.Open(b.order[b.first]) {
			b.first++
		}
		if best, found := b.bestMove(b.order[b.first]); found {
			b.play(best)
			if b.Solver.OpenCells() < fewest {
				fewest, deadEnds = b.Solver.OpenCells(), 0
			}
			continue
		}
		deadEnds++
		if deadEnds > patience || !b.Spend(1) {
			return false
		}
		for range min(1+b.Rand.IntN(1+deadEnds/retreatPace), len(b.moves)) {
			b.takeBack()
		}
	}
	return true
}

func (b *builder) deduce() bool { return b.Solver.Exhaust(min(b.Ceiling, puzzle.Medium)) }

// play prints a move's clues, and reports whether all that follows keeps to the rules.
func (b *builder) play(m move) bool {
	m.before, m.first = b.Solver.Checkpoint(), b.first
	b.moves = append(b.moves, m)
	for i, cell := range m.cells[:m.cells.Len()] {
		b.Puzzle.Clues[cell] = m.clues[i]
		b.Solver.Reveal(cell)
	}
	return b.deduce()
}

func (b *builder) takeBack() {
	m := b.moves[len(b.moves)-1]
	for _, cell := range m.cells {
		b.Puzzle.Clues[cell] = puzzle.Blank
	}
	b.Solver.Restore(m.before)
	b.moves, b.first = b.moves[:len(b.moves)-1], m.first
}

func (b *builder) bestMove(target logic.Cell) (best move, found bool) {
	open, most := b.Solver.OpenCells(), 0
	for try, left := 0, choices; try < tries && left > 0; try++ {
		m, ok := b.propose(target)
		if !ok {
			continue
		}
		if b.play(m) {
			worth := open - b.Solver.OpenCells() + shadeWorth*m.shades
			if !b.Solver.Open(target) {
				worth += targetWorth
			}
			if worth > most {
				best, most = m, worth
			}
			left--
		}
		b.takeBack()
	}
	return best, most > 0
}

// near returns a random cell within the radius of another that passes a test, or [logic.Outside].
func (b *builder) near(centre logic.Cell, passes func(logic.Cell) bool) logic.Cell {
	at, side := b.Grid.At[centre], 2*radius+1
	for range side * side {
		cell := b.Grid.CellAt(at.Row-radius+b.Rand.IntN(side), at.Col-radius+b.Rand.IntN(side))
		if cell != logic.Outside && passes(cell) {
			return cell
		}
	}
	return logic.Outside
}

func (b *builder) propose(target logic.Cell) (m move, ok bool) {
	cell := b.near(target, func(cell logic.Cell) bool { return b.OrbitOf(cell).All(b.mayHoldClue) })
	if cell == logic.Outside {
		return m, false
	}
	m.cells = b.OrbitOf(cell)
	m.clues[0], m.shades = b.randomClue(cell)
	for i := 1; i < m.cells.Len(); i++ {
		m.clues[i] = b.imageClue(logic.Cell(m.cells[i]))
	}
	return m, !slices.Contains(m.clues[:m.cells.Len()], puzzle.Blank)
}

// imageClue returns a clue for the image of a new one, or a blank. Where there are
// three images it tries several arrows, or few moves would have all their clues.
func (b *builder) imageClue(cell logic.Cell) puzzle.Clue {
	const fourfoldArrows = 6
	clue, _ := b.randomClue(cell)
	for try := 1; clue == puzzle.Blank && try < fourfoldArrows && b.Symmetry.IsFourfold(); try++ {
		clue, _ = b.randomClue(cell)
	}
	return clue
}

// mayHoldClue reports whether nothing so far rests on a cell's having no clue.
// That of a corner cell would, as it could otherwise be shaded.
func (b *builder) mayHoldClue(cell logic.Cell) bool {
	_, open := b.model.Known(cell)
	return b.Solver.Open(b.model.VisitVar(cell)) && (open.Count() > 2 || b.Ceiling == puzzle.Easy)
}

// randomClue returns a clue for a cell with how many more cells it shades, or a blank.
func (b *builder) randomClue(cell logic.Cell) (clue puzzle.Clue, shades int) {
	s := b.model.stretchFrom(cell, logic.Side(b.Rand.IntN(4)))
	switch {
	case s.open > mostOpen || s.open+s.found == 0:
		return puzzle.Blank, 0
	case b.Rand.Percent(nonePercent):
	case b.Rand.Percent(anyPercent):
		shades = b.Rand.IntN(s.room + 1)
	default:
		shades = s.room
	}
	return puzzle.ArrowCountClue(arrows[s.side], puzzle.NumberClue(s.found+shades)), shades
}
