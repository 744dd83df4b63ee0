package format

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridproof/gridproof/puzzle"
)

// gridHeader matches the line that opens a text grid, such as "nurikabe 5x3".
var gridHeader = regexp.MustCompile(`^"?([A-Za-z-]+)[\s,;:]+(\d+(?:\s*[xX×]\s*\d+)?)[\s,;"]*$`)

// alphabet is how one type's clues are written in a text grid.
type alphabet struct {
	// symbols holds each clue's spellings, the usual one first. Without any, clues are numbers.
	symbols map[puzzle.Clue][]string
	// blanks is the pattern that empty positions repeat, by row and column.
	blanks [2][2]string
}

var dots = [2][2]string{{".", "."}, {".", "."}}

var alphabets = map[puzzle.Type]alphabet{
	puzzle.Tatamibari: {map[puzzle.Clue][]string{puzzle.Square: {"+"}, puzzle.Wide: {"-", "–", "—"}, puzzle.Tall: {"|"}, puzzle.Wild: {"?"}}, dots},
	puzzle.Fillomino:  {nil, dots},
	puzzle.Galaxies:   {map[puzzle.Clue][]string{puzzle.Dot: {"O", "o"}, puzzle.BlackDot: {"@", "*"}}, [2][2]string{{".", "|"}, {"-", "+"}}},
	puzzle.Nurikabe:   {nil, dots},
}

func (a alphabet) spell(clue puzzle.Clue, at puzzle.Cell) string {
	switch {
	case clue == puzzle.Blank:
		return a.blanks[at.Row%2][at.Col%2]
	case a.symbols != nil:
		return a.symbols[clue][0]
	case clue == puzzle.Wild:
		return "?"
	default:
		return strconv.Itoa(int(clue))
	}
}

func (a alphabet) read(token string, at puzzle.Cell) (puzzle.Clue, error) {
	if isBlank(token) || token == a.spell(puzzle.Blank, at) {
		return puzzle.Blank, nil
	}
	for clue, spellings := range a.symbols {
		if slices.Contains(spellings, token) {
			return clue, nil
		}
	}
	if a.symbols == nil {
		if token == "?" {
			return puzzle.Wild, nil
		}
		if number, err := strconv.Atoi(token); err == nil && number >= 1 && number <= int(puzzle.MaxNumber) {
			return puzzle.Clue(number), nil
		}
	}
	return 0, fmt.Errorf("%.20q in column %d is not a clue; an empty position is %q", token, at.Col+1, a.spell(puzzle.Blank, at))
}

func isBlank(token string) bool { return token == "" || token == "." || token == "_" }

// TextGrid returns a puzzle as a person would type it, header line included.
func TextGrid(p puzzle.Puzzle) string {
	lattice, letters := p.Lattice(), alphabets[p.Type]
	width := len(strconv.Itoa(int(max(slices.Max(p.Clues), 0))))
	var text strings.Builder
	text.WriteString(p.String())
	for position, clue := range p.Clues {
		at, separator := lattice.Cell(position), " "
		if at.Col == 0 {
			separator = "\n"
		}
		fmt.Fprintf(&text, "%s%*s", separator, width, letters.spell(clue, at))
	}
	return text.String() + "\n"
}

// parseGridHeader returns the empty board that a line announces. It reports
// false if the line is no header at all.
func parseGridHeader(text string) (p puzzle.Puzzle, isHeader bool, err error) {
	parts := gridHeader.FindStringSubmatch(text)
	if parts == nil {
		return p, false, nil
	}
	kind, err := puzzle.ParseType(parts[1])
	if err != nil {
		return p, false, err
	}
	size, err := puzzle.ParseSize(parts[2])
	if err == nil {
		p, err = puzzle.New(kind, size)
	}
	return p, true, err
}

// readGridRow fills one row of a puzzle's lattice.
func readGridRow(p puzzle.Puzzle, row int, text string) error {
	lattice := p.Lattice()
	tokens, err := splitRow(text, lattice.Width)
	if err != nil {
		return err
	}
	for col, token := range tokens {
		at := puzzle.Cell{Row: row, Col: col}
		if p.Clues[lattice.Index(at)], err = alphabets[p.Type].read(token, at); err != nil {
			return err
		}
	}
	return nil
}

// splitRow cuts a row of a grid into its positions. They may be separated by
// spaces, by commas, semicolons or tabs (then they may be empty), or by nothing.
func splitRow(text string, width int) ([]string, error) {
	tokens := strings.FieldsFunc(text, isSeparator)
	if len(tokens) == width {
		return tokens, nil
	}
	if at := strings.IndexAny(text, delimiters); at >= 0 {
		tokens = strings.Split(text, text[at:at+1])
		for i := range tokens {
			tokens[i] = strings.TrimFunc(tokens[i], isSeparator)
		}
		for len(tokens) > width && tokens[len(tokens)-1] == "" {
			tokens = tokens[:len(tokens)-1] // a spreadsheet pads its rows
		}
	} else if len(tokens) == 1 && utf8.RuneCountInString(tokens[0]) == width {
		tokens = strings.Split(tokens[0], "")
	}
	if len(tokens) != width {
		return nil, fmt.Errorf("this row of the grid has %d positions, not %d", len(tokens), width)
	}
	return tokens, nil
}
