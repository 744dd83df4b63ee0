package tatamibari

import (
	"cmp"
	"slices"

	"github.com/gridproof/gridproof/gen/internal/v1/territory"
	"github.com/gridproof/gridproof/puzzle"
)

// longestSide is the most cells along a side of a rectangle.
const longestSide = 7

// shapeWeights says how likely each shape is to be chosen, by its shorter and
// longer side. Large shapes seldom fit, so they need more weight than their share.
// Squares have more still: no side of one can move alone, so they hold their
// neighbours in place, and they break up runs of parallel bars.
var shapeWeights = [longestSide + 1][longestSide + 1]int{
	1: {1: 22, 2: 55, 3: 45, 4: 32, 5: 18, 6: 6, 7: 2},
	2: {2: 220, 3: 110, 4: 50, 5: 8, 6: 3},
	3: {3: 130, 4: 30, 5: 4},
	4: {4: 45},
}

// tiler is the [territory.Builder] of Tatamibari.
type tiler struct {
	*territory.Layout
	scan    scan
	shapes  []puzzle.Size
	weights []int
}

// scan is an order in which to visit the cells: in lines that run towards one
// side, each line following the last towards another. Sides are indices into
// [territory.Layout.Around].
type scan struct {
	along, across int
}

var scans = [...]scan{{2, 3}, {2, 0}, {1, 3}, {1, 0}, {3, 2}, {3, 1}, {0, 2}, {0, 1}}

// Rework either clears the rectangles round a cell, or moves the symbol of the
// cell's own rectangle into it.
func (t *tiler) Rework(cell int) {
	if t.Owner[cell] == territory.Free || t.Rand.Percent(50) {
		t.EraseAround(cell)
		return
	}
	symbol, holes := t.Clues[t.Owner[cell]], len(t.Holes)
	t.Erase(cell)
	t.Paint(t.Holes[holes:], cell)
	t.Clues[cell], t.Holes = symbol, t.Holes[:holes]
}

// Fill covers the first free cell with a random rectangle, again and again.
// Where none fits, it clears the neighbours and goes back for them.
func (t *tiler) Fill() bool {
	t.scan = scans[t.Rand.IntN(len(scans))]
	t.sortHoles()
	for setbacks := 20 + 4*len(t.Holes); len(t.Holes) > 0; {
		cell := t.Holes[len(t.Holes)-1]
		if t.Owner[cell] != territory.Free || t.place(cell) {
			t.Holes = t.Holes[:len(t.Holes)-1]
			continue
		}
		if setbacks--; setbacks < 0 {
			return false
		}
		t.Erase(t.Around[cell][t.Rand.IntN(4)])
		t.sortHoles()
	}
	return true
}

// sortHoles puts the first cell of the scan last.
func (t *tiler) sortHoles() {
	rank := func(cell int) int {
		at := t.Cell(cell)
		towards := [...]int{-at.Row, -at.Col, at.Col, at.Row}
		return towards[t.scan.across]*puzzle.MaxSide + towards[t.scan.along]
	}
	slices.SortFunc(t.Holes, func(a, b int) int { return cmp.Compare(rank(b), rank(a)) })
}

// place lays a random rectangle from a corner cell onwards, if any fits.
func (t *tiler) place(corner int) bool {
	t.listShapes(corner)
	if len(t.shapes) == 0 {
		return false
	}
	shape := t.shapes[t.Rand.Weighted(t.weights)]
	position := t.offset(corner, t.Rand.IntN(shape.Width), t.Rand.IntN(shape.Height))
	for across := range shape.Height {
		for along := range shape.Width {
			t.Owner[t.offset(corner, along, across)] = position
		}
	}
	if t.scan.along == 0 || t.scan.along == 3 {
		shape.Width, shape.Height = shape.Height, shape.Width
	}
	t.Clues[position] = shape.Shape()
	return true
}

// offset returns the cell so many steps along and across the scan from another.
func (t *tiler) offset(cell, along, across int) int {
	steps := [...]int{-t.Width, -1, 1, t.Width}
	return cell + along*steps[t.scan.along] + across*steps[t.scan.across]
}

// listShapes finds the rectangles that can start from a corner cell, with their
// widths along the scan and their heights across it.
func (t *tiler) listShapes(corner int) {
	t.shapes, t.weights = t.shapes[:0], t.weights[:0]
	along, across := t.scan.along, t.scan.across
	if t.meetsCorner(corner, 3-along, 3-across) {
		return
	}
	widest := longestSide
	for height, start := 1, corner; height <= longestSide && t.Owner[start] == territory.Free; height, start = height+1, t.Around[start][across] {
		width := 0
		for end := start; width < widest && t.Owner[end] == territory.Free; end = t.Around[end][along] {
			width++
			weight := shapeWeights[min(width, height)][max(width, height)]
			if weight > 0 && width*height <= t.MaxRegion && !t.meetsCorner(t.offset(corner, width-1, 0), along, 3-across) &&
				!t.meetsCorner(start, 3-along, across) && !t.meetsCorner(end, along, across) {
				t.shapes = append(t.shapes, puzzle.Size{Width: width, Height: height})
				t.weights = append(t.weights, weight)
			}
		}
		widest = width
	}
}

// meetsCorner reports whether a rectangle has a corner that touches a free cell
// diagonally, between two of the cell's sides. A corner in the cell would then
// make four meet at a point.
func (t *tiler) meetsCorner(cell, side, other int) bool {
	a, b := t.Around[cell][side], t.Around[cell][other]
	if t.Owner[a] == territory.Outside {
		return false
	}
	diagonal := t.Owner[t.Around[a][other]]
	return diagonal >= 0 && diagonal != t.Owner[a] && diagonal != t.Owner[b]
}
