package score

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// rowBreak stands for the ways to end a row within a line.
const rowBreak = "\x1e"

// markup undoes what Markdown, JSON, LaTeX, tags and sentences wrap around rows.
var markup = strings.NewReplacer(
	"```", "\n\n", "~~~", "\n\n", "**", "", "<-", " ← ", "->", " → ",
	"[", rowBreak, "]", rowBreak, "<br>", rowBreak, "<", rowBreak, ">", rowBreak,
	`\\`, rowBreak, `\r\n`, rowBreak, `\n`, rowBreak, `\hline`, rowBreak, `\"`, " ",
	`\boxed{`, rowBreak, "matrix}", "matrix"+rowBreak, `\end{`, rowBreak+"end ", `\text{`, "", `\mathbf{`, "", `\#`, "#",
	"), (", rowBreak, "),(", rowBreak, "- [", rowBreak,
	"：", ":", "answer is ", "answer: ", "solution is ", "solution: ", "grid is ", "grid: ",
)

// indentedRow matches a JSON array that has a line for each cell.
var indentedRow = regexp.MustCompile(`\[\n(?:[ \t]*(?:"[^"\s]{1,3}"|\d{1,3}|null),?\n)+[ \t]*\]`)

func withoutMarkup(text string) string {
	if strings.Contains(text, "[\n") {
		text = indentedRow.ReplaceAllStringFunc(text, func(row string) string { return strings.ReplaceAll(row, "\n", " ") })
	}
	return markup.Replace(text)
}

// row is a piece of text that may be a row of a grid.
type row struct {
	cells []string
	// packed is set if nothing stood between the cells.
	packed bool
	// captioned is set after words such as "Answer:", which only a first row has.
	captioned bool
	// wordy is set if some cells are words, so that this may be a sentence.
	wordy bool
}

// rowNumber matches a caption such as "Row 3".
var rowNumber = regexp.MustCompile(`(?i)^[\s*|"'-]*(row|r)?[ _]*\d+["']?\s*$`)

// readRow cuts text into cells, for a board of some width. It reports false for
// prose, and gives no cells for a table's ruling.
func readRow(text string, width int) (r row, ok bool) {
	if isRuling(text) {
		return r, true
	}
	caption, rest, hasCaption := strings.Cut(text, ":")
	if !hasCaption || isRowLike(caption, width) { // then the colon is in a remark after the row
		return cellsOf(text, width)
	}
	if end := strings.LastIndex(rest, `":`); end >= 0 { // the last field of a JSON object
		rest = rest[end+len(`":`):]
	}
	if strings.TrimSpace(rest) == "" {
		return r, rowNumber.MatchString(caption)
	}
	r, ok = cellsOf(rest, width)
	r.captioned = ok && !rowNumber.MatchString(caption)
	return r, ok
}

func isRowLike(text string, width int) bool {
	r, ok := cellsOf(text, width)
	return ok && !r.wordy && !r.packed && len(r.cells) >= width
}

func cellsOf(text string, width int) (r row, ok bool) {
	r.cells = make([]string, 0, min(width, len(text))+1)
	for cell := range strings.FieldsFuncSeq(strings.Trim(text, " \t,()"), isSeparator) {
		if len(r.cells) == 1 && isOrdinal(r.cells[0], cell) {
			numbered := strings.EqualFold(r.cells[0], "row")
			r = (row{cells: r.cells[:0]})
			if numbered {
				continue
			}
		}
		if len(r.cells) >= width && !r.wordy && startsRemark(cell) {
			if last := len(r.cells) - 1; last >= width && r.cells[last] == "#" {
				r.cells = r.cells[:last]
			}
			break
		}
		r.cells, r.wordy = append(r.cells, cell), r.wordy || isWord(cell)
		if r.wordy && len(r.cells) > width {
			return r, false
		}
	}
	if len(r.cells) == 0 {
		return r, false
	}
	if len(r.cells) == 1 && width > 1 {
		return row{cells: strings.Split(r.cells[0], ""), packed: true}, len(r.cells[0]) <= 2*utf8.UTFMax*width
	}
	last := &r.cells[len(r.cells)-1]
	*last = cmp.Or(strings.TrimRight(*last, `.!。\`), *last) // the end of a sentence or a line, unless it is all the cell
	return r, !r.wordy || len(r.cells) == width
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

func isSeparator(r rune) bool {
	switch r {
	case ' ', '\t', ',', ';', '|', '/', '&', '"', '\'', '`', '{', '}':
		return true
	}
	return r > unicode.MaxASCII && (unicode.IsSpace(r) || r >= '─' && r <= '╿')
}

// isRuling is true of what a table has between its rows, such as "|---|---|".
// A bare "---" is not: it parts one grid from the next.
func isRuling(text string) bool {
	if strings.TrimFunc(text, func(r rune) bool { return isSeparator(r) || strings.ContainsRune("-=+:()", r) }) != "" {
		return false
	}
	return strings.ContainsAny(text, "|+") || !strings.ContainsAny(text, "-=")
}

// isWord is true of three or more characters without a digit, such as "the" or
// "red", and not of "B", "12" or "region7".
func isWord(cell string) bool {
	return len(cell) > 2 && !strings.ContainsFunc(cell, unicode.IsDigit) && utf8.RuneCountInString(cell) > 2 && cell != "null"
}

func startsRemark(cell string) bool {
	first, _ := utf8.DecodeRuneInString(cell)
	return isWord(cell) || slices.Contains([]rune("(←→✓✔✅—–="), first) || cell == "-"
}
