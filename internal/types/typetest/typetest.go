// Package typetest is the test suite that every type's techniques and builder must pass.
package typetest

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

type suite struct {
	*construct.Type
}

// Run runs the whole suite.
func Run(t *testing.T, kind *construct.Type) {
	s := suite{kind}
	t.Run("finds what brute force finds", s.solutionSets)
	t.Run("gives the listed verdicts", s.listedVerdicts)
	t.Run("can describe any values", s.descriptions)
	t.Run("every size", s.everySize)
	t.Run("every difficulty", s.everyDifficulty)
	t.Run("options", s.options)
	t.Run("builds the same on a new, plain solver", s.plainBuilds)
}

// makes reports whether the type has puzzles of a size.
func (s suite) makes(size puzzle.Size) bool {
	return s.Validate(s.withDefaults(construct.Spec{Size: size})) == nil
}

// sizeLike returns a size if the type has it, or else the usual one.
func (s suite) sizeLike(width, height int) puzzle.Size {
	if size := (puzzle.Size{Width: width, Height: height}); s.makes(size) {
		return size
	}
	return s.Name.UsualSize()
}

func (s suite) withDefaults(spec construct.Spec) construct.Spec {
	spec.Symmetry = cmp.Or(spec.Symmetry, s.DefaultSymmetry())
	if blank, err := puzzle.New(s.Name, spec.Size); err == nil {
		spec.Stars = cmp.Or(spec.Stars, blank.Stars)
	}
	return spec
}

// everySize tries the first few sizes that the type has, of a list in which every type has some.
func (s suite) everySize(t *testing.T) {
	const enough, atLeast = 6, 2
	tried := 0
	for _, text := range []string{"4x4", "6x9", "9x5", "40x6", "4x40", "17x17", "5x5", "6x6", "8x8"} {
		if size, _ := puzzle.ParseSize(text); tried < enough && s.makes(size) {
			s.sample(t, construct.Spec{Size: size}, max(100/size.Area(), 1))
			tried++
		}
	}
	if tried < atLeast {
		t.Errorf("only %d of the sizes can be made", tried)
	}
}

func (s suite) everyDifficulty(t *testing.T) {
	for _, d := range puzzle.Difficulties() {
		for _, made := range s.sample(t, construct.Spec{Size: s.Name.UsualSize(), Difficulty: d}, 2) {
			s.checkAgendas(t, made)
			s.checkMonotone(t, made)
		}
	}
}

func (s suite) options(t *testing.T) {
	size := s.sizeLike(8, 8)
	if s.Symmetry != "" {
		for _, symmetry := range []construct.Symmetry{construct.None, construct.Rotational, construct.Mirror, construct.Diagonal} {
			s.sample(t, construct.Spec{Size: size, Symmetry: symmetry}, 2)
		}
	}
	if s.Regions {
		s.sample(t, construct.Spec{Size: size, MaxRegion: 8, ClueEveryRegion: s.CluelessRegions}, 3)
	}
}

func (s suite) solutions(t *testing.T, p puzzle.Puzzle, limit int) (found []puzzle.Solution) {
	t.Helper()
	if err := s.Solve(p, func(solver *logic.Solver) error {
		found = solver.Solutions(limit)
		return nil
	}); err != nil {
		t.Fatalf("%s: %v", puzzlink.Format(p), err)
	}
	return found
}

func (s suite) explain(t *testing.T, p puzzle.Puzzle, solution puzzle.Solution) Explained {
	t.Helper()
	x, err := Explain(s.Type, p, solution)
	if err == nil {
		err = x.CheckFollowable(s.Type, p, solution)
	}
	if err != nil {
		t.Errorf("%s: %v", puzzlink.Format(p), err)
	}
	return x
}

func (s suite) solutionSets(t *testing.T) {
	for _, p := range oracle.Random(s.Name, 150) {
		want := oracle.Solutions(p)
		got := s.solutions(t, p, len(want)+1)
		oracle.Sort(got)
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("%s: found %d solutions, brute force %d, or other ones", puzzlink.Format(p), len(got), len(want))
		} else if len(want) == 1 {
			s.explain(t, p, want[0])
		}
	}
}

func (s suite) listedVerdicts(t *testing.T) {
	for _, board := range oracle.Boards(s.Name) {
		if got := s.solutions(t, board.Puzzle, 2); len(got) != board.Solutions {
			t.Errorf("%s: %d solutions, want %d", board.URL, len(got), board.Solutions)
		} else if len(got) == 1 {
			s.explain(t, board.Puzzle, got[0])
		}
	}
}

// sample makes puzzles from the first few seeds, and checks all that a spec promises of them.
func (s suite) sample(t *testing.T, spec construct.Spec, count int) (all []construct.Result) {
	t.Helper()
	spec = s.withDefaults(spec)
	if err := s.Validate(spec); err != nil {
		t.Fatalf("%#v refused: %v", spec, err)
	}
	for seed := range count {
		made, ok := s.Generate(spec, fmt.Sprint(seed))
		if !ok {
			t.Fatalf("%#v: seed %d gave no puzzle", spec, seed)
		}
		s.checkResult(t, spec, made)
		all = append(all, made)
	}
	// Made again after the others, so that state left in reused memory shows.
	if again, _ := s.Generate(spec, "0"); !reflect.DeepEqual(again, all[0]) {
		t.Errorf("%#v: one seed gave two puzzles", spec)
	}
	return all
}

func (s suite) checkResult(t *testing.T, spec construct.Spec, made construct.Result) {
	t.Helper()
	p := made.Puzzle
	if err := p.Check(made.Solution); err != nil || p.Size != spec.Size {
		t.Fatalf("%v for %#v: %v", p, spec, err)
	}
	url, x := puzzlink.Format(p), s.explain(t, p, made.Solution)
	if x.Grade != made.Grade || !reflect.DeepEqual(x.Workload, made.Workload) || len(x.Steps) == 0 || slices.Contains(x.Workload.Techniques, "search") {
		t.Errorf("%s: made as %v %+v, explained as %v %+v", url, made.Grade, made.Workload, x.Grade, x.Workload)
	}
	if d := spec.Difficulty; d != 0 && (x.Grade.Difficulty != d || x.Count(d) < s.leastSteps(spec)) {
		t.Errorf("%s: is %v with %d steps of the tier, want %v", url, x.Grade.Difficulty, x.Count(d), d)
	}
	isBlank := func(position logic.Cell) bool { return p.Clues[position] == puzzle.Blank }
	for position, clue := range p.Clues {
		if clue != puzzle.Blank && spec.Symmetry.Orbit(p.Lattice(), position).Any(isBlank) {
			t.Errorf("%s: lacks %s symmetry", url, spec.Symmetry)
		}
	}
	for _, region := range regions(made) {
		clued := slices.ContainsFunc(region, func(cell int) bool { return p.Clues[cell] != puzzle.Blank })
		if spec.MaxRegion > 0 && len(region) > spec.MaxRegion || spec.ClueEveryRegion && !clued {
			t.Errorf("%s: the region at %v breaks %#v", url, p.Cell(region[0]), spec)
		}
	}
}

// leastSteps is how many steps of its tier a puzzle that aims at a grade must have.
func (s suite) leastSteps(spec construct.Spec) int {
	switch {
	case spec.Difficulty < puzzle.Expert:
		return spec.Area() / 40
	case spec.Area() >= s.Name.UsualSize().Area():
		return s.ExpertSteps
	}
	return 1
}

// regions returns what [construct.Spec.MaxRegion] caps: rooms, islands or regions.
func regions(made construct.Result) [][]int {
	p := made.Puzzle
	if p.Type.HasBorders() {
		return p.Rooms()
	}
	return slices.DeleteFunc(made.Solution.Groups(p.Size), func(group []int) bool {
		return p.Type.AnswerKind() == puzzle.ShadingAnswer && made.Solution[group[0]] == puzzle.Wall
	})
}
