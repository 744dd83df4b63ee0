package hints

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

func TestEveryMarkOfEveryExampleCanBeDrawn(t *testing.T) {
	for _, kind := range puzzle.Types() {
		p, solution := kind.Example()
		steps, _, err := explain.Steps(t.Context(), p, solution)
		if err != nil {
			t.Fatal(err)
		}
		bare, _ := draw.Of(p, nil)
		for _, count := range []int{1, len(steps)} {
			if d, err := Picture(p, solution, steps[:count]); err != nil || d.SVGElements() == bare.SVGElements() {
				t.Errorf("%s: %d steps draw nothing: %v", kind, count, err)
			}
		}
	}
}

func TestMarksLandOnTheirSides(t *testing.T) {
	p := puzzle.Puzzle{Type: puzzle.Slitherlink, Size: puzzle.Size{Width: 2, Height: 1}, Clues: []puzzle.Clue{4, 0}}
	stages, err := Stages(p, puzzle.Solution{1, 0}, []explain.Step{{Marks: []explain.Mark{
		{Kind: logic.Line, Side: "top"}, {Kind: logic.Line, Side: "left"},
		{Col: 1, Kind: logic.Gap, Side: "right"}, {Col: 1, Kind: logic.Gap, Side: "bottom"},
	}}})
	want := []draw.Mark{
		{Place: draw.Place{X: 1}, Value: draw.Line}, {Place: draw.Place{Y: 1}, Value: draw.Line},
		{Place: draw.Place{X: 4, Y: 1}, Value: draw.Gap}, {Place: draw.Place{X: 3, Y: 2}, Value: draw.Gap},
	}
	if err != nil || !slices.Equal(stages[0].Found, want) {
		t.Errorf("got %v, %v", stages, err)
	}
}

func TestThePictureOfALoopHasNoTints(t *testing.T) {
	p, solution := puzzle.Slitherlink.Example()
	steps, _, err := explain.Steps(t.Context(), p, solution)
	if err != nil {
		t.Fatal(err)
	}
	d, err := Picture(p, solution, steps)
	if wholeCell := "h48v48"; err != nil || strings.Contains(d.SVGElements(), wholeCell) {
		t.Errorf("a cell is tinted: %v", err)
	}
}
