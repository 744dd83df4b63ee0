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
	// holdsLines is set if the cells are pieces of a loop, which look like a table's lines.
	holdsLines bool
}

func shapeOf(p puzzle.Puzzle) shape {
	return shape{p.Size, descriptor.OfAnswer(p.Type.AnswerKind()).Cells == descriptor.PiecesOfLoop}
}

// row is a piece of text that may be a row of a grid: an optional caption, the cells, and an optional remark.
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

var (
	// rowNumber matches a caption such as "Row 3".
	rowNumber = regexp.MustCompile(`(?i)^[\s*|"'-]*(row|r)?[ _]*\d{1,3}["']?\s*$`)
	// otherRowName matches a caption that may mean the same, such as "C" or "Zeile 3".
	otherRowName = regexp.MustCompile(`^[\s*|"'-]*(\pL+[ _]*\d{1,3}\pL{0,2}|\pL)["']?\s*$`)
	cellName     = regexp.MustCompile(`^r\d+c\d+$`)
	// otherPart matches the captions under which a reply checks its answer.
	otherPart = regexp.MustCompile(`(?i)^\W*(col\pL*|c|box|block|square|subgrid|region|room|island)[ _]*\d`)
)

// readRow cuts text into cells. It reports false for prose, and gives no cells for a table's ruling.
func (s shape) readRow(text string) (r row, ok bool) {
	if text == hardBreak {
		return r, false
	}
	if s.isRuling(text) {
		return r, true
	}
	caption, rest, hasCaption := s.cutCaption(text)
	if !hasCaption {
		return s.cellsOf(text)
	}
	if strings.TrimSpace(rest) == "" {
		return r, rowNumber.MatchString(caption)
	}
	r, ok = s.cellsOf(rest)
	r.captioned = ok && !s.namesRow(caption, r)
	return r, ok
}

// cutCaption cuts after any words with a colon, and after "Row 3 =" or "Row 3 →".
func (s shape) cutCaption(text string) (caption, rest string, found bool) {
	for _, sign := range []string{"=", "→"} {
		if caption, rest, found := strings.Cut(text, sign); found && strings.ContainsAny(caption, "rR") && rowNumber.MatchString(caption) {
			return caption, rest, true
		}
	}
	caption, rest, found = strings.Cut(text, ":")
	if !found || s.isWholeRow(caption) { // then the colon is in a remark
		return "", "", false
	}
	if end := strings.LastIndex(rest, `":`); end >= 0 { // the last field of a JSON object
		rest = rest[end+len(`":`):]
	}
	return caption, rest, true
}

func (s shape) isWholeRow(text string) bool {
	r, ok := s.cellsOf(text)
	return ok && !r.wordy && (!r.packed || r.remarked) && len(r.cells) >= s.Width
}

// namesRow reports whether a caption belongs to its row alone, and not to a grid that starts there.
func (s shape) namesRow(caption string, r row) bool {
	if rowNumber.MatchString(caption) {
		return true
	}
	isWhole := len(r.cells) == s.Width && len(r.cells[0]) < len("r1c1") // and no list of a region's cells
	return isWhole && otherRowName.MatchString(caption) && !otherPart.MatchString(caption)
}

// cellsOf reads the cells of a row that has no caption, up to any remark.
func (s shape) cellsOf(text string) (r row, ok bool) {
	text = strings.Trim(text, " \t,()")
	separates := isSeparator
	if s.holdsLines {
		text, separates = s.piecesOfLoop(text), isSpaceOrPunctuation
	}
	r.cells = make([]string, 0, min(s.Width, len(text))+1)
	for cell := range strings.FieldsFuncSeq(text, separates) {
		if len(r.cells) == 1 && strings.EqualFold(r.cells[0], "row") && isDigits(cell) {
			r = row{cells: r.cells[:0]}
			continue
		}
		if len(r.cells) == 1 && isListNumber(r.cells[0]) {
			r = row{cells: r.cells[:0]}
		}
		if before, isRow := s.beforeRemark(r, cell); isRow {
			r = row{cells: before, remarked: true}
			break
		}
		r.cells = append(r.cells, cell)
		r.wordy = r.wordy || isWord(cell) && !s.isPacked(cell)
		if r.wordy && len(r.cells) > s.Width {
			return r, false
		}
	}
	if len(r.cells) == 0 {
		return r, false
	}
	if len(r.cells) == 1 && s.Width > 1 {
		return s.unpacked(r)
	}
	if last := &r.cells[len(r.cells)-1]; !s.isPacked(*last) {
		*last = withoutEnding(*last)
	}
	return r, !r.wordy || len(r.cells) == s.Width
}

// unpacked takes each character of a lone word for a cell. It may be a row, or a whole board on one line.
func (s shape) unpacked(r row) (_ row, ok bool) {
	length := utf8.RuneCountInString(r.cells[0])
	isBoard := length == s.Area() && s.Height > 1 && strings.ContainsFunc(r.cells[0][1:], isNoPartOfWord)
	if !isBoard && length > 3*s.Width || isSentenceWithoutSpaces(r.cells[0]) {
		return r, false
	}
	return row{cells: strings.Split(r.cells[0], ""), packed: !isBoard, remarked: r.remarked}, true
}

// isSentenceWithoutSpaces is true of one in Chinese or Japanese.
func isSentenceWithoutSpaces(word string) bool {
	return strings.HasSuffix(word, "。") && strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

// beforeRemark returns the cells of a whole row, if the next word shows that a remark follows them.
func (s shape) beforeRemark(r row, next string) (cells []string, isRow bool) {
	whole := s.Width
	if len(r.cells) > 0 && s.isPacked(r.cells[0]) && (len(r.cells) == 1 || !s.isPacked(r.cells[1])) {
		whole = 1
	}
	isNextRow := whole == 1 && s.isPacked(next) && isWord(next)
	if r.wordy || len(r.cells) < whole || isNextRow {
		return nil, false
	}
	if len(r.cells) > whole && slices.Contains([]string{"#", "%", "-"}, r.cells[whole]) { // a comment sign, or a surplus cell
		return r.cells[:whole], startsRemark(next) || !isDigits(next) && rowNumber.MatchString(next)
	}
	hasAtMostAHeading := len(r.cells) <= whole+1
	return r.cells, hasAtMostAHeading && startsRemark(next)
}

// isPacked is true of a whole row without spaces.
func (s shape) isPacked(cell string) bool {
	fits := s.Width > 2 && len(cell) >= s.Width && utf8.RuneCountInString(cell) == s.Width
	return fits && strings.ContainsFunc(cell[1:], isNoPartOfWord) && !cellName.MatchString(cell)
}

// isNoPartOfWord is true of what a word in a sentence does not have after its first letter.
func isNoPartOfWord(r rune) bool { return !unicode.IsLower(r) && !strings.ContainsRune(",:!?)", r) }

// isWord is true of three or more characters without a digit, such as "the" or
// "red", and not of "B", "12" or "region7".
func isWord(cell string) bool {
	return len(cell) > 2 && !strings.ContainsFunc(cell, unicode.IsDigit) && utf8.RuneCountInString(cell) > 2 && cell != "null"
}

func startsRemark(cell string) bool {
	first, _ := utf8.DecodeRuneInString(cell)
	return isWord(cell) || strings.ContainsRune("(←→✓✔✅—–=", first) || cell == "--"
}

// withoutEnding drops the end of a sentence or a line, unless it is all the cell.
func withoutEnding(cell string) string {
	cell = cmp.Or(strings.TrimRight(cell, `!。\`), cell)
	return cmp.Or(strings.TrimSuffix(cell, "."), cell)
}

// isListNumber is true of "3." and "3)".
func isListNumber(word string) bool {
	last := len(word) - 1
	return (word[last] == '.' || word[last] == ')') && isDigits(word[:last])
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
