// Package gentest is the test suite that every generator and its grader must pass.
package gentest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// Subject is one type's generator and grader.
type Subject struct {
	Type      puzzle.Type
	Generator craft.Generator
	Grader    grade.Grader
}

// Run runs the whole suite.
func (s Subject) Run(t *testing.T) {
	t.Run("solver finds what brute force finds", s.solutionSets)
	t.Run("solver gives the listed verdicts", s.listedVerdicts)
	t.Run("every size", func(t *testing.T) {
		for _, text := range []string{"4x4", "6x9", "9x5", "4x40", "40x4", "10x10", "17x17"} {
			size, _ := puzzle.ParseSize(text)
			s.Sample(t, craft.Spec{Size: size}, max(400/size.Area(), 2))
		}
	})
	t.Run("every difficulty", func(t *testing.T) {
		for _, d := range puzzle.Difficulties() {
			s.Sample(t, craft.Spec{Size: puzzle.Size{Width: 10, Height: 10}, Difficulty: d}, 4)
		}
	})
	t.Run("capped regions", func(t *testing.T) {
		s.Sample(t, craft.Spec{Size: puzzle.Size{Width: 10, Height: 8}, MaxRegion: 5}, 6)
	})
}

func (s Subject) solutionSets(t *testing.T) {
	for _, p := range oracle.Random(s.Type, 200) {
		want := oracle.Solutions(p)
		got := s.Generator.Solve(p, len(want)+1)
		oracle.Sort(got)
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("%s: found %d solutions, brute force %d, or other ones", puzzlink.Format(p), len(got), len(want))
		} else if len(want) == 1 {
			s.CheckPath(t, p, want[0])
		}
	}
}

func (s Subject) listedVerdicts(t *testing.T) {
	for _, board := range oracle.Boards(s.Type) {
		got := s.Generator.Solve(board.Puzzle, 2)
		if len(got) != board.Solutions {
			t.Errorf("%s: %d solutions, want %d", board.URL, len(got), board.Solutions)
		} else if len(got) == 1 {
			s.CheckPath(t, board.Puzzle, got[0])
		}
	}
}

// Sample makes puzzles from the first few seeds, checks all that a spec
// promises of them, and returns them.
func (s Subject) Sample(t *testing.T, spec craft.Spec, count int) []craft.Piece {
	t.Helper()
	if err := s.Generator.Refuse(spec); err != nil {
		t.Fatalf("%#v refused: %v", spec, err)
	}
	var pieces []craft.Piece
	for seed := range count {
		piece, err := s.make(spec, seed)
		if err != nil {
			t.Errorf("%#v seed %d: %v", spec, seed, err)
			continue
		}
		s.checkPiece(t, spec, piece)
		pieces = append(pieces, piece)
	}
	// Made again after the others, so that state left in reused memory shows.
	if again, _ := s.make(spec, 0); len(pieces) == count && !reflect.DeepEqual(again, pieces[0]) {
		t.Errorf("%#v: one seed gave two puzzles", spec)
	}
	return pieces
}

func (s Subject) make(spec craft.Spec, seed int) (craft.Piece, error) {
	return s.Generator.Make(spec, craft.NewRand(fmt.Sprint(seed)))
}

func (s Subject) checkPiece(t *testing.T, spec craft.Spec, piece craft.Piece) {
	t.Helper()
	p := piece.Puzzle
	url := puzzlink.Format(p)
	if err := p.Check(piece.Solution); err != nil || p.Size != spec.Size {
		t.Fatalf("%s for %v: %v", url, spec.Size, err)
	}
	if found := s.Generator.Solve(p, 2); len(found) != 1 || !slices.Equal(found[0], piece.Solution) {
		t.Fatalf("%s: the solver finds %d solutions, or another one", url, len(found))
	}
	if graded := s.CheckPath(t, p, piece.Solution); graded != piece.Grade {
		t.Errorf("%s: made as %v, graded as %v", url, piece.Grade, graded)
	}
	if spec.Difficulty != 0 && piece.Grade.Difficulty != spec.Difficulty {
		t.Errorf("%s: is %v, want %v", url, piece.Grade.Difficulty, spec.Difficulty)
	}
	regions := slices.DeleteFunc(piece.Solution.Groups(p.Size), func(group []int) bool {
		return p.Type == puzzle.Nurikabe && piece.Solution[group[0]] == puzzle.Wall
	})
	if len(regions) < 2 || len(printed(p)) == p.Area() {
		t.Errorf("%s: is a single region or starts solved", url)
	}
	for _, region := range regions {
		if spec.MaxRegion > 0 && len(region) > spec.MaxRegion {
			t.Errorf("%s: has a region of %d cells, cap %d", url, len(region), spec.MaxRegion)
		}
	}
}

// printed returns the cells that a clue decides just by being there.
func printed(p puzzle.Puzzle) map[int]bool {
	cells := map[int]bool{}
	for position, clue := range p.Clues {
		if clue != puzzle.Blank && (clue != puzzle.Wild || p.Type != puzzle.Fillomino) {
			for _, cell := range p.Touched(position) {
				cells[cell] = true
			}
		}
	}
	return cells
}

// CheckPath checks that the grader decides every cell without a clue once and
// rightly, gives its reasons, and grades the same when it is not explaining.
func (s Subject) CheckPath(t *testing.T, p puzzle.Puzzle, solution puzzle.Solution) puzzle.Grade {
	t.Helper()
	url := puzzlink.Format(p)
	quiet, log := grade.Log{}, grade.Log{Explaining: true}
	s.Grader(p, solution, &quiet)
	s.Grader(p, solution, &log)
	if quiet.Grade(p.Size) != log.Grade(p.Size) {
		t.Errorf("%s: graded %v, but %v when explaining", url, quiet.Grade(p.Size), log.Grade(p.Size))
	}
	decided, tier := printed(p), puzzle.Easy
	for _, step := range log.Steps {
		for _, reason := range append(slices.Clip(step.Premises), step.Reason) {
			tier = max(tier, reason.Technique.Tier)
			if reason.Technique.Name == "" || !strings.HasSuffix(reason.Why, ".") {
				t.Errorf("%s: no technique or no sentence in %+v", url, reason)
			}
		}
		for _, mark := range step.Marks {
			value := mark.Value
			if p.Type.Labelled() {
				value = solution[p.Touched(mark.Value)[0]]
			}
			if decided[mark.Cell] || value != solution[mark.Cell] {
				t.Errorf("%s: %v is decided twice or wrongly by %+v", url, p.Cell(mark.Cell), step)
			}
			decided[mark.Cell] = true
		}
	}
	if len(decided) != p.Area() || tier != log.Grade(p.Size).Difficulty {
		t.Errorf("%s: the path decides %d cells and reaches %v, for a grade of %v", url, len(decided), tier, log.Grade(p.Size))
	}
	return log.Grade(p.Size)
}

// Benchmark times the generator, grading included, at the headline sizes.
func (s Subject) Benchmark(b *testing.B) {
	for _, side := range []int{10, 20, 30} {
		spec := craft.Spec{Size: puzzle.Size{Width: side, Height: side}}
		b.Run(spec.String(), func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				if _, err := s.make(spec, seed); err != nil {
					b.Log(seed, err)
				}
			}
		})
	}
}
