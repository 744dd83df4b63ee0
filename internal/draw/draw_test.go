package draw

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"io"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
)

// eachAnswer visits small boards of every type and outline, each with a solution.
func eachAnswer(visit func(puzzle.Puzzle, puzzle.Solution)) {
	for _, kind := range puzzle.Types() {
		visit(kind.Example())
		for _, p := range oracle.Random(kind, 6) {
			if solutions := oracle.Solutions(p); len(solutions) > 0 {
				visit(p, solutions[0])
			}
		}
	}
}

func withClues(kind puzzle.Type, width, height int, clues ...puzzle.Clue) puzzle.Puzzle {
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
	d, _ := Of(p, answer)
	return func(at image.Point) ink {
		pixel := at.Sub(d.Bounds().Min)
		return ink(img.(*image.Gray).GrayAt(pixel.X, pixel.Y).Y)
	}
}

func TestEveryKindHasAStyle(t *testing.T) {
	for _, kind := range puzzle.Types() {
		_, clues := clueShapes[descriptor.OfClue(kind.ClueKind()).Picture.Shape]
		if _, answers := valuePictures[descriptor.OfAnswer(kind.AnswerKind()).Picture]; !clues || !answers {
			t.Errorf("%s cannot be drawn", kind)
		}
	}
}

func TestPNGShowsTheCellsOfAnAnswerOnlyWhenAsked(t *testing.T) {
	eachAnswer(func(p puzzle.Puzzle, answer puzzle.Solution) {
		bare, solved := photograph(t, p, nil), photograph(t, p, answer)
		for cell, value := range answer {
			middle := centre(p.Cell(cell))
			beside := middle.Add(image.Pt(20, 11)) // clear of lines and clues
			blackCell := p.Type == puzzle.Akari && p.Clues[cell] != puzzle.Blank
			shaded := p.Type.AnswerKind() == puzzle.ShadingAnswer && value == 1 || p.Type == puzzle.Yajilin && value == puzzle.PathShaded
			tinted := p.Type == puzzle.Yajilin && p.Clues[cell] != puzzle.Blank
			dark := DarkRegions(p, answer)[value]
			if (bare(beside) != white) != (blackCell || tinted) || (solved(beside) <= shadeGrey) != (shaded || blackCell || dark) {
				t.Errorf("%v %v: wrong shading in cell %d", p, answer, cell)
			}
			if shaded && (p.Clues[cell] != puzzle.Blank || p.Type.HasBorders()) && solved(beside) < gridGrey {
				t.Errorf("%v: shading hides what is printed in cell %d", p, cell)
			}
			if p.Type == puzzle.StarBattle && (bare(middle) != white || (solved(middle) == black) != (value == 1)) {
				t.Errorf("%v %v: wrong star in cell %d", p, answer, cell)
			}
			if rim := middle.Add(image.Pt(14, 0)); p.Type == puzzle.Akari && !blackCell && (bare(rim) != white || (solved(rim) == black) != (value == 1)) {
				t.Errorf("%v %v: wrong bulb in cell %d", p, answer, cell)
			}
		}
	})
}

func TestPNGShowsTheLinesOfAnAnswerOnlyWhenAsked(t *testing.T) {
	eachAnswer(func(p puzzle.Puzzle, answer puzzle.Solution) {
		bare, solved := photograph(t, p, nil), photograph(t, p, answer)
		loop := p.Type == puzzle.Slitherlink
		lined := loop || p.Type.Labelled() || p.Type == puzzle.Fillomino
		for cell, value := range answer {
			for _, step := range []image.Point{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				next := puzzle.Cell{Row: p.Cell(cell).Row + step.Y, Col: p.Cell(cell).Col + step.X}
				printed, drawn := !loop, value == 1
				if p.Contains(next) {
					printed, drawn = p.Bordered(cell, p.Index(next)), lined && value != answer[p.Index(next)]
					if box := p.Box(); box.Width > 0 {
						printed = next.Row/box.Height != p.Cell(cell).Row/box.Height || next.Col/box.Width != p.Cell(cell).Col/box.Width
					}
				}
				// A quarter of the way along the edge, which no dot covers.
				at := centre(p.Cell(cell)).Add(step.Mul(Cell / 2)).Add(image.Pt(step.Y, step.X).Mul(Cell / 4))
				if (bare(at) == black) != printed || (solved(at) == black) != (printed || drawn) || (bare(at) == white) != loop {
					t.Errorf("%v %v: the edge from cell %d to %v is %v and then %v", p, answer, cell, next, bare(at), solved(at))
				}
			}
		}
	})
}

func TestArrowsPointTheirWay(t *testing.T) {
	for clue, ahead := range map[puzzle.Clue]image.Point{
		puzzle.ArrowUp: {0, -1}, puzzle.ArrowDown: {0, 1}, puzzle.ArrowLeft: {-1, 0}, puzzle.ArrowRight: {1, 0},
	} {
		inkAt := photograph(t, withClues(puzzle.Sashigane, 1, 1, clue), nil)
		aside := centre(puzzle.Cell{}).Add(image.Pt(ahead.Y, ahead.X).Mul(4))
		if head, tail := inkAt(aside.Add(ahead.Mul(4))), inkAt(aside.Sub(ahead.Mul(4))); head != black || tail != white {
			t.Errorf("towards %v: the head is %v and the tail %v", ahead, head, tail)
		}
	}
}

// someClues lists a blank, a kind's symbols and its smaller numbers.
func someClues(kind puzzle.ClueKind) (clues []puzzle.Clue) {
	for clue := puzzle.Clue(-9999); clue < 120; clue++ {
		if clue == puzzle.Blank || kind.Text(clue) != "" {
			clues = append(clues, clue)
		}
	}
	for arrow := puzzle.ArrowRight; arrow <= puzzle.ArrowUp; arrow++ {
		for _, count := range []puzzle.Clue{puzzle.Wild, puzzle.Zero, 1, 12} {
			clues = append(clues, puzzle.ArrowCountClue(arrow, count))
		}
	}
	return clues
}

func TestEveryClueLooksDifferent(t *testing.T) {
	for _, kind := range puzzle.Types() {
		p, err := puzzle.New(kind, puzzle.Size{Width: 1, Height: 1})
		if err != nil {
			p, _ = kind.Example()
		}
		seen := map[string]puzzle.Clue{}
		for _, p.Clues[0] = range someClues(kind.ClueKind()) {
			d, err := Of(p, nil)
			if err != nil {
				continue
			}
			for _, picture := range []string{d.SVGElements(), Boxes(p, nil, nil)} {
				if other, twice := seen[picture]; twice {
					t.Errorf("%s: clues %d and %d both look like\n%s", kind, other, p.Clues[0], picture)
				}
				seen[picture] = p.Clues[0]
			}
		}
		if len(seen) == 0 {
			t.Errorf("%s: nothing was drawn", kind)
		}
	}
}

func TestSymbolsAndDots(t *testing.T) {
	symbols := photograph(t, withClues(puzzle.Tatamibari, 3, 1, puzzle.Tall, puzzle.Wide, puzzle.Square), nil)
	for col, want := range [][2]ink{{white, black}, {black, white}, {black, black}} {
		at := centre(puzzle.Cell{Col: col})
		if got := [2]ink{symbols(at.Add(image.Pt(8, 0))), symbols(at.Add(image.Pt(0, 8)))}; got != want {
			t.Errorf("symbol %d: the arms across and down are %v, want %v", col, got, want)
		}
	}
	dots := photograph(t, withClues(puzzle.Galaxies, 2, 2, puzzle.BlackDot, 0, 0, 0, puzzle.Dot, 0, 0, 0, 0), nil)
	for at, want := range map[image.Point]ink{{24, 24}: black, {48, 48}: white, {72, 72}: white} {
		if dots(at) != want {
			t.Errorf("at %v: got %v, want %v", at, dots(at), want)
		}
	}
}

func TestNumbersAreCentredAndStayInTheirCell(t *testing.T) {
	for _, clue := range []puzzle.Clue{puzzle.Wild, 8, 88, 888, 8088} {
		inkAt := photograph(t, withClues(puzzle.Nurikabe, 1, 1, clue), nil)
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
	if err := SVG(&file, withClues(puzzle.Fillomino, 4, 1, 3, 0, 0, puzzle.Wild), puzzle.Solution{3, 3, 3, 1}); err != nil {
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
	if written["bold"] != "?3" || written["normal"] != "331" {
		t.Errorf("got %v", written)
	}
}

func TestMalformedInputIsRefused(t *testing.T) {
	for name, c := range map[string]Card{
		"no puzzle":    {},
		"short clues":  {Puzzle: withClues(puzzle.Galaxies, 2, 2, 1)},
		"short answer": {Puzzle: withClues(puzzle.Nurikabe, 2, 1, 1, 0), Solution: puzzle.Solution{0}},
	} {
		if SVG(io.Discard, c.Puzzle, c.Solution) == nil || PNG(io.Discard, c.Puzzle, c.Solution) == nil || Boxes(c.Puzzle, c.Solution, nil) != "" {
			t.Errorf("%s was drawn", name)
		}
	}
}

func TestAPathCrossesJustTheEdgesOfItsAnswer(t *testing.T) {
	for _, kind := range []puzzle.Type{puzzle.Masyu, puzzle.Yajilin, puzzle.CountryRoad} {
		p, answer := kind.Example()
		bare, solved := photograph(t, p, nil), photograph(t, p, answer)
		for cell, value := range answer {
			for bit, step := range map[int]image.Point{puzzle.PathRight: {Cell / 2, 0}, puzzle.PathDown: {0, Cell / 2}} {
				at := centre(p.Cell(cell)).Add(step)
				if bare(at) == pathGrey || (solved(at) == pathGrey) != (value&bit != 0) {
					t.Errorf("%s: the edge at %v is %v and then %v", kind, at, bare(at), solved(at))
				}
			}
		}
	}
}

func TestAnAnswerShadesTheGalaxyOfABlackDot(t *testing.T) {
	p := withClues(puzzle.Galaxies, 3, 1, 0, puzzle.BlackDot, 0, 0, puzzle.Dot)
	bare, solved := photograph(t, p, nil), photograph(t, p, puzzle.Solution{0, 0, 1})
	for col, want := range []ink{darkGrey, darkGrey, white} {
		if at := corner(0, col).Add(image.Pt(10, 10)); bare(at) != white || solved(at) != want {
			t.Errorf("cell %d is %v and then %v", col, bare(at), solved(at))
		}
	}
}

func TestAStarBattleSaysHowManyStars(t *testing.T) {
	p, _ := puzzle.StarBattle.Example()
	p.Stars = 2
	d, err := Of(p, nil)
	if err != nil || len(d.labels) != 1 || d.labels[0].text != "2" || len(d.polygons) != 1 {
		t.Fatalf("got %v and %v, %v", d.labels, d.polygons, err)
	}
	for _, v := range d.polygons[0] {
		if at := image.Pt(int(v.x), int(v.y)); !at.In(d.Bounds()) || at.Y >= -framePen.width/2 {
			t.Errorf("the star reaches %v", at)
		}
	}
	if bare := d.WithoutCaption(); len(bare.labels)+len(bare.polygons) > 0 || bare.Bounds().Min.Y != -margin || len(bare.lines) != len(d.lines) {
		t.Errorf("without its caption, the board is %v", bare)
	}
	if text := Boxes(p, nil, nil); !strings.HasPrefix(text, "┏2★━") {
		t.Error(text)
	}
}

func TestAnOutlineShowsOnAnyCellAndLeavesCopiesAlone(t *testing.T) {
	d, _ := Of(withClues(puzzle.Nurikabe, 3, 1, 1, 0, 0), puzzle.Solution{0, 1, 1})
	first, second := d, d
	first.Highlight(PlaceOf(first.size.Cell(0)))
	first.Highlight(PlaceOf(first.size.Cell(1)))
	second.Highlight(PlaceOf(second.size.Cell(2)))
	var file bytes.Buffer
	if err := first.WritePNG(&file); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	for col, want := range [][2]ink{{black, white}, {black, white}, {wallGrey, wallGrey}} {
		inkAt := func(y int) ink { return ink(img.(*image.Gray).GrayAt(margin+col*Cell+10, margin+y).Y) }
		if got := [2]ink{inkAt(highlightInset), inkAt(highlightInset + 2)}; got != want {
			t.Errorf("cell %d has the outline and halo %v, want %v", col, got, want)
		}
	}
}

func TestAPDFIsCroppedAndAlwaysTheSame(t *testing.T) {
	p, answer := puzzle.Fillomino.Example()
	var first, second bytes.Buffer
	if err := errors.Join(PDF(&first, p, answer), PDF(&second, p, answer)); err != nil {
		t.Fatal(err)
	}
	for _, part := range []string{"/MediaBox [0 0 152.00 80.00]", "/Count 1", "/FontFile2"} {
		if !bytes.Contains(first.Bytes(), []byte(part)) {
			t.Errorf("the file lacks %s", part)
		}
	}
	if !bytes.Equal(first.Bytes(), second.Bytes()) || bytes.Contains(first.Bytes(), []byte("/Subtype /Image")) {
		t.Error("two files differ, or hold a bitmap")
	}
}

func BenchmarkPaintBox(b *testing.B) {
	img := image.NewGray(image.Rect(0, 0, 10*Cell, 10*Cell))
	b.Run("own", func(b *testing.B) {
		for b.Loop() {
			paintBox(img, img.Rect, white)
		}
	})
	b.Run("standard", func(b *testing.B) {
		for b.Loop() {
			draw.Draw(img, img.Rect, white.source(), image.Point{}, draw.Src)
		}
	})
}
