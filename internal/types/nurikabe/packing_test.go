package nurikabe

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Each width packs its rows in its own way, and a slip at the seam of two bands would move puzzles of that width alone.
func TestPackingAgreesWithTheGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for width := 4; width <= maxSide; width++ {
		for _, height := range []int{4, 10, 11, 23, maxSide} {
			p := newPacking(logic.GridOf(puzzle.Size{Width: width, Height: height}))
			anyCell := func() logic.Cell { return logic.Cell(random.IntN(width * height)) }
			for range 10 {
				checkPacking(t, &p, []logic.Cell{anyCell(), anyCell(), anyCell()})
			}
		}
	}
}

func checkPacking(t *testing.T, p *packing, members []logic.Cell) {
	t.Helper()
	var set cellSet
	for _, cell := range members {
		set.putCell(p.spotOf[cell])
	}
	grown, rows, window := set, p.rowsAround(&set, 1), p.patchOn(&set)
	p.grow(&grown, &p.board)
	top, bottom := p.grid.At[slices.Min(members)].Row, p.grid.At[slices.Max(members)].Row
	isMember := func(cell logic.Cell) bool { return slices.Contains(members, cell) }
	for cell, at := range p.spotOf {
		row, band := p.grid.At[cell].Row, at.band()
		if want := isMember(logic.Cell(cell)) || slices.ContainsFunc(p.grid.Adjacent[cell], isMember); grown.has(at) != want {
			t.Fatalf("%v: growing %v is wrong at %d", p.grid.Size, members, cell)
		}
		inRows := band >= rows.first.band() && band <= rows.last.band() && rows.in(band)&at.bit() != 0
		if inRows != (row >= top-1 && row <= bottom+1) {
			t.Fatalf("%v: the rows round %v are wrong at %d", p.grid.Size, members, cell)
		}
	}
	if want, _ := window.areaOfAll(members); p.areaIn(&set, window) != want {
		t.Fatalf("%v: the area of %v is wrong", p.grid.Size, members)
	}
}
