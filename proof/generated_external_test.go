//go:build external

package proof_test

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/proof"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// The hardest and the largest puzzles take the longest searches and the most cuts, and too long for every run.
func TestExternalGeneratedExpertAndLargestPuzzlesAreProved(t *testing.T) {
	for _, kind := range puzzle.Types() {
		t.Run(string(kind), func(t *testing.T) {
			checkProved(t, generated(t, kind, gen.Recipe{Difficulty: puzzle.Expert}, 8, 9, 10))
			checkProved(t, generated(t, kind, gen.Recipe{}, gen.MaxSide, 16, 14))
		})
	}
}

// generated returns a puzzle with the first of some sides that the type and the recipe allow.
func generated(t *testing.T, kind puzzle.Type, recipe gen.Recipe, sides ...int) gen.Result {
	t.Helper()
	const seeds = 5
	for _, side := range sides {
		request := gen.Request{Type: kind, Size: puzzle.Size{Width: side, Height: side}, Recipe: recipe}
		for seed := 0; seed < seeds && request.Validate() == nil; seed++ {
			request.Seed = strconv.Itoa(seed)
			made, err := gen.Generate(request)
			if err == nil {
				return made
			}
			if !errors.Is(err, gen.ErrExhausted) {
				t.Fatal(err)
			}
		}
	}
	t.Fatalf("%v gave no puzzle with a side of %v", recipe, sides)
	return gen.Result{}
}

func checkProved(t *testing.T, made gen.Result) {
	t.Helper()
	r, err := proof.Prove(t.Context(), made.Puzzle)
	if err != nil || r.Verdict != proof.Unique || !slices.Equal(r.Solution, made.Solution) {
		t.Errorf("%s: got %q, %v, or another solution", puzzlink.Format(made.Puzzle), r.Verdict, err)
	}
}
