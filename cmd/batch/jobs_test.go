package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/puzzle"
)

func jobsOf(t *testing.T, flags string) ([]gen.Request, error) {
	t.Helper()
	var c command
	if _, err := kong.Must(&c, kong.Vars{"types": ""}).Parse(strings.Fields(flags)); err != nil {
		t.Fatal(err)
	}
	return c.jobs()
}

func TestWithoutFlagsEveryTypeIsMadeAtItsUsualSize(t *testing.T) {
	var want []gen.Request
	for _, kind := range puzzle.Types() {
		want = append(want, gen.Request{Type: kind, Size: kind.UsualSize()})
	}
	for _, flags := range []string{"", "--type all"} {
		if got, err := jobsOf(t, flags); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %v, %v", flags, got, err)
		}
	}
}

func TestWhatWasNotNamedIsLeftOut(t *testing.T) {
	for _, test := range []struct{ flags, kept, leftOut string }{
		{"--size 7 --difficulty all", "nurikabe 7x7 hard", "nurikabe 7x7 expert"},
		{"--size 7 --difficulty all --type nurikabe", "nurikabe 7x7 hard", "nurikabe 7x7 expert"},
		{"--size 7,10 --difficulty expert", "nurikabe 10x10 expert", "nurikabe 7x7 expert"},
		{"--size 7,9 --difficulty easy", "sudoku 9x9 easy", "sudoku 7x7 easy"},
		{"--size 20 --difficulty easy", "masyu 20x20 easy", "starbattle 20x20 easy"},
		{"--symmetry mirror --difficulty easy", "tapa 10x10 easy", "hitori 10x10 easy"},
	} {
		jobs, err := jobsOf(t, test.flags)
		var names []string
		for _, job := range jobs {
			names = append(names, fmt.Sprintf("%s %v %v", job.Type, job.Size, job.Recipe.Difficulty))
		}
		if err != nil || !slices.Contains(names, test.kept) || slices.Contains(names, test.leftOut) {
			t.Errorf("%s gives %v, %v", test.flags, names, err)
		}
	}
}

func TestWhatWasNamedIsMadeOrRefused(t *testing.T) {
	for flags, want := range map[string]string{
		"--size 7 --difficulty hard,expert --type nurikabe": "nurikabe 7x7",
		"--symmetry mirror --type all,hitori":               "hitori 10x10",
		"--size 3,10 --difficulty all":                      "size 3x3",
		"--type sudoku --size 7":                            "4x4, 6x6, 9x9 or 16x16",
		"--type starbattle --size 6 --stars 2":              "starbattle 6x6",
		"--recipe v1":                                       "d94a373",
		"--recipe v1,difficulty=hard --type nurikabe":       "d94a373",
	} {
		if _, err := jobsOf(t, flags); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", flags, err, want)
		}
	}
}

func TestAMaskGivesTheSizeAndTheTypes(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"mask.txt": "#.#.#\n.##.#\n###.#\n..#..\n", "bad.txt": "#.#.#\n.##.\n"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var want []gen.Request
	for _, kind := range puzzle.Types() {
		if maskAdvice[kind] != "" && kind != puzzle.Sudoku {
			want = append(want, gen.Request{Type: kind, Size: puzzle.Size{Width: 5, Height: 4}, Recipe: gen.Recipe{Mask: "5x4-ldt40"}})
		}
	}
	for _, flags := range []string{"--mask mask.txt", "--mask mask.txt --size 5x4", "--recipe v2,mask=5x4-ldt40"} {
		got, err := jobsOf(t, flags)
		for i := range got {
			got[i].Recipe.Version = 0
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s gives %v, %v", flags, got, err)
		}
	}
	for flags, want := range map[string]string{
		"--mask mask.txt --size 5x4,6":                "the mask is 5x4",
		"--mask mask.txt --type tapa,nurikabe":        "cannot follow a mask",
		"--mask mask.txt --recipe v2,difficulty=hard": "not both",
		"--mask bad.txt":                              "bad.txt: line 2",
		"--mask missing.txt":                          "missing.txt",
	} {
		if _, err := jobsOf(t, flags); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", flags, err, want)
		}
	}
}

func TestOnlyALongMaskIsCutShort(t *testing.T) {
	usual := "v2,mask=10x10-" + strings.Repeat("v", 21)
	for recipe, want := range map[string]string{usual: usual, usual + "vvv,difficulty=hard": usual + "…,difficulty=hard"} {
		if got := cli.ShortRecipe(recipe); got != want {
			t.Errorf("%s is shown as %s", recipe, got)
		}
	}
}
