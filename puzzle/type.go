package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Type is a kind of puzzle, by its canonical lower-case name.
type Type string

// The puzzle types.
const (
	Tatamibari  Type = "tatamibari"
	Fillomino   Type = "fillomino"
	Galaxies    Type = "galaxies"
	Nurikabe    Type = "nurikabe"
	Shikaku     Type = "shikaku"
	Sashigane   Type = "sashigane"
	Slitherlink Type = "slitherlink"
	Akari       Type = "akari"
	Hitori      Type = "hitori"
	Heyawake    Type = "heyawake"
	LITS        Type = "lits"
	Tapa        Type = "tapa"
	Sudoku      Type = "sudoku"
	StarBattle  Type = "starbattle"
	Norinori    Type = "norinori"
	Kurodoko    Type = "kurodoko"
	Nurimisaki  Type = "nurimisaki"
	Masyu       Type = "masyu"
	Yajilin     Type = "yajilin"
	CountryRoad Type = "country"
)

// definition is all that this package knows of one type.
type definition struct {
	name    Type
	aliases []string
	title   string
	clues   ClueKind
	answer  AnswerKind
	aim     string
	rules   []string
	example example
	// usualSide is 0 for the types that are most often printed at 10x10.
	usualSide int
	// validate, if set, says what else is wrong with a board of the type.
	validate func(Puzzle) error
	// checklist is run in order. Each item reports all that it finds.
	checklist []func(*checker)
}

var definitions []*definition

// The registry is filled here because the checkers look their own type up in it.
func init() {
	definitions = []*definition{
		&tatamibari, &fillomino, &galaxies, &nurikabe,
		&shikaku, &sashigane, &slitherlink, &akari, &hitori, &heyawake, &lits, &tapa,
		&sudoku, &starBattle, &norinori, &kurodoko, &nurimisaki, &masyu, &yajilin, &countryRoad,
	}
}

// Types lists every puzzle type. New types are added at the end.
func Types() []Type {
	types := make([]Type, len(definitions))
	for i, d := range definitions {
		types[i] = d.name
	}
	return types
}

// ParseType reads a type's name or one of its aliases, in any letter case.
func ParseType(text string) (Type, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	var known []string
	for _, d := range definitions {
		if name == string(d.name) || slices.Contains(d.aliases, name) {
			return d.name, nil
		}
		known = append(known, string(d.name))
	}
	return "", fmt.Errorf("unknown puzzle type %.40q: choose from %s", text, strings.Join(known, ", "))
}

// Title is the type's name as a heading, such as "Spiral Galaxies".
func (t Type) Title() string { return t.definition().title }

// Aim tells a solver in a sentence or two what to do.
func (t Type) Aim() string { return t.definition().aim }

// Rules tells a solver what must then hold, a sentence for each rule.
func (t Type) Rules() []string { return slices.Clone(t.definition().rules) }

// UsualSize is the size at which the type is most often printed.
func (t Type) UsualSize() Size {
	side := cmp.Or(t.definition().usualSide, 10)
	return Size{side, side}
}

// ClueKind says what is printed on the type's boards.
func (t Type) ClueKind() ClueKind { return t.definition().clues }

// AnswerKind says what the values in the type's solutions mean.
func (t Type) AnswerKind() AnswerKind { return t.definition().answer }

// Labelled reports whether the values in the type's solutions are region
// numbers, which mean nothing beyond telling regions apart.
func (t Type) Labelled() bool { return t.AnswerKind() == RegionAnswer }

// HasBorders reports whether the type's boards are printed with [Puzzle.Borders].
func (t Type) HasBorders() bool { return t.ClueKind().notation().borders }

// definition is empty for an unknown type, which Validate refuses.
func (t Type) definition() *definition {
	for _, d := range definitions {
		if d.name == t {
			return d
		}
	}
	return &definition{}
}
