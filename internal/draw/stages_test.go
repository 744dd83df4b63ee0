package draw

import (
	"image"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
)

func TestStagesHoldABorderBackUntilBothSidesAreKnown(t *testing.T) {
	p := withClues(puzzle.Tatamibari, 4, 1, puzzle.Wide, 0, 0, puzzle.Wide)
	stages := Stages(p, puzzle.Solution{0, 0, 1, 1}, [][]int{{1}, {2}})
	want := []line{{image.Pt(2*Cell, 0), image.Pt(2*Cell, Cell), borderPen}}
	if len(stages[0].lines) != 0 || !slices.Equal(stages[1].lines, want) {
		t.Errorf("got %v and then %v", stages[0].lines, stages[1].lines)
	}
	if early := Stages(p, puzzle.Solution{0, 0, 1, 1}, [][]int{{1}}); len(early[0].lines) != 0 {
		t.Errorf("a path that stops early gave away %v", early[0].lines)
	}
}

func TestStagesOfALoopKnowTheRimButNotTheCellsWithClues(t *testing.T) {
	p := withClues(puzzle.Slitherlink, 2, 1, 4, 1)
	stages := Stages(p, puzzle.Solution{1, 0}, [][]int{{0}, {1}})
	if last := []line{{image.Pt(Cell, 0), image.Pt(Cell, Cell), loopPen}}; len(stages[0].lines) != 3 || !slices.Equal(stages[1].lines, last) {
		t.Errorf("got %v and then %v", stages[0].lines, stages[1].lines)
	}
	if early := Stages(p, puzzle.Solution{1, 0}, [][]int{{0}}); len(early[0].lines) != 3 {
		t.Errorf("a path that stops early drew %v", early[0].lines)
	}
}

func TestEveryDecidedCellShowsAndNoOther(t *testing.T) {
	for _, kind := range puzzle.Types() {
		if kind.Labelled() {
			continue
		}
		p, answer := kind.Example()
		bare, _ := Of(p, nil)
		for cell := range answer {
			if p.Clues[cell] != puzzle.Blank && !clueStyles[kind.ClueKind()].undecided {
				continue
			}
			partial := slices.Repeat(puzzle.Solution{Unknown}, len(answer))
			partial[cell] = answer[cell]
			marks := func(d Drawing) int { return len(d.fills) + len(d.discs) + len(d.labels) }
			d, _ := Of(p, partial)
			if stage := Stages(p, answer, [][]int{{cell}})[0]; marks(stage) != 1 || marks(d) != marks(bare)+1 || Boxes(p, partial, nil) == Boxes(p, nil, nil) {
				t.Errorf("%s: cell %d gives %d marks in a stage and %d in a partial answer", kind, cell, marks(stage), marks(d)-marks(bare))
			}
		}
	}
}
