package gen_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// TestPinnedPuzzles holds the generators to their promise. If it fails, the
// change belongs in a new generator version: see docs/compatibility.md.
func TestPinnedPuzzles(t *testing.T) {
	text, err := os.ReadFile("testdata/pinned.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var r gen.Request
		var recipe, want string
		var seeds int
		if _, err := fmt.Sscanf(line, "%s %dx%d %s %d %s", &r.Type, &r.Size.Width, &r.Size.Height, &recipe, &seeds, &want); err != nil {
			t.Fatal(line, err)
		}
		if r.Recipe, err = gen.ParseRecipe(recipe); err != nil {
			t.Fatal(err)
		}
		if got := digest(r, seeds); got != want {
			t.Errorf("%s %v %s %d %s, pinned as %s", r.Type, r.Size, recipe, seeds, got, want)
		}
	}
}

// digest hashes the outcomes of the seeds "0", which stands for some text, "1", "2" and so on.
func digest(r gen.Request, seeds int) string {
	hash := sha256.New()
	for seed := range seeds {
		if r.Seed = fmt.Sprint(seed); seed == 0 {
			r.Seed = "ge\u0301ne\u0301rateur 🧩"
		}
		if made, err := gen.Generate(r); err != nil {
			fmt.Fprintln(hash, "no puzzle")
		} else {
			fmt.Fprintln(hash, puzzlink.Format(made.Puzzle), made.Solution, made.Grade)
		}
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

func TestEqualRequestsGiveOnePuzzle(t *testing.T) {
	r := gen.Request{Type: puzzle.Galaxies, Size: puzzle.Size{Width: 8, Height: 8}, Seed: "\u00e9"}
	want, err := gen.Generate(r)
	r.Seed, r.Recipe = "e\u0301", gen.Recipe{Version: 1, ClueEveryRegion: true}
	if got, _ := gen.Generate(r); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v, %v", got, want, err)
	}
}

func TestImpossibleRequestsAreRefused(t *testing.T) {
	size := puzzle.Size{Width: 8, Height: 8}
	for want, r := range map[string]gen.Request{
		"no version 1 generator": {Type: "sudoku", Size: size},
		"no version 3 generator": {Type: puzzle.Nurikabe, Size: size, Recipe: gen.Recipe{Version: 3}},
		`1 generator for "tapa"`: {Type: puzzle.Tapa, Size: size, Recipe: gen.Recipe{Version: 1}},
		"needs version 2":        {Type: puzzle.Nurikabe, Size: size, Recipe: gen.Recipe{Version: 1, Symmetry: gen.Mirror}},
		"no symmetry \"spiral\"": {Type: puzzle.Tapa, Size: size, Recipe: gen.Recipe{Symmetry: "spiral"}},
		"needs a square board":   {Type: puzzle.Tapa, Size: puzzle.Size{Width: 8, Height: 9}, Recipe: gen.Recipe{Symmetry: gen.Diagonal}},
		"size 3x8":               {Type: puzzle.Nurikabe, Size: puzzle.Size{Width: 3, Height: 8}},
		"size 8x41":              {Type: puzzle.Nurikabe, Size: puzzle.Size{Width: 8, Height: 41}},
		"at -1 cells":            {Type: puzzle.Nurikabe, Size: size, Recipe: gen.Recipe{MaxRegion: -1}},
		"no difficulty 9":        {Type: puzzle.Nurikabe, Size: size, Recipe: gen.Recipe{Difficulty: 9}},
		"fillomino 8x8":          {Type: puzzle.Fillomino, Size: size, Recipe: gen.Recipe{MaxRegion: 1}},
	} {
		if _, err := gen.Generate(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOnlyCanonicalRecipesParse(t *testing.T) {
	for text, valid := range map[string]bool{
		"v1": true, "v2,max-region=5,clue-every-region,difficulty=hard": true,
		"": false, "v0": false, "v1,": false, "v1,difficulty=hard,max-region=5": false, "v1,max-region=05": false, "v1,colour=red": false,
	} {
		if _, err := gen.ParseRecipe(text); (err == nil) != valid {
			t.Errorf("%q: %v", text, err)
		}
	}
}
