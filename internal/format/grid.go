package format

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/puzzle"
)

// sentence matches two words in a row.
var sentence = regexp.MustCompile(`\pL{2} \pL{2}`)

// readGrid reads the rows under a header. After a bad header or row it passes
// over the rest of the grid, so that one mistake is one entry.
func (f *file) readGrid(header lines.Line, p puzzle.Puzzle, err error) {
	first, hasRows := f.nextGridLine(p)
	if hasRows {
		f.input.PutBack(first)
	}
	// "Nurikabe 10x10" is only a heading over words or links, or at the top over another header.
	overHeader := textgrid.IsHeader(first.Trimmed())
	isHeading := hasRows && sentence.MatchString(first.Text) || !hasRows && first.Number > 0 && (f.entries == 0 || !overHeader)
	if isHeading && f.table == nil && !f.amongJSON {
		f.passOver(header)
		return
	}
	f.table, f.amongJSON = nil, false
	e, at := Entry{Text: header.Trimmed(), Puzzle: p, Err: err}, header
	if err != nil {
		f.skipRows()
	} else {
		at, e.Err = f.readGridLines(header, textgrid.NewGrid(p, first.Text))
	}
	if e.Err == nil {
		e.Claims, e.Err = f.caption.claims(p)
	}
	f.emit(at, e)
}

// readGridLines returns the line of the first fault, or else the header.
func (f *file) readGridLines(header lines.Line, g *textgrid.Grid) (at lines.Line, err error) {
	at = header
	for number := range g.Lines {
		l, ok := f.nextGridLine(g.Puzzle)
		if !ok {
			return at, cmp.Or(err, fmt.Errorf("the grid ends after %d of its %d rows", number, g.Lines))
		}
		if err == nil {
			err = g.ReadLine(number, l.Text)
			if err != nil {
				at = l
			}
		}
	}
	if surplus, found := f.takeSurplusRows(g); found && err == nil {
		return surplus, fmt.Errorf("the grid has more rows than the %d that its header gives: this would be row %d", g.Height, g.Height+1)
	}
	return at, cmp.Or(err, g.Finish())
}

// takeSurplusRows passes over the lines after a grid that could be more of it, and
// returns the first. With one of those, nobody knows which row is the stray.
func (f *file) takeSurplusRows(g *textgrid.Grid) (first lines.Line, found bool) {
	f.input.SkipWhile(func(text string) bool { return textgrid.IsRuling(text, g.Puzzle) && !pictureTop.MatchString(text) })
	isSurplus := func(text string) bool { return g.CouldBeRow(text) && !startsEntry(text) }
	first, found = f.input.NextIf(isSurplus)
	f.input.SkipWhile(isSurplus)
	return first, found
}

// nextGridLine returns the next line of a grid, unless another entry starts first.
func (f *file) nextGridLine(p puzzle.Puzzle) (lines.Line, bool) {
	_, hashIsClue := p.Type.ClueKind().Parse("#")
	for {
		l, ok := f.input.Next()
		text := l.Trimmed()
		isComment := isRemark(text) && !isPicture(text) && (!hashIsClue || !isGridRow(text))
		switch {
		case !ok:
			return l, false
		case l.TooLong || startsEntry(text) || len(findSudokuLines(text)) > 0 && p.Lattice().Width != sudokuLineLength:
			f.input.PutBack(l)
			return l, false
		case !isComment && !textgrid.IsBlank(l.Text, p.Lattice().Width) && !textgrid.IsRuling(text, p):
			return l, true
		}
	}
}

func startsEntry(text string) bool {
	hasWords := strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == ':' || r == '{' || r == '[' })
	if !hasWords || isRemark(text) || isGridRow(text) {
		return false
	}
	return textgrid.IsHeader(text) || startsJSON(text) || strings.HasPrefix(text, pzprHeader) || strings.HasPrefix(text, saveFileHeader) ||
		len(findLinks(text)) > 0 || parseTableHeader(text) != nil
}
