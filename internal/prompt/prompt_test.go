package prompt

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

var update = flag.Bool("update", false, "write the prompts' files afresh")

// Scores compare only under equal prompts, so a change of wording is one for the changelog.
func TestPromptsArePinned(t *testing.T) {
	for _, kind := range puzzle.Types() {
		task, file := For(kind.Example()), "testdata/"+string(kind)+".txt"
		got := task.ID + "\n\n" + task.Prompt + "\n"
		if *update {
			if err := os.WriteFile(file, []byte(got), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(file); err != nil || got != string(want) {
			t.Errorf("%s differs (%v); if that is meant, run with -update", file, err)
		}
		if !IsID(task.ID) || !strings.Contains(task.Prompt, task.Board) {
			t.Errorf("%s: got %+v", kind, task)
		}
	}
}

func TestOnlyAnImageOfTheExampleIsGivenAway(t *testing.T) {
	for _, kind := range puzzle.Types() {
		example, solution := kind.Example()
		size, turned := transposed(example.Size, mirrored(example.Size, solution))
		if kind.AnswerKind() == puzzle.PathAnswer || kind.AnswerKind() == puzzle.ShadedPathAnswer {
			size, turned = transposed(example.Size, solution)
			for cell, value := range turned { // right and down change places
				turned[cell] = []int{0, 2, 1, 3, 4}[value]
			}
		}
		p, other := puzzle.Puzzle{Type: kind, Size: size}, slices.Clone(turned)
		other[0], other[1] = 96, 96
		if !GivesAway(p, turned) || GivesAway(p, other) {
			t.Errorf("%s: got %t and %t", kind, GivesAway(p, turned), GivesAway(p, other))
		}
	}
}

func TestMirrorImagesHaveTheirOwnIDs(t *testing.T) {
	a, errA := puzzlink.Parse("fillomino/3/1/1h")
	b, errB := puzzlink.Parse("fillomino/3/1/h1")
	if errA != nil || errB != nil || ID(a) == ID(b) {
		t.Errorf("got %s and %s (%v, %v)", ID(a), ID(b), errA, errB)
	}
}

func TestAPromptIsCompleteForItsBoardAndNoMore(t *testing.T) {
	for _, kind := range puzzle.Types() {
		if example, _ := kind.Example(); strings.Contains(Text(example), "?") {
			t.Errorf("%s explains a ? that is not on the board", kind)
		}
	}
	for url, want := range map[string]string{
		"tapa/3/3/j.":          `"?" is a run of any length, which may be 0`,
		"tapa/3/3/j1":          "The edge of the grid ends a run",
		"yajilin/3/3/1.":       `"?" stands for`,
		"hitori/2/1/1.":        `"." is an empty cell`,
		"tentaisho/2/2/60":     "- in r1c1\n- on the corner between r1c1, r1c2, r2c1 and r2c2\n",
		"sudoku/6/6/":          "3 cells wide and 2 high",
		"starbattle/9/9/2/000": "rooms is 2.",
	} {
		if p, err := puzzlink.Parse(url); err != nil || !strings.Contains(Text(p), want) {
			t.Errorf("%s: %v; no %q in\n%s", url, err, want, Text(p))
		}
	}
}
