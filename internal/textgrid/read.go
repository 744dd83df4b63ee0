// Package textgrid writes and reads boards as people type them: a header such
// as "nurikabe 5x3", then the rows. It also reads a solver's work on a board.
package textgrid

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

// header matches a name of one or two words, a size, and perhaps a number of stars.
var header = regexp.MustCompile(`(?i)^"?([a-z-]+(?: [a-z]+)?)"?[\s,;:]+"?(\d+(?:\s*[x×]\s*\d+)?)` +
	`(?:[\s,;"(]+(\d{1,4})[\s,;"-]*(?:stars?|[★*])\)?)?[\s,;"]*$`)

// ParseHeader returns the empty board that a line announces. It reports false
// if the line is no header, with an error if only a word for its type is unknown.
// The board has just the stars that the line gives, so perhaps none.
func ParseHeader(text string) (p puzzle.Puzzle, isHeader bool, err error) {
	parts := header.FindStringSubmatch(lines.PlainSpaces(text))
	if parts == nil {
		return p, false, nil
	}
	kind, err := typeNamed(parts[1])
	switch {
	case err != nil && strings.Contains(parts[1], " "):
		return p, false, nil
	case err != nil:
		return p, false, err
	}
	size, err := puzzle.ParseSize(parts[2])
	if err == nil {
		p, err = puzzle.New(kind, size)
	}
	p.Stars, _ = strconv.Atoi(parts[3])
	return p, true, err
}

// typeNamed also takes a name as it is printed, such as "Spiral Galaxies" or "Light Up".
func typeNamed(name string) (puzzle.Type, error) {
	all := puzzle.Types()
	if i := slices.IndexFunc(all, func(t puzzle.Type) bool { return strings.EqualFold(t.Title(), name) }); i >= 0 {
		return all[i], nil
	}
	return puzzle.ParseType(strings.ReplaceAll(name, " ", ""))
}

// IsHeader reports whether a line opens a grid.
func IsHeader(text string) bool {
	_, isHeader, _ := ParseHeader(text)
	return isHeader
}

// Grid fills an empty board from the lines under its header. After the last,
// [Grid.Finish] completes it.
type Grid struct {
	puzzle.Puzzle
	// Lines is how many it takes, and ReadLine reads each, counting from 0.
	Lines    int
	ReadLine func(number int, text string) error
	// empty is the first of ".", "-" and "0" that stood for an empty cell.
	empty string
	// lettered is set if each cell has the label of its room.
	lettered bool
}

// NewGrid chooses the layout by the type and the first line.
func NewGrid(p puzzle.Puzzle, first string) *Grid {
	g := &Grid{Puzzle: p}
	switch {
	case p.Type.ClueKind() == puzzle.RoomClues && !strings.Contains(first, "+"):
		g.Lines, g.ReadLine, g.lettered = p.Height, RoomReader(p), true
	case p.Type.HasBorders():
		g.Lines, g.ReadLine = 2*p.Height+1, g.readBorderedLine
	default:
		g.Lines, g.ReadLine = p.Lattice().Height, g.readRow
	}
	return g
}

// Finish completes the board after its last line, and says what is wrong with it as a whole.
func (g *Grid) Finish() error {
	if g.Type.AnswerKind() == puzzle.StarAnswer && g.Stars == 0 {
		return errors.New(`the header must end with the number of stars, as in "starbattle 10x10 2 stars"`)
	}
	if err := GatherRoomNumbers(g.Puzzle); err != nil {
		return err
	}
	return g.Validate()
}

// roomLabel matches what could name a room, and few words do.
var roomLabel = regexp.MustCompile(`^([\pL\d]{1,2}|\pL?\d+)$`)

// CouldBeRow reports whether a line would be read as one more row of cells.
func (g *Grid) CouldBeRow(text string) bool {
	tokens, err := splitRow(text, g.Lattice().Width, g.Type.ClueKind())
	isForeign := func(token string) bool {
		if g.lettered {
			return !roomLabel.MatchString(token)
		}
		_, isClue := ParseClue(g.Type.ClueKind(), token)
		return !isClue && !slices.Contains([]string{"", "_", ".", "#", g.empty}, token)
	}
	return err == nil && !slices.ContainsFunc(tokens, isForeign)
}

func (g *Grid) readRow(row int, text string) error {
	tokens, err := splitRow(text, g.Lattice().Width, g.Type.ClueKind())
	for col := 0; err == nil && col < len(tokens); col++ {
		err = g.readClue(puzzle.Cell{Row: row, Col: col}, tokens[col])
	}
	return err
}

var betweenRuns = strings.NewReplacer(",", "", "/", "", " ", "")

// ParseClue reads a clue, whose runs may be written apart, as "1,3", "1/3" or "1 3".
func ParseClue(kind puzzle.ClueKind, token string) (clue puzzle.Clue, ok bool) {
	if kind == puzzle.RunClues {
		token = betweenRuns.Replace(token)
	}
	return kind.Parse(token)
}

func (g *Grid) readClue(at puzzle.Cell, token string) error {
	kind := g.Type.ClueKind()
	if token == "." && g.empty == "." { // most positions
		return nil
	}
	if clue, ok := ParseClue(kind, token); ok {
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
