package fillomino

import (
	"math"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	"github.com/gridproof/gridproof/gen/internal/v1/gentest"
	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	logic "github.com/gridproof/gridproof/gen/internal/v1/grade/fillomino"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

var subject = gentest.Subject{Type: puzzle.Fillomino, Generator: Generator, Grader: logic.Grade}

func TestSuite(t *testing.T) { subject.Run(t) }

func BenchmarkMake(b *testing.B) { subject.Benchmark(b) }

func square(side int) puzzle.Size { return puzzle.Size{Width: side, Height: side} }

// without returns the puzzle less one clue.
func without(p puzzle.Puzzle, cell int) puzzle.Puzzle {
	p.Clues = slices.Clone(p.Clues)
	p.Clues[cell] = puzzle.Blank
	return p
}

// difficulty is expert for a puzzle with several solutions too.
func difficulty(p puzzle.Puzzle, solution puzzle.Solution) puzzle.Difficulty {
	var log grade.Log
	logic.Grade(p, solution, &log)
	return log.Grade(p.Size).Difficulty
}

// checkThin checks that each clue, but for the last of a block that must keep one,
// is needed for the piece's grade or, if that is expert, for its uniqueness.
func checkThin(t *testing.T, spec craft.Spec, piece craft.Piece) {
	t.Helper()
	p, tier := piece.Puzzle, piece.Grade.Difficulty
	for _, block := range piece.Solution.Groups(p.Size) {
		clues := slices.DeleteFunc(block, func(cell int) bool { return p.Clues[cell] == puzzle.Blank })
		if spec.ClueEveryRegion && len(clues) == 0 {
			t.Errorf("%s has a block without a clue", puzzlink.Format(p))
		}
		if spec.ClueEveryRegion && len(clues) == 1 {
			continue
		}
		for _, cell := range clues {
			thinner := without(p, cell)
			if tier == puzzle.Expert && len(solve(thinner, 2)) < 2 || tier < puzzle.Expert && difficulty(thinner, piece.Solution) <= tier {
				t.Errorf("%s is %v without its clue at %v", puzzlink.Format(p), tier, p.Cell(cell))
			}
		}
	}
}

// The search that thins expert puzzles has a budget, which boards this small do not reach.
func TestNoClueCanGo(t *testing.T) {
	for _, d := range append(puzzle.Difficulties(), 0) {
		for _, every := range []bool{false, true} {
			spec := craft.Spec{Size: puzzle.Size{Width: 7, Height: 6}, Difficulty: d, ClueEveryRegion: every}
			for _, piece := range subject.Sample(t, spec, 6) {
				checkThin(t, spec, piece)
			}
		}
	}
}

// Thinning in one pass is exact only if the rules are monotone.
func TestAnotherClueNeverRaisesTheGrade(t *testing.T) {
	for _, d := range []puzzle.Difficulty{puzzle.Easy, puzzle.Medium, puzzle.Hard} {
		for _, piece := range subject.Sample(t, craft.Spec{Size: square(8), Difficulty: d}, 8) {
			for cell, number := range piece.Solution {
				p := without(piece.Puzzle, cell)
				p.Clues[cell] = puzzle.Clue(number)
				if got := difficulty(p, piece.Solution); got > d {
					t.Errorf("%s is %v, but %v without its clue at %v", puzzlink.Format(p), got, d, p.Cell(cell))
				}
			}
		}
	}
}

func TestMaxRegion(t *testing.T) {
	for most := 1; most < 4; most++ {
		if refuse(craft.Spec{Size: square(10), MaxRegion: most}) == nil {
			t.Errorf("a cap of %d is not refused", most)
		}
	}
	for _, size := range []puzzle.Size{square(4), square(20), {Width: 40, Height: 4}} {
		subject.Sample(t, craft.Spec{Size: size, MaxRegion: 4, Difficulty: puzzle.Medium}, 3)
	}
	open := subject.Sample(t, craft.Spec{Size: square(10)}, 1)
	huge := subject.Sample(t, craft.Spec{Size: square(10), MaxRegion: math.MaxInt}, 1)
	if !slices.Equal(open[0].Puzzle.Clues, huge[0].Puzzle.Clues) {
		t.Error("a huge cap changes the puzzle")
	}
}

func TestNumbersFitTathamsFormat(t *testing.T) {
	for side, most := range map[int]int{4: 4, 7: 7, 12: 9} {
		for _, piece := range subject.Sample(t, craft.Spec{Size: square(side), Difficulty: puzzle.Easy}, 20) {
			if largest := slices.Max(piece.Solution); largest > most {
				t.Errorf("%s has a block of %d", puzzlink.Format(piece.Puzzle), largest)
			}
		}
	}
}

func TestSolverAssumesNoLargestBlock(t *testing.T) {
	// The clue is too large to be banned from a cell.
	p, _ := puzzle.New(puzzle.Fillomino, puzzle.Size{Width: 72, Height: 1})
	p.Clues[0], p.Clues[30], p.Clues[71] = 1, 70, 1
	if found := solve(p, 2); len(found) != 1 || p.Check(found[0]) != nil {
		t.Errorf("a clue of 70 has the solutions %v", found)
	}
	p, _ = puzzle.New(puzzle.Fillomino, puzzle.Size{Width: 12, Height: 1})
	p.Clues[0], p.Clues[11] = 1, 1
	if !slices.ContainsFunc(solve(p, 1000), func(s puzzle.Solution) bool { return s[1] == 10 }) {
		t.Error("no solution has a clueless 10")
	}
}

// The bounds are the duller quartiles of published 10x10 puzzles.
func TestQuality(t *testing.T) {
	var clues, ones, largest, bent []int // all but largest in thousandths
	var grades [puzzle.Expert + 1]int
	for _, piece := range subject.Sample(t, craft.Spec{Size: square(10)}, 101) {
		p, blocks := piece.Puzzle, piece.Solution.Groups(square(10))
		single, inBent := 0, 0
		for _, block := range blocks {
			rows, cols := map[int]bool{}, map[int]bool{}
			for _, cell := range block {
				rows[p.Cell(cell).Row], cols[p.Cell(cell).Col] = true, true
			}
			if len(block) == 1 {
				single++
			} else if len(rows)*len(cols) != len(block) {
				inBent += len(block)
			}
		}
		clues, ones = append(clues, 10*p.ClueCount()), append(ones, 1000*single/len(blocks))
		largest, bent = append(largest, slices.Max(piece.Solution)), append(bent, 10*inBent)
		grades[piece.Grade.Difficulty]++
	}
	median := func(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }
	if median(clues) > 400 || median(ones) > 296 || median(largest) < 6 || median(bent) < 590 {
		t.Errorf("medians: clues %d, ones %d, largest %d, bent %d", median(clues), median(ones), median(largest), median(bent))
	}
	if grades[puzzle.Easy] < 15 || grades[puzzle.Medium] < 40 || grades[puzzle.Hard] < 2 || grades[puzzle.Expert] > 0 {
		t.Errorf("the grades from easy up are %v", grades[puzzle.Easy:])
	}
}
