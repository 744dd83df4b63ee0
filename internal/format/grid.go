package format

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridproof/gridproof/puzzle"
)

// gridHeader matches the line that opens a text grid, such as "nurikabe 5x3".
var gridHeader = regexp.MustCompile(`^"?([A-Za-z-]+)"?[\s,;:]+"?(\d+(?:\s*[xX×]\s*\d+)?)[\s,;"]*$`)

// parseGridHeader returns the empty board that a line announces. It reports
// false if the line is no header, with an error if only its type is unknown.
func parseGridHeader(text string) (p puzzle.Puzzle, isHeader bool, err error) {
	parts := gridHeader.FindStringSubmatch(text)
	if parts == nil {
		return p, false, nil
	}
	kind, err := puzzle.ParseType(parts[1])
	if err != nil {
		return p, false, err
	}
	p, err = newBoard(kind, parts[2])
	return p, true, err
}

// StartsGrid reports whether the first line of a text is the header of a grid.
func StartsGrid(text string) bool {
	first, _, _ := strings.Cut(text, "\n")
	_, isHeader, _ := parseGridHeader(first)
	return isHeader
}

func newBoard(kind puzzle.Type, size string) (puzzle.Puzzle, error) {
	parsed, err := puzzle.ParseSize(size)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return puzzle.New(kind, parsed)
}

// grid is a text grid that is being read.
type grid struct {
	puzzle.Puzzle
	// lines is how many it takes, and readLine reads each.
	lines    int
	readLine func(number int, text string) error
	// empty is the first of ".", "-" and "0" that stood for an empty cell.
	empty string
}

// newGrid chooses the layout by the type and the first line.
func newGrid(p puzzle.Puzzle, first string) *grid {
	g := &grid{Puzzle: p}
	switch {
	case p.Type.ClueKind() == puzzle.RoomClues && !strings.Contains(first, "+"):
		g.lines, g.readLine = p.Height, roomReader(p)
	case p.Type.HasBorders():
		g.lines, g.readLine = 2*p.Height+1, g.readBorderedLine
	default:
		g.lines, g.readLine = p.Lattice().Height, g.readRow
	}
	return g
}

func (g *grid) readRow(row int, text string) error {
	tokens, err := splitRow(text, g.Lattice().Width)
	for col := 0; err == nil && col < len(tokens); col++ {
		err = g.readClue(puzzle.Cell{Row: row, Col: col}, tokens[col])
	}
	return err
}

var betweenRuns = strings.NewReplacer(",", "", "/", "")

func (g *grid) readClue(at puzzle.Cell, token string) error {
	kind := g.Type.ClueKind()
	if token == "." && g.empty == "." { // most positions
		return nil
	}
	if kind == puzzle.RunClues {
		token = betweenRuns.Replace(token)
	}
	if clue, ok := kind.Parse(token); ok {
		g.Clues[g.Lattice().Index(at)] = clue
		return nil
	}
	_, hasCircles := kind.Parse("O")
	switch empty := emptyText(kind, at); {
	case token == "" || token == "_" || empty != "." && (token == empty || token == "." || token == "-"):
	case token != "." && token != "-" && (token != "0" || hasCircles):
		return fmt.Errorf("%.20q in column %d is not a clue; an empty position is %q", token, at.Col+1, empty)
	case g.empty == "" || g.empty == token:
		g.empty = token
	default: // one of the two may be meant as a clue, as "-" is a "?" in puzz.link's files
		return fmt.Errorf(`%q in column %d is not a clue, and this grid's empty cells are %q`, token, at.Col+1, g.empty)
	}
	return nil
}

// sentence matches two words in a row.
var sentence = regexp.MustCompile(`\pL{2} \pL{2}`)

// readGrid reads the rows under a header. After a bad header or row it passes
// over the rest of the grid, so that one mistake is one entry.
func (f *file) readGrid(header Line, p puzzle.Puzzle, err error) {
	first, hasRows := f.nextGridLine(p)
	if hasRows {
		f.putBack(first)
	}
	// "Nurikabe 10x10" is only a heading over words or links, or at the top over another header.
	overHeader := gridHeader.MatchString(first.trimmed())
	isHeading := hasRows && sentence.MatchString(first.Text) || !hasRows && first.Number > 0 && (f.entries == 0 || !overHeader)
	if isHeading && f.table == nil && !f.amongJSON {
		f.passOver(header)
		return
	}
	f.table, f.amongJSON = nil, false
	e, at := Entry{Text: header.trimmed(), Puzzle: p, Err: err}, header
	if err != nil {
		f.skipWhile(isGridRow)
	} else if at, e.Err = f.readGridLines(header, newGrid(p, first.Text)); e.Err == nil {
		e.Claims, e.Err = f.caption.claims(p)
	}
	f.emit(at, e)
}

// readGridLines returns the line of the first fault, or else the header.
func (f *file) readGridLines(header Line, g *grid) (at Line, err error) {
	at = header
	for number := range g.lines {
		l, ok := f.nextGridLine(g.Puzzle)
		if !ok {
			return at, cmp.Or(err, fmt.Errorf("the grid ends after %d of its %d rows", number, g.lines))
		}
		if err == nil {
			if err = g.readLine(number, l.Text); err != nil {
				at = l
			}
		}
	}
	return at, cmp.Or(err, gatherRoomNumbers(g.Puzzle))
}

// nextGridLine returns the next line of a grid, unless another entry starts first.
func (f *file) nextGridLine(p puzzle.Puzzle) (Line, bool) {
	_, hashIsClue := p.Type.ClueKind().Parse("#")
	for {
		l, ok := f.next()
		switch text := l.trimmed(); {
		case !ok:
			return l, false
		case l.TooLong || startsEntry(text):
			f.putBack(l)
			return l, false
		case isRemark(text) && (!hashIsClue || !isGridRow(text)), isBlankLine(l, p.Lattice().Width):
		default:
			return l, true
		}
	}
}

// isBlankLine is false of a row of empty cells between tabs.
func isBlankLine(l Line, width int) bool {
	return l.trimmed() == "" && strings.Count(l.Text, "\t") < max(width-1, 1)
}

func startsEntry(text string) bool {
	hasWords := strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == ':' || r == '{' || r == '[' })
	if !hasWords || isRemark(text) || isGridRow(text) {
		return false
	}
	_, isHeader, _ := parseGridHeader(text)
	return isHeader || startsJSON(text) || strings.HasPrefix(text, pzprHeader) || strings.HasPrefix(text, saveFileHeader) ||
		len(findLinks(text)) > 0 || parseTableHeader(text) != nil
}

// splitRow cuts a row of a grid into its positions. They may be separated by
// spaces, by commas, semicolons or tabs (then they may be empty), or by nothing.
func splitRow(text string, width int) ([]string, error) {
	tokens := strings.FieldsFunc(text, isSeparator)
	if len(tokens) == width {
		return tokens, nil
	}
	if spaced := strings.Fields(text); len(spaced) == width && len(tokens) > width && !strings.Contains(text, ", ") {
		return spaced, nil // a position may hold a comma, as Tapa's "1,3"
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
