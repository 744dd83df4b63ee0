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

// spot is what a tiling keeps for each cell. Its sets have a bit for each place of the cell's ring.
type spot struct {
	ring [8]int32
	// joined holds the places that are in the cell's block.
	joined uint8
	// bendsHere holds the corners that neither are a site nor have one in the cell, and bendsBeside those with none on either side.
	bendsHere, bendsBeside uint8
	// degreeCosts is the cost of the cell, by how many of its neighbours are in its block.
	degreeCosts [5]int8
}

// corners holds the places of a ring that are not [construct.Sides].
const corners = ^uint8(construct.Sides)

func (s *spot) degree() int { return bits.OnesCount8(s.joined & construct.Sides) }

// tiling covers a board with blocks, no two of one size side by side.
type tiling struct {
	*construct.Draft
	largest int
	sites   []int // 1 for each cell that is a site, and 0 for the others

	// labels has an entry past the cells, which is for any place off the board.
	labels []label
	spots  []spot
	blocks []block
	unused []label
	// hiddenCost is for a 1 or 2 without a site. It follows how many there are.
	hiddenCost int

	flood   []logic.Cell
	flooded logic.CellSet
}

// anneal starts from blocks of one cell, and writes the draft's solution.
func (t *tiling) anneal() bool {
	cells := t.Grid.Cells
	offBoard := label(cells + 1) // an empty block that is never used
	t.labels, t.spots = logic.Filled(t.labels, cells+1, offBoard), t.spots[:0]
	t.blocks, t.unused = logic.Filled(t.blocks, offBoard+1, block{}), append(t.unused[:0], label(cells))
	for cell := range cells {
		t.labels[cell], t.blocks[cell] = label(cell), block{size: 1, sites: t.sites[cell]}
		t.spots = append(t.spots, t.newSpot(cell))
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
	t.writeSolution()
	return true
}

func (t *tiling) writeSolution() {
	for cell := range t.Solution {
		t.Solution[cell] = t.blocks[t.labels[cell]].size
	}
}

func (t *tiling) newSpot(cell logic.Cell) (s spot) {
	var plain uint8 // the places without a site
	for i, near := range t.Grid.Ring[cell] {
		s.ring[i] = int32(t.Grid.Cells)
		if near != logic.Outside {
			s.ring[i] = int32(near)
			plain |= uint8(1-t.sites[near]) << i
		}
	}
	before, after := flanks(plain)
	s.bendsBeside = before & after
	if t.sites[cell] == 1 {
		s.degreeCosts = [...]int8{2: innerSiteCost, 3: innerSiteCost, 4: innerSiteCost}
	} else {
		s.degreeCosts[1], s.bendsHere = tipCost, plain&corners
	}
	return s
}

// flanks returns the corners of a ring that have one of some places before them, and those that have one after.
func flanks(places uint8) (before, after uint8) {
	return bits.RotateLeft8(places, 1) & corners, bits.RotateLeft8(places, -1) & corners
}

// placesOf returns the places of a ring that are in a block.
func (t *tiling) placesOf(s *spot, l label) (places uint8) {
	for i := len(s.ring) - 1; i >= 0; i-- {
		places = places<<1 | oneIf(t.labels[s.ring[i]] == l)
	}
	return places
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
	if b.size >= t.largest || a.size+b.size == 1 || onlyClashes && !clashed || holdsTogether[t.spots[cell].joined] {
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

// holdsTogether says, by the places of its ring that are in its block, whether the block might part without a cell.
var holdsTogether = func() (table [256]bool) {
	for i := range table {
		joined := uint8(i)
		before, after := flanks(joined)
		table[i] = bits.OnesCount8(joined&construct.Sides)-bits.OnesCount8(joined&before&after) > 1
	}
	return table
}()

func (t *tiling) moveCost(cell logic.Cell, to label) int {
	from, site := t.labels[cell], t.sites[cell]
	a, b := t.blocks[from], t.blocks[to]
	cost := t.blockCost(a.size-1, a.sites-site) + t.blockCost(b.size+1, b.sites+site) - t.blockCost(a.size, a.sites) - t.blockCost(b.size, b.sites)
	s := &t.spots[cell]
	joining := t.placesOf(s, to)
	return cost + t.membershipCost(s, joining, 0) - t.membershipCost(s, s.joined, 1)
}

// membershipCost is what a cell adds to the cost of the tips, squares and bends of a block that has
// some places of its ring. The neighbours' degrees count the cell once or not at all.
func (t *tiling) membershipCost(s *spot, places uint8, counted int) int {
	cost := int(s.degreeCosts[bits.OnesCount8(places&construct.Sides)])
	for sides := places & construct.Sides; sides != 0; sides &= sides - 1 {
		next := &t.spots[s.ring[bits.TrailingZeros8(sides)%8]]
		without := next.degree() - counted
		cost += int(next.degreeCosts[without+1] - next.degreeCosts[without])
	}
	before, after := flanks(places)
	squares := before & after & places
	bends := before&after&^places&s.bendsHere | (before^after)&places&s.bendsBeside
	return cost + squareCost*bits.OnesCount8(squares) + bendCost*(bits.OnesCount8(bends)-bits.OnesCount8(squares&s.bendsHere))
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

func (t *tiling) move(cell logic.Cell, to label) {
	from := t.labels[cell]
	s := &t.spots[cell]
	joining := t.placesOf(s, to)
	for changed := s.joined | joining; changed != 0; changed &= changed - 1 {
		place := bits.TrailingZeros8(changed) % 8
		t.spots[s.ring[place]].joined ^= 1 << (place ^ 4) // the opposite place
	}
	t.labels[cell], s.joined = to, joining
	a, b := &t.blocks[from], &t.blocks[to]
	a.size, a.sites = a.size-1, a.sites-t.sites[cell]
	b.size, b.sites = b.size+1, b.sites+t.sites[cell]
}

// clashes is 1 if a cell touches another block of its own block's size, and otherwise 0.
func (t *tiling) clashes(cell logic.Cell) int {
	s, size := &t.spots[cell], t.blocks[t.labels[cell]].size
	var alike uint8
	for place := 0; place < len(s.ring); place += 2 {
		alike |= oneIf(t.blocks[t.labels[s.ring[place]]].size == size) << place
	}
	return int(oneIf(alike&^s.joined != 0))
}

// oneIf turns a test into 1 or 0, without a branch.
func oneIf(test bool) uint8 {
	if test {
		return 1
	}
	return 0
}

func (t *tiling) markClashes() (found bool) {
	for l := range t.blocks {
		t.blocks[l].clashed = false
	}
	for cell := range t.spots {
		own, ring := &t.blocks[t.labels[cell]], &t.spots[cell].ring
		for _, next := range [...]int32{ring[2*logic.Right], ring[2*logic.Down]} {
			if other := &t.blocks[t.labels[next]]; oneIf(other != own)&oneIf(other.size == own.size) == 1 {
				own.clashed, other.clashed, found = true, true, true
			}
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
		count += t.clashes(t.flood[i])
		for _, next := range t.Grid.Adjacent[t.flood[i]] {
			if l := t.labels[next]; (l == a || l == b) && !t.flooded.Has(next) {
				t.flooded.Add(next)
				t.flood = append(t.flood, next)
			}
		}
	}
	return count
}
