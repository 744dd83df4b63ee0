package audit

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/internal/verifier"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestMain(m *testing.M) {
	verifier.ServeIfChild()
	os.Exit(m.Run())
}

var options = Options{Workers: 3, Verifier: verifier.Options{Options: prove.Options{CheckProof: true}, Timeout: time.Minute, MemoryMiB: 512}}

func TestFindingsComeInInputOrder(t *testing.T) {
	var boards []oracle.Board
	for _, kind := range puzzle.Types() {
		boards = append(boards, oracle.Boards(kind)...)
	}
	claims := func(yield func(Claim, error) bool) {
		for _, board := range boards {
			if !yield(Claim{URL: board.URL, Puzzle: board.Puzzle}, nil) {
				return
			}
		}
	}
	seen := 0
	err := Run(t.Context(), claims, options, func(f Finding) error {
		board := boards[seen]
		seen++
		if want := []prove.Verdict{prove.None, prove.Unique, prove.Multiple}[board.Solutions]; f.URL != board.URL || f.Verdict != want {
			t.Errorf("got %s for %s, want %s for %s", f.Verdict, f.URL, want, board.URL)
		}
		if f.Verdict == prove.Multiple && len(f.Differences()) == 0 {
			t.Errorf("%s: no differences", f.URL)
		}
		return nil
	})
	if err != nil || seen != len(boards) {
		t.Errorf("%d of %d findings, %v", seen, len(boards), err)
	}
}

func TestEndlessInputIsReadOnlyAWindowAhead(t *testing.T) {
	p, _ := puzzlink.Parse("nurikabe/1/1/1")
	read := make(chan struct{}, 10*window)
	endless := func(yield func(Claim, error) bool) {
		for yield(Claim{Puzzle: p}, nil) {
			read <- struct{}{}
		}
	}
	enough := errors.New("enough")
	if err := Run(t.Context(), endless, options, func(Finding) error { return enough }); !errors.Is(err, enough) || len(read) > window+1 {
		t.Errorf("read %d claims, %v", len(read), err)
	}
}

func TestAGradeThatCannotBeCheckedInTimeDoesNotPass(t *testing.T) {
	p, solution := puzzle.Nurikabe.Example()
	f := Finding{Claim: Claim{Puzzle: p}}
	f.Solution = solution
	f.regrade(t.Context(), -time.Second)
	if len(f.Unchecked) != 1 || len(f.Problems) != 0 {
		t.Errorf("unchecked %q, problems %q", f.Unchecked, f.Problems)
	}
}

func TestTheNoteOnLoneMarksAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	claims := func(yield func(Claim, error) bool) {
		for range 200 {
			p, _ := puzzle.New(puzzle.Tapa, puzzle.Size{Width: 4 + random.IntN(3), Height: 1 + random.IntN(3)/2})
			for _, clue := range []puzzle.Clue{puzzle.Clue(1 + random.IntN(2)), puzzle.Wild, puzzle.Wild} {
				p.Clues[random.IntN(p.Area())] = clue
			}
			if !yield(Claim{Puzzle: p, URL: puzzlink.Format(p)}, nil) {
				return
			}
		}
	}
	noted := 0
	err := Run(t.Context(), claims, options, func(f Finding) error {
		hasZero := func(s puzzle.Solution) bool { return zeroMark(f.Puzzle, s) >= 0 }
		strict := slices.DeleteFunc(oracle.Solutions(f.Puzzle), hasZero)
		if want := f.Verdict == prove.Multiple && len(strict) == 1; slices.Contains(f.Notes, loneMarkNote) != want {
			t.Errorf("%s is %s with %d strict solutions, and has the notes %q", f.URL, f.Verdict, len(strict), f.Notes)
		}
		noted += len(f.Notes)
		return nil
	})
	if err != nil || noted < 3 {
		t.Errorf("%d notes, %v", noted, err)
	}
}

func TestRegionsDifferByTheirClueNotTheirNumber(t *testing.T) {
	p, _ := puzzlink.Parse("tatamibari/4/1/.g.g")
	f := Finding{Claim: Claim{Puzzle: p}}
	f.Solution, f.Other = puzzle.Solution{0, 0, 1, 1}, puzzle.Solution{5, 7, 7, 7}
	if got := f.Differences(); !slices.Equal(got, []int{1}) {
		t.Errorf("got %v", got)
	}
}
