package textgrid

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	// gridSymbols matches the characters of a grid's row, and twoLetters the start of a word.
	gridSymbols = regexp.MustCompile(`^[\w\s.,;"?+|@*#<>^/–—·・•×■-◿⬛⬜０-９．-]+$`)
	twoLetters  = regexp.MustCompile(`\pL[^\PLoOxXv]|[^\PLoOxXv]\pL`)
)

// LooksLikeRow reports whether a line has symbols and numbers but no words.
func LooksLikeRow(text string) bool {
	return gridSymbols.MatchString(text) && !twoLetters.MatchString(text)
}

// IsBlank is true of a blank line, and false of a row of empty cells between tabs.
func IsBlank(text string, width int) bool {
	return strings.TrimSpace(text) == "" && strings.Count(text, "\t") < max(width-1, 1)
}

// splitRow cuts a row of a grid into its positions. They may be separated by
// spaces, by commas, semicolons or tabs (then they may be empty), or by nothing.
func splitRow(text string, width int, kind puzzle.ClueKind) ([]string, error) {
	if kind == puzzle.RunClues { // a comma or a space may stand within a position
		if tokens := betweenSpaces(text); len(tokens) == width {
			return tokens, nil
		} else if tokens = betweenDelimiters(text, width); len(tokens) == width {
			return tokens, nil
		}
	}
	tokens := strings.FieldsFunc(text, lines.IsSeparator)
	if len(tokens) == width {
		return tokens, nil
	}
	if delimited := betweenDelimiters(text, width); delimited != nil {
		tokens = delimited
	} else if len(tokens) == 1 && utf8.RuneCountInString(tokens[0]) == width {
		tokens = strings.Split(tokens[0], "")
	}
	if len(tokens) != width {
		return nil, fmt.Errorf("this row of the grid has %d positions, not %d", len(tokens), width)
	}
	return tokens, nil
}

// betweenSpaces returns nil if a row has other separators, but for commas inside its positions.
func betweenSpaces(text string) []string {
	text = strings.TrimSpace(strings.TrimRightFunc(text, lines.IsSeparator))
	tokens := strings.Fields(text)
	if strings.ContainsAny(text, "\t;\"") || slices.ContainsFunc(tokens, func(t string) bool { return t != strings.Trim(t, ",") }) {
		return nil
	}
	return tokens
}

// betweenDelimiters reads a row as a spreadsheet saves it, or returns nil if it is not one.
func betweenDelimiters(text string, width int) []string {
	for _, delimiter := range "\t;," {
		if !strings.ContainsRune(text, delimiter) {
			continue
		}
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, true, delimiter != '\t'
		tokens, _ := reader.Read() // with lazy quotes, any line is a record
		for i := range tokens {
			tokens[i] = strings.TrimFunc(tokens[i], lines.IsSeparator)
		}
		for len(tokens) > width && tokens[len(tokens)-1] == "" {
			tokens = tokens[:len(tokens)-1] // a spreadsheet pads its rows
		}
		return tokens
	}
	return nil
}
