package cli

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/gridproof/gridproof/store"
)

// Filters are the flags that pick puzzles from a corpus.
type Filters struct {
	Type           Types        `placeholder:"T,…" help:"Puzzle types: tatamibari, fillomino, galaxies, nurikabe or all."`
	Size           Sizes        `placeholder:"N|WxH,…" help:"Sizes, width by height."`
	Seed           Texts        `placeholder:"TEXT" help:"A seed; may be repeated."`
	Seeds          Span         `placeholder:"A..B" help:"A range of numeric seeds."`
	Recipe         Texts        `placeholder:"TEXT" help:"A recipe, such as v1,max-region=5; may be repeated."`
	Difficulty     Difficulties `placeholder:"LEVEL,…" help:"Grades: easy, medium, hard or expert."`
	Score          Span         `placeholder:"A..B" help:"A range of scores; either end may be left out."`
	Clues          Span         `placeholder:"A..B" help:"A range of clue counts; either end may be left out."`
	WithDuplicates bool         `help:"Keep puzzles that are turns or mirrorings of another. Asking by seed always does."`
	Sample         Positive     `placeholder:"N" help:"Draw N of the matching puzzles, the same ones each time."`
	SampleSeed     string       `placeholder:"TEXT" help:"Draw another sample."`
	Sort           Sort         `placeholder:"KEY" help:"Sort by key (type, size, seed; the default), seed, score or clues. A leading - reverses."`
	Limit          Positive     `placeholder:"N" help:"Stop after N puzzles."`
}

// Query returns what the flags ask for.
func (f Filters) Query() store.Query {
	return store.Query{
		Filter: store.Filter{
			Types: f.Type.List, Sizes: f.Size.List, Seeds: f.Seed, Recipes: f.Recipe, Difficulties: f.Difficulty.List,
			SeedNumbers: f.Seeds.Range, Score: f.Score.Range, Clues: f.Clues.Range,
		},
		WithDuplicates: f.WithDuplicates || len(f.Seed) > 0 || f.Seeds.Range != nil,
		Sample:         int(f.Sample), SampleSeed: f.SampleSeed,
		Order: f.Sort.order, Descending: f.Sort.descending, Limit: int(f.Limit),
	}
}

// IsSet reports whether any of the flags was given.
func (f Filters) IsSet() bool { return !reflect.ValueOf(f).IsZero() }

// Sort is the value of --sort.
type Sort struct {
	order      store.Order
	descending bool
}

var orders = map[string]store.Order{
	"key": store.ByKey, "type": store.ByKey, "seed": store.BySeed,
	"score": store.ByScore, "difficulty": store.ByScore, "clues": store.ByClues,
}

// UnmarshalText reads the name of an order, perhaps after a minus sign.
func (s *Sort) UnmarshalText(text []byte) error {
	name, descending := strings.CutPrefix(strings.ToLower(string(text)), "-")
	order, known := orders[name]
	if !known {
		return fmt.Errorf("cannot sort by %.40q: choose from key, seed, score and clues", text)
	}
	*s = Sort{order, descending}
	return nil
}
