package fillomino

import (
	"slices"

	"github.com/gridproof/gridproof/gen/internal/craft"
	"github.com/gridproof/gridproof/puzzle"
)

// maxBlock is the largest block made: one digit, as most formats need.
const maxBlock = 9

// sizeWeights is how readily each size of block is tried. Small blocks also fill
// the gaps that others leave, so they need little weight of their own.
var sizeWeights = [maxBlock + 1]int{1: 1, 2: 60, 3: 130, 4: 200, 5: 190, 6: 140, 7: 80, 8: 45, 9: 25}

// turnsPerCell bounds the work of one tiling.
const turnsPerCell = 200

// tiler covers a board with blocks, no two of one size side by side.
type tiler struct {
	puzzle.Size
	r       *craft.Rand
	largest int
	numbers puzzle.Solution // 0 where a cell is still free
	// queue holds every free cell, and some that are no longer so.
	queue      []int
	block, rim []int
}

// tile returns a random solution, unless it runs out of turns.
func tile(spec craft.Spec, r *craft.Rand) (solution puzzle.Solution, tiled bool) {
	t := tiler{Size: spec.Size, r: r, numbers: make(puzzle.Solution, spec.Area())}
	// Simon Tatham's format holds no number above the longer side.
	t.largest = min(maxBlock, max(spec.Width, spec.Height))
	if spec.MaxRegion > 0 {
		t.largest = min(t.largest, spec.MaxRegion)
	}
	t.queue = shuffledCells(spec.Size, r)
	for range turnsPerCell * spec.Area() {
		if len(t.queue) == 0 {
			return t.numbers, true
		}
		cell := t.queue[len(t.queue)-1]
		if t.numbers[cell] > 0 || t.cover(cell) {
			t.queue = t.queue[:len(t.queue)-1]
		} else {
			t.evictNeighbour(cell)
		}
	}
	return nil, false
}

func shuffledCells(size puzzle.Size, r *craft.Rand) []int {
	cells := make([]int, size.Area())
	for cell := range cells {
		cells[cell] = cell
	}
	craft.Shuffle(r, cells)
	return cells
}

// cover tries the sizes in a random order until a block of one fits over a cell.
func (t *tiler) cover(cell int) bool {
	weights := sizeWeights
	for range t.largest {
		size := t.r.Weighted(weights[:t.largest+1])
		if t.grow(cell, size) {
			return true
		}
		weights[size] = 0
	}
	return false
}

// grow lays a random block of a size over a cell, if there is room for one.
func (t *tiler) grow(start, size int) bool {
	t.block, t.rim = t.block[:0], append(t.rim[:0], start)
	for len(t.block) < size {
		if len(t.rim) == 0 {
			return false
		}
		pick := t.r.IntN(len(t.rim))
		cell := t.rim[pick]
		t.rim = slices.Delete(t.rim, pick, pick+1)
		if t.touches(cell, size) {
			continue
		}
		t.block = append(t.block, cell)
		for next := range t.Neighbours(cell) {
			if t.numbers[next] == 0 && !slices.Contains(t.block, next) && !slices.Contains(t.rim, next) {
				t.rim = append(t.rim, next)
			}
		}
	}
	for _, cell := range t.block {
		t.numbers[cell] = size
	}
	return true
}

func (t *tiler) touches(cell, number int) bool {
	for next := range t.Neighbours(cell) {
		if t.numbers[next] == number {
			return true
		}
	}
	return false
}

// evictNeighbour frees a random block beside a cell that no block can cover.
func (t *tiler) evictNeighbour(cell int) {
	t.rim = slices.AppendSeq(t.rim[:0], t.Neighbours(cell))
	if victim := t.rim[t.r.IntN(len(t.rim))]; t.numbers[victim] > 0 {
		t.free(victim, t.numbers[victim])
	}
}

func (t *tiler) free(cell, number int) {
	t.numbers[cell] = 0
	t.queue = append(t.queue, cell)
	for next := range t.Neighbours(cell) {
		if t.numbers[next] == number {
			t.free(next, number)
		}
	}
}
