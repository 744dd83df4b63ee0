package puzzlink

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// maxEscapings is how often a link may have been wrapped in another, and escaped again.
const maxEscapings = 4

var percentEscape = regexp.MustCompile(`%[[:xdigit:]]{2}`)

// Parse reads a URL as people paste it: from any host that runs the puzz.link
// player, with options or percent-escapes, inside another link, or cut down to
// "nurikabe/5/5/…". A variant that changes the rules is an error that names it.
func Parse(text string) (puzzle.Puzzle, error) {
	text = strings.TrimSpace(text)
	// "%" is also a clue, so the text is tried as it stands before it is unescaped.
	p, err := parseUnescaped(text)
	for i := 0; i < maxEscapings && err != nil && percentEscape.MatchString(text); i++ {
		text = percentEscape.ReplaceAllStringFunc(text, func(escape string) string {
			character, _ := url.PathUnescape(escape)
			return character
		})
		p, err = parseUnescaped(text)
	}
	return p, err
}

func parseUnescaped(text string) (puzzle.Puzzle, error) {
	fields, err := splitQuery(strings.ToLower(text))
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	slug := strings.TrimPrefix(fields[0], "m+")
	for _, mode := range []string{"_edit", "_play", "_test"} {
		slug = strings.TrimSuffix(slug, mode)
	}
	kind, err := puzzle.ParseType(slug)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	if flag := fields[1]; flag != "" && (flag[0] < '0' || flag[0] > '9') && flag[0] != '-' {
		return puzzle.Puzzle{}, fmt.Errorf("the variant flag %.20q changes the rules; only standard %s is supported", flag, kind)
	}
	size, err := puzzle.ParseSize(fields[1] + "x" + fields[2])
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	p, err := puzzle.New(kind, size)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	if err := readFields(&p, fields[3:]); err != nil {
		return puzzle.Puzzle{}, err
	}
	return p, p.Validate()
}

// splitQuery returns the slug, width, height and whatever follows them.
func splitQuery(text string) ([]string, error) {
	// Before the slug may stand the site, its options, and other links. After the
	// clues, sites that share links add fragments, parameters and a "=".
	query := text
	for rest := text; rest != ""; {
		cut := strings.IndexAny(rest, "?&#;=")
		if cut < 0 {
			break
		}
		rest = rest[cut+1:]
		if startsWithSlug(rest) {
			query = rest
			break
		}
	}
	if end := strings.IndexAny(query, "#&"); end >= 0 {
		query = query[:end]
	}
	if clues, parameter, found := strings.Cut(query, "?"); found && strings.Index(parameter, "=") > 1 {
		query = clues
	}
	fields := strings.Split(strings.TrimRight(strings.TrimSuffix(query, "="), "/"), "/")
	if len(fields) > 3 && fields[1] == "" { // no variant flag
		fields = append(fields[:1], fields[2:]...)
	}
	if len(fields) >= 3 && startsWithSlug(query) {
		return fields, nil
	}
	if _, err := url.PathUnescape(text); err != nil {
		return nil, fmt.Errorf("bad percent-escape in the URL: %w", err)
	}
	return nil, errors.New("not a puzz.link URL: expected TYPE/WIDTH/HEIGHT/CLUES")
}

// startsWithSlug is true of a name and two slashes, and not of a host or a scheme.
func startsWithSlug(text string) bool {
	name := strings.IndexAny(text, "/.:?&#;=")
	if name < 1 || text[name] != '/' {
		return false
	}
	next := strings.IndexAny(text[name+1:], "/?&#")
	return next >= 0 && text[name+1+next] == '/'
}
