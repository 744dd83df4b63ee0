package solve_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"testing"

	"github.com/gridproof/gridproof/puzzlink"
	"github.com/gridproof/gridproof/solve"
)

func ExampleExplain() {
	p, err := puzzlink.Parse("https://puzz.link/p?tapa/3/2/g5j")
	if err != nil {
		log.Fatal(err)
	}
	path, err := solve.Explain(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(path.Grade.Difficulty, path.Solution)
	for _, step := range path.Steps {
		fmt.Println(step.Technique+":", step.Why, step.Because)
	}
	// Output:
	// easy [1 0 1 1 1 1]
	// fitting runs: The only way to fit the 5 in r1c2 shades r1c1, r1c3, r2c1, r2c2 and r2c3. [r1c2]
}

func TestOnlyAUniquePuzzleHasAPath(t *testing.T) {
	for _, url := range []string{"tapa/3/2/g1j", "tapa/3/2/g6j"} {
		p, _ := puzzlink.Parse(url)
		if _, err := solve.Explain(t.Context(), p); !errors.Is(err, solve.ErrNotUnique) {
			t.Errorf("%s: %v", url, err)
		}
	}
}

func TestAnEndedContextEndsTheWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p, _ := puzzlink.Parse("tapa/3/2/g5j")
	if _, err := solve.Explain(ctx, p); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
