// Package puzzlink reads and writes puzz.link URLs, the form in which a corpus
// stores a puzzle's clues.
package puzzlink

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// dialect is how one type is spelt in a URL.
type dialect struct {
	kind puzzle.Type
	slug string
	// read decodes the clue that starts the text. It returns the clue, the
	// positions that it advances, and the bytes that it took.
	read func(text string) (clue puzzle.Clue, advance, length int, err error)
	// write appends the first of the clues and returns the positions it advances.
	write func(body []byte, clues []puzzle.Clue) ([]byte, int)
	// appendix names the variant that data after the clues stands for.
	appendix string
}

var dialects = []dialect{
	{puzzle.Tatamibari, "tatamibari", readNumber, writeNumber, ""},
	{puzzle.Fillomino, "fillomino", readNumber, writeNumber, "given borders"},
	{puzzle.Galaxies, "tentaisho", readDot, writeDot, "blocked cells"},
	{puzzle.Nurikabe, "nurikabe", readNumber, writeNumber, ""},
}

func dialectOf(t puzzle.Type) dialect {
	for _, d := range dialects {
		if d.kind == t {
			return d
		}
	}
	panic("puzzlink: no URL form for puzzle type " + strconv.Quote(string(t)))
}

// Format returns the URL of a valid puzzle, exactly as puzz.link writes it.
func Format(p puzzle.Puzzle) string {
	d := dialectOf(p.Type)
	text := fmt.Appendf(make([]byte, 0, 48+p.Area()), "https://puzz.link/p?%s/%d/%d/", d.slug, p.Width, p.Height)
	return string(d.appendBody(text, p.Clues))
}

// Parse reads a URL as people paste it: from any host that runs the puzz.link
// player, with percent-escapes, or cut down to "nurikabe/5/5/…". A variant that
// changes the rules is an error that names it.
func Parse(text string) (puzzle.Puzzle, error) {
	fields, err := splitQuery(text)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	slug := strings.TrimSuffix(strings.TrimSuffix(fields[0], "_edit"), "_play")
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
	if len(fields) > 4 {
		return puzzle.Puzzle{}, fmt.Errorf("unexpected %.20q after the clues", "/"+strings.Join(fields[4:], "/"))
	}
	if len(fields) == 4 {
		if err := dialectOf(kind).readBody(fields[3], p.Clues); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	return p, p.Validate()
}
