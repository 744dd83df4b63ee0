package textgrid

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

// Partial is a solver's work so far.
type Partial struct {
	// Cells has a value for each cell that is filled in. Where solutions are
	// labelled, the values are the solver's own labels. In a loop through cells
	// they give only the shading: [puzzle.PathShaded] or 0.
	Cells map[int]int
	// Lines holds the lines and gaps of a loop. Where the next cell does not
	// meet a cell's line, that place is listed as both.
	Lines []Line
}

// maxTitleLines is how many lines may stand above the work.
const maxTitleLines = 5

// remark matches a comment, a Markdown fence, and a picture in box-drawing characters.
var remark = regexp.MustCompile("^\"?(#|```|[─-╿])")

func isOpen(token string) bool { return token == "" || token == "." || token == "_" || token == "-" }

// ReadPartial reads a partly filled grid for a puzzle: an optional header, then
// a row of cells on each line, with "." for those that are still open. A loop
// may also be drawn in a frame with a "+" at every corner.
func ReadPartial(name string, input io.Reader, p puzzle.Puzzle) (Partial, error) {
	work := partialReader{Puzzle: p, form: descriptor.OfAnswer(p.Type.AnswerKind())}
	titles := 0
	var firstErr error
	for l, err := range lines.All(input) {
		if err != nil {
			return Partial{}, fmt.Errorf("%s: %w", name, err)
		}
		err = work.take(l)
		if err == nil {
			continue
		}
		err = fmt.Errorf("%s:%d: %w", name, l.Number, err)
		firstErr = cmp.Or(firstErr, err)
		// A line before the grid may be a title, if a whole grid follows it.
		if IsHeader(l.Trimmed()) || len(work.tokens) > 0 || work.isFramed() {
			return Partial{}, err
		}
		titles++
		if titles > maxTitleLines {
			return Partial{}, firstErr
		}
	}
	if len(work.tokens) < p.Area() {
		return Partial{}, cmp.Or(firstErr, fmt.Errorf("%s: the grid ends after %d of its %d rows", name, len(work.tokens)/p.Width, p.Height))
	}
	return work.finish(), nil
}

type partialReader struct {
	puzzle.Puzzle
	form *descriptor.Answer
	// tokens holds what was written in each cell so far.
	tokens []string
	lines  []Line
	// cornerLines counts the frame's lines of corners, and corners holds the columns of those in the latest.
	cornerLines int
	corners     []int
}

func (r *partialReader) take(l lines.Line) error {
	text := l.Trimmed()
	if l.TooLong {
		return lines.ErrTooLong
	}
	if header, isHeader, err := ParseHeader(text); isHeader {
		return cmp.Or(err, r.checkHeader(header))
	}
	switch hasCorners := strings.HasPrefix(text, "+"); {
	case r.form.Lines.IsLoop() && hasCorners && strings.Count(text, "+") > r.Width:
		return r.takeCorners(l.Text)
	case !r.form.Lines.IsLoop() && r.Type.HasBorders(): // the work may be done in a copy of the board
		l.Text = strings.ReplaceAll(l.Text, "|", " ")
		if hasCorners {
			return nil
		}
	}
	if IsBlank(l.Text, r.Width) || IsRuling(text, r.Puzzle) || r.Type.Labelled() && remark.MatchString(text) {
		return nil
	}
	// "#" and "┌" are also marks, so a line is a remark only if it is not a row.
	err := r.takeRow(l.Text)
	if err != nil && (l.IsEmpty() || remark.MatchString(text) && !LooksLikeRow(text)) {
		return nil
	}
	return err
}

func (r *partialReader) checkHeader(header puzzle.Puzzle) error {
	if header.Type != r.Type || header.Size != r.Size || header.Stars != 0 && header.Stars != r.Stars {
		return fmt.Errorf("the grid is %s, but the puzzle is %s", headerOf(header), headerOf(r.Puzzle))
	}
	return nil
}

func (r *partialReader) errTooManyRows() error {
	return fmt.Errorf("the grid has more than the puzzle's %d rows", r.Height)
}

func (r *partialReader) takeRow(text string) error {
	if len(r.tokens) == r.Area() {
		return r.errTooManyRows()
	}
	if r.isFramed() {
		return r.takeFramedRow(text)
	}
	kind := r.Type.ClueKind()
	if whole := strings.TrimSpace(text); descriptor.OfClue(kind).Boxed && r.tokens == nil && len(whole) == r.Area() && strings.Trim(whole, ".0123456789") == "" {
		return r.takeCells(strings.Split(whole, "")) // a Sudoku on one line
	}
	row, err := splitRow(text, r.Width, kind)
	if err != nil {
		return err
	}
	return r.takeCells(row)
}

func (r *partialReader) takeCells(tokens []string) error {
	for i, token := range tokens {
		if !r.isMark(token) && !isOpen(token) && token != "?" && !r.isClue(len(r.tokens)+i, token) {
			return fmt.Errorf(`%.20q in column %d: write %s, or "." if open`, token, i%r.Width+1, r.form.WorkHelp)
		}
	}
	r.tokens = append(r.tokens, tokens...)
	return nil
}

// isMark reports whether a solver may write a token in any cell.
func (r *partialReader) isMark(token string) bool {
	_, isValue := r.value(token)
	_, isPiece := ParsePathCell(token)
	return isValue || r.Type.Labelled() || r.form.Lines == descriptor.LoopThroughCells && (isPiece || isGap(token))
}

// value reads a number, or a mark for 0 or 1.
func (r *partialReader) value(token string) (value int, ok bool) {
	if r.form.Cells == descriptor.Numbers {
		number, err := strconv.Atoi(token)
		return number, err == nil && number >= 0
	}
	holdsToken := func(marks []string) bool { return slices.Contains(marks, token) }
	value = slices.IndexFunc([][]string{r.form.Work.Zero, r.form.Work.One}, holdsToken)
	return value, value >= 0
}

// isClue reports whether a token is what is printed in its cell.
func (r *partialReader) isClue(cell int, token string) bool {
	clue, ok := ParseClue(r.Type.ClueKind(), token)
	return ok && r.Lattice() == r.Size && clue == r.Clues[cell]
}

func (r *partialReader) finish() Partial {
	var cells map[int]int
	if r.form.Lines == descriptor.LoopThroughCells {
		cells = r.readPath()
	} else {
		cells = r.values()
	}
	r.closeLoop()
	return Partial{cells, r.lines}
}

// values tells the solver's marks from clues that were copied over: a cell's own
// clue is a mark only if the solver also writes the like elsewhere.
func (r *partialReader) values() map[int]int {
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
	cluesAreZero := r.form.Work.Zero != nil && descriptor.OfClue(r.Type.ClueKind()).Unmarked
	filled, labels := map[int]int{}, map[string]int{}
	for cell, token := range r.tokens {
		switch value, ok := r.value(token); {
		case r.form.Cells == descriptor.Numbers:
			if value > 0 {
				filled[cell] = value
			}
		case cluesAreZero && r.isClue(cell, token):
			filled[cell] = 0
		case isOpen(token) || !written[like(token)] || strings.ContainsAny(token, "+-|?^<>"):
		case r.Type.Labelled():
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
