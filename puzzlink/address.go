package puzzlink

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// maxEscapings is how often a link may have been wrapped in another, and escaped again.
const maxEscapings = 4

var (
	percentEscape = regexp.MustCompile(`%[[:xdigit:]]{2}`)
	// escapedClosers matches the quotes, brackets and white space that were escaped along with a link that they closed.
	escapedClosers = regexp.MustCompile(`(?i)(%(25)*(0[9ad]|2[0279c]|3e|5d|60|7d))+$`)
)

var errShape = errors.New("not a puzz.link URL: expected TYPE/WIDTH/HEIGHT/CLUES")

// oldRoomsFlag marks a LITS whose clues give each cell a character for its room.
const oldRoomsFlag = "d"

// harmlessFlags holds the flags that change how a board looks or is spelt, and no rule.
var harmlessFlags = map[puzzle.Type][]string{puzzle.LITS: {"c", oldRoomsFlag}, puzzle.Yajilin: {"b"}}

// Parse reads a URL as people paste it: from any host that runs the puzz.link
// player, with options or percent-escapes, inside another link, or cut down to
// "nurikabe/5/5/…". A variant that changes the rules is an error that names it.
func Parse(text string) (puzzle.Puzzle, error) {
	text = strings.TrimSpace(text)
	// "%" is also a clue, so the text is tried as it stands before it is unescaped.
	p, err := parseUnescaped(text)
	if err != nil {
		text = escapedClosers.ReplaceAllString(text, "")
		p, err = parseUnescaped(text)
	}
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
	flag := ""
	if first := fields[1]; first != "" && !strings.ContainsAny(first[:1], "-0123456789") {
		flag, fields = first, fields[1:]
	}
	if flag != "" && !slices.Contains(harmlessFlags[kind], flag) {
		return puzzle.Puzzle{}, fmt.Errorf("the variant flag %.20q changes the rules; only standard %s is supported", flag, kind)
	}
	if len(fields) < 3 {
		return puzzle.Puzzle{}, errShape
	}
	size, err := puzzle.ParseSize(fields[1] + "x" + fields[2])
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	p, err := puzzle.New(kind, size)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	if flag == oldRoomsFlag {
		err = readOldRooms(p, strings.Join(fields[3:], "/"))
	} else {
		err = readFields(&p, fields[3:])
	}
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return p, p.Validate()
}

func readOldRooms(p puzzle.Puzzle, body string) error {
	if len(body) != p.Area() {
		return fmt.Errorf("the flag %q stands for an old encoding with a character for each of the %d cells, but there are %d", oldRoomsFlag, p.Area(), len(body))
	}
	labels := make([]int, len(body))
	for cell := range labels {
		labels[cell] = int(body[cell])
	}
	p.SetRooms(labels)
	return nil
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
	return nil, errShape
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
