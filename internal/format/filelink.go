package format

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

// A puzz.link URL may hold a saved file, with a slash for each line ending.
var (
	fileLinkStart = regexp.MustCompile(`[?&]` + pzprHeader + `(\.\d+)?(/|%2[fF])`)
	// fileLink matches the whole URL. Where a browser has put spaces back in it, it goes on to its last slash.
	fileLink      = regexp.MustCompile(`[\w:/.?&=-]*` + fileLinkStart.String() + `([-\w.,#+=%\[\]/ ]* /|[^\s"<>()|]*)`)
	percentEscape = regexp.MustCompile(`%[[:xdigit:]]{2}`)
)

func holdsPzprFile(text string) bool {
	return strings.Contains(text, pzprHeader) && fileLinkStart.MatchString(text)
}

func parseFileLink(link string) (puzzle.Puzzle, error) {
	escaped := link[fileLinkStart.FindStringIndex(link)[0]+1:]
	// "%" is also one of a solver's marks, so a bad escape is no fault.
	text := percentEscape.ReplaceAllStringFunc(escaped, func(escape string) string {
		character, _ := url.PathUnescape(escape)
		return character
	})
	text, _, _ = strings.Cut(text, "{") // its notes may hold slashes, and say nothing of the puzzle
	text = strings.TrimSuffix(strings.TrimSuffix(text, "info:"), "history:")
	input := lines.NewReader(strings.NewReader(""))
	saved, err := parsePzprFile(lines.Line{Text: strings.NewReplacer("\n", "/", "_", " ").Replace(text)}, input)
	if rest, isLeft := input.Peek(); err == nil && isLeft {
		err = fmt.Errorf("unexpected %.20q after the file in this link", rest.Text)
	}
	return saved.Puzzle, err
}
