package textgrid

import (
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/puzzle"
)

// How an answer writes the cells that a loop through cell centres does not visit.
const (
	OffLoop = "."
	Shaded  = "#"
)

// pathCells lists the ways in which a loop can cross a cell, as written and in ASCII.
var pathCells = []struct {
	exits        puzzle.Exits
	drawn, ascii string
}{
	{puzzle.ExitLeft | puzzle.ExitRight, "─", "-"},
	{puzzle.ExitUp | puzzle.ExitDown, "│", "|"},
	{puzzle.ExitRight | puzzle.ExitDown, "┌", "F"},
	{puzzle.ExitLeft | puzzle.ExitDown, "┐", "7"},
	{puzzle.ExitUp | puzzle.ExitRight, "└", "L"},
	{puzzle.ExitUp | puzzle.ExitLeft, "┘", "J"},
}

var (
	// lightLines turns heavy, double and rounded lines, and dashes, into those that are written.
	lightLines = strings.NewReplacer(
		"━", "─", "┃", "│", "┏", "┌", "┓", "┐", "┗", "└", "┛", "┘",
		"═", "─", "║", "│", "╔", "┌", "╗", "┐", "╚", "└", "╝", "┘",
		"╭", "┌", "╮", "┐", "╰", "└", "╯", "┘", "–", "─", "—", "─",
	)
	exitLetters = map[byte]puzzle.Exits{'U': puzzle.ExitUp, 'D': puzzle.ExitDown, 'L': puzzle.ExitLeft, 'R': puzzle.ExitRight}
)

// ParsePathCell reads the way in which a loop crosses a cell: a box-drawing
// character, one of "-|F7LJ", or two directions such as "RD". It reports false
// for anything else, including [OffLoop] and [Shaded].
func ParsePathCell(token string) (exits puzzle.Exits, ok bool) {
	token = strings.ToUpper(lightLines.Replace(token))
	for _, cell := range pathCells {
		if token == cell.drawn || token == cell.ascii {
			return cell.exits, true
		}
	}
	if len(token) != 2 {
		return 0, false
	}
	first, second := exitLetters[token[0]], exitLetters[token[1]]
	if first == 0 || second == 0 || first == second {
		return 0, false
	}
	return first | second, true
}

// FormatAnswer writes a solution as a line for each row, with spaces between the
// cells and no line ending after the last. A cell holds its value or, in a loop
// through cell centres, the piece of the loop that crosses it.
func FormatAnswer(p puzzle.Puzzle, s puzzle.Solution) string {
	isPath := descriptor.OfAnswer(p.Type.AnswerKind()).Lines == descriptor.LoopThroughCells
	var text strings.Builder
	for cell, value := range s {
		if cell%p.Width != 0 {
			text.WriteByte(' ')
		} else if cell > 0 {
			text.WriteByte('\n')
		}
		if isPath {
			text.WriteString(pathCellText(value, s.Exits(p.Size, cell)))
		} else {
			text.WriteString(strconv.Itoa(value))
		}
	}
	return text.String()
}

func pathCellText(value int, exits puzzle.Exits) string {
	for _, cell := range pathCells {
		if cell.exits == exits {
			return cell.drawn
		}
	}
	if value&puzzle.PathShaded != 0 {
		return Shaded
	}
	return OffLoop
}
