package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// scan is an order in which to visit the cells: in lines that run along one
// direction, and follow each other across it.
type scan struct {
	origin        logic.Cell
	along, across logic.Cell // steps between cells
	length, lines int
}

func (t *Tiling) randomScan() scan {
	s := scan{along: 1, across: logic.Cell(t.Width), length: t.Width, lines: t.Height}
	const flipAlong, flipAcross, transpose = 1, 2, 4
	turns := t.Rand.IntN(8)
	if turns&flipAlong != 0 {
		s.origin, s.along = s.origin+s.across-1, -s.along
	}
	if turns&flipAcross != 0 {
		s.origin, s.across = s.origin+t.Grid.Cells-s.across, -s.across
	}
	if turns&transpose != 0 {
		s.along, s.across, s.length, s.lines = s.across, s.along, s.lines, s.length
	}
	return s
}

// at returns the cell at some place along a line.
func (s *scan) at(line, place int) logic.Cell {
	return s.origin + logic.Cell(line)*s.across + logic.Cell(place)*s.along
}

// fill covers the first free cell of a random scan with a rectangle, again and
// again. Where none fits, it erases a neighbour and goes back for that.
func (t *Tiling) fill() bool {
	t.scan = t.randomScan()
	s, setbacks := &t.scan, spareSetbacks+t.Area()
	for line := 0; line < s.lines; line++ {
		for place, cell := 0, s.at(line, 0); place < s.length; place, cell = place+1, cell+s.along {
			if t.Solution[cell] != free || t.lay(line, place) {
				continue
			}
			setbacks--
			if setbacks < 0 {
				return false
			}
			t.erase(Pick(&t.Rand, t.Grid.Adjacent[cell]))
			line = max(line-LongestSide, 0) - 1 // the loop steps on to where the hole may start
			break
		}
	}
	return true
}

// boxOf returns the rectangle that starts at a place of the scan.
func (t *Tiling) boxOf(line, place int, shape puzzle.Size) technique.Box {
	first, last := t.scan.at(line, place), t.scan.at(line+shape.Height-1, place+shape.Width-1)
	return technique.BoxAt(t.Grid.At[first]).Hull(technique.BoxAt(t.Grid.At[last]))
}

// lay puts a random rectangle with its first corner in a free cell, if any fits.
func (t *Tiling) lay(line, place int) bool {
	for left := t.listShapes(line, place); left > 0; left-- {
		i := t.Rand.Weighted(t.weights)
		if box := t.boxOf(line, place, t.shapes[i]); !t.meetsCorner(box) {
			t.paint(box)
			t.clueless = append(t.clueless, t.scan.at(line, place))
			return true
		}
		t.weights[i] = 0
	}
	return false
}

// listShapes counts the rectangles that the free cells leave room for at a place,
// and lists them with their widths along the scan and their heights across it.
func (t *Tiling) listShapes(line, place int) int {
	t.shapes, t.weights = t.shapes[:0], t.weights[:0]
	s, largest := &t.scan, t.LargestRegion()
	widest := min(LongestSide, s.length-place)
	for height := 1; height <= min(LongestSide, s.lines-line) && widest > 0; height++ {
		width := 0
		for cell := s.at(line+height-1, place); width < widest && t.Solution[cell] == free; cell += s.along {
			width++
			weight, area := t.Weights[min(width, height)][max(width, height)], width*height
			if t.crowded {
				weight *= area * area
			}
			if weight > 0 && area <= largest {
				t.shapes, t.weights = append(t.shapes, puzzle.Size{Width: width, Height: height}), append(t.weights, weight)
			}
		}
		widest = width
	}
	if t.Symmetry.IsFourfold() {
		t.favourFits(line, place)
	}
	return len(t.shapes)
}
