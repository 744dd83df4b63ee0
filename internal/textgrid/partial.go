package textgrid

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

// Partial is a solver's work so far: a value for each cell that is filled in.
// Where solutions are labelled, the values are the solver's own labels.
type Partial map[int]int

// twoValues holds the marks for 0 and for 1, in the answers that have no others.
var twoValues = map[puzzle.AnswerKind]struct{ zero, one, help string }{
	puzzle.ShadingAnswer: {"0oO", "1#xX", `"#" for shaded, "o" for unshaded`},
	puzzle.BulbAnswer:    {"0xX", "1*lL", `"*" for a bulb, "x" for none`},
	puzzle.LoopAnswer:    {"0oO", "1#iI", `"i" for inside the loop, "o" for outside`},
}

// maxTitleLines is how many lines may stand above the work.
const maxTitleLines = 5

// remark matches a comment, a Markdown fence, and a picture in box-drawing characters.
var remark = regexp.MustCompile("^\"?(#|```|[─-╿])")

func isOpen(token string) bool { return token == "" || token == "." || token == "_" || token == "-" }

// ReadPartial reads a partly filled grid for a puzzle: an optional header, then
// a row of cells on each line, with "." for those that are still open.
func ReadPartial(name string, input io.Reader, p puzzle.Puzzle) (Partial, error) {
	work := partialReader{Puzzle: p}
	titles := 0
	var firstErr error
	for l, err := range lines.All(input) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		err = work.take(l)
		if err == nil {
			continue
		}
		err = fmt.Errorf("%s:%d: %w", name, l.Number, err)
		firstErr = cmp.Or(firstErr, err)
		// A line before the grid may be a title, if a whole grid follows it.
		if IsHeader(l.Trimmed()) || len(work.tokens) > 0 {
			return nil, err
		} else if titles++; titles > maxTitleLines {
			return nil, firstErr
		}
	}
	if len(work.tokens) < p.Area() {
		return nil, cmp.Or(firstErr, fmt.Errorf("%s: the grid ends after %d of its %d rows", name, len(work.tokens)/p.Width, p.Height))
	}
	return work.values(), nil
}

type partialReader struct {
	puzzle.Puzzle
	// tokens holds what was written in each cell so far.
	tokens []string
}

func (r *partialReader) take(l lines.Line) error {
	text := l.Trimmed()
	if l.TooLong {
		return lines.ErrTooLong
	}
	if header, isHeader, err := ParseHeader(text); isHeader {
		if err == nil && (header.Type != r.Type || header.Size != r.Size) {
			err = fmt.Errorf("the grid is %v, but the puzzle is %v", header, r.Puzzle)
		}
		return err
	}
	if r.Type.HasBorders() { // the work may be done in a copy of the board
		l.Text = strings.ReplaceAll(l.Text, "|", " ")
		if strings.HasPrefix(text, "+") {
			return nil
		}
	}
	if IsBlank(l.Text, r.Width) || r.Type.Labelled() && remark.MatchString(text) {
		return nil
	}
	// "#" is also a mark, so a line is a comment only if it is not a row.
	row, err := r.row(l.Text)
	if err != nil && (l.IsEmpty() || remark.MatchString(text) && !LooksLikeRow(text)) {
		return nil
	}
	r.tokens = append(r.tokens, row...)
	return err
}

func (r *partialReader) row(text string) ([]string, error) {
	if len(r.tokens) == r.Area() {
		return nil, fmt.Errorf("the grid has more than the puzzle's %d rows", r.Height)
	}
	row, err := splitRow(text, r.Width, r.Type.ClueKind())
	for col, token := range row {
		if _, ok := r.value(token); !ok && !r.Type.Labelled() && !isOpen(token) && token != "?" && !r.isClue(len(r.tokens)+col, token) {
			return nil, fmt.Errorf(`%.20q in column %d: write %s, or "." if open`, token, col+1, cmp.Or(twoValues[r.Type.AnswerKind()].help, "a number"))
		}
	}
	return row, err
}

// value reads a number or a mark.
func (r *partialReader) value(token string) (value int, ok bool) {
	marks, hasTwo := twoValues[r.Type.AnswerKind()]
	if !hasTwo {
		number, err := strconv.Atoi(token)
		return number, err == nil && number >= 0
	}
	value = slices.IndexFunc([]string{marks.zero, marks.one}, func(set string) bool { return len(token) == 1 && strings.Contains(set, token) })
	return value, value >= 0
}

// isClue reports whether a token is what is printed in its cell.
func (r *partialReader) isClue(cell int, token string) bool {
	clue, ok := ParseClue(r.Type.ClueKind(), token)
	return ok && r.Lattice() == r.Size && clue == r.Clues[cell]
}

// values tells the solver's marks from clues that were copied over: a cell's own
// clue is a mark only if the solver also writes the like elsewhere.
func (r *partialReader) values() Partial {
	like := func(token string) string {
		if _, err := strconv.Atoi(token); err == nil {
			return "a number"
		}
		return token
	}
	written := map[string]bool{}
	for cell, token := range r.tokens {
		written[like(token)] = written[like(token)] || !r.isClue(cell, token)
	}
	answer, kind := r.Type.AnswerKind(), r.Type.ClueKind()
	cluesAreZero := twoValues[answer].help != "" && (kind == puzzle.SizeClues || kind == puzzle.RunClues || kind == puzzle.BlackCellClues)
	filled, labels := Partial{}, map[string]int{}
	for cell, token := range r.tokens {
		switch value, ok := r.value(token); {
		case answer == puzzle.NumberAnswer:
			if value > 0 {
				filled[cell] = value
			}
		case cluesAreZero && r.isClue(cell, token):
			filled[cell] = 0
		case isOpen(token) || !written[like(token)] || strings.ContainsAny(token, "+-|?^<>"):
		case answer == puzzle.RegionAnswer:
			if _, known := labels[token]; !known {
				labels[token] = len(labels)
			}
			filled[cell] = labels[token]
		case ok:
			filled[cell] = value
		}
	}
	return filled
}
