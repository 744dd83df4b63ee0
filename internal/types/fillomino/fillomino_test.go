package fillomino_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types/fillomino"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestType(t *testing.T) { typetest.Run(t, &fillomino.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &fillomino.Type, []typetest.Hint{
		{Technique: "one way out", URL: "fillomino/5/4/i54g2q53",
			Why: "The block of the 4 at r1c5 needs more cells, and its only way out is r2c5.", Because: "r1c4 and r1c5"},
		{Technique: "only number left", URL: "fillomino/5/4/i353l3k41", Filled: "r2c5 r2c4 r1c3 r1c2 r3c1 r4c1",
			Why: "Only 1 is left for r1c1: any other number would overfill a block, or lack the room for one.", Because: "r1c2, r2c1 and r3c1"},
		{Technique: "just enough room", URL: "fillomino/5/4/h3h4h4g5g3k35", Filled: "r3c5 r2c2",
			Why: "There is just enough room for the block of the 5 at r3c1, so it takes r3c2, r4c1, r4c2 and r4c3.", Because: "r2c1, r2c2, r3c1, r3c3 and r4c4"},
		{Technique: "needed cell", URL: "fillomino/5/4/i252j3g53j4g", Filled: "r2c5",
			Why: "The block of the 5 at r1c5 has too little room unless it takes r2c4.", Because: "r1c4, r1c5, r3c4 and r4c4"},
		{Technique: "leave room", URL: "fillomino/5/4/g4j3h5i314g5h",
			Why: "Every way to finish the 4 at r1c2 that leaves room for the numbers round it covers r1c3.", Because: "r1c2, r2c2 and r4c1"},
		{Technique: "only fit", URL: "fillomino/5/4/k2h3g4g4g5g4h3", Filled: "r4c4 r4c3 r3c2 r4c1 r1c4 r1c5 r2c5 r2c3",
			Why:     "If r1c2 is 2, its block cannot be finished and leave room for the cells round it. Only 1 is left for r1c2: any other number would overfill a block, or lack the room for one.",
			Because: "r1c4, r1c5, r2c1, r2c3, r2c4, r2c5, r3c1, r3c2, r3c3 and r3c5"},
	})
}

func TestTheLowestCapWorksOnALargeBoard(t *testing.T) {
	spec := construct.Spec{Size: puzzle.Size{Width: 25, Height: 25}, Symmetry: construct.Rotational, MaxRegion: 4}
	for seed := range 3 {
		if made, ok := fillomino.Type.Generate(spec, fmt.Sprint(seed)); !ok || slices.Max(made.Solution) > 4 {
			t.Errorf("seed %d gave %v", seed, made.Solution)
		}
	}
}

// The engine has values only for small numbers and for those of the clues.
func TestALargeBlockWithoutAClueIsExplained(t *testing.T) {
	p, err := puzzlink.Parse("fillomino/30/1/1zn1")
	if err != nil {
		t.Fatal(err)
	}
	solution := slices.Concat([]int{1}, slices.Repeat([]int{28}, 28), []int{1})
	if _, err := typetest.Explain(&fillomino.Type, p, solution); err != nil {
		t.Error(err)
	}
}
