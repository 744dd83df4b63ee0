package gen_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// Masks are written here with a space between rows.
const (
	heart   = ".##...##. ####.#### ######### ######### ######### .#######. ..#####.. ...###... ....#...."
	outline = ".##...##. #..#.#..# #...#...# #.......# #.......# .#.....#. ..#...#.. ...#.#... ....#...."
	weave   = "#.#..#.#. .#..#.#.# #..#...#. ..#.#.#.. .#.#.#.#. ..#.#.#.. .#...#..# #.#.#..#. .#.#..#.#"
	dots    = "#...#.. ..#...# ....... #..#.#. ....... .#...#. ...#..."
	pearls  = "#..#.. ....#. .#.... ....#. #.#... ...#.#"
)

func maskRequest(t *testing.T, kind puzzle.Type, rows string) gen.Request {
	t.Helper()
	mask, err := gen.ReadMask(strings.NewReader(strings.ReplaceAll(rows, " ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return gen.Request{Type: kind, Size: mask.Size(), Seed: "1", Recipe: gen.Recipe{Mask: mask}}
}

// generateUnique also checks the solution, the grade, and that the recipe's text gives the same puzzle again.
func generateUnique(t *testing.T, r gen.Request) gen.Result {
	t.Helper()
	made, err := gen.Generate(r)
	if err != nil {
		t.Fatalf("%s %v %v: %v", r.Type, r.Size, r.Recipe, err)
	}
	url := puzzlink.Format(made.Puzzle)
	if found, _ := gen.Solve(made.Puzzle); !reflect.DeepEqual(found, []puzzle.Solution{made.Solution}) {
		t.Errorf("%s has the solutions %v, want %v", url, found, made.Solution)
	}
	if want := r.Recipe.Difficulty; want != 0 && made.Grade.Difficulty != want {
		t.Errorf("%s is %v, want %v", url, made.Grade.Difficulty, want)
	}
	r.Recipe, err = gen.ParseRecipe(r.Canonical().Recipe.String())
	if again, _ := gen.Generate(r); err != nil || !reflect.DeepEqual(again, made) {
		t.Errorf("%s is not rebuilt from its key: %v", url, err)
	}
	return made
}

func TestCluesStandExactlyOnTheMask(t *testing.T) {
	const anyGrade, easy, medium, hard, expert = 0, puzzle.Easy, puzzle.Medium, puzzle.Hard, puzzle.Expert
	for _, test := range []struct {
		kind   puzzle.Type
		rows   string
		grades []puzzle.Difficulty
	}{
		{puzzle.Slitherlink, weave, []puzzle.Difficulty{anyGrade, easy, hard}},
		{puzzle.Fillomino, heart, []puzzle.Difficulty{anyGrade, medium}},
		{puzzle.Tapa, dots, []puzzle.Difficulty{anyGrade, medium, hard}},
		{puzzle.Sudoku, weave, []puzzle.Difficulty{anyGrade, easy, hard}},
		{puzzle.Masyu, pearls, []puzzle.Difficulty{anyGrade, easy}},
		{puzzle.Kurodoko, outline, []puzzle.Difficulty{anyGrade, medium, hard}},
		{puzzle.Akari, dots, []puzzle.Difficulty{expert}},
		{puzzle.Akari, weave, []puzzle.Difficulty{anyGrade, easy, hard}},
	} {
		for _, grade := range test.grades {
			r := maskRequest(t, test.kind, test.rows)
			r.Recipe.Difficulty = grade
			p := generateUnique(t, r).Puzzle
			for cell, mark := range strings.ReplaceAll(test.rows, " ", "") {
				if (p.Clues[cell] != puzzle.Blank) != (mark == '#') {
					t.Errorf("%s leaves the mask at %v", puzzlink.Format(p), p.Cell(cell))
				}
			}
		}
	}
}

func TestAMaskedFillominoKeepsToTheOptionsOnRegions(t *testing.T) {
	r := maskRequest(t, puzzle.Fillomino, "#.#.#. .#.#.# ##..## #.##.# .#..#. #.##.#")
	r.Recipe.MaxRegion, r.Recipe.ClueEveryRegion = 5, true
	made := generateUnique(t, r)
	for _, block := range made.Solution.Groups(r.Size) {
		clues := 0
		for _, cell := range block {
			clues += int(made.Puzzle.Clues[cell])
		}
		if len(block) > 5 || clues == 0 {
			t.Errorf("%s has the block %v", puzzlink.Format(made.Puzzle), block)
		}
	}
}

func TestTheGalaxiesOfBlackDotsAreThePicture(t *testing.T) {
	for rows, grades := range map[string][]puzzle.Difficulty{heart: {0, puzzle.Medium, puzzle.Hard}, outline: {0}} {
		for _, grade := range grades {
			r := maskRequest(t, puzzle.Galaxies, rows)
			r.Recipe.Difficulty = grade
			made := generateUnique(t, r)
			dark := map[int]bool{}
			for position, clue := range made.Puzzle.Clues {
				if at := made.Puzzle.Lattice().Cell(position); clue == puzzle.BlackDot {
					dark[made.Solution[at.Row/2*r.Size.Width+at.Col/2]] = true
				}
			}
			for cell, mark := range strings.ReplaceAll(rows, " ", "") {
				if dark[made.Solution[cell]] != (mark == '#') {
					t.Errorf("%s spoils the picture at %v", puzzlink.Format(made.Puzzle), r.Size.Cell(cell))
				}
			}
		}
	}
}

func TestAMaskIsReadAsPeopleSaveIt(t *testing.T) {
	const want gen.Mask = "5x4-ldt40"
	for _, text := range []string{
		"#.#.#\n.##.#\n###.#\n..#..",
		"\ufeff#.#.#\r\n.##.#\r\n###.#\r\n..#..\r\n",
		"My heart.\n\n# . # . #\n\n. # # . #  \n#\t#\t#\t.\t#\n  .,.,#,.,.\n\n",
		"# A heart\n```\n#.#.#\n.##.#\n###.#\n..#..\n```\nby Ada\n",
	} {
		if got, err := gen.ReadMask(strings.NewReader(text)); err != nil || got != want {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
}

func TestABadMaskIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "no grid",
		"xoxo\noxox\nxoxo\noxox":            "no grid",
		"#x..\n....\n....\n....\n....":      "line 1: 'x' is not a cell",
		"title\n#..#\n#  #\n....\n....":     "line 3: this row has 2 cells and that on line 2 has 4",
		"#..#\n....\nxxxx\n....\n....":      "line 3: it lies between two rows",
		"\n#..#\n....":                      "line 2: the grid that starts here is 4x2",
		strings.Repeat("#", 41):             "line 1: the grid's sides must be at most 40",
		strings.Repeat("#...\n", 1_000_000): "line 41: the grid's sides must be at most 40",
	} {
		if _, err := gen.ReadMask(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %q", text, err, want)
		}
	}
}

func TestAMaskHasOneSpelling(t *testing.T) {
	for mask, valid := range map[string]bool{
		"5x4-ldt40": true, "5x4-LDT40": false, "5x4-ldt41": false, "5x4-ldt4g": false, "5x4-ldt4": false, "5x4-ldt4000": false,
		"05x4-ldt40": false, "4-vvvg": false, "ldt40": false, "": false, "99999x99999-0": false,
	} {
		if _, err := gen.ParseRecipe("v2,mask=" + mask); (err == nil) != valid {
			t.Errorf("%q: %v", mask, err)
		}
	}
}

func TestImpossibleMasksAreRefused(t *testing.T) {
	resized, symmetric, misspelt := maskRequest(t, puzzle.Tapa, heart), maskRequest(t, puzzle.Sudoku, heart), maskRequest(t, puzzle.Tapa, heart)
	resized.Size.Width++
	symmetric.Recipe.Symmetry = gen.Rotational
	misspelt.Recipe.Mask = "heart"
	for want, r := range map[string]gen.Request{
		"the mask is 9x9":              resized,
		"already says where the clues": symmetric,
		"is not a mask":                misspelt,
		"cannot follow a mask":         maskRequest(t, puzzle.Nurikabe, heart),
		"marks no cell":                maskRequest(t, puzzle.Tapa, ".... .... .... ...."),
		"fewer than 4 givens":          maskRequest(t, puzzle.Sudoku, "#... .#.. ..#. ...."),
		"rows 3 and 4":                 maskRequest(t, puzzle.Sudoku, "#### #### .... ...."),
		"columns 4 and 6":              maskRequest(t, puzzle.Sudoku, strings.Repeat("###.#. ", 6)),
	} {
		if err := r.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAHopelessMaskExhaustsItsSeed(t *testing.T) {
	for _, kind := range []puzzle.Type{puzzle.Masyu, puzzle.Tapa, puzzle.Sudoku, puzzle.Kurodoko, puzzle.Akari} {
		if _, err := gen.Generate(maskRequest(t, kind, "#### #### #### ####")); !errors.Is(err, gen.ErrExhausted) {
			t.Errorf("%s: %v", kind, err)
		}
	}
}

func TestFourfoldSymmetries(t *testing.T) {
	quarterTurn := func(s puzzle.Size, c puzzle.Cell) puzzle.Cell {
		return puzzle.Cell{Row: c.Col, Col: s.Width - 1 - c.Row}
	}
	leftRight := func(s puzzle.Size, c puzzle.Cell) puzzle.Cell {
		return puzzle.Cell{Row: c.Row, Col: s.Width - 1 - c.Col}
	}
	topBottom := func(s puzzle.Size, c puzzle.Cell) puzzle.Cell {
		return puzzle.Cell{Row: s.Height - 1 - c.Row, Col: c.Col}
	}
	moves := map[gen.Symmetry][]func(puzzle.Size, puzzle.Cell) puzzle.Cell{gen.QuarterTurn: {quarterTurn}, gen.BothMirrors: {leftRight, topBottom}}
	for _, kind := range puzzle.Types() {
		for symmetry, moves := range moves {
			r := gen.Request{Type: kind, Size: puzzle.Size{Width: 9, Height: 9}, Seed: "1", Recipe: gen.Recipe{Symmetry: gen.Mirror}}
			if r.Validate() != nil {
				continue
			}
			r.Recipe.Symmetry = symmetry
			t.Run(fmt.Sprint(kind, " ", symmetry), func(t *testing.T) {
				p := generateUnique(t, r).Puzzle
				lattice := p.Lattice()
				for position, clue := range p.Clues {
					for _, move := range moves {
						if clue != puzzle.Blank && p.Clues[lattice.Index(move(lattice, lattice.Cell(position)))] == puzzle.Blank {
							t.Fatalf("%s lacks the symmetry", puzzlink.Format(p))
						}
					}
				}
			})
		}
	}
}
