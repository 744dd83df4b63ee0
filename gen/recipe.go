package gen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

// currentVersion is the only version of the generators that a release has.
const currentVersion = 2

// lastReleases names the last commit that has each removed version.
var lastReleases = map[int]string{1: "d94a373"}

// Recipe is a generator version with its options. The zero value is the current
// version without options.
type Recipe struct {
	// Version is that of the generators, which is 2. 0 means the same.
	Version int
	// MaxRegion caps the cells in a block, island, region or room, or is 0.
	// It shapes what is built and is never assumed when proving.
	MaxRegion int
	// ClueEveryRegion leaves no block or room without a clue, in the types
	// that may have such. It changes nothing in the others.
	ClueEveryRegion bool
	// Difficulty is the grade to aim at, or 0 to take whichever comes.
	Difficulty puzzle.Difficulty
	// Symmetry is that of the clues' positions, or empty for the type's usual one.
	Symmetry Symmetry
	// Stars is the number in each row, column and room of a Star Battle, or 0 for
	// the usual number at its size.
	Stars int
	// Mask is the pattern on which the clues stand, or empty. It must have the
	// request's size, and leaves no room for a Symmetry.
	Mask Mask
}

// String gives the recipe's canonical text, such as "v2,max-region=5,difficulty=hard".
func (r Recipe) String() string {
	text := "v" + strconv.Itoa(r.version())
	if r.MaxRegion != 0 {
		text += ",max-region=" + strconv.Itoa(r.MaxRegion)
	}
	if r.ClueEveryRegion {
		text += ",clue-every-region"
	}
	if r.Stars != 0 {
		text += ",stars=" + strconv.Itoa(r.Stars)
	}
	if r.Symmetry != "" {
		text += ",symmetry=" + string(r.Symmetry)
	}
	if r.Mask != "" {
		text += ",mask=" + string(r.Mask)
	}
	if r.Difficulty != 0 {
		text += ",difficulty=" + r.Difficulty.String()
	}
	return text
}

func (r Recipe) version() int { return cmp.Or(r.Version, currentVersion) }

// For returns the recipe with its version filled in, and without the options
// that mean nothing to a type. Recipes that are equal after For give the same
// puzzles. That of another version is left as it is.
func (r Recipe) For(t puzzle.Type) Recipe {
	r.Version = r.version()
	kind := types.Of(t)
	if kind == nil || r.Version != currentVersion {
		return r
	}
	r.ClueEveryRegion = r.ClueEveryRegion && kind.CluelessRegions
	if !kind.Regions {
		r.MaxRegion = 0
	}
	if t.AnswerKind() != puzzle.StarAnswer {
		r.Stars = 0
	}
	if construct.Symmetry(r.Symmetry) == r.defaultSymmetry(kind) {
		r.Symmetry = ""
	}
	return r
}

// defaultSymmetry is the symmetry that goes without saying.
func (r Recipe) defaultSymmetry(kind *construct.Type) construct.Symmetry {
	if r.Mask != "" {
		return construct.None
	}
	return kind.DefaultSymmetry()
}

// validate says what is wrong with the recipe, whatever the type.
func (r Recipe) validate() error {
	switch commit, removed := lastReleases[r.Version]; {
	case removed:
		return fmt.Errorf("the version %d generators have been removed: the last release that has them is commit %s", r.Version, commit)
	case r.version() != currentVersion:
		return fmt.Errorf("this release has no version %d generators", r.Version)
	case r.MaxRegion < 0:
		return fmt.Errorf("cannot cap regions at %d cells", r.MaxRegion)
	case r.Stars < 0:
		return fmt.Errorf("cannot place %d stars in a row", r.Stars)
	case r.Difficulty < 0 || r.Difficulty > puzzle.Expert:
		return fmt.Errorf("there is no difficulty %d", r.Difficulty)
	case r.Symmetry != "" && !slices.Contains(symmetries, r.Symmetry):
		return fmt.Errorf("there is no symmetry %.40q", r.Symmetry)
	case r.Mask != "" && r.Mask.Size() == puzzle.Size{}:
		return fmt.Errorf("%.40q is not a mask", r.Mask)
	case r.Mask != "" && r.Mask.cells().Count() == 0:
		return errors.New("the mask marks no cell: write # for those that hold a clue")
	case r.Mask != "" && r.Symmetry != "" && r.Symmetry != NoSymmetry:
		return fmt.Errorf("a mask already says where the clues go: draw it with %s symmetry, and do not ask for that as well", r.Symmetry)
	}
	return nil
}

// ParseRecipe reads the canonical text of a recipe, of any version.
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
		case "stars":
			r.Stars, _ = strconv.Atoi(value)
		case "symmetry":
			_ = r.Symmetry.UnmarshalText([]byte(value))
		case "mask":
			if mask := Mask(value); mask.Size() != (puzzle.Size{}) {
				r.Mask = mask
			}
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
