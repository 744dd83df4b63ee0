package gen_test

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/puzzle"
)

func TestEqualRequestsGiveOnePuzzle(t *testing.T) {
	r := gen.Request{Type: puzzle.Galaxies, Size: puzzle.Size{Width: 8, Height: 8}, Seed: "\u00e9"}
	want, err := gen.Generate(r)
	r.Seed, r.Recipe = "e\u0301", gen.Recipe{Version: 2, ClueEveryRegion: true, Stars: 3}
	if got, _ := gen.Generate(r); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v, %v", got, want, err)
	}
}

func TestImpossibleRequestsAreRefused(t *testing.T) {
	size := puzzle.Size{Width: 8, Height: 8}
	for want, r := range map[string]gen.Request{
		"no generator for":                     {Type: "kakuro", Size: size},
		"no version 3 generators":              {Type: puzzle.Nurikabe, Size: size, Recipe: gen.Recipe{Version: 3}},
		"commit d94a373":                       {Type: puzzle.Nurikabe, Size: size, Recipe: gen.Recipe{Version: 1}},
		"no symmetry \"spiral\"":               {Type: puzzle.Tapa, Size: size, Recipe: gen.Recipe{Symmetry: "spiral"}},
		"needs a square board":                 {Type: puzzle.Tapa, Size: puzzle.Size{Width: 8, Height: 9}, Recipe: gen.Recipe{Symmetry: gen.Diagonal}},
		"quarter-turn symmetry needs a square": {Type: puzzle.Tapa, Size: puzzle.Size{Width: 8, Height: 9}, Recipe: gen.Recipe{Symmetry: gen.QuarterTurn}},
		"at most 200 cells":                    {Type: puzzle.Masyu, Size: puzzle.Size{Width: 20, Height: 20}, Recipe: gen.Recipe{Symmetry: gen.QuarterTurn}},
		"at least 25 cells":                    {Type: puzzle.Galaxies, Size: puzzle.Size{Width: 4, Height: 4}, Recipe: gen.Recipe{Symmetry: gen.BothMirrors}},
		"size 3x8":                             {Type: puzzle.Nurikabe, Size: puzzle.Size{Width: 3, Height: 8}},
		"size 8x41":                            {Type: puzzle.Nurikabe, Size: puzzle.Size{Width: 8, Height: 41}},
		"at -1 cells":                          {Type: puzzle.Nurikabe, Size: size, Recipe: gen.Recipe{MaxRegion: -1}},
		"no difficulty 9":                      {Type: puzzle.Nurikabe, Size: size, Recipe: gen.Recipe{Difficulty: 9}},
		"fillomino 8x8":                        {Type: puzzle.Fillomino, Size: size, Recipe: gen.Recipe{MaxRegion: 1}},
	} {
		if _, err := gen.Generate(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOnlyCanonicalRecipesParse(t *testing.T) {
	for text, valid := range map[string]bool{
		"v1": true, "v2,stars=2,symmetry=none": true, "v2,max-region=5,clue-every-region,difficulty=hard": true,
		"": false, "v0": false, "v1,": false, "v1,difficulty=hard,max-region=5": false, "v1,max-region=05": false, "v1,colour=red": false,
	} {
		if _, err := gen.ParseRecipe(text); (err == nil) != valid {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAContextEndsGeneratingAndChangesNoPuzzle(t *testing.T) {
	for _, kind := range []puzzle.Type{puzzle.Fillomino, puzzle.Nurikabe, puzzle.Slitherlink} {
		quick := gen.Request{Type: kind, Size: puzzle.Size{Width: 6, Height: 6}, Seed: "1"}
		want, err := gen.Generate(quick)
		if err != nil {
			t.Fatal(err)
		}
		slow := gen.Request{Type: kind, Size: puzzle.Size{Width: 40, Height: 40}, Seed: "1", Recipe: gen.Recipe{Difficulty: puzzle.Expert}}
		ctx, release := context.WithTimeout(t.Context(), 5*time.Millisecond)
		_, err = gen.GenerateContext(ctx, slow)
		release()
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v", kind, err)
		}
		if got, err := gen.GenerateContext(t.Context(), quick); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: after an interruption the same request gives %v, %v", kind, got, err)
		}
	}
}

func TestTheUsualNumberOfStarsIsNoOption(t *testing.T) {
	plain := gen.Request{Type: puzzle.StarBattle, Size: puzzle.Size{Width: 9, Height: 9}, Seed: "1"}
	want, err := gen.Generate(plain)
	if err != nil || want.Puzzle.Stars != 2 {
		t.Fatalf("got %d stars, %v", want.Puzzle.Stars, err)
	}
	for stars, recipe := range map[int]string{1: "v2,stars=1", 2: "v2"} {
		r := plain
		r.Recipe.Stars = stars
		got, err := gen.Generate(r)
		if err != nil || got.Puzzle.Stars != stars || reflect.DeepEqual(got, want) != (stars == 2) || r.Canonical().Recipe.String() != recipe {
			t.Errorf("with %d stars: %v under %v, %v", stars, got.Puzzle, r.Canonical().Recipe, err)
		}
	}
}

func TestAnUnlikelyRequestIsRefusedButItsKeysAreStillTried(t *testing.T) {
	r := gen.Request{Type: puzzle.Galaxies, Size: puzzle.Size{Width: 20, Height: 20}, Recipe: gen.Recipe{MaxRegion: 5, Difficulty: puzzle.Medium}}
	ended, end := context.WithCancel(t.Context())
	end()
	if _, err := gen.GenerateContext(ended, r); r.Validate() == nil || !errors.Is(err, context.Canceled) {
		t.Errorf("Validate gives %v, and generating %v", r.Validate(), err)
	}
}
