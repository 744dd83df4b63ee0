package draw

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
)

// eachAnswer visits small boards of every type and outline, each with a solution.
func eachAnswer(visit func(puzzle.Puzzle, puzzle.Solution)) {
	for _, kind := range puzzle.Types() {
		for _, p := range oracle.Random(kind, 16) {
			if solutions := oracle.Solutions(p); len(solutions) > 0 {
				visit(p, solutions[0])
			}
		}
	}
}

func board(kind puzzle.Type, width, height int, clues ...puzzle.Clue) puzzle.Puzzle {
	return puzzle.Puzzle{Type: kind, Size: puzzle.Size{Width: width, Height: height}, Clues: clues}
}

// photograph returns a way to read the ink at a point of the drawing from its PNG.
func photograph(t *testing.T, p puzzle.Puzzle, answer puzzle.Solution) func(image.Point) ink {
	t.Helper()
	var file bytes.Buffer
	if err := PNG(&file, p, answer); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return func(at image.Point) ink { return ink(img.(*image.Gray).GrayAt(at.X+margin, at.Y+margin).Y) }
}

func TestEveryGuideHasAnExampleWithOneSolution(t *testing.T) {
	for _, kind := range puzzle.Types() {
		guide := GuideTo(kind)
		if guide.Example.Type != kind || guide.Name == "" || len(guide.Rules) == 0 {
			t.Fatalf("%s has no guide", kind)
		}
		if all := oracle.Solutions(guide.Example); len(all) != 1 || !slices.Equal(all[0], guide.Answer) {
			t.Errorf("%s: the example's solutions are %v, and the guide shows %v", kind, all, guide.Answer)
		}
	}
}

func TestPNGShowsTheAnswerOnlyWhenAsked(t *testing.T) {
	eachAnswer(func(p puzzle.Puzzle, answer puzzle.Solution) {
		bare, solved := photograph(t, p, nil), photograph(t, p, answer)
		for a := range answer {
			beside := centre(p.Cell(a)).Add(image.Pt(19, 12)) // clear of lines and clues
			wall := p.Type == puzzle.Nurikabe && answer[a] == puzzle.Wall
			if bare(beside) != white || (solved(beside) == wallGrey) != wall {
				t.Errorf("%v %v: wrong shading in cell %d", p, answer, a)
			}
			for b := range p.Neighbours(a) {
				// A quarter of the way along the edge, which no dot covers.
				from, to := centre(p.Cell(a)), centre(p.Cell(b))
				at := from.Add(to).Div(2).Add(image.Pt(to.Y-from.Y, to.X-from.X).Div(4))
				want := gridGrey
				if p.Type != puzzle.Nurikabe && answer[a] != answer[b] {
					want = black
				}
				if bare(at) != gridGrey || solved(at) != want {
					t.Errorf("%v %v: the edge %d-%d is %v and then %v", p, answer, a, b, bare(at), solved(at))
				}
			}
		}
	})
}

func TestSymbolsAndDots(t *testing.T) {
	symbols := photograph(t, board(puzzle.Tatamibari, 3, 1, puzzle.Tall, puzzle.Wide, puzzle.Square), nil)
	for col, want := range [][2]ink{{white, black}, {black, white}, {black, black}} {
		at := centre(puzzle.Cell{Col: col})
		if got := [2]ink{symbols(at.Add(image.Pt(8, 0))), symbols(at.Add(image.Pt(0, 8)))}; got != want {
			t.Errorf("symbol %d: the arms across and down are %v, want %v", col, got, want)
		}
	}
	dots := photograph(t, board(puzzle.Galaxies, 2, 2, puzzle.BlackDot, 0, 0, 0, puzzle.Dot, 0, 0, 0, 0), nil)
	for at, want := range map[image.Point]ink{{24, 24}: black, {48, 48}: white, {72, 72}: white} {
		if dots(at) != want {
			t.Errorf("at %v: got %v, want %v", at, dots(at), want)
		}
	}
}

func TestNumbersAreCentredAndStayInTheirCell(t *testing.T) {
	for _, clue := range []puzzle.Clue{puzzle.Wild, 8, 88, 888, 8088} {
		inkAt := photograph(t, board(puzzle.Nurikabe, 1, 1, clue), nil)
		var extent image.Rectangle
		for y := 3; y < Cell-3; y++ {
			for x := 3; x < Cell-3; x++ {
				if inkAt(image.Pt(x, y)) < gridGrey {
					extent = extent.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		offCentre := extent.Min.Add(extent.Max).Sub(image.Pt(Cell, Cell))
		if extent.Empty() || !extent.In(image.Rect(6, 6, Cell-6, Cell-6)) || !offCentre.In(image.Rect(-2, -2, 3, 3)) {
			t.Errorf("%d covers %v", clue, extent)
		}
	}
}

func TestSVGTellsGivensFromFilledNumbers(t *testing.T) {
	var file bytes.Buffer
	if err := SVG(&file, board(puzzle.Fillomino, 4, 1, 3, 0, 0, puzzle.Wild), puzzle.Solution{3, 3, 3, 1}); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		Groups  []struct {
			Weight string   `xml:"font-weight,attr"`
			Texts  []string `xml:"text"`
		} `xml:"g"`
	}
	if err := xml.Unmarshal(file.Bytes(), &svg); err != nil {
		t.Fatal(err)
	}
	written := map[string]string{}
	for _, g := range svg.Groups {
		written[g.Weight] += strings.Join(g.Texts, "")
	}
	if written["bold"] != "3?" || written["normal"] != "331" {
		t.Errorf("got %v", written)
	}
}

func TestMalformedInputIsRefused(t *testing.T) {
	for name, c := range map[string]Card{
		"no puzzle":    {},
		"short clues":  {Puzzle: board(puzzle.Galaxies, 2, 2, 1)},
		"short answer": {Puzzle: board(puzzle.Nurikabe, 2, 1, 1, 0), Solution: puzzle.Solution{0}},
	} {
		if SVG(io.Discard, c.Puzzle, c.Solution) == nil || PNG(io.Discard, c.Puzzle, c.Solution) == nil || Boxes(c.Puzzle, c.Solution, nil) != "" {
			t.Errorf("%s was drawn", name)
		}
	}
}

func TestStagesHoldABorderBackUntilBothSidesAreKnown(t *testing.T) {
	p := board(puzzle.Tatamibari, 4, 1, puzzle.Wide, 0, 0, puzzle.Wide)
	stages := Stages(p, puzzle.Solution{0, 0, 1, 1}, [][]int{{1}, {2}})
	want := []line{{image.Pt(2*Cell, 0), image.Pt(2*Cell, Cell), borderPen}}
	if len(stages[0].lines) != 0 || !slices.Equal(stages[1].lines, want) {
		t.Errorf("got %v and then %v", stages[0].lines, stages[1].lines)
	}
	if early := Stages(p, puzzle.Solution{0, 0, 1, 1}, [][]int{{1}}); len(early[0].lines) != 0 {
		t.Errorf("a path that stops early gave away %v", early[0].lines)
	}
}

func TestBoxes(t *testing.T) {
	for _, c := range []struct {
		puzzle puzzle.Puzzle
		answer puzzle.Solution
		marked []int
		want   string
	}{
		{board(puzzle.Nurikabe, 3, 1, puzzle.Wild, 0, 0), puzzle.Solution{0, 1, 1}, []int{2, -1, 3}, `
┌───┬───┬───┐
│ ? │███│█*█│
└───┴───┴───┘
`},
		{board(puzzle.Fillomino, 3, 1, 12, 0, puzzle.Wild), puzzle.Solution{12, 12, 1}, []int{1}, `
┏━━━━━━━━━━━┳━━━━━┓
┃[12]   12* ┃ 1?  ┃
┗━━━━━━━━━━━┻━━━━━┛
`},
		{board(puzzle.Galaxies, 3, 2, 0, 0, 0, 0, 0, 0, puzzle.Dot, 0, 0, puzzle.BlackDot, 0, 0, 0, 0, 0), puzzle.Solution{0, 0, 1, 0, 0, 1}, nil, `
┏━━━━━━━┳━━━┓
┃       ┃   ┃
┃   ○   ┃ ● ┃
┃       ┃   ┃
┗━━━━━━━┻━━━┛
`},
		{board(puzzle.Tatamibari, 2, 1, puzzle.Wide, 0), nil, []int{0}, `
┌───┬───┐
│ -*│   │
└───┴───┘
`},
	} {
		if got := Boxes(c.puzzle, c.answer, c.marked); got != c.want[1:] {
			t.Errorf("got\n%swant%s", got, c.want)
		}
	}
}

func TestBoxesAreRectanglesThatAReaderCanSkip(t *testing.T) {
	eachAnswer(func(p puzzle.Puzzle, answer puzzle.Solution) {
		everyCell := slices.Concat(answer.Groups(p.Size)...)
		picture := Boxes(p, answer, everyCell)
		width := utf8.RuneCountInString(picture) / (2*p.Height + 1)
		for line := range strings.Lines(picture) {
			if runes := []rune(line); runes[0] < 0x2500 || runes[0] > 0x257f || len(runes) != width || runes[width-1] != '\n' {
				t.Fatalf("bad line %q in\n%s", line, picture)
			}
		}
		dots := strings.Count(picture, "○") + strings.Count(picture, "●")
		if strings.Count(picture, "*") != p.Area() || p.Type == puzzle.Galaxies && dots != p.ClueCount() {
			t.Errorf("a mark or a dot is hidden in\n%s", picture)
		}
	})
}
