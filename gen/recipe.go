package gen

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// Recipe is a generator version with its options. The zero value has none, and
// is version 1 for the four types that it has.
type Recipe struct {
	// Version chooses the generators. 0 means the lowest version that has the
	// type and the options, so it gives the same puzzles in later releases.
	Version int
	// MaxRegion caps the cells in a block, island, region or room, or is 0.
	// It shapes what is built and is never assumed when proving.
	MaxRegion int
	// ClueEveryRegion leaves no Fillomino block, Sashigane L or Heyawake room
	// without a clue. It changes nothing in the other types.
	ClueEveryRegion bool
	// Difficulty is the grade to aim at, or 0 to take whichever comes.
	Difficulty puzzle.Difficulty
	// Symmetry is that of the clues' positions, or empty for the type's usual one.
	// It needs version 2.
	Symmetry Symmetry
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
	if r.Symmetry != "" {
		text += ",symmetry=" + string(r.Symmetry)
	}
	if r.Difficulty != 0 {
		text += ",difficulty=" + r.Difficulty.String()
	}
	return text
}

// version is the one named, or else the lowest that has the options.
func (r Recipe) version() int {
	switch {
	case r.Version != 0:
		return r.Version
	case r.Symmetry != "":
		return 2
	}
	return 1
}

// For returns the recipe with the version that a type takes, and without the
// options that mean nothing to it. Recipes that are equal after For give the
// same puzzles.
func (r Recipe) For(t puzzle.Type) Recipe {
	named := r.Version != 0
	for version := r.version(); version < len(versions); version++ {
		if g, known := generatorOf(t, version); known {
			r.Version = version
			return g.meaningful(r)
		}
		if named {
			break
		}
	}
	r.Version, r.ClueEveryRegion = r.version(), false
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
		case "symmetry":
			_ = r.Symmetry.UnmarshalText([]byte(value))
		case "difficulty":
			r.Difficulty, _ = puzzle.ParseDifficulty(value)
		}
	}
	// Whatever was misread or passed over above shows here.
	if r.String() != text {
		return Recipe{}, fmt.Errorf("%.80q is not a recipe, such as \"v2\" or \"v2,max-region=5,difficulty=hard\"", text)
	}
	return r, nil
}
