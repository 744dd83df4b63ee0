package nurimisaki_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types/nurimisaki"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &nurimisaki.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &nurimisaki.Type, []typetest.Hint{
		{Technique: "one exit", URL: "nurimisaki/5/5/.g.g.k2n.g.g.g", Filled: "r2c1",
			Why:     "The circle in r1c1 needs an unshaded neighbour and has just one left, which leaves r1c2 unshaded.",
			Because: "r1c1 and r2c1"},
		{Technique: "no room", URL: "nurimisaki/5/5/g.h.5k.o.h5",
			Why:     "A line of 5 cells from the circle in r2c1 does not fit upwards: there is room only as far as r1c1. So r1c1 is shaded.",
			Because: "r2c1"},
		{Technique: "must reach", URL: "nurimisaki/5/5/.h2k.l.m3", Filled: "r4c5 r5c4",
			Why:     "Counting its own cell, the 3 in r5c5 can see at most 1 without looking to the left, so it must see at least 2 that way, which leaves r5c3 unshaded.",
			Because: "r4c5 and r5c5"},
		{Technique: "full view", URL: "nurimisaki/5/5/h.i.m.2k.h2", Filled: "r4c5 r5c4",
			Why:     "Counting its own cell, the 2 in r5c5 already sees 2, which shades r5c3.",
			Because: "r5c4 and r5c5"},
		{Technique: "no pool", URL: "nurimisaki/5/5/i3t.h2i", Filled: "r1c5 r2c4 r1c3 r1c2 r1c1 r2c2 r2c5 r2c3 r3c5",
			Why:     "Shading r3c4 would complete a 2×2 block, so it is unshaded.",
			Because: "r2c4, r2c5 and r3c5"},
		{Technique: "no open block", URL: "nurimisaki/5/5/j4m.o3g3", Filled: "r2c5 r1c4 r1c2 r1c3 r1c1 r2c2",
			Why:     "The 2×2 block from r1c2 to r2c3 cannot be all unshaded, so r2c3 is shaded.",
			Because: "r1c2, r1c3 and r2c2"},
		{Technique: "no dead end", URL: "nurimisaki/5/5/h.i.m.2k.h2", Filled: "r4c5 r5c4 r5c3",
			Why:     "With no circle, r5c4 needs two unshaded neighbours and has just two left, which leaves r4c4 unshaded.",
			Because: "r5c3 and r5c4"},
		{Technique: "one way out", URL: "nurimisaki/5/5/.g.g.k2n.g.g.g", Filled: "r2c1 r1c2 r1c4 r2c3 r2c5",
			Why:     "The unshaded area at r1c1 must join that at r3c1, and its only way out is r2c2.",
			Because: "r1c1, r1c2, r1c4, r2c1, r2c3 and r3c1"},
		{Technique: "blocked exit", URL: "nurimisaki/5/5/.k.g.k2k.i./", Filled: "r4c5 r5c4",
			Why:     "If r2c3 were the one unshaded neighbour of the circle in r2c2, its others would be shaded. Then the circle in r1c1 would be shut in, so r2c3 is shaded.",
			Because: "r1c1 and r2c2"},
		{Technique: "narrow passage", URL: "nurimisaki/5/5/j.4n.g.k3g./", Filled: "r1c1",
			Why:     "With no circle, r5c1 could be unshaded only together with r4c1 and r5c2. Then the 2×2 block with its top left at r4c1 would be all unshaded, so r5c1 is shaded.",
			Because: "r4c1 and r5c2"},
		{Technique: "shaded together", URL: "nurimisaki/5/5/k3o2l.g3", Filled: "r1c1 r3c1 r2c2 r2c3 r2c4 r1c2",
			Why:     "Shading r1c5 would also shade r2c5 and r1c4, for want of two unshaded neighbours. Then the 2×2 block with its top left at r1c4 would be all shaded, so r1c5 is unshaded.",
			Because: "r1c4, r2c4 and r2c5"},
		{Technique: "bottleneck", URL: "nurimisaki/5/5/i.h4h2o2g.i", Filled: "r1c2 r2c1 r3c5 r1c1 r1c3",
			Why:     "The unshaded area at r4c5 can join that at r1c4 only through r2c4.",
			Because: "r1c3, r1c4, r3c5 and r4c5"},
	})
}

func TestLimits(t *testing.T) {
	typetest.CheckLimits(t, &nurimisaki.Type, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 4}, Difficulty: puzzle.Hard},
		{Size: puzzle.Size{Width: 5, Height: 5}, Difficulty: puzzle.Expert},
	}, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 6}, Difficulty: puzzle.Expert},
		{Size: puzzle.Size{Width: 21, Height: 20}, Symmetry: construct.Mirror},
		{Size: puzzle.Size{Width: 15, Height: 15}, Symmetry: construct.QuarterTurn},
	})
}
