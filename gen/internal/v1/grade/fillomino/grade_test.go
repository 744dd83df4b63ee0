package fillomino

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// read makes a puzzle of rows such as "3 1 . / . . .".
func read(picture string) puzzle.Puzzle {
	p := puzzle.Puzzle{Type: puzzle.Fillomino}
	for row := range strings.SplitSeq(picture, "/") {
		p.Height++
		for field := range strings.FieldsSeq(row) {
			number, _ := strconv.Atoi(field)
			p.Clues = append(p.Clues, puzzle.Clue(number))
		}
	}
	p.Width = len(p.Clues) / p.Height
	return p
}

func numbers(picture string) (solution puzzle.Solution) {
	for _, clue := range read(picture).Clues {
		solution = append(solution, int(clue))
	}
	return solution
}

func TestTechniquesThatDecideCells(t *testing.T) {
	for _, c := range []struct {
		technique     grade.Technique
		rule          func(*Board, int)
		cell          int
		before, after string
		why           string
	}{
		{
			oneWayOut, (*Board).oneWayOut, 0, "3 1 . / . . .", "3 1 . / 3 . .",
			"The 3 at r1c1 is unfinished and can only grow into r2c1.",
		},
		{
			onlyOneReaches, (*Board).onlyNumber, 0, ". 1 . / 3 . .", "3 1 . / 3 . .",
			"Only a 3 can reach r1c1, and no block of another size fits there.",
		},
		{
			tinyBlock, (*Board).onlyNumber, 1, "1 . . 1", "1 2 . 1",
			"No other number can reach r1c2 or start a block there, so it is 2.",
		},
		{
			justEnoughRoom, (*Board).justEnoughRoom, 0, "4 . 1 / . . 3 / 1 3 3", "4 4 1 / 4 4 3 / 1 3 3",
			"The 4 at r1c1 has room for exactly 4 cells, so it takes r1c2, r2c1 and r2c2.",
		},
		{
			alwaysCovered, (*Board).alwaysCovered, 0, "4 . . / . . 1 / 1 2 2", "4 4 . / . . 1 / 1 2 2",
			"Every way to finish the 4 at r1c1 covers r1c2.",
		},
		{
			cutCell, (*Board).alwaysCovered, 0,
			"12 . 1 . . . / . . . . . . / . . 1 . . .", "12 . 1 . . . / . 12 12 12 . . / . . 1 . . .",
			"The 12 at r1c1 has too little room unless it takes r2c2, r2c3 and r2c4.",
		},
		{
			onlyFit, (*Board).onlyFit, 1, "1 . 2 / . . 2 / 1 3 .", "1 3 2 / . . 2 / 1 3 .",
			"Of all the blocks that could cover r1c2, only a 3 can be finished.",
		},
		{
			cluelessBlock, (*Board).onlyFit, 1, "1 . 2 / . . 2", "1 3 2 / . . 2",
			"No block of another size can cover r1c2, so it is in a 3, which needs no clue.",
		},
	} {
		t.Run(c.technique.Name, func(t *testing.T) {
			b := NewBoard(read(c.before), puzzle.Medium)
			b.log = &grade.Log{Explaining: true}
			c.rule(b, c.cell)
			if got := b.Numbers(); !slices.Equal(got, numbers(c.after)) {
				t.Errorf("got %v, want %s", got, c.after)
			}
			if steps := b.log.Steps; len(steps) != 1 || steps[0].Reason != (grade.Reason{Technique: c.technique, Why: c.why}) {
				t.Errorf("got the steps %+v", steps)
			}
		})
	}
}

func TestAlwaysBordered(t *testing.T) {
	b := NewBoard(read("2 . . / . . ."), puzzle.Medium)
	b.alwaysBordered(0)
	for cell := 1; cell < 6; cell++ {
		if want := cell != 4; b.Allows(cell, 2) != want {
			t.Errorf("%v allows a 2: got %v", b.size.Cell(cell), !want)
		}
	}
}

func TestLargerCluelessBlocksAreNotEasy(t *testing.T) {
	b := NewBoard(read("1 . 2 / . . 2"), puzzle.Easy)
	if b.Deduce(); b.Blanks() != 3 {
		t.Errorf("the easy rules found %v", b.Numbers())
	}
}

func TestUpperTiers(t *testing.T) {
	for _, c := range []struct {
		clues, solution string
		want            grade.Reason
	}{
		{
			"2 2 . . / . . 1 3 / . 4 3 . / 1 3 . .", "2 2 3 3 / 4 4 1 3 / 4 4 3 2 / 1 3 3 2",
			grade.Reason{Technique: grade.Assumption, Why: "If r3c4 were not 2, r3c4 would be 1 and no number would be left for r4c4; so it is 2."},
		},
		{
			". 4 3 1 / . . . . / 1 3 . . / . . . .", "4 4 3 1 / 4 4 3 3 / 1 3 4 4 / 3 3 4 4",
			grade.Reason{Technique: grade.Assumption, Why: "If r3c3 were 1, r4c3 would be 2 and no number would be left for r3c4; so it is not 1."},
		},
		{
			"2 . . 4 / . . . . / 3 4 . . / . . . 3", "2 2 4 4 / 3 3 4 4 / 3 4 3 3 / 4 4 4 3",
			grade.Reason{Technique: grade.Search, Why: "No technique applies; a search shows that only a 2 at r1c2 leads to a solution."},
		},
	} {
		p, log := read(c.clues), grade.Log{Explaining: true}
		Grade(p, numbers(c.solution), &log)
		gives := func(step grade.Step) bool { return step.Reason == c.want || slices.Contains(step.Premises, c.want) }
		if log.Grade(p.Size).Difficulty != c.want.Technique.Tier || !slices.ContainsFunc(log.Steps, gives) {
			t.Errorf("%s: graded %v by %+v", c.clues, log.Grade(p.Size), log.Steps)
		}
	}
}

// Along a row of 2s three cells apart, one that grows to the right pushes the next
// to do so too, and leaves a 1 between them: two cells a round.
func TestChainIsBounded(t *testing.T) {
	b := NewBoard(read(strings.Repeat(". 2 . ", 10)), puzzle.Hard)
	b.Deduce()
	b.refutes(assumption{2, 2, (*Board).Place}, nil)
	rightwards := slices.DeleteFunc(b.chain.links, func(link grade.Mark) bool { return link.Cell < 2 })
	if len(rightwards) != 12 {
		t.Errorf("the chain is %v, want six rounds", rightwards)
	}
}

func TestHugeBlocks(t *testing.T) {
	// One clue fills the first 81 rows of the largest board. Below it, rows of 100
	// alternate with rows that are cut into a 1 and a 99.
	p, _ := puzzle.New(puzzle.Fillomino, puzzle.Size{Width: 100, Height: 100})
	solution := make(puzzle.Solution, p.Area())
	for cell := range solution {
		switch at := p.Cell(cell); {
		case at.Row < 81:
			solution[cell] = 8100
			continue
		case at.Row%2 == 1:
			solution[cell] = 100
		case at.Col == 0:
			solution[cell] = 1
		default:
			solution[cell] = 99
		}
		p.Clues[cell] = puzzle.Clue(solution[cell])
	}
	p.Clues[0], p.Clues[1], p.Clues[p.Area()-1] = 8100, puzzle.Wild, puzzle.Blank
	if err := p.Check(solution); err != nil {
		t.Fatal(err)
	}
	log := grade.Log{Explaining: true}
	Grade(p, solution, &log)
	got := make(puzzle.Solution, p.Area())
	for cell, clue := range p.Clues {
		got[cell] = int(clue)
	}
	for _, step := range log.Steps {
		for _, mark := range step.Marks {
			got[mark.Cell] = mark.Value
		}
	}
	if !slices.Equal(got, solution) || log.Grade(p.Size).Difficulty != puzzle.Easy {
		t.Errorf("graded %v in %d steps, or with a wrong cell", log.Grade(p.Size), len(log.Steps))
	}
}
