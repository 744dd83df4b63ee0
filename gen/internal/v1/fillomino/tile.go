package fillomino

import (
	"slices"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	"github.com/gridproof/gridproof/puzzle"
)

// maxBlock is the largest block that is made: one digit.
const maxBlock = 9

// sizeWeights is how readily each size of block is tried. Small blocks also fill
// the gaps that others leave, so they need less weight than their final share.
var sizeWeights = [maxBlock + 1]int{1: 1, 2: 100, 3: 170, 4: 210, 5: 185, 6: 125, 7: 70, 8: 40, 9: 22}

// turnsPerCell bounds the work of one tiling.
const turnsPerCell = 50

// tiler covers a board with blocks, no two of one size side by side.
type tiler struct {
	r          *craft.Rand
	largest    int
	neighbours [][]int
	numbers    puzzle.Solution // 0 where a cell is free
	// stack holds every free cell, and some that are no longer so.
	stack []int
	// block is being grown, and rim is the free cells around it.
	block, rim []int
}

// tile returns a random solution, or nil if it runs out of turns.
func tile(spec craft.Spec, r *craft.Rand) puzzle.Solution {
	t := tiler{
		r:          r,
		largest:    largestBlock(spec),
		neighbours: neighbourLists(spec.Size),
		numbers:    make(puzzle.Solution, spec.Area()),
		stack:      shuffledCells(spec.Size, r),
	}
	for range turnsPerCell * spec.Area() {
		if len(t.stack) == 0 {
			return t.numbers
		}
		cell := t.stack[len(t.stack)-1]
		t.stack = t.stack[:len(t.stack)-1]
		if t.numbers[cell] == 0 && !t.cover(cell) {
			// Make room, and let the cell have the first use of it.
			around := t.neighbours[cell]
			t.free(around[r.IntN(len(around))])
			t.stack = append(t.stack, cell)
		}
	}
	return nil
}

func largestBlock(spec craft.Spec) int {
	// Simon Tatham's format holds no number above the longer side.
	largest := min(maxBlock, max(spec.Width, spec.Height))
	if spec.MaxRegion > 0 {
		return min(largest, spec.MaxRegion)
	}
	return largest
}

func neighbourLists(size puzzle.Size) [][]int {
	lists, all := make([][]int, size.Area()), make([]int, 0, 4*size.Area())
	for cell := range lists {
		start := len(all)
		for next := range size.Neighbours(cell) {
			all = append(all, next)
		}
		lists[cell] = all[start:]
	}
	return lists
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

// growing marks the cells of a block that is not yet whole.
const growing = -1

// grow lays a random block of a size over a cell, if there is room for one.
func (t *tiler) grow(start, size int) bool {
	t.block, t.rim = t.block[:0], append(t.rim[:0], start)
	for len(t.block) < size && len(t.rim) > 0 {
		// A cell that is shut in would otherwise be left as one more 1.
		pick := slices.IndexFunc(t.rim, func(cell int) bool { return !t.touches(cell, 0) })
		if pick < 0 {
			pick = t.r.IntN(len(t.rim))
		}
		cell := t.rim[pick]
		t.rim = slices.Delete(t.rim, pick, pick+1)
		if t.touches(cell, size) {
			continue
		}
		t.block, t.numbers[cell] = append(t.block, cell), growing
		for _, next := range t.neighbours[cell] {
			if t.numbers[next] == 0 && !slices.Contains(t.rim, next) {
				t.rim = append(t.rim, next)
			}
		}
	}
	number := size
	if len(t.block) < size {
		number = 0
	}
	for _, cell := range t.block {
		t.numbers[cell] = number
	}
	return number > 0
}

func (t *tiler) touches(cell, number int) bool {
	return slices.ContainsFunc(t.neighbours[cell], func(next int) bool { return t.numbers[next] == number })
}

// free takes away the block that covers a cell, if any does.
func (t *tiler) free(cell int) {
	number := t.numbers[cell]
	if number == 0 {
		return
	}
	t.numbers[cell] = 0
	t.stack = append(t.stack, cell)
	for _, next := range t.neighbours[cell] {
		if t.numbers[next] == number {
			t.free(next)
		}
	}
}
