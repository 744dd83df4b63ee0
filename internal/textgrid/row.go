package textgrid

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	// gridSymbols matches the characters of a grid's row, and twoLetters the start of a word.
	gridSymbols = regexp.MustCompile(`^[\w\s.,;"?+|@*#<>^/–—·・•×←-↓★☆■-◿⬛⬜⚪⚫🟥-🟫０-９．-]+$`)
	twoLetters  = regexp.MustCompile(`\pL[^\PLoOxXv]|[^\PLoOxXv]\pL`)
	// pearlRow matches pearls without spaces, and pathRow the pieces of a loop with them.
	// A loop without spaces has what a frame's top or bottom lacks: more than one stretch of line.
	pearlRow        = regexp.MustCompile(`^[-._WwBb]+$`)
	pathRow         = regexp.MustCompile(`^[─│┌┐└┘.#]( [─│┌┐└┘.#])+$`)
	unspacedPathRow = regexp.MustCompile(`^[─│┌┐└┘.#]*(?:[┐┘][│┌└.#]|[│.#][┌└])[─│┌┐└┘.#]*$`)

	// ruling matches a line between the boxes of a Sudoku, or a row of "-" for empty cells.
	ruling     = regexp.MustCompile(`^[-+=|\s─-╿]+$`)
	boxDivider = regexp.MustCompile(`[|─-╿]`)
)

// LooksLikeRow reports whether a line has symbols and numbers but no words.
func LooksLikeRow(text string) bool {
	return gridSymbols.MatchString(text) && !twoLetters.MatchString(text) || pearlRow.MatchString(text) || isPathRow(text)
}

// isPathRow asks for more than straight lines, which the picture of any board may have.
func isPathRow(text string) bool {
	return pathRow.MatchString(text) && strings.ContainsAny(text, "┌┐└┘.#") || unspacedPathRow.MatchString(text)
}

// IsBlank is true of a blank line, and false of a row of empty cells between tabs.
func IsBlank(text string, width int) bool {
	return strings.TrimSpace(text) == "" && strings.Count(text, "\t") < max(width-1, 1)
}

// IsRuling reports whether a line only divides a board's boxes, as "------+------" does.
func IsRuling(text string, p puzzle.Puzzle) bool {
	if !descriptor.OfClue(p.Type.ClueKind()).Boxed || !ruling.MatchString(text) || strings.TrimSpace(text) == "" {
		return false
	}
	dashes := strings.Count(text, "-")
	return dashes == 0 || dashes > p.Width || strings.Contains(text, "+")
}

// inBoxes splits a row that is written a box at a time, as "53. .7. ...", or returns nil.
func inBoxes(text string, width int) []string {
	boxes := strings.Fields(text)
	isUneven := func(box string) bool { return len(box)*len(boxes) != width }
	if len(boxes) == 0 || strings.ContainsAny(text, ",;") || slices.ContainsFunc(boxes, isUneven) {
		return nil
	}
	if cells := strings.Split(strings.Join(boxes, ""), ""); len(cells) == width {
		return cells
	}
	return nil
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
	if descriptor.OfClue(kind).Boxed {
		text = boxDivider.ReplaceAllString(text, " ")
		if tokens := inBoxes(text, width); tokens != nil {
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
