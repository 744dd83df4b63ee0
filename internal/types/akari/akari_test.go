package akari_test

import (
	"fmt"
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types/akari"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &akari.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &akari.Type, []typetest.Hint{
		{Technique: "lit cells", URL: "akari/5/4/6cbl.h6./", Filled: "r1c2",
			Why: "The bulb in r1c2 lights r2c2, r3c2 and r4c2, so there is no bulb there.", Because: "r1c2"},
		{Technique: "counting", URL: "akari/5/4/.gai.h.k6a",
			Why: "The 0 in r1c3 has no bulbs, so there is no bulb in r1c2, r1c4 or r2c3.", Because: "r1c3"},
		{Technique: "last light", URL: "akari/5/4/gci61.g.kc", Filled: "r2c1",
			Why: "No other cell can light r1c1, so it has a bulb.", Because: "r2c1"},
		{Technique: "diagonal", URL: "akari/5/4/j6dj7.j",
			Why: "A bulb in r2c4 would leave too few cells for the 1 in r1c5.", Because: "r1c5"},
		{Technique: "two lights", URL: "akari/5/4/.h.jbchba", Filled: "r3c5 r4c4 r2c1 r2c3",
			Why: "Only r4c3 or r3c4 can light r4c4, and a bulb in r3c3 would shine on both.", Because: "r3c4, r4c3 and r4c4"},
		{Technique: "touching numbers", URL: "akari/5/4/l.h2bbj", Filled: "r1c4",
			Why:     "Cells r2c4 and r3c5 hold at most 1 of the bulbs of the 1 in r3c4. They count for the 2 in r2c5 too, so there is a bulb in r1c5.",
			Because: "r2c4, r2c5, r3c4 and r3c5"},
	})
}

func TestNoWhiteCellIsShutIn(t *testing.T) {
	spec := construct.Spec{Size: puzzle.Size{Width: 9, Height: 9}, Symmetry: construct.Rotational}
	for seed := range 100 {
		made, _ := akari.Type.Generate(spec, fmt.Sprint(seed))
		for cell, clue := range made.Puzzle.Clues {
			shutIn := clue == puzzle.Blank
			for next := range spec.Neighbours(cell) {
				shutIn = shutIn && made.Puzzle.Clues[next] != puzzle.Blank
			}
			if shutIn {
				t.Errorf("seed %d: %v is shut in", seed, spec.Cell(cell))
			}
		}
	}
}
