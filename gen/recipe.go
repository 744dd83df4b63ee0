package gen

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// Recipe is a generator version with its options. The zero value is version 1
// with none.
type Recipe struct {
	// Version chooses the generators; 0 means 1, now and in later releases.
	Version int
	// MaxRegion caps the cells in a block, island or region of the solution, or is 0.
	// It shapes what is built and is never assumed when proving.
	MaxRegion int
	// ClueEveryRegion leaves no Fillomino block without a clue. In the other
	// types the rules see to that.
	ClueEveryRegion bool
	// Difficulty is the grade to aim at, or 0 to take whichever comes.
	Difficulty puzzle.Difficulty
}

// String gives the recipe's canonical text, such as "v1,max-region=5,difficulty=hard".
func (r Recipe) String() string {
	text := "v" + strconv.Itoa(r.version())
	if r.MaxRegion != 0 {
		text += ",max-region=" + strconv.Itoa(r.MaxRegion)
	}
	if r.ClueEveryRegion {
		text += ",clue-every-region"
	}
	if r.Difficulty != 0 {
		text += ",difficulty=" + r.Difficulty.String()
	}
	return text
}

func (r Recipe) version() int {
	if r.Version == 0 {
		return 1
	}
	return r.Version
}

// For returns the recipe without the options that mean nothing to a type.
// Recipes that are equal after For give the same puzzles.
func (r Recipe) For(t puzzle.Type) Recipe {
	r.Version = r.version()
	r.ClueEveryRegion = r.ClueEveryRegion && generators[lineage{t, r.Version}].cluelessRegions
	return r
}

// ParseRecipe reads the canonical text of a recipe.
func ParseRecipe(text string) (Recipe, error) {
	var r Recipe
	version, options, _ := strings.Cut(text, ",")
	r.Version, _ = strconv.Atoi(strings.TrimPrefix(version, "v"))
	for option := range strings.SplitSeq(options, ",") {
		switch name, value, _ := strings.Cut(option, "="); name {
		case "max-region":
			r.MaxRegion, _ = strconv.Atoi(value)
		case "clue-every-region":
			r.ClueEveryRegion = true
		case "difficulty":
			r.Difficulty, _ = puzzle.ParseDifficulty(value)
		}
	}
	// Whatever was misread or passed over above shows here.
	if r.String() != text {
		return Recipe{}, fmt.Errorf("%.80q is not a recipe, such as \"v1\" or \"v1,max-region=5,difficulty=hard\"", text)
	}
	return r, nil
}
