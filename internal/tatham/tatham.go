// Package tatham reads and writes the game IDs of Simon Tatham's puzzles.
package tatham

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

var (
	// idShape matches a game ID of Simon Tatham's puzzles, or one of his seeds:
	// the size, the other parameters, and the description.
	idShape = regexp.MustCompile(`^(\d+(?:[xX]\d+)?)((?:[a-wA-W][a-zA-Z0-9.]*)?)([:#])(\S*)$`)
	// pageShape matches a link to one of his games on the web.
	pageShape = regexp.MustCompile(`(?i)(?:^|/)([a-z]+)(?:\.html)?#(\d+(?:x\d+)?[a-z0-9.]*(?:[:#]|%3a|%23)\S*)$`)

	errSeed = errors.New("this is a seed of Simon Tatham's generator and holds no puzzle; give the game ID, which has a colon")
)

// IsLink reports whether a word has the shape of a game ID, or of a link to one.
func IsLink(word string) bool {
	return idShape.MatchString(word) || strings.Contains(word, "#") && pageShape.MatchString(word)
}

// Format returns a puzzle's game ID, if one of his games can hold it.
func Format(p puzzle.Puzzle) (id string, ok bool) {
	for _, g := range games {
		if g.kind == p.Type {
			description, ok := g.write(p)
			return p.Size.String() + g.parameters + ":" + description, ok
		}
	}
	return "", false
}

// Parse reads a game ID or a link to one. The hint is the type of an ID that could be of several.
func Parse(link string, hint puzzle.Type) (puzzle.Puzzle, error) {
	if idShape.MatchString(link) {
		return inferGame(link, hint)
	}
	page := pageShape.FindStringSubmatch(link)
	if page == nil {
		return puzzle.Puzzle{}, errors.New("not a game ID of Simon Tatham's")
	}
	id, err := url.PathUnescape(page[2])
	if err != nil {
		return puzzle.Puzzle{}, fmt.Errorf("bad percent-escape in the URL: %w", err)
	}
	return ParseNamed(page[1], id)
}

// ParseNamed reads an ID that came with the name of its game or program.
func ParseNamed(name, id string) (puzzle.Puzzle, error) {
	for _, g := range games {
		if strings.EqualFold(name, g.title) || strings.EqualFold(name, g.program) {
			return g.parse(id)
		}
	}
	return puzzle.Puzzle{}, fmt.Errorf("Simon Tatham's game %.40q is none of gridproof's types", name) //nolint:staticcheck // a name
}

func (g game) parse(id string) (puzzle.Puzzle, error) {
	parts := idShape.FindStringSubmatch(id)
	switch {
	case parts == nil || !g.takes.MatchString(parts[2]):
		return puzzle.Puzzle{}, fmt.Errorf("%.20q does not start with the parameters of %s on a square grid", id, g.title)
	case parts[3] == "#":
		return puzzle.Puzzle{}, errSeed
	}
	size, err := puzzle.ParseSize(parts[1])
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	p, err := puzzle.New(g.kind, size)
	if err == nil {
		err = g.read(g.title, parts[4], p.Clues)
	}
	if err == nil {
		err = p.Validate()
	}
	return p, err
}

// inferGame reads an ID, which does not name its game. Of the games that take
// its parameters, it is the hint's; or else Filling if it has a digit and
// Galaxies if not; or else the only one that can read it.
func inferGame(id string, hint puzzle.Type) (puzzle.Puzzle, error) {
	parts := idShape.FindStringSubmatch(id)
	usual := puzzle.Galaxies
	if strings.ContainsAny(parts[4], "0123456789") {
		usual = puzzle.Fillomino
	}
	taking := slices.DeleteFunc(slices.Clone(games), func(g game) bool { return !g.takes.MatchString(parts[2]) })
	find := func(kind puzzle.Type) int {
		return slices.IndexFunc(taking, func(g game) bool { return g.kind == kind })
	}
	if len(taking) == 0 {
		return puzzle.Puzzle{}, fmt.Errorf("none of Simon Tatham's games that gridproof reads takes the parameters %.20q", parts[2])
	}
	if i := find(hint); i >= 0 && (hint != puzzle.Galaxies || usual == hint) {
		return taking[i].parse(id)
	}
	p, err := taking[max(find(usual), 0)].parse(id)
	if err == nil {
		return p, nil
	}
	switch readings := readingsOf(id); {
	case len(readings) == 1:
		return readings[0], nil
	case len(readings) > 1:
		return p, fmt.Errorf("this game ID could be %s; say which with --type", typesOf(readings))
	case len(taking) > 1 && parts[3] == ":" && p.Clues != nil:
		return p, fmt.Errorf("%w; if it is of another game, give --type to see its fault", err)
	}
	return p, err
}

// readingsOf returns the puzzle that each game makes of an ID, if it can.
func readingsOf(id string) (readings []puzzle.Puzzle) {
	for _, g := range games {
		if p, err := g.parse(id); err == nil {
			readings = append(readings, p)
		}
	}
	return readings
}

func typesOf(puzzles []puzzle.Puzzle) string {
	names := make([]string, len(puzzles))
	for i, p := range puzzles {
		names[i] = string(p.Type)
	}
	return strings.Join(names, " or ")
}

// OtherTypes names the types besides one that an ID can be read as, if there are any.
func OtherTypes(id string, taken puzzle.Type) string {
	return typesOf(slices.DeleteFunc(readingsOf(id), func(p puzzle.Puzzle) bool { return p.Type == taken }))
}
