package nurikabe

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// The forecast repeats the techniques on sets of bits. If it drifted from them, no
// puzzle would be wrong, but building would choose its edits badly and grow slow.
func TestTheForecastAgreesWithTheEngine(t *testing.T) {
	const layouts, leastPercent = 100, 93
	for _, tier := range []puzzle.Difficulty{puzzle.Easy, puzzle.Medium} {
		var tried, byEngine, byBoth int
		withBuilder(t, tier, func(b *builder) (done bool) {
			b.forecast.start()
			b.forecast.solve(tier)
			if !b.Load() || !b.Solver.Propagate(tier) || b.forecast.broken {
				t.Fatalf("%s: a layout breaks a rule", puzzlink.Format(b.Puzzle))
			}
			for cell := range b.Grid.Cells {
				at := b.spotOf[cell]
				asLand, asWall := b.forecast.land.has(at), b.forecast.wall.has(at)
				if asLand && !b.Solver.Is(cell, land) || asWall && !b.Solver.Is(cell, wall) {
					t.Errorf("%s: at %v, the forecast decides %v as the engine does not", puzzlink.Format(b.Puzzle), tier, b.Grid.At[cell])
				}
				if !b.Solver.Open(cell) {
					byEngine++
				}
				if asLand || asWall {
					byBoth++
				}
			}
			tried++
			return tried == layouts
		})
		if 100*byBoth < leastPercent*byEngine {
			t.Errorf("at %v, the forecast decides %d of the engine's %d cells", tier, byBoth, byEngine)
		}
	}
}

// withBuilder hands new layouts to a function until it is done with them. Every
// other one has been mended, since those are what the forecast mostly sees.
func withBuilder(t *testing.T, tier puzzle.Difficulty, use func(*builder) (done bool)) {
	done, mended := false, false
	kind := construct.Type{Name: puzzle.Nurikabe, NewModel: newModel, NewBuilder: func(d *construct.Draft) func() bool {
		b := builderOf(d)
		return func() bool {
			if !b.layOut() {
				return false
			}
			mended = !mended
			if mended {
				b.mend(1)
			}
			done = use(b)
			if done {
				d.Spend(1 << 30) // ends the seed
			}
			return false
		}
	}}
	kind.Generate(construct.Spec{Size: puzzle.Size{Width: 9, Height: 8}, Symmetry: construct.None, Difficulty: tier}, "1")
	if !done {
		t.Fatal("the seed ran out of layouts")
	}
}
