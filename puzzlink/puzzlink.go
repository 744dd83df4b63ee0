// Package puzzlink reads and writes puzz.link URLs, the form in which a corpus
// stores a puzzle's clues.
package puzzlink

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// slugs holds the types that a URL calls by another name.
var slugs = map[puzzle.Type]string{puzzle.Galaxies: "tentaisho", puzzle.Slitherlink: "slither", puzzle.Masyu: "mashu"}

// appendices names the variant that data after a type's clues stands for.
var appendices = map[puzzle.Type]string{puzzle.Fillomino: "given borders", puzzle.Galaxies: "blocked cells"}

// Format returns the URL of a valid puzzle, exactly as puzz.link writes it.
func Format(p puzzle.Puzzle) string {
	slug := cmp.Or(slugs[p.Type], string(p.Type))
	text := fmt.Appendf(make([]byte, 0, 48+p.Area()), "https://puzz.link/p?%s/%d/%d/", slug, p.Width, p.Height)
	if p.Stars != 0 {
		text = fmt.Appendf(text, "%d/", p.Stars)
	}
	text = appendBody(text, p)
	if strings.IndexByte(digits, text[len(text)-1]) < 0 {
		text = append(text, '/') // keeps a last "." from being taken for punctuation
	}
	return string(text)
}

// readFields reads the fields that follow the size into an empty board.
func readFields(p *puzzle.Puzzle, fields []string) error {
	if p.Stars != 0 {
		if len(fields) == 0 {
			return errors.New("the number of stars is missing after the size")
		}
		stars, err := strconv.Atoi(fields[0])
		if err != nil {
			return fmt.Errorf("%.20q after the size is not a number of stars", fields[0])
		}
		p.Stars, fields = stars, fields[1:]
	}
	if len(fields) > 1 {
		return fmt.Errorf("unexpected %.20q after the clues", "/"+strings.Join(fields[1:], "/"))
	}
	if len(fields) == 0 {
		return nil
	}
	return fill(*p, fields[0])
}

// fill reads a whole body into an empty board.
func fill(p puzzle.Puzzle, body string) error {
	rest, err := readBody(body, p)
	switch appendix := appendices[p.Type]; {
	case err != nil || rest == "":
		return err
	case appendix == "":
		return fmt.Errorf("the clues run past the end of the board, at %.20q", rest)
	case strings.Trim(rest, "0") != "":
		return fmt.Errorf("%.20q after the clues stands for %s, a variant that changes the rules", rest, appendix)
	}
	return nil
}
