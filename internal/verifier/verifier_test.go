package verifier

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// A child misbehaves on boards of these widths.
const (
	hangs = 10 + iota
	panics
	hoards
	isKilled
	fails
)

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) != "" {
		fmt.Print("a program may print\nbefore it serves")
	}
	serveIfChild(func(p puzzle.Puzzle, options prove.Options) (prove.Result, error) {
		switch p.Width {
		case hangs:
			time.Sleep(time.Hour)
		case panics:
			panic("on purpose")
		case hoards:
			for hoard := [][]byte{}; len(hoard) < 1000; time.Sleep(time.Millisecond) {
				hoard = append(hoard, make([]byte, 1<<20))
			}
		case isKilled:
			time.Sleep(20 * watchInterval) // a kill costs the first puzzle not yet answered
			self, _ := os.FindProcess(os.Getpid())
			_ = self.Kill()
		case fails:
			return prove.Result{Verdict: prove.Unique}, errors.New("proof refused")
		}
		return prove.Prove(p, options)
	})
	os.Exit(m.Run())
}

func board(width int) puzzle.Puzzle {
	p, _ := puzzle.New(puzzle.Nurikabe, puzzle.Size{Width: width, Height: 1})
	return p
}

func TestABadChildCostsOnePuzzle(t *testing.T) {
	good, _ := puzzlink.Parse("fillomino/2/2/1i")
	for width, want := range map[int]Result{
		hangs:    {Cause: Timeout, Reason: "ran out of time"},
		panics:   {Cause: Fault, Reason: "panic: on purpose"},
		hoards:   {Cause: Memory, Reason: "ran out of memory"},
		isKilled: {Cause: Fault, Reason: "killed"},
		fails:    {Cause: Fault, Reason: "proof refused"},
	} {
		options := Options{Timeout: time.Minute, MemoryMiB: 64}
		if width == hangs {
			options.Timeout = 2 * time.Second
		}
		v := New(t.Context(), options)
		var got []Result
		err := v.Prove([]puzzle.Puzzle{good, board(width), good}, func(i int, r Result) { got = append(got[:i], r) })
		v.Close()
		if err != nil || len(got) != 3 {
			t.Fatalf("%s: %d results, %v", want.Reason, len(got), err)
		}
		if bad := got[1]; bad.Verdict != prove.Unknown || bad.Cause != want.Cause || !strings.Contains(bad.Reason, want.Reason) {
			t.Errorf("got %+v, want %+v", bad, want)
		}
		for _, r := range []Result{got[0], got[2]} {
			if r.Verdict != prove.Unique || !slices.Equal(r.Solution, puzzle.Solution{1, 3, 3, 3}) {
				t.Errorf("beside %q: %+v", want.Reason, r)
			}
		}
	}
}

func TestAnEndedContextGivesNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	v := New(ctx, Options{Timeout: time.Hour, MemoryMiB: 64})
	defer v.Close()
	results := 0
	err := v.Prove([]puzzle.Puzzle{board(1), board(hangs)}, func(int, Result) {
		results++
		cancel()
	})
	if !errors.Is(err, context.Canceled) || results != 1 {
		t.Errorf("%d results, %v", results, err)
	}
}

func TestTheStarsOfAPuzzleReachTheChild(t *testing.T) {
	usual, _ := puzzle.StarBattle.Example()
	more := usual
	more.Stars++
	v := New(t.Context(), Options{Timeout: time.Minute, MemoryMiB: 64})
	defer v.Close()
	var got []prove.Verdict
	err := v.Prove([]puzzle.Puzzle{usual, more}, func(_ int, r Result) { got = append(got, r.Verdict) })
	if err != nil || !slices.Equal(got, []prove.Verdict{prove.Unique, prove.None}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestADiagnosisKeepsWhatItFoundInTime(t *testing.T) {
	v := New(t.Context(), Options{Timeout: time.Minute, MemoryMiB: 1024})
	defer v.Close()
	ambiguous := Result{Result: prove.Result{Verdict: prove.Multiple}}
	small, _ := puzzlink.Parse("fillomino/2/2/3i")
	finish := func() {
		if r, err := v.Diagnose(small, ambiguous); err != nil || len(r.CutShort()) > 0 || len(r.Repairs) == 0 {
			t.Errorf("got %+v, %v", r, err)
		}
	}
	finish()

	// Its first solutions come at once, and its repairs would take minutes.
	large, _ := puzzlink.Parse("hitori/40/40/1")
	late := ambiguous
	late.Elapsed = time.Minute - time.Second
	r, err := v.Diagnose(large, late)
	if err != nil || len(r.CutShort()) == 0 || len(r.OpenCells) == 0 || !strings.Contains(r.Reason, "ran out of time") {
		t.Errorf("got %d open cells, %v cut short by %q, %v", len(r.OpenCells), r.CutShort(), r.Reason, err)
	}
	finish()
}
