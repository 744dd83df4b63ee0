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
	const seeds, target = 10_000, 25
	f, err := yardstick()
	if err != nil {
		return err
	}
	fmt.Println("| Slowest of 10,000 seeds at 8×8 | Time | F | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |")
	for _, kind := range puzzle.Types() {
		var slowest time.Duration
		for seed := 1; seed <= seeds; seed++ {
			once := func() (time.Duration, error) { return timeSeed(kind, seed) }
			took, err := once()
			if err == nil && took > slowest {
				took, err = b.median(once) // it may have been the machine's hiccup
			}
			if err != nil {
				return fmt.Errorf("%s seed %d: %w", kind, seed, err)
			}
			slowest = max(slowest, took)
		}
		fmt.Printf("| %s | %s | %s | %s |\n", kind, millis(slowest), millis(f), judged(slowest, f, "F", target))
	}
	return nil
}

func timeSeed(kind puzzle.Type, seed int) (time.Duration, error) {
	start := time.Now()
	made, err := gen.Generate(gen.Request{Type: kind, Size: puzzle.Size{Width: 8, Height: 8}, Seed: fmt.Sprint(seed)})
	if err == nil {
		_, err = prove.Prove(made.Puzzle, prove.Options{CheckProof: true})
	}
	return time.Since(start), err
}
