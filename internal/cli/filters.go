package cli

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/store"
)

// Filters are the flags that pick puzzles from a corpus.
type Filters struct {
	Type           Types        `placeholder:"T,…" help:"Puzzle types: ${types} or all."`
	Size           Sizes        `placeholder:"N|WxH,…" help:"Sizes, width by height."`
	Seed           Texts        `placeholder:"TEXT" help:"A seed; may be repeated."`
	Seeds          Span         `placeholder:"A..B" help:"A range of numeric seeds."`
	Recipe         Texts        `placeholder:"TEXT" help:"A recipe, such as v2,max-region=5, or v2 for all of version 2; may be repeated."`
	Difficulty     Difficulties `placeholder:"LEVEL,…" help:"Grades: easy, medium, hard or expert."`
	Score          Span         `placeholder:"A..B" help:"A range of scores; either end may be left out."`
	Clues          Span         `placeholder:"A..B" help:"A range of clue counts; either end may be left out."`
	Technique      Techniques   `placeholder:"NAME,…" help:"Techniques that a puzzle's solve path uses."`
	Exclude        Exclusions   `placeholder:"FILE" help:"Leave out the puzzles of a list or a corpus, with their turns and mirrorings; may be repeated."`
	WithDuplicates bool         `help:"Keep puzzles that are turns or mirrorings of another. Asking by seed always does."`
	Each           Positive     `placeholder:"N" help:"Draw N of every type, size and grade that matches, the same ones each time."`
	Sample         Positive     `placeholder:"N" help:"Draw N of the matching puzzles, the same ones each time."`
	SampleSeed     string       `placeholder:"TEXT" help:"Make another draw for --each or --sample."`
	Sort           Sort         `placeholder:"KEY" help:"Sort by key (type, size, seed; the default), seed, grade (then size and score), score, clues or effort. A leading - reverses."`
	Limit          Positive     `placeholder:"N" help:"Stop after N puzzles."`
}

// Query returns what the flags ask for.
func (f Filters) Query() store.Query {
	if f.Type.All {
		f.Type.List = nil
	}
	recipes, versions := f.recipes()
	return store.Query{
		Filter: store.Filter{
			Types: f.Type.List, Sizes: f.Size.List, Seeds: f.Seed, Recipes: recipes, Versions: versions, Difficulties: f.Difficulty.List,
			SeedNumbers: f.Seeds.Range, Score: f.Score.Range, Clues: f.Clues.Range, Techniques: f.Technique.List,
		},
		Exclude: f.Exclude.fingerprints, Each: int(f.Each),
		WithDuplicates: f.WithDuplicates || len(f.Seed) > 0 || f.Seeds.Range != nil,
		Sample:         int(f.Sample), SampleSeed: f.SampleSeed,
		Order: f.Sort.order, Descending: f.Sort.descending, Limit: int(f.Limit),
	}
}

// recipes takes a bare version for all of its recipes, as batch takes it with any
// options. With --seed it is part of a key, and "v1" has always been one recipe.
func (f Filters) recipes() (exact []string, versions []int) {
	for _, text := range f.Recipe {
		recipe, _ := gen.ParseRecipe(strings.TrimSpace(text))
		if recipe.Version > 1 && recipe == (gen.Recipe{Version: recipe.Version}) && len(f.Seed) == 0 {
			versions = append(versions, recipe.Version)
		} else {
			exact = append(exact, text)
		}
	}
	return exact, versions
}

// IsSet reports whether any of the flags was given.
func (f Filters) IsSet() bool { return !reflect.ValueOf(f).IsZero() }

// Sort is the value of --sort.
type Sort struct {
	order      store.Order
	descending bool
}

var orders = map[string]store.Order{
	"key": store.ByKey, "type": store.ByKey, "seed": store.BySeed, "grade": store.ByGrade,
	"score": store.ByScore, "difficulty": store.ByScore, "clues": store.ByClues, "effort": store.ByEffort,
}

// UnmarshalText reads the name of an order, perhaps after a minus sign.
func (s *Sort) UnmarshalText(text []byte) error {
	name, descending := strings.CutPrefix(strings.ToLower(string(text)), "-")
	order, known := orders[name]
	if !known {
		return fmt.Errorf("cannot sort by %.40q: choose from key, seed, grade, score, clues and effort", text)
	}
	*s = Sort{order, descending}
	return nil
}
