package proof_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/proof"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestManyGoroutines(t *testing.T) {
	verdicts := [...]proof.Verdict{proof.None, proof.Unique, proof.Multiple}
	var group sync.WaitGroup
	for _, kind := range puzzle.Types() {
		for _, board := range oracle.Boards(kind) {
			group.Go(func() {
				runtime.LockOSThread() // its thread ends with it, which must cost no other goroutine its child
				r, err := proof.Prove(t.Context(), board.Puzzle)
				if want := verdicts[board.Solutions]; err != nil || r.Verdict != want {
					t.Errorf("%s: got %q, %v, want %s", board.URL, r.Verdict, err, want)
				}
				for _, s := range []puzzle.Solution{r.Solution, r.Other}[:board.Solutions] {
					if err := board.Puzzle.Check(s); err != nil || slices.Equal(r.Solution, r.Other) {
						t.Errorf("%s: %+v: %v", board.URL, r, err)
					}
				}
			})
		}
	}
	group.Wait()
}

// pigeonholes asks for dominoes on a board that has two more cells of one colour
// than of the other, which takes a solver of clauses exponential time to see.
func pigeonholes() puzzle.Puzzle {
	p, _ := puzzle.New(puzzle.Shikaku, puzzle.Size{Width: 60, Height: 60})
	for cell := range p.Clues {
		if at := p.Cell(cell); (at.Row+at.Col)%2 == 0 {
			p.Clues[cell] = 2
		}
	}
	p.Clues[p.Index(puzzle.Cell{Row: 20, Col: 20})], p.Clues[p.Index(puzzle.Cell{Row: 40, Col: 40})] = 1, 1
	return p
}

// If the work went on, the children would all be busy and the last proof would never start.
func TestAContextEndsTheWork(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	var group sync.WaitGroup
	for range 2 * runtime.GOMAXPROCS(0) {
		group.Go(func() {
			if r, err := proof.Prove(ctx, pigeonholes()); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("got %q, %v", r.Verdict, err)
			}
		})
	}
	group.Wait()
	easy, _ := puzzlink.Parse("fillomino/2/2/1i")
	if _, err := proof.Prove(ctx, easy); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with a context that has ended: %v", err)
	}
	if r, err := proof.Prove(t.Context(), easy); r.Verdict != proof.Unique {
		t.Errorf("afterwards: %q, %v", r.Verdict, err)
	}
}

func TestPuzzlesThatCannotBeProved(t *testing.T) {
	if _, err := proof.Prove(t.Context(), puzzle.Puzzle{}); err == nil {
		t.Error("the zero puzzle has a verdict")
	}
	huge, _ := puzzlink.Parse("tatamibari/100/100/.")
	if _, err := proof.Prove(t.Context(), huge); !errors.Is(err, proof.ErrTooLarge) {
		t.Errorf("got %v, want ErrTooLarge", err)
	}
}
