package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// LongestSide is the most cells along a side of a tiling's rectangles.
const LongestSide = 10

const (
	// movePercent of the reworks move a clue, which is a small change, and the rest lay rectangles again.
	movePercent = 25
	// crowdPercent more clues than usual make the chains of an expert puzzle likelier.
	crowdPercent = 35
)

// free is the label of a cell that no rectangle covers.
const free = 0

// Tiling builds the types whose solutions are rectangles with one clue each.
// A cell's label in the solution spells out its rectangle, so there is no other state.
type Tiling struct {
	*Draft
	// Weights says how likely each shape is, by its shorter and its longer side.
	Weights *[LongestSide + 1][LongestSide + 1]int
	// ClueFor returns the clue of a rectangle.
	ClueFor func(puzzle.Size) puzzle.Clue
	// NoFourCorners keeps four rectangles from meeting at a point.
	NoFourCorners bool
	// Slides is set if a clue suits rectangles of several sizes.
	Slides bool
	// CluePercent is how many clues a hundred cells should have. Reworks tend to split
	// rectangles rather than join them, so with more clues than that they favour large shapes.
	CluePercent int

	crowded bool // it has more clues than usual
	scan    scan
	shapes  []puzzle.Size
	weights []int
	// clueless holds a cell of each rectangle that may lack a clue.
	clueless []logic.Cell
	visited  logic.CellSet
	fitting  fitting
	// Scratch for pinSides.
	loose         []logic.Cell
	before, after []technique.Box
}

// Attempt lays out the board and repairs it.
func (t *Tiling) Attempt() bool {
	t.crowded = false
	return t.change(nil) && t.pinSides() && t.Repair(t.rework)
}

func (t *Tiling) rework(cells []logic.Cell) bool {
	t.crowded = t.Difficulty > puzzle.Easy && t.Puzzle.ClueCount() > t.usualClues()
	return t.change(cells) && t.pinSides()
}

// change moves the clue of each cell's rectangle into it, or lays the rectangles round it again.
// Then it covers all the cells that are free.
func (t *Tiling) change(cells []logic.Cell) bool {
	t.clueless = t.clueless[:0]
	if t.Symmetry.IsFourfold() {
		return t.changeFourfold(cells)
	}
	for _, cell := range cells {
		switch {
		case t.Solution[cell] == free:
		case t.Rand.Percent(movePercent) && t.moveClue(cell):
		default:
			t.eraseAround(cell)
		}
	}
	return t.complete()
}

func (t *Tiling) usualClues() int {
	usual := t.CluePercent * t.Area() / 100
	if t.Difficulty == puzzle.Expert {
		usual += usual * crowdPercent / 100
	}
	return usual
}

// labelOf packs a box into seven bits a side, under a bit that tells it from [free].
func labelOf(b technique.Box) int {
	return 1<<28 | int(b.Top)<<21 | int(b.Left)<<14 | int(b.Bottom)<<7 | int(b.Right)
}

// boxAt returns the rectangle that covers a cell.
func (t *Tiling) boxAt(cell logic.Cell) technique.Box {
	label := t.Solution[cell]
	field := func(shift int) int8 { return int8(label >> shift & 127) }
	return technique.Box{Top: field(21), Left: field(14), Bottom: field(7), Right: field(0)}
}

// erase removes the rectangle that covers a cell, if any, with its clue.
func (t *Tiling) erase(cell logic.Cell) {
	if cell == logic.Outside || t.Solution[cell] == free {
		return
	}
	t.removeClue(cell)
	for c := range t.boxAt(cell).Cells(t.Width) {
		t.Solution[c] = free
	}
}

func (t *Tiling) eraseAround(cell logic.Cell) {
	t.erase(cell)
	for _, next := range t.Grid.Adjacent[cell] {
		t.erase(next)
	}
}

func (t *Tiling) paint(boxes ...technique.Box) {
	for _, box := range boxes {
		label := labelOf(box)
		for cell := range box.Cells(t.Width) {
			t.Solution[cell] = label
		}
	}
}

func (t *Tiling) allows(s puzzle.Size) bool {
	long := max(s.Width, s.Height)
	return long <= LongestSide && t.Weights[min(s.Width, s.Height)][long] > 0 && s.Area() <= t.LargestRegion()
}

// meetsCorner reports whether a rectangle would touch another corner to corner, where it may not.
func (t *Tiling) meetsCorner(box technique.Box) bool {
	for c := technique.TopLeft; c <= technique.BottomRight && t.NoFourCorners; c++ {
		at, step := box.Corner(c), c.Step()
		beyond := puzzle.Cell{Row: at.Row + step.Row, Col: at.Col + step.Col}
		if cell := t.Grid.CellAt(beyond.Row, beyond.Col); cell != logic.Outside && t.Solution[cell] != free && t.boxAt(cell).Corner(c.Opposite()) == beyond {
			return true
		}
	}
	return false
}
