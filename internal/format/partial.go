package format

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// Partial is a solver's work so far: a value for each cell that is filled in.
// Where solutions are labelled, the values are the solver's own labels.
type Partial map[int]int

// cellReader reads one filled-in cell of a partial grid, given the clue there.
type cellReader func(token string, clue puzzle.Clue) (value int, ok bool)

var cellReaders = map[puzzle.Type]struct {
	read cellReader
	help string
}{
	puzzle.Fillomino: {readNumberCell, "a number"},
	puzzle.Nurikabe:  {readShadedCell, `"#" for wall, "o" for island`},
}

func readNumberCell(token string, _ puzzle.Clue) (int, bool) {
	number, err := strconv.Atoi(token)
	return number, err == nil && number > 0
}

func readShadedCell(token string, clue puzzle.Clue) (int, bool) {
	switch token {
	case alphabets[puzzle.Nurikabe].spell(clue, puzzle.Cell{}), "o", "0":
		return puzzle.Island, true
	case "#", "x", "1":
		return puzzle.Wall, true
	}
	return 0, false
}

// ReadPartial reads a partly filled grid for a puzzle: an optional header, then
// a row of cells on each line, with "." for those that are still open.
func ReadPartial(name string, input io.Reader, p puzzle.Puzzle) (Partial, error) {
	work := partialReader{p: p, filled: Partial{}, labels: map[string]int{}}
	text := newLines(input)
	titles := 0
	var firstErr error
	for l, ok := text.next(); ok; l, ok = text.next() {
		err := work.take(l)
		if err == nil {
			continue
		}
		err = fmt.Errorf("%s:%d: %w", name, l.number, err)
		if firstErr == nil {
			firstErr = err
		}
		// A line before the grid may be a title, if a whole grid follows it.
		if _, isHeader, _ := parseGridHeader(l.text); isHeader || work.rows > 0 {
			return nil, err
		} else if titles++; titles > maxTitleLines {
			return nil, firstErr
		}
	}
	switch {
	case text.scanner.Err() != nil:
		return nil, fmt.Errorf("%s: %w", name, text.scanner.Err())
	case work.rows == p.Height:
		return work.filled, nil
	case firstErr != nil:
		return nil, firstErr
	}
	return nil, fmt.Errorf("%s: the grid has %d rows, but the puzzle is a %v", name, work.rows, p)
}

type partialReader struct {
	p      puzzle.Puzzle
	filled Partial
	labels map[string]int
	rows   int
}

func (r *partialReader) take(l line) error {
	if l.tooLong {
		return errLongLine
	}
	if l.text == "" {
		return nil
	}
	if header, isHeader, err := parseGridHeader(l.text); isHeader {
		if err == nil && (header.Type != r.p.Type || header.Size != r.p.Size) {
			err = fmt.Errorf("the grid is a %v, but the puzzle is a %v", header, r.p)
		}
		return err
	}
	row, err := r.row(l)
	// "#" is also wall, so a line is a comment only if it is not a row.
	isRow := err == nil && (!l.isRemark() || !r.p.Type.Labelled())
	if !isRow && (l.isRemark() || l.isEmpty()) {
		return nil
	}
	if isRow {
		for col, value := range row {
			r.filled[r.rows*r.p.Width+col] = value
		}
		r.rows++
	}
	return err
}

// row reads the next row's values, by column.
func (r *partialReader) row(l line) (map[int]int, error) {
	if r.rows == r.p.Height {
		return nil, fmt.Errorf("the grid has more than the puzzle's %d rows", r.p.Height)
	}
	tokens, err := splitRow(strings.ToLower(l.raw), r.p.Width)
	row := map[int]int{}
	for col, token := range tokens {
		switch reader := cellReaders[r.p.Type]; {
		case isBlank(token):
		case r.p.Type.Labelled() && strings.ContainsAny(token, "+-|?"): // a clue copied over, not a label
		case r.p.Type.Labelled():
			if _, known := r.labels[token]; !known {
				r.labels[token] = len(r.labels)
			}
			row[col] = r.labels[token]
		default:
			value, ok := reader.read(token, r.p.Clues[r.rows*r.p.Width+col])
			if ok {
				row[col] = value
			} else if token != "?" {
				return nil, fmt.Errorf(`%.20q in column %d: write %s, or "." if open`, token, col+1, reader.help)
			}
		}
	}
	return row, err
}
