package fillomino

import (
	"math/bits"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Symmetric clues are wasted on a random tiling: half of them fall where they
// say nothing new. So the sites of the clues are chosen first, and the blocks are
// annealed to them, by moving one cell at a time. The costs below count the
// ways in which a block could be reshaped without touching a site.
const (
	// A tip is a cell with one neighbour in its block. tipCost is for a tip that is
	// not a site, and innerSiteCost for a site that has more such neighbours.
	tipCost, innerSiteCost = 32, 20
	// squareCost is for a 2×2 square in one block, and bendCost for three of
	// its cells if the bend could move to the fourth.
	squareCost, bendCost = 42, 12
	// sitelessCost is for a block of three cells or more that has no site.
	sitelessCost = 26
	// clashCost is for a cell that touches another block of its size, by the last sweep.
	// A move counts up to maxClashes of them, which bounds the time that it takes.
	clashCost, maxClashes = 24, 4

	// The heat is how much cost a move may add. It falls from firstHeat to lastHeat during
	// the sweeps of the board. More sweeps take longer, and give puzzles with fewer clues.
	sweeps, firstHeat, lastHeat = 100, 8, 4
	// extraSweeps is how many more sweeps may be spent on the last clashes.
	extraSweeps = 600
	// For every cellsPerHidden cells there is one small block without a site, as in published puzzles.
	cellsPerHidden = 14
)

// sizeCosts keeps the sizes near to those of published puzzles.
var sizeCosts = [maxBlock + 1]int{0, 24, -2, -5, 2, 10, 10, 10, 11, 13}

// label tells the blocks of a tiling apart.
type label int

type block struct {
	size, sites int
	// clashed is set if it touched a block of its size when last looked at.
	clashed bool
}

// tiling covers a board with blocks, no two of one size side by side.
type tiling struct {
	*construct.Draft
	largest int
	sites   []int // 1 for each cell that is a site, and 0 for the others

	labels []label
	degree []int // how many of each cell's neighbours are in its block
	blocks []block
	unused []label
	// hiddenCost is for a 1 or 2 without a site. It follows how many there are.
	hiddenCost int

	flood   []logic.Cell
	flooded logic.Marks
}

// anneal starts from blocks of one cell, and writes the draft's solution.
func (t *tiling) anneal() bool {
	cells := t.Grid.Cells
	t.labels, t.degree = logic.Filled(t.labels, cells, 0), logic.Filled(t.degree, cells, 0)
	t.blocks, t.unused = logic.Filled(t.blocks, cells+1, block{}), append(t.unused[:0], label(cells))
	for cell := range cells {
		t.labels[cell], t.blocks[cell] = label(cell), block{size: 1, sites: t.sites[cell]}
	}
	t.hiddenCost = 0
	for sweep := range sweeps {
		// Clashes are slow to find, so they count only in the second half.
		heat, clash := firstHeat-(firstHeat-lastHeat+1)*sweep/sweeps, max(clashCost*(2*sweep-sweeps)/sweeps, 0)
		t.priceHidden()
		if clash > 0 {
			t.markClashes()
		}
		for cell := range cells {
			t.propose(cell, heat, clash, false)
		}
	}
	// The heat rises again with the cost of a clash, until nothing else matters.
	for sweep := 0; t.markClashes(); sweep++ {
		if sweep == extraSweeps {
			return false
		}
		for cell := range cells {
			t.propose(cell, lastHeat+sweep/2, clashCost+sweep, true)
		}
	}
	for cell, l := range t.labels {
		t.Solution[cell] = t.blocks[l].size
	}
	return true
}

// priceHidden raises the cost of small blocks without a site if there are too many, and lowers it if too few.
func (t *tiling) priceHidden() {
	surplus := -t.Area() / cellsPerHidden
	if t.Ceiling >= puzzle.Hard {
		surplus /= 3 // such blocks need clues all round them, which make for an easy puzzle
	}
	for _, b := range t.blocks {
		if b.size > 0 && b.sites == 0 {
			surplus++
		}
	}
	if t.ClueEveryRegion {
		t.hiddenCost = sitelessCost
	} else {
		t.hiddenCost += 2 * min(max(surplus, -1), 1)
	}
}

// propose moves a cell to a neighbour's block or to a new one, if that costs no
// more than a random allowance.
func (t *tiling) propose(cell logic.Cell, heat, clash int, onlyClashes bool) {
	draw := t.Rand.IntN(1 << 20) // two bits choose a side, and the rest the allowance
	from, to := t.labels[cell], t.unused[len(t.unused)-1]
	if next := t.Grid.Beside[cell][draw%4]; next != logic.Outside && t.labels[next] != from {
		to = t.labels[next]
	}
	a, b := &t.blocks[from], &t.blocks[to]
	clashed := a.clashed || b.clashed
	if b.size >= t.largest || a.size+b.size == 1 || onlyClashes && !clashed || t.holdsTogether(cell) {
		return
	}
	// Each further heat of allowance is half as likely.
	allowance := heat*bits.TrailingZeros(uint(draw/4|1<<18)) - t.moveCost(cell, to)
	if clashed && allowance+clash*maxClashes >= 0 {
		allowance += clash * t.countClashes(cell, from, to)
	}
	if allowance < 0 {
		return
	}
	t.move(cell, to)
	if clash > 0 {
		clashes := t.countClashes(cell, from, to)
		if allowance < clash*clashes {
			t.move(cell, from)
			return
		}
		a.clashed, b.clashed = clashes > 0 && a.size > 0, clashes > 0
	}
	if b.size == 1 {
		t.unused = t.unused[:len(t.unused)-1]
	}
	if a.size == 0 {
		t.unused = append(t.unused, from)
	}
}

// holdsTogether reports whether a cell's neighbours in its block might part without it.
func (t *tiling) holdsTogether(cell logic.Cell) bool {
	pieces, ring, l := t.degree[cell], &t.Grid.Ring[cell], t.labels[cell]
	for i := 1; i < len(ring) && pieces > 1; i += 2 {
		if ring[i] != logic.Outside && t.labels[ring[i]] == l && t.labels[ring[i-1]] == l && t.labels[ring[(i+1)%8]] == l {
			pieces--
		}
	}
	return pieces > 1
}

func (t *tiling) moveCost(cell logic.Cell, to label) int {
	from, site := t.labels[cell], t.sites[cell]
	a, b := t.blocks[from], t.blocks[to]
	cost := t.blockCost(a.size-1, a.sites-site) + t.blockCost(b.size+1, b.sites+site) - t.blockCost(a.size, a.sites) - t.blockCost(b.size, b.sites)
	joints := 0
	for _, next := range t.Grid.Adjacent[cell] {
		switch degree := t.degree[next]; t.labels[next] {
		case from:
			cost += t.cellCost(next, degree-1) - t.cellCost(next, degree)
		case to:
			cost += t.cellCost(next, degree+1) - t.cellCost(next, degree)
			joints++
		}
	}
	return cost + t.cellCost(cell, joints) - t.cellCost(cell, t.degree[cell]) + t.cornerCost(cell, to) - t.cornerCost(cell, from)
}

func (t *tiling) blockCost(size, sites int) int {
	switch {
	case sites > 0 || size == 0:
		return sizeCosts[size]
	case size <= 2:
		return sizeCosts[size] + t.hiddenCost
	}
	return sizeCosts[size] + sitelessCost
}

func (t *tiling) cellCost(cell logic.Cell, degree int) int {
	switch {
	case degree == 1:
		return tipCost * (1 - t.sites[cell])
	case degree > 1:
		return innerSiteCost * t.sites[cell]
	}
	return 0
}

// cornerCost is what a cell adds to the cost of a block's squares and bends.
func (t *tiling) cornerCost(cell logic.Cell, l label) (cost int) {
	bend := func(a, b logic.Cell) int { return bendCost * (1 - t.sites[a]) * (1 - t.sites[b]) }
	ring := &t.Grid.Ring[cell]
	for i := 1; i < len(ring); i += 2 {
		if ring[i] == logic.Outside {
			continue
		}
		left, corner, right := ring[i-1], ring[i], ring[(i+1)%8]
		switch hasLeft, hasCorner, hasRight := t.labels[left] == l, t.labels[corner] == l, t.labels[right] == l; {
		case hasLeft && hasRight && hasCorner:
			cost += squareCost - bend(cell, corner)
		case hasLeft && hasRight:
			cost += bend(cell, corner)
		case hasCorner && (hasLeft || hasRight):
			cost += bend(left, right)
		}
	}
	return cost
}

func (t *tiling) move(cell logic.Cell, to label) {
	from := t.labels[cell]
	t.labels[cell], t.degree[cell] = to, 0
	for _, next := range t.Grid.Adjacent[cell] {
		switch t.labels[next] {
		case from:
			t.degree[next]--
		case to:
			t.degree[next]++
			t.degree[cell]++
		}
	}
	a, b := &t.blocks[from], &t.blocks[to]
	a.size, a.sites = a.size-1, a.sites-t.sites[cell]
	b.size, b.sites = b.size+1, b.sites+t.sites[cell]
}

// clashes reports whether a cell touches another block of its own block's size.
func (t *tiling) clashes(cell logic.Cell) bool {
	own := t.labels[cell]
	for _, next := range t.Grid.Adjacent[cell] {
		if other := t.labels[next]; other != own && t.blocks[other].size == t.blocks[own].size {
			return true
		}
	}
	return false
}

func (t *tiling) markClashes() (found bool) {
	for l := range t.blocks {
		t.blocks[l].clashed = false
	}
	for cell := range t.Grid.Cells {
		if t.clashes(cell) {
			t.blocks[t.labels[cell]].clashed, found = true, true
		}
	}
	return found
}

// countClashes counts the cells that clash in two blocks that meet at a cell, up to maxClashes.
func (t *tiling) countClashes(start logic.Cell, a, b label) (count int) {
	t.flooded.Reset(t.Grid.Cells)
	t.flooded.Add(start)
	t.flood = append(t.flood[:0], start)
	for i := 0; i < len(t.flood) && count < maxClashes; i++ {
		if t.clashes(t.flood[i]) {
			count++
		}
		for _, next := range t.Grid.Adjacent[t.flood[i]] {
			if l := t.labels[next]; (l == a || l == b) && !t.flooded.Has(next) {
				t.flooded.Add(next)
				t.flood = append(t.flood, next)
			}
		}
	}
	return count
}
