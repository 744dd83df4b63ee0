package tatham

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// game is how one of Simon Tatham's games describes a puzzle.
type game struct {
	kind           puzzle.Type
	title, program string
	// takes matches the parameters that may follow the size, and parameters are those that must.
	takes      *regexp.Regexp
	parameters string
	// variants names the parameters that change the rules, by their letter.
	variants map[rune]string
	// sizedByBox is set if an ID gives the height and width of a box in place of the board's size.
	sizedByBox bool
	read       func(title, description string, clues []puzzle.Clue) error
	// write reports false for a puzzle that the game cannot hold.
	write func(p puzzle.Puzzle) (description string, ok bool)
}

func parameters(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?i)^(` + pattern + `)$`) }

var games = []game{
	{kind: puzzle.Fillomino, title: "Filling", program: "filling", takes: parameters(``), read: readFilling, write: writeFilling},
	{kind: puzzle.Galaxies, title: "Galaxies", program: "galaxies", takes: parameters(`(d[a-z])?`), read: readGalaxies, write: writeGalaxies},
	{kind: puzzle.Shikaku, title: "Rectangles", program: "rect", takes: parameters(`(e[\d.]+)?a?`), read: readDecimals, write: writeRectangles},
	{kind: puzzle.Slitherlink, title: "Loopy", program: "loopy", takes: parameters(`(t0)?(d[enth])?`), parameters: "t0", read: readLoopy, write: writeLoopy},
	{kind: puzzle.Akari, title: "Light Up", program: "lightup", takes: parameters(`(b\d+)?(s\d)?r?(d\d)?`), read: readLightUp, write: writeLightUp},
	{kind: puzzle.Hitori, title: "Singles", program: "singles", takes: parameters(`(d[ek])?`), read: readSingles, write: writeSingles},
	{
		kind: puzzle.Sudoku, title: "Solo", program: "solo", takes: parameters(`([xjka]|[rm]\d+d?|d[tbiaeu])*`), sizedByBox: true,
		variants: map[rune]string{'x': "X", 'j': "jigsaw", 'k': "killer"}, read: readDecimals, write: writeSolo,
	},
	{kind: puzzle.Masyu, title: "Pearl", program: "pearl", takes: parameters(`(d[et])?n?`), read: readPearl, write: writePearl},
	{kind: puzzle.Kurodoko, title: "Range", program: "range", takes: parameters(``), read: readDecimals, write: writeRange},
}

// A cellSpelling reads the clue that starts a text, and returns the bytes that it took: 0 if there is none.
type cellSpelling func(text string) (clue puzzle.Clue, length int)

// readCells reads a description of every cell. A letter that is no clue skips 1 to 26 cells.
func readCells(title, description string, clues []puzzle.Clue, next cellSpelling) error {
	at := 0
	for description != "" {
		clue, length := next(description)
		switch c := description[0]; {
		case length > 0:
			if at < len(clues) {
				clues[at] = clue
			}
			at, description = at+1, description[length:]
		case c >= 'a' && c <= 'z':
			at, description = at+int(c-'a')+1, description[1:]
		default:
			return fmt.Errorf("%.1q has no meaning in a %s ID", description, title)
		}
	}
	if at != len(clues) {
		return fmt.Errorf("the %s ID describes %d cells, but its board has %d", title, at, len(clues))
	}
	return nil
}

// writeCells is the reverse. spell gives "" for a clue that the game lacks, and
// between stands between two clues that meet.
func writeCells(clues []puzzle.Clue, between string, spell func(puzzle.Clue) string) (string, bool) {
	var text []byte
	for i, clue := range clues {
		afterBlank := i > 0 && clues[i-1] == puzzle.Blank
		switch {
		case clue == puzzle.Blank && afterBlank && text[len(text)-1] < 'z':
			text[len(text)-1]++
		case clue == puzzle.Blank:
			text = append(text, 'a')
		case spell(clue) == "":
			return "", false
		case i > 0 && !afterBlank:
			text = append(text, between+spell(clue)...)
		default:
			text = append(text, spell(clue)...)
		}
	}
	return string(text), true
}

func digit(text string) (puzzle.Clue, int) {
	if text[0] < '0' || text[0] > '9' {
		return puzzle.Blank, 0
	}
	return puzzle.NumberClue(int(text[0] - '0')), 1
}

// numbersUpTo spells a number in decimal.
func numbersUpTo(most int) func(puzzle.Clue) string {
	return func(clue puzzle.Clue) string {
		if number, ok := clue.Number(); ok && number <= most {
			return strconv.Itoa(number)
		}
		return ""
	}
}

func readFilling(title, description string, clues []puzzle.Clue) error {
	return readCells(title, strings.ReplaceAll(strings.ToLower(description), "0", "a"), clues, digit)
}

func writeFilling(p puzzle.Puzzle) (string, bool) {
	return writeCells(p.Clues, "", numbersUpTo(min(9, max(p.Width, p.Height, 3))))
}

// readDecimals reads numbers of any length, with "_" between two that meet.
func readDecimals(title, description string, clues []puzzle.Clue) error {
	return readCells(title, description, clues, func(text string) (puzzle.Clue, int) {
		rest := strings.TrimLeft(text, "0123456789")
		number, _ := strconv.Atoi(text[:len(text)-len(rest)]) // one too large is refused later
		if rest != text {
			rest = strings.TrimPrefix(rest, "_")
		}
		return puzzle.NumberClue(number), len(text) - len(rest)
	})
}

func writeRectangles(p puzzle.Puzzle) (string, bool) {
	description, ok := writeCells(p.Clues, "_", numbersUpTo(int(puzzle.MaxNumber)))
	return description, ok && p.Area() >= 2
}

func writeSolo(p puzzle.Puzzle) (string, bool) { return writeCells(p.Clues, "_", numbersUpTo(p.Width)) }

// writeRange needs each number to be one that a cell could see, and the board to be small enough to count in a byte.
func writeRange(p puzzle.Puzzle) (string, bool) {
	const mostSeen = 127
	seen := p.Width + p.Height - 1
	description, ok := writeCells(p.Clues, "_", numbersUpTo(seen))
	return description, ok && !slices.Contains(p.Clues, puzzle.Zero) && seen <= mostSeen && max(p.Width, p.Height) >= 3
}

func readPearl(title, description string, clues []puzzle.Clue) error {
	return readCells(title, description, clues, func(text string) (puzzle.Clue, int) {
		switch text[0] {
		case 'W':
			return puzzle.WhitePearl, 1
		case 'B':
			return puzzle.BlackPearl, 1
		}
		return puzzle.Blank, 0
	})
}

func writePearl(p puzzle.Puzzle) (string, bool) {
	description, ok := writeCells(p.Clues, "", puzzle.PearlClues.Text)
	return description, ok && min(p.Width, p.Height) >= 5
}

func readLoopy(title, description string, clues []puzzle.Clue) error {
	return readCells(title, description, clues, digit)
}

func writeLoopy(p puzzle.Puzzle) (string, bool) {
	description, ok := writeCells(p.Clues, "", numbersUpTo(4))
	return description, ok && min(p.Width, p.Height) >= 3
}

func readLightUp(title, description string, clues []puzzle.Clue) error {
	return readCells(title, description, clues, func(text string) (puzzle.Clue, int) {
		if text[0] == 'B' {
			return puzzle.Wild, 1
		}
		return digit(text)
	})
}

func writeLightUp(p puzzle.Puzzle) (string, bool) {
	description, ok := writeCells(p.Clues, "", func(clue puzzle.Clue) string {
		if clue == puzzle.Wild {
			return "B"
		}
		return numbersUpTo(4)(clue)
	})
	return description, ok && min(p.Width, p.Height) >= 2
}

const singlesDigits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

func readSingles(title, description string, clues []puzzle.Clue) error {
	return readCells(title, description, clues, func(text string) (puzzle.Clue, int) {
		number := strings.IndexByte(singlesDigits, text[0])
		if number < 1 {
			return puzzle.Blank, 0
		}
		return puzzle.Clue(number), 1
	})
}

// writeSingles needs a number in every cell, and none above the longer side.
func writeSingles(p puzzle.Puzzle) (string, bool) {
	side := max(p.Width, p.Height)
	text := make([]byte, len(p.Clues))
	for cell, clue := range p.Clues {
		if clue < 1 || int(clue) > side || side >= len(singlesDigits) {
			return "", false
		}
		text[cell] = singlesDigits[clue]
	}
	return string(text), min(p.Width, p.Height) >= 2
}

// galaxiesGap is the positions that "z" skips.
const galaxiesGap = 25

func readGalaxies(_, description string, clues []puzzle.Clue) error {
	at := 0
	for _, c := range description {
		dot := puzzle.Dot
		switch {
		case c == 'z' || c == 'Z':
			at += galaxiesGap
			continue
		case c >= 'a' && c < 'z':
			at += int(c - 'a')
		case c >= 'A' && c < 'Z':
			at, dot = at+int(c-'A'), puzzle.BlackDot
		default:
			return fmt.Errorf("%q has no meaning in a Galaxies ID", c)
		}
		if at >= len(clues) {
			return errors.New("the Galaxies ID has a dot past the end of its board")
		}
		clues[at] = dot
		at++
	}
	return nil
}

func writeGalaxies(p puzzle.Puzzle) (string, bool) {
	var text []byte
	gap := 0
	for _, clue := range p.Clues {
		if clue == puzzle.Blank {
			gap++
			continue
		}
		for ; gap >= galaxiesGap; gap -= galaxiesGap {
			text = append(text, 'z')
		}
		letter := byte('a')
		if clue == puzzle.BlackDot {
			letter = 'A'
		}
		text, gap = append(text, letter+byte(gap)), 0
	}
	// Without a dot there would be nothing after the colon, which reads as a heading.
	return string(text), len(text) > 0 && min(p.Width, p.Height) >= 3
}
