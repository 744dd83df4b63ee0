package nurikabe

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	"github.com/gridproof/gridproof/gen/internal/v1/gentest"
	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	logic "github.com/gridproof/gridproof/gen/internal/v1/grade/nurikabe"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

var subject = gentest.Subject{Type: puzzle.Nurikabe, Generator: Generator, Grader: logic.Grade}

func TestGenerator(t *testing.T) { subject.Run(t) }

func BenchmarkMake(b *testing.B) { subject.Benchmark(b) }

func square(side int) puzzle.Size { return puzzle.Size{Width: side, Height: side} }

func TestRefusals(t *testing.T) {
	for _, spec := range []craft.Spec{
		{Size: square(10), MaxRegion: 1},
		{Size: square(10), MaxRegion: leastCap - 1},
		{Size: square(4), Difficulty: puzzle.Expert},
		{Size: puzzle.Size{Width: 5, Height: 4}, Difficulty: puzzle.Expert},
	} {
		if Generator.Refuse(spec) == nil {
			t.Errorf("%#v is not refused", spec)
		}
	}
}

func TestOptionsAtTheirLimits(t *testing.T) {
	for _, spec := range []craft.Spec{
		{Size: square(20), MaxRegion: leastCap},
		{Size: square(12), MaxRegion: 4, Difficulty: puzzle.Hard},
		{Size: square(7), MaxRegion: 1 << 30},
		{Size: square(4), Difficulty: puzzle.Hard},
		{Size: puzzle.Size{Width: 4, Height: 6}, Difficulty: puzzle.Expert},
	} {
		subject.Sample(t, spec, 2)
	}
}

// Layouts with some clues made "?" have islands of all sizes and many solutions.
// The layout is one of them, so no deduction may go against it.
func TestDeductionsHoldInUnrepairedLayouts(t *testing.T) {
	solver := logic.NewSolver()
	defer solver.Release()
	for seed := range 300 {
		rng := craft.NewRand(fmt.Sprint(seed))
		l := newLayout(craft.Spec{Size: puzzle.Size{Width: 4 + rng.IntN(9), Height: 4 + rng.IntN(9)}}, puzzle.Hard, rng)
		l.surcharge = -rng.IntN(8)
		l.scatter()
		for _, cell := range l.Cells {
			if l.Clues[cell] != puzzle.Blank && rng.Percent(4) {
				l.Clues[cell] = puzzle.Wild
			}
		}
		p := l.Puzzle()
		if err := p.Check(l.Solution()); err != nil {
			t.Fatalf("%s: the layout %v", puzzlink.Format(p), err)
		}
		solver.Start(logic.BoardOf(p, nil), nil)
		solvable := solver.Deduce(puzzle.Hard)
		for _, cell := range l.Cells {
			if !solvable || solver.Shades[cell] == l.Shades[cell].Opposite() {
				t.Fatalf("%s: the layout is ruled out at %v", puzzlink.Format(p), l.Place(cell))
			}
		}
	}
}

// What a solver knew outside the window may be false after an edit, so the
// windows here reopen a layout that has not changed. Each trial builds on the last.
func TestResumedDeductionsHold(t *testing.T) {
	for seed := range 20 {
		rng := craft.NewRand(fmt.Sprint(seed))
		e := editor{layout: newLayout(craft.Spec{Size: square(6 + seed), MaxRegion: 6}, puzzle.Hard, rng)}
		e.scatter()
		solver, trial := new(logic.Solver), new(logic.Solver)
		solver.Start(e.Board, nil)
		solver.Deduce(puzzle.Medium)
		for range 50 {
			e.changed = append(e.changed[:0], e.pick(e.Cells))
			trial.Resume(e.Board, solver, e.window(rng.IntN(maxMargin)))
			solvable, open := trial.Deduce(puzzle.Medium), 0
			for _, cell := range e.Cells {
				if trial.Shades[cell] == logic.Open {
					open++
				} else if !solvable || trial.Shades[cell] != e.Shades[cell] {
					t.Fatalf("seed %d: the layout is ruled out at %v", seed, e.Place(cell))
				}
			}
			if open != trial.Undecided() {
				t.Fatalf("seed %d: %d cells are open, not %d", seed, open, trial.Undecided())
			}
			solver, trial = trial, solver
		}
	}
}

// A search that logs its steps meets dead ends with narrowings still pending.
func TestLoggedSearchAgreesWithSolve(t *testing.T) {
	solver := logic.NewSolver()
	defer solver.Release()
	for seed := range 300 {
		l := newLayout(craft.Spec{Size: square(6)}, puzzle.Hard, craft.NewRand(fmt.Sprint(seed)))
		l.scatter()
		solver.Start(l.Board, new(grade.Log))
		if p := l.Puzzle(); isUnique(solver, math.MaxInt) != (len(solve(p, 2)) == 1) {
			t.Errorf("%s: the two searches disagree", puzzlink.Format(p))
		}
	}
}

// The bounds are the duller quartiles of published puzzles.
func TestQuality(t *testing.T) {
	grades := map[puzzle.Difficulty]int{}
	for _, c := range []struct {
		side, count                int
		clues, ones, largest, bent float64
	}{
		{10, 60, 0.14, 0.188, 6, 0.512},
		{20, 15, 0.125, 0.205, 8, 0.622},
	} {
		var clues, ones, largest, bent []float64
		for _, piece := range subject.Sample(t, craft.Spec{Size: square(c.side)}, c.count) {
			p := piece.Puzzle
			grades[piece.Grade.Difficulty]++
			singles := slices.DeleteFunc(slices.Clone(p.Clues), func(clue puzzle.Clue) bool { return clue != 1 })
			clues = append(clues, float64(p.ClueCount())/float64(p.Area()))
			ones = append(ones, float64(len(singles))/float64(p.ClueCount()))
			largest = append(largest, float64(slices.Max(p.Clues)))
			bent = append(bent, bentShare(piece))
		}
		if median(clues) > c.clues || median(ones) > c.ones || median(largest) < c.largest || median(bent) < c.bent {
			t.Errorf("medians %.3f %.3f %.0f %.3f miss %+v", median(clues), median(ones), median(largest), median(bent), c)
		}
	}
	if min(grades[puzzle.Easy], grades[puzzle.Medium], grades[puzzle.Hard]) < 5 || grades[puzzle.Expert] > 0 {
		t.Errorf("grades %v, want a mix from easy to hard", grades)
	}
}

// bentShare is the share of land that lies in islands other than rectangles.
func bentShare(piece craft.Piece) float64 {
	land, bent := 0, 0
	for _, group := range piece.Solution.Groups(piece.Puzzle.Size) {
		if piece.Solution[group[0]] == puzzle.Wall {
			continue
		}
		rows, cols := map[int]bool{}, map[int]bool{}
		for _, index := range group {
			cell := piece.Puzzle.Cell(index)
			rows[cell.Row], cols[cell.Col] = true, true
		}
		if land += len(group); len(rows)*len(cols) > len(group) {
			bent += len(group)
		}
	}
	return float64(bent) / float64(land)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
