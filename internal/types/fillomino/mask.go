package fillomino

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// A variation proposes maskMoves moves within maskRadius of a cell, at moveHeat. More
	// of any makes a larger change, and leaves the blocks less well fitted to their clues.
	maskMoves, maskRadius, moveHeat = 12, 2, 24
	// joiningSweeps is how many sweeps may be spent on giving every block a site.
	joiningSweeps = 300
)

func newMaskBuilder(d *construct.Draft) func() bool {
	b := &builder{tiling: tiling{Draft: d}}
	clueAt := func(cell logic.Cell) puzzle.Clue { return puzzle.NumberClue(d.Solution[cell]) }
	return construct.Masked{Plant: b.plantForMask, Vary: b.vary, ClueAt: clueAt, Heat: 6}.Builder(d)
}

func (b *builder) plantForMask() bool {
	b.setLargest()
	b.sites = logic.Filled(b.sites, b.Grid.Cells, 0)
	for cell := range b.Grid.Cells {
		if b.Mask.Has(cell) {
			b.sites[cell] = 1
		}
	}
	if !b.anneal() {
		return false
	}
	for sweep := 0; sweep < joiningSweeps && !b.finish(); sweep++ {
		b.hiddenCost++
		for cell := range b.Grid.Cells {
			b.propose(cell, firstHeat, clashCost+sweep, false)
		}
	}
	return b.finish()
}

func (b *builder) vary(centre logic.Cell) bool {
	b.readSolution()
	for range maskMoves {
		b.propose(b.Near(centre, maskRadius), moveHeat, clashCost, false)
	}
	return b.finish()
}

// finish writes the solution, if the blocks obey the rules and the spec.
func (t *tiling) finish() bool {
	siteless := func(b block) bool { return b.size > 0 && b.sites == 0 }
	if t.markClashes() || t.ClueEveryRegion && slices.ContainsFunc(t.blocks, siteless) {
		return false
	}
	t.writeSolution()
	return true
}

// readSolution takes the blocks from the solution. Each has its first cell as its label.
func (t *tiling) readSolution() {
	clear(t.blocks)
	t.unused = append(t.unused[:0], label(t.Grid.Cells))
	t.flooded.Reset(t.Grid.Cells)
	for cell := range t.Grid.Cells {
		if t.flooded.Has(cell) {
			t.unused = append(t.unused, label(cell))
		} else {
			t.readBlock(cell)
		}
	}
	for cell := range t.spots {
		t.spots[cell].joined = t.placesOf(&t.spots[cell], t.labels[cell])
	}
}

func (t *tiling) readBlock(first logic.Cell) {
	t.flooded.Add(first)
	t.flood = append(t.flood[:0], first)
	for i := 0; i < len(t.flood); i++ {
		cell := t.flood[i]
		t.labels[cell] = label(first)
		t.blocks[first].size++
		t.blocks[first].sites += t.sites[cell]
		for _, next := range t.Grid.Adjacent[cell] {
			if t.Solution[next] == t.Solution[cell] && !t.flooded.Has(next) {
				t.flooded.Add(next)
				t.flood = append(t.flood, next)
			}
		}
	}
}
