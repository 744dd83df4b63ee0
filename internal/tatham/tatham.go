// Package tatham reads and writes the game IDs of Simon Tatham's puzzles.
package tatham

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

var (
	// idShape matches a game ID of Simon Tatham's puzzles, or one of his seeds:
	// the size, the other parameters, and the description.
	idShape = regexp.MustCompile(`^(\d+(?:[xX]\d+)?)((?:(?:[a-wA-W]|x\b|x[a-w])[a-zA-Z0-9.]*)?)([:#])(\S*)$`)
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
			return g.sizeText(p) + g.parameters + ":" + description, ok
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
	if parts == nil || !g.takes.MatchString(parts[2]) {
		return puzzle.Puzzle{}, fmt.Errorf("%.20q does not start with the parameters of %s on a square grid", id, g.title)
	}
	sizeText, parameters, separator, description := parts[1], parts[2], parts[3], parts[4]
	if separator == "#" {
		return puzzle.Puzzle{}, errSeed
	}
	for _, letter := range strings.ToLower(parameters) {
		if variant, found := g.variants[letter]; found {
			return puzzle.Puzzle{}, fmt.Errorf("the %s variant of %s changes the rules; only standard %s is supported", variant, g.title, g.kind)
		}
	}
	p, err := g.emptyBoard(sizeText)
	if err == nil {
		err = g.read(g.title, description, p.Clues)
	}
	if err == nil {
		err = p.Validate()
	}
	return p, err
}

func (g game) sizeText(p puzzle.Puzzle) string {
	if !g.sizedByBox {
		return p.Size.String()
	}
	return fmt.Sprint(p.Box().Height, "x", p.Box().Width)
}

func (g game) emptyBoard(sizeText string) (puzzle.Puzzle, error) {
	size, err := puzzle.ParseSize(sizeText)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	if !g.sizedByBox {
		return puzzle.New(g.kind, size)
	}
	p, err := puzzle.New(g.kind, puzzle.Size{Width: size.Area(), Height: size.Area()})
	if err == nil && g.sizeText(p) != size.String() {
		err = fmt.Errorf("%s %v has boxes %d wide and %d high; only those of %[1]s %[5]s are supported at that size", g.title, size, size.Height, size.Width, g.sizeText(p))
	}
	return p, err
}
