package puzzle_test

import (
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
)

func TestEveryTypeHasAnExampleWithOneSolution(t *testing.T) {
	for _, kind := range puzzle.Types() {
		example, answer := kind.Example()
		if err := example.Check(answer); err != nil || example.Type != kind {
			t.Fatalf("%s: %v", kind, err)
		}
		if all := oracle.Solutions(example); len(all) != 1 || !slices.Equal(all[0], answer) {
			t.Errorf("%s: the example's solutions are %v, and it shows %v", kind, all, answer)
		}
	}
}
