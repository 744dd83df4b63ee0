package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// LongestSide is the most cells along a side of a tiling's rectangles.
const LongestSide = 12

const (
	// movePercent of the reworks move a clue, and the rest lay rectangles again.
	movePercent = 30
	power = 2
	ring = 0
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

	// CluePercent is how many clues a hundred cells should have.
	CluePercent int

	crowded bool
	scan    scan
	shapes  []puzzle.Size
	weights []int
	// clueless holds a cell of each rectangle that may lack a clue.
	clueless []logic.Cell
	visited  logic.Marks
}

// Attempt lays out the board and repairs it.
func (t *Tiling) Attempt() bool {
	t.clueless, t.crowded = t.clueless[:0], false
	return t.complete() && t.Repair(t.rework)
}

// rework moves the clue of each cell's rectangle, or lays the rectangles round it again.
func (t *Tiling) rework(cells []logic.Cell) bool {
	t.clueless, t.crowded = t.clueless[:0], t.surplus() > 0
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

// surplus is how many clues there are more than is usual.
func (t *Tiling) surplus() int {
	usual := t.CluePercent * t.Area() / 100
	if t.Difficulty == puzzle.Expert {
		usual += usual * crowdPercent / 100
	}
	return t.Puzzle.ClueCount() - usual
}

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
	for i, next := range t.Grid.Ring[cell] {
		if i%2 == 0 || ring == 1 {
		t.erase(next)
		}
	}
}

// scan is an order in which to visit the cells: in lines that run along one
// direction, and follow each other across it.
type scan struct {
	origin        logic.Cell
	along, across logic.Cell // steps between cells
	length, lines int
}

func (t *Tiling) randomScan() scan {
	s := scan{along: 1, across: logic.Cell(t.Width), length: t.Width, lines: t.Height}
	turns := t.Rand.IntN(8)
	if turns&1 != 0 {
		s.origin, s.along = s.origin+s.across-1, -s.along
	}
	if turns&2 != 0 {
		s.origin, s.across = s.origin+t.Grid.Cells-s.across, -s.across
	}
	if turns&4 != 0 {
		s.along, s.across, s.length, s.lines = s.across, s.along, s.lines, s.length
	}
	return s
}

// at returns the cell at some place along a line, or [logic.Outside].
func (s *scan) at(line, place int) logic.Cell {
	if uint(line) >= uint(s.lines) || uint(place) >= uint(s.length) {
		return logic.Outside
	}
	return s.origin + logic.Cell(line)*s.across + logic.Cell(place)*s.along
}

// fill covers the first free cell of a random scan with a rectangle, again and
// again. Where none fits, it erases a neighbour and goes back for that.
func (t *Tiling) fill() bool {
	t.scan = t.randomScan()
	s, setbacks := &t.scan, 20+t.Area()
	for line := 0; line < s.lines; line++ {
		for place, cell := 0, s.at(line, 0); place < s.length; place, cell = place+1, cell+s.along {
			if t.Solution[cell] != free || t.lay(line, place) {
				continue
			}
			if setbacks--; setbacks < 0 {
				return false
			}
			t.erase(Pick(&t.Rand, t.Grid.Adjacent[cell]))
			line = max(line-LongestSide, 0) - 1
			break
		}
	}
	return true
}

// lay puts a random rectangle with its first corner in a free cell, if any fits.
func (t *Tiling) lay(line, place int) bool {
	if t.listShapes(line, place); len(t.shapes) == 0 {
		return false
	}
	shape := t.shapes[t.Rand.Weighted(t.weights)]
	first, last := t.scan.at(line, place), t.scan.at(line+shape.Height-1, place+shape.Width-1)
	t.paint(technique.BoxAt(t.Grid.At[first]).Hull(technique.BoxAt(t.Grid.At[last])))
	t.clueless = append(t.clueless, first)
	return true
}

func (t *Tiling) paint(box technique.Box) {
	label := labelOf(box)
	for cell := range box.Cells(t.Width) {
		t.Solution[cell] = label
	}
}

func (t *Tiling) allows(s puzzle.Size) bool {
	long := max(s.Width, s.Height)
	return long <= LongestSide && t.Weights[min(s.Width, s.Height)][long] > 0 && s.Area() <= t.LargestRegion()
}

// listShapes finds the rectangles that can start from a cell, with their widths
// along the scan and their heights across it.
func (t *Tiling) listShapes(line, place int) {
	t.shapes, t.weights = t.shapes[:0], t.weights[:0]
	if t.meetsCorner(line, place, -1, -1) {
		return
	}
	s, largest := &t.scan, t.LargestRegion()
	widest := min(LongestSide, s.length-place)
	for height := 1; height <= min(LongestSide, s.lines-line) && widest > 0; height++ {
		bottom, width := line+height-1, 0
		for cell := s.at(bottom, place); width < widest && t.Solution[cell] == free; cell += s.along {
			width++
			weight, right := t.Weights[min(width, height)][max(width, height)], place+width-1
			if weight == 0 && width > height || width*height > largest {
				width--
				break
			}
			if t.crowded {
				for range power {
					weight *= width * height
				}
			}
			if weight > 0 && !(t.NoFourCorners && (t.meetsCorner(line, right, -1, 1) || t.meetsCorner(bottom, place, 1, -1) || t.meetsCorner(bottom, right, 1, 1))) {
				t.shapes, t.weights = append(t.shapes, puzzle.Size{Width: width, Height: height}), append(t.weights, weight)
			}
		}
		widest = width
	}
}

// meetsCorner reports whether a corner in a free cell, pointing some way, would
// make four rectangles meet where they may not.
func (t *Tiling) meetsCorner(line, place, down, onwards int) bool {
	s := &t.scan
	beyond := s.at(line+down, place+onwards)
	if !t.NoFourCorners || beyond == logic.Outside {
		return false
	}
	label := t.Solution[beyond]
	return label != free && label != t.Solution[beyond-logic.Cell(down)*s.across] && label != t.Solution[beyond-logic.Cell(onwards)*s.along]
}

// LargestRegion is the most cells that a region may have. Even with no cap, one
// must leave room for a puzzle.
func (s Spec) LargestRegion() int {
	if s.MaxRegion > 0 {
		return min(s.MaxRegion, s.Area()*2/5)
	}
	return s.Area() * 2 / 5
}
