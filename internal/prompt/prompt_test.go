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

// Scores compare only under equal prompts, and verify holds a published dataset
// to today's wording, so a released prompt must not change.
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
			t.Errorf("%s differs (%v); if its type is not yet released, run with -update", file, err)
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
		p, other := puzzle.Puzzle{Type: kind, Size: size}, slices.Clone(turned)
		other[0] = 99
		other[1] = 98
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
