package score

import (
	"slices"
	"strings"
	"unicode"
)

// This file tells the lines that a reply draws between its cells from the cells themselves.

func isSeparator(r rune) bool { return isSpaceOrPunctuation(r) || r == '|' || r >= '─' && r <= '╿' }

func isSpaceOrPunctuation(r rune) bool {
	switch r {
	case ' ', '\t', ',', ';', '/', '&', '"', '\'', '`', '{', '}':
		return true
	}
	return r > unicode.MaxASCII && unicode.IsSpace(r)
}

// isGap is true of a line that may part two grids, or two bands of one: a blank
// line, an ellipsis, or a rule. One dash or dot for each column is a row.
func (s shape) isGap(line string) bool {
	line = strings.TrimSpace(line)
	if strings.Trim(line, "= ") == "" || line == "⋮" {
		return true
	}
	isDashesOrDots := strings.Trim(line, "- ") == "" || line == "..."
	return isDashesOrDots && len(line)-strings.Count(line, " ") != s.Width
}

// isRuling is true of what a table has between its rows, such as "|---|---|", and of mere separators.
func (s shape) isRuling(text string) bool {
	if s.holdsLines {
		return s.isRulingAmongLines(text)
	}
	if strings.TrimFunc(text, func(r rune) bool { return isSeparator(r) || strings.ContainsRune("-=+:()", r) }) != "" {
		return false
	}
	hasDashesAsCells := strings.Contains(text, " - ") && !strings.Contains(text, "+")
	return strings.ContainsAny(text, "|+") && !hasDashesAsCells || !strings.ContainsAny(text, "-=")
}

// isRulingAmongLines knows a ruling by what no row of a loop has: a crossing, a run of
// dashes beside bars, or a bar on each side of every column.
func (s shape) isRulingAmongLines(text string) bool {
	if strings.TrimFunc(text, isSpaceOrPunctuation) == "" {
		return true
	}
	if strings.Trim(text, "|-+: ─┼├┤") != "" {
		return false
	}
	bars := strings.Count(text, "|")
	framesColumns := bars == s.Width+1 || bars == s.Width+2 // the second with row headings
	return strings.ContainsAny(text, "+┼") || bars > 0 && strings.Contains(text, "---") || framesColumns
}

// piecesOfLoop takes out of a row the bars and lines that are not cells.
func (s shape) piecesOfLoop(text string) string {
	fields := strings.Fields(text)
	switch {
	case len(fields) > 2*s.Width && fields[0] == "|" && fields[len(fields)-1] == "|": // a table, in which a cell may be a bar too
		var cells []string
		for i := 1 + (len(fields)+1)%2; i < len(fields); i += 2 { // the corner above row headings may be empty
			cells = append(cells, fields[i])
		}
		return strings.Join(cells, " ")
	case strings.Count(text, "|") > s.Width: // a table without spaces
		return strings.ReplaceAll(text, "|", " ")
	case len(fields) == s.Width+2 && fields[1] == "|": // a bar after the row's heading
		return strings.Join(slices.Delete(fields, 1, 2), " ")
	}
	return s.withoutJoins(text)
}

// withoutJoins parts the cells of a loop that is drawn without gaps, such as "┌───┐ .".
func (s shape) withoutJoins(text string) string {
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
