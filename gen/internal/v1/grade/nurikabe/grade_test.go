package nurikabe

import (
	"slices"
	"testing"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// solved returns a small board and its one solution.
func solved(t *testing.T, board string) (puzzle.Puzzle, puzzle.Solution) {
	t.Helper()
	p, err := puzzlink.Parse("nurikabe/" + board)
	if err != nil {
		t.Fatal(err)
	}
	solutions := oracle.Solutions(p)
	if len(solutions) != 1 {
		t.Fatalf("%s has %d solutions", board, len(solutions))
	}
	return p, solutions[0]
}

// reasons returns the premises and steps of a path, having checked its marks.
func reasons(t *testing.T, log *grade.Log, solution puzzle.Solution) []grade.Reason {
	t.Helper()
	var all []grade.Reason
	for _, step := range log.Steps {
		all = append(append(all, step.Premises...), step.Reason)
		for _, mark := range step.Marks {
			if mark.Value != solution[mark.Cell] {
				t.Errorf("%+v contradicts the solution", step)
			}
		}
	}
	return all
}

func TestTechniques(t *testing.T) {
	for _, c := range []struct {
		*argument
		board, want string
	}{
		{finishedIsland, "3/3/h15k", "The 1 at r1c3 has all its cells, so r1c2 and r2c3 are wall."},
		{betweenIslands, "3/3/3k2h", "r2c1 would join the 3 at r1c1 to another island, so it is wall."},
		{islandExit, "3/3/3k2h", "The 2 at r3c1 needs more cells and has one way out, so r3c2 is land."},
		{strayExit, "4/3/m3j", "The land at r2c2 needs a clue and has one way out, so r2c3 is land."},
		{wallExit, "3/3/1i1j", "The wall at r1c2 must join the rest and has one way out, so r1c3 is wall."},
		{noPool, "3/3/i2k", "The 2x2 block from r1c2 already has three wall cells, so r2c2 is land."},
		{outOfReach, "3/3/h23k", "No island can reach r3c3, which is wall."},
		{exactRoom, "3/3/3l3g", "The 3 at r3c2 has only just enough room, so r3c1 and r3c3 are land."},
		{commonCells, "3/3/i3j3", "Every way to finish the 3 at r2c1 covers r1c1, which is land."},
		{commonWall, "3/3/i3j3", "Every way to finish the 3 at r2c1 leaves wall at r2c2."},
		{noPlacement, "5/3/j6k6j", "No way to finish the 6 at r1c5 covers r2c2."},
		{guardedCells, "5/3/j6k6j", "Every way to finish the 6 at r1c5 covers or borders r2c3 and r2c4, which no other island can then have."},
		{wallBottleneck, "5/3/h3o3h", "Land at r2c4 would cut the wall in two, so it is wall."},
		{islandBottleneck, "4/4/i.n1g4g", "The ? at r1c4 can get to the cells that it needs only through r1c3, which is land."},
		{hard(""), "4/3/g3o2", "If r1c1 were wall, that would force land at r2c2 and r1c3, and wall at r2c1, r3c3 and r2c4, and then the 2 at r3c4 would run out of room, so r1c1 is land."},
		{hard(""), "5/3/i6l6j", "If the 6 at r1c4 took r1c1, r1c2, r1c3 and r2c4, that would force wall at r2c5, r3c4, r2c2, r2c1, r3c3 and r3c5, and then the 6 at r3c1 would run out of room."},
		{survivingCells, "5/3/i6l6j", "Every way still left to finish the 6 at r1c4 covers r2c4, r2c5, r3c4 and r3c5, which are land."},
		{survivingWall, "5/3/i6l6j", "Every way still left to finish the 6 at r1c4 leaves wall at r1c3 and r3c3."},
		{search, "5/4/8w8g", "No technique applies, but a search shows that r1c2 is land."},
	} {
		t.Run(c.Name, func(t *testing.T) {
			p, solution := solved(t, c.board)
			log := grade.Log{Explaining: true}
			Grade(p, solution, &log)
			if got := reasons(t, &log, solution); !slices.Contains(got, grade.Reason{Technique: c.Technique, Why: c.want}) {
				t.Errorf("%s: want %q in %v", c.board, c.want, got)
			}
		})
	}
}

func TestGradeIsTheWeakestTierThatFinishes(t *testing.T) {
	for board, want := range map[string]puzzle.Difficulty{
		"3/3/3k2h": puzzle.Easy, "3/3/i3j3": puzzle.Medium, "4/3/g3o2": puzzle.Hard, "5/4/8w8g": puzzle.Expert,
	} {
		p, solution := solved(t, board)
		var log grade.Log
		if Grade(p, solution, &log); log.Grade(p.Size).Difficulty != want {
			t.Errorf("%s: graded %v, want %v", board, log.Grade(p.Size), want)
		}
		for tier := puzzle.Easy; tier <= puzzle.Hard; tier++ {
			var s Solver
			s.Start(BoardOf(p, nil), nil)
			if !s.Deduce(tier) || (s.Undecided() == 0) != (tier >= want) {
				t.Errorf("%s: %v techniques leave %d cells, for a grade of %v", board, tier, s.Undecided(), want)
			}
		}
	}
}

// A deduction must hold in every solution, also where there are many.
func TestDeductionsAreSound(t *testing.T) {
	for _, p := range oracle.Random(puzzle.Nurikabe, 120) {
		var s Solver
		s.Start(BoardOf(p, nil), nil)
		solvable := s.Deduce(puzzle.Hard)
		for _, solution := range oracle.Solutions(p) {
			for plain, cell := range s.Cells {
				if shade := s.Shades[cell]; !solvable || shade != Open && shade.value() != solution[plain] {
					t.Fatalf("%s: the solution %v is ruled out at %v", puzzlink.Format(p), solution, p.Cell(plain))
				}
			}
		}
	}
}

func TestLargestBoardWithOneHugeClue(t *testing.T) {
	p, _ := puzzle.New(puzzle.Nurikabe, puzzle.Size{Width: puzzle.MaxSide, Height: 81})
	p.Clues[0] = puzzle.Clue(p.Area())
	var log grade.Log
	if Grade(p, make(puzzle.Solution, p.Area()), &log); log.Grade(p.Size).Difficulty != puzzle.Easy {
		t.Errorf("an island that fills the board is graded %v", log.Grade(p.Size))
	}
}
