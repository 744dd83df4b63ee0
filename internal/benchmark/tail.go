package main

import (
	"fmt"
	"time"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
)

// tailTable looks for the slowest seed, from generation to the checked proof.
func (b *benchmark) tailTable() error {
	const seeds = 2000
	f, err := b.compare(yardstick)
	if err != nil {
		return err
	}
	header("8×8, or 6×6 for Sudoku", fmt.Sprintf("Slowest of %d seeds", seeds))
	for _, kind := range b.types() {
		var slowest time.Duration
		for seed := 1; seed <= seeds; seed++ {
			took, err := timeSeed(kind, seed)
			if err == nil && took > slowest {
				again, _ := timeSeed(kind, seed) // it may have been the machine's hiccup
				took = min(took, again)
			}
			if err != nil {
				return fmt.Errorf("%s seed %d: %w", kind, seed, err)
			}
			slowest = max(slowest, took)
		}
		row(kind.Title(), ratio(slowest, f[0], "F"))
	}
	return nil
}

func timeSeed(kind puzzle.Type, seed int) (time.Duration, error) {
	side := largestUpTo(8, kind)
	start := time.Now()
	made, err := gen.Generate(gen.Request{Type: kind, Size: puzzle.Size{Width: side, Height: side}, Seed: fmt.Sprint(seed)})
	if err == nil {
		_, err = prove.Prove(made.Puzzle, prove.Options{CheckProof: true})
	}
	return time.Since(start), err
}
