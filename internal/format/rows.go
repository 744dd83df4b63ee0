package format

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/internal/textgrid"
)

// This file knows a grid's row when no header has announced one. Such a line is
// never passed over as prose, as a comment or as a picture.

var (
	// hashRowCell matches a cell of a row that starts with "#", and hashNumber a comment such as "# 12" or "#1-3".
	hashRowCell = regexp.MustCompile(`^([#.?_*xXoO-]|\d\d?)$`)
	hashNumber  = regexp.MustCompile(`^#+ ?\d+([.-]\d+)*\.?[\s,;]*$`)
	// unspaced matches a row of symbols or of room letters, and capitalised a word that could be taken for one.
	unspaced      = regexp.MustCompile(`^([#\d.?_*+|@xXoO-]{3,}|[A-Za-z\d]{2,}|[\p{Lu}\p{So}]{3,})$`)
	capitalised   = regexp.MustCompile(`^[A-Z][a-z]+\d*$`)
	letters       = regexp.MustCompile(`^[A-Za-z]{4,}$`)
	boxDrawing    = regexp.MustCompile(`[─-╿]`)
	pictureTop    = regexp.MustCompile(`^[┌┏╔╭]`)
	solutionLabel = regexp.MustCompile(`(?i)^\W*(solution|answer)\W*$`)
	// spacedRow matches a row within a line: four lone digits, marks or pieces of a loop, or a lone dot beside a lone digit.
	spacedRow = regexp.MustCompile(`(^|[ :])(([\d#.─│┌┐└┘] ){3}[\d#.─│┌┐└┘]|\. [.#] \d|\. \d [.#]|\d \. [.#\d])( |$)`)
	// numberedRow matches a row after its number, as in "Row 1: 0110".
	numberedRow = regexp.MustCompile(`(?i)^\W*r(ow)? ?\d+\W*[:=][^\pL]{3,}$`)
	slashedRows = regexp.MustCompile(`[\d#.]{3,}(/[\d#.]{3,}){2,}`)
)

// isGridRow reports whether a line by itself shows that it is a row.
func isGridRow(text string) bool {
	isRow := textgrid.LooksLikeRow(text) || isRoomRow(text)
	return isRow && !decoration.MatchString(text) && !htmlTag.MatchString(text) && len(findLinks(text)) == 0
}

// isHashRow reports whether a line that starts like a comment is a row that starts with a black cell.
func isHashRow(text string) bool {
	if !textgrid.LooksLikeRow(text) {
		return false
	}
	cells := strings.FieldsFunc(text, lines.IsSeparator)
	if len(cells) == 1 {
		cells = strings.Split(cells[0], "")
	}
	isWord := func(cell string) bool { return !hashRowCell.MatchString(cell) }
	return !slices.ContainsFunc(cells, isWord) && !isBanner(text) && !hashNumber.MatchString(text)
}

// isBanner is true of a line that only sets comments apart, such as "#####" or "# - - -".
func isBanner(text string) bool { return strings.Trim(text, "#*_- \t,;\"") == "" }

// isRoomRow reports whether letters repeat as the labels of rooms do, and words do not.
func isRoomRow(text string) bool {
	labels := strings.FieldsFunc(text, lines.IsSeparator)
	if len(labels) > 2 {
		isWord := func(label string) bool { return len(label) > 2 }
		count := len(labels)
		return !slices.ContainsFunc(labels, isWord) && len(slices.Compact(labels)) < count
	}
	if len(labels) != 1 || !letters.MatchString(labels[0]) {
		return false
	}
	word := labels[0]
	for i := 2; i < len(word); i++ {
		if strings.Count(word[i-2:i+1], word[i:i+1]) == 3 {
			return true
		}
	}
	return word[0] == word[1]
}

// isUnspacedRow is true of what may be a row as well as a word or a number.
func isUnspacedRow(text string) bool {
	text = strings.TrimFunc(text, lines.IsSeparator)
	return unspaced.MatchString(text) && !capitalised.MatchString(text)
}

func isPicture(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(text, `"`))
	return first >= '─' && first <= '╿' && !textgrid.LooksLikeRow(text)
}

// isPictureRow reports whether a line of a picture has cells with something in them.
func isPictureRow(text string) bool {
	return isPicture(text) && textgrid.LooksLikeRow(strings.TrimSpace(boxDrawing.ReplaceAllString(text, " ")))
}

// isStrayRow reports whether a line outside any grid could be a row: by itself, or
// because the next is as long and no more like prose. Only the picture that
// follows a puzzle is taken to be that puzzle's.
func (f *file) isStrayRow(l lines.Line) bool {
	text := l.Trimmed()
	switch {
	case isPicture(text):
		return (f.entries == 0 || f.afterProse) && isPictureRow(text)
	case isGridRow(text) && !isRemark(text):
		return len(findSudokuLines(text)) == 0
	case !isUnspacedRow(text):
		return false
	}
	next, ok := f.input.Peek()
	below := next.Trimmed()
	return ok && isUnspacedRow(below) && len(below) == len(text) && !isBanner(text+below)
}

// isAboveRow reports whether the line that was just read stands where a header should.
func (f *file) isAboveRow(text string) bool {
	next, ok := f.input.NextIf(func(string) bool { return true })
	if !ok {
		return false
	}
	defer f.input.PutBack(next)
	_, _, misspelt := textgrid.ParseHeader(text)
	announcesGrid := misspelt != nil && hasSize.MatchString(text) || solutionLabel.MatchString(text)
	below := next.Trimmed()
	return f.isStrayRow(next) || announcesGrid && (isGridRow(below) || isUnspacedRow(below) && !decoration.MatchString(below))
}

// skipRows passes over the rest of a grid that cannot be read, so that one mistake is one entry.
func (f *file) skipRows() {
	f.input.SkipWhile(func(text string) bool {
		isRow := isGridRow(text) || isUnspacedRow(text) && !hasSize.MatchString(text)
		return isRow && len(findSudokuLines(text)) == 0 && !startsEntry(text)
	})
}

// holdsRows reports whether text has a row in it, as ". . 2", or several of one length, as "111/101/111".
func holdsRows(text string) bool {
	rows := strings.Split(strings.TrimSuffix(slashedRows.FindString(text), "."), "/")
	return len(rows) > 1 && len(rows[0]) == len(rows[1]) || spacedRow.MatchString(text) || numberedRow.MatchString(text)
}
