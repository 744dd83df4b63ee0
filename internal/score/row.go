package score

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/puzzle"
)

// shape is what reading rows needs to know of a puzzle.
type shape struct {
	puzzle.Size
	// holdsLines is set if the cells are pieces of a loop, so that no line is a ruling.
	holdsLines bool
}

func shapeOf(p puzzle.Puzzle) shape {
	return shape{p.Size, descriptor.OfAnswer(p.Type.AnswerKind()).Cells == descriptor.PiecesOfLoop}
}

// row is a piece of text that may be a row of a grid.
type row struct {
	cells []string
	// packed is set if nothing stood between the cells.
	packed bool
	// captioned is set after words such as "Answer:", which only a first row has.
	captioned bool
	// remarked is set if a remark followed the cells.
	remarked bool
	// wordy is set if some cells are words, so that this may be a sentence.
	wordy bool
}

// rowNumber matches a caption such as "Row 3".
var rowNumber = regexp.MustCompile(`(?i)^[\s*|"'-]*(row|r)?[ _]*\d+["']?\s*$`)

// readRow cuts text into cells. It reports false for prose, and gives no cells for a table's ruling.
func (s shape) readRow(text string) (r row, ok bool) {
	if s.isRuling(text) {
		return r, true
	}
	caption, rest, hasCaption := strings.Cut(text, ":")
	if !hasCaption || s.isRowLike(caption) { // then the colon is in a remark after the row
		return s.cellsOf(text)
	}
	if end := strings.LastIndex(rest, `":`); end >= 0 { // the last field of a JSON object
		rest = rest[end+len(`":`):]
	}
	if strings.TrimSpace(rest) == "" {
		return r, rowNumber.MatchString(caption)
	}
	r, ok = s.cellsOf(rest)
	r.captioned = ok && !rowNumber.MatchString(caption)
	return r, ok
}

func (s shape) isRowLike(text string) bool {
	r, ok := s.cellsOf(text)
	return ok && !r.wordy && (!r.packed || r.remarked) && len(r.cells) >= s.Width
}

func (s shape) cellsOf(text string) (r row, ok bool) {
	text = strings.Trim(text, " \t,()")
	separates := isSeparator
	if s.holdsLines {
		text, separates = s.withLinesApart(text), isSeparatorOfLines
	}
	r.cells = make([]string, 0, min(s.Width, len(text))+1)
	for cell := range strings.FieldsFuncSeq(text, separates) {
		if len(r.cells) == 1 && isOrdinal(r.cells[0], cell) {
			numbered := strings.EqualFold(r.cells[0], "row")
			r = row{cells: r.cells[:0]}
			if numbered {
				continue
			}
		}
		if before, isRow := s.beforeRemark(r, cell); isRow {
			r = row{cells: before, remarked: true}
			break
		}
		r.cells, r.wordy = append(r.cells, cell), r.wordy || isWord(cell) && !s.isPacked(cell)
		if r.wordy && len(r.cells) > s.Width {
			return r, false
		}
	}
	if len(r.cells) == 0 {
		return r, false
	}
	if len(r.cells) == 1 && s.Width > 1 {
		return row{cells: strings.Split(r.cells[0], ""), packed: true, remarked: r.remarked}, len(r.cells[0]) <= 2*utf8.UTFMax*s.Width
	}
	if last := &r.cells[len(r.cells)-1]; !s.isPacked(*last) {
		*last = withoutEnding(*last)
	}
	return r, !r.wordy || len(r.cells) == s.Width
}

// withoutEnding drops the end of a sentence or a line, unless it is all the cell.
func withoutEnding(cell string) string {
	cell = cmp.Or(strings.TrimRight(cell, `!。\`), cell)
	return cmp.Or(strings.TrimSuffix(cell, "."), cell)
}

// isPacked is true of a whole row without spaces. With only lower-case letters after the first, it is a word.
func (s shape) isPacked(cell string) bool {
	return len(cell) >= s.Width && s.Width > 2 && utf8.RuneCountInString(cell) == s.Width &&
		strings.ContainsFunc(cell[1:], func(r rune) bool { return !unicode.IsLower(r) && !strings.ContainsRune(",:!?)", r) })
}

// beforeRemark returns the cells of a whole row, if the next word shows that a remark follows them.
func (s shape) beforeRemark(r row, next string) (cells []string, isRow bool) {
	whole := s.Width
	if len(r.cells) > 0 && s.isPacked(r.cells[0]) && (len(r.cells) == 1 || !s.isPacked(r.cells[1])) {
		whole = 1
	}
	if r.wordy || len(r.cells) < whole || s.isPacked(next) && isWord(next) && whole == 1 {
		return nil, false
	}
	if len(r.cells) > whole && slices.Contains([]string{"#", "%", "-"}, r.cells[whole]) {
		return r.cells[:whole], startsRemark(next) || len(next) > 1 && rowNumber.MatchString(next) && !isDigits(next)
	}
	return r.cells, len(r.cells) <= whole+1 && startsRemark(next)
}

// withLinesApart takes the bars out of a table's row, and the lines between the
// cells out of a loop that is drawn without gaps, such as "┌───┐ .".
func (s shape) withLinesApart(text string) string {
	fields := strings.Fields(text)
	if len(fields) > 2*s.Width && fields[0] == "|" && fields[len(fields)-1] == "|" {
		var cells []string
		for i := 1 + (len(fields)+1)%2; i < len(fields); i += 2 { // the corner above row headings may be empty
			cells = append(cells, fields[i])
		}
		return strings.Join(cells, " ")
	}
	characters := []rune(text)
	if len(characters) != 2*s.Width-1 {
		return text
	}
	for i := 1; i < len(characters); i += 2 {
		if !strings.ContainsRune(" -─", characters[i]) {
			return text
		}
		characters[i] = ' '
	}
	return string(characters)
}

// isOrdinal reports whether a line opens like "Row 3", "3." or "3)".
func isOrdinal(first, second string) bool {
	if strings.EqualFold(first, "row") {
		return isDigits(second)
	}
	last := len(first) - 1
	return (first[last] == '.' || first[last] == ')') && isDigits(first[:last])
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func isSeparator(r rune) bool { return isSeparatorOfLines(r) || r == '|' || r >= '─' && r <= '╿' }

func isSeparatorOfLines(r rune) bool {
	switch r {
	case ' ', '\t', ',', ';', '/', '&', '"', '\'', '`', '{', '}':
		return true
	}
	return r > unicode.MaxASCII && unicode.IsSpace(r)
}

// isRuling is true of what a table has between its rows, such as "|---|---|", and
// of mere separators. A bare "---" is not: it parts one grid from the next.
func (s shape) isRuling(text string) bool {
	if s.holdsLines {
		isDashes := strings.Trim(text, "|-: ") == "" && strings.Contains(text, "---")
		return isDashes && strings.Contains(text, "|") || strings.TrimFunc(text, isSeparatorOfLines) == ""
	}
	if strings.TrimFunc(text, func(r rune) bool { return isSeparator(r) || strings.ContainsRune("-=+:()", r) }) != "" {
		return false
	}
	hasDashesAsCells := strings.Contains(text, " - ") && !strings.Contains(text, "+")
	return strings.ContainsAny(text, "|+") && !hasDashesAsCells || !strings.ContainsAny(text, "-=")
}

// isWord is true of three or more characters without a digit, such as "the" or
// "red", and not of "B", "12" or "region7".
func isWord(cell string) bool {
	return len(cell) > 2 && !strings.ContainsFunc(cell, unicode.IsDigit) && utf8.RuneCountInString(cell) > 2 && cell != "null"
}

func startsRemark(cell string) bool {
	first, _ := utf8.DecodeRuneInString(cell)
	return isWord(cell) || slices.Contains([]rune("(←→✓✔✅—–="), first) || cell == "--"
}
