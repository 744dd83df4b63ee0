package nurikabe

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
)

func TestLinksAgreesWithFlood(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var linker Linker
	var visited Visits
	for trial := range 2000 {
		b := NewBoard(puzzle.Size{Width: 1 + rng.IntN(9), Height: 1 + rng.IntN(9)})
		var cells []int
		for _, cell := range b.Cells {
			b.Shades[cell] = [...]Shade{Wall, Wall, Land}[rng.IntN(3)]
			if rng.IntN(8) == 0 {
				cells = append(cells, cell, cell)
			}
		}
		visited.Clear(b)
		walls := slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return b.Shades[cell] != Wall })
		pieces := 0
		for _, cell := range walls {
			pieces += min(len(b.Flood(nil, cell, &visited)), 1)
		}
		if got := linker.Links(b, cells, Wall, math.MaxInt); got != (pieces <= 1) {
			t.Fatalf("trial %d: linked is %v for cells in %d pieces", trial, got, pieces)
		}
		if pieces > 1 && linker.Links(b, cells, Wall, rng.IntN(9)) {
			t.Fatalf("trial %d: a short search links %d pieces", trial, pieces)
		}
	}
}
