package puzzlink

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/puzzle"
)

// spelling is how one kind of clue is written in a body.
type spelling struct {
	// skips holds the letters that stand for 1, 2, 3… blank positions.
	skips string
	// read decodes the clue that starts the text.
	read func(text string) (token, error)
	// write appends the first of the clues and returns the positions it advances.
	write func(body []byte, clues []puzzle.Clue) ([]byte, int)
}

// token is a clue or a few, the positions that it advances, and the bytes that it takes.
type token struct {
	clues           [pearlsPerDigit]puzzle.Clue
	advance, length int
}

// single returns the token of one clue.
func single(clue puzzle.Clue, advance, length int) token {
	return token{[pearlsPerDigit]puzzle.Clue{clue}, advance, length}
}

var gToZ = digits[16:]

var codes = map[descriptor.Code]spelling{
	descriptor.HexFrom1:           {gToZ, readSize, writeNumber},
	descriptor.HexFrom0:           {gToZ, readNumber, writeNumber},
	descriptor.HexWithShortSkips:  {digits[20:], readSize, writeNumber},
	descriptor.UpTo4WithBlanks:    {gToZ, readUpTo4, writeUpTo4},
	descriptor.DotsWithBlanks:     {gToZ, readDot, writeDot},
	descriptor.Base36:             {"", readLabel, writeLabel},
	descriptor.PackedRuns:         {gToZ, readRuns, writeRuns},
	descriptor.ThreeCellsInADigit: {"", readPearls, writePearls},
	descriptor.ArrowThenCount:     {digits[10:], readArrowCount, writeArrowCount},
}

func spellingOf(kind puzzle.ClueKind) spelling {
	url := descriptor.OfClue(kind).URL
	return codes[url.Code].with(url.Letters, url.Clues...)
}

// with returns a spelling in which each of the letters stands for one of the clues.
func (s spelling) with(letters string, clues ...puzzle.Clue) spelling {
	read := func(text string) (token, error) {
		if i := strings.IndexByte(letters, text[0]); i >= 0 {
			return single(clues[i], 1, 1), nil
		}
		return s.read(text)
	}
	write := func(body []byte, next []puzzle.Clue) ([]byte, int) {
		if i := slices.Index(clues, next[0]); i >= 0 {
			return append(body, letters[i]), 1
		}
		return s.write(body, next)
	}
	return spelling{s.skips, read, write}
}

// readDigits reads text[start:end] as a number.
func readDigits(text string, start, end, base int) (int, error) {
	if len(text) < end {
		return 0, fmt.Errorf("the clues end in the middle of the number %q", text)
	}
	number, err := strconv.ParseUint(text[start:end], base, 16)
	if err != nil {
		return 0, notAClue(text)
	}
	return int(number), nil
}

func notAClue(text string) error { return fmt.Errorf("%.8q does not start with a clue", text) }

func readNumber(text string) (token, error) {
	start, end, offset := 0, 1, 0
	switch text[0] {
	case '-':
		start, end = 1, 3
	case '+':
		start, end = 1, 4
	case '=':
		start, end, offset = 1, 4, 4096
	}
	number, err := readDigits(text, start, end, 16)
	return single(puzzle.NumberClue(number+offset), 1, end), err
}

func readSize(text string) (token, error) {
	t, err := readNumber(text)
	if err == nil && t.clues[0] == puzzle.Zero {
		err = errors.New("0 is not a clue: no region is empty")
	}
	return t, err
}

func writeNumber(body []byte, clues []puzzle.Clue) ([]byte, int) {
	switch number, _ := clues[0].Number(); {
	case number < 16:
		return append(body, digits[number]), 1
	case number < 256:
		return fmt.Appendf(body, "-%02x", number), 1
	case number < 4096:
		return fmt.Appendf(body, "+%03x", number), 1
	default:
		return fmt.Appendf(body, "=%03x", number-4096), 1
	}
}

// blanksAfter counts the blanks after the first clue, up to a limit. Positions
// past the end count as blank.
func blanksAfter(clues []puzzle.Clue, limit int) int {
	if blanks := leadingBlanks(clues[1:], limit); blanks < len(clues)-1 {
		return blanks
	}
	return limit
}

// A dot's digit holds its colour and up to seven blanks after it.
func readDot(text string) (token, error) {
	digit := strings.IndexByte(digits[:16], text[0])
	if digit < 0 {
		return token{}, fmt.Errorf("%.8q does not start with a dot", text)
	}
	return single(puzzle.Dot+puzzle.Clue(digit%2), digit/2+1, 1), nil
}

func writeDot(body []byte, clues []puzzle.Clue) ([]byte, int) {
	blanks := blanksAfter(clues, 7)
	return append(body, digits[2*blanks+int(clues[0]-puzzle.Dot)]), blanks + 1
}

// A digit holds a number from 0 to 4 and up to two blanks after it.
func readUpTo4(text string) (token, error) {
	digit, err := readDigits(text, 0, 1, 15)
	return single(puzzle.NumberClue(digit%5), digit/5+1, 1), err
}

func writeUpTo4(body []byte, clues []puzzle.Clue) ([]byte, int) {
	number, _ := clues[0].Number()
	blanks := blanksAfter(clues, 2)
	return append(body, digits[5*blanks+number]), blanks + 1
}

func readLabel(text string) (token, error) {
	start, end := 0, 1
	if text[0] == '-' {
		start, end = 1, 3
	}
	number, err := readDigits(text, start, end, 36)
	return single(puzzle.NumberClue(number), 1, end), err
}

func writeLabel(body []byte, clues []puzzle.Clue) ([]byte, int) {
	number, _ := clues[0].Number()
	if number >= 36 {
		body = append(body, '-')
	}
	return strconv.AppendInt(body, int64(number), 36), 1
}

// runCodes says how each count of runs is packed in a base-36 code: as digits in
// a base, with 0 for "?", added to a first code.
var runCodes = []struct{ count, first, last, base int }{{2, 360, 395, 6}, {3, 396, 459, 4}, {4, 460, 475, 2}}

func readRuns(text string) (token, error) {
	if text[0] < 'a' {
		length, err := readDigits(text, 0, 1, 9)
		return single(puzzle.NumberClue(length), 1, 1), err
	}
	code, err := readDigits(text, 0, 2, 36)
	if err != nil {
		return token{}, err
	}
	for _, packing := range runCodes {
		if code > packing.last {
			continue
		}
		runs := make([]puzzle.Clue, packing.count)
		for i, rest := len(runs)-1, code-packing.first; i >= 0; i, rest = i-1, rest/packing.base {
			runs[i] = cmp.Or(puzzle.Clue(rest%packing.base), puzzle.Wild)
		}
		return single(puzzle.RunsClue(runs...), 1, 2), nil
	}
	return token{}, notAClue(text)
}

func writeRuns(body []byte, clues []puzzle.Clue) ([]byte, int) {
	runs := clues[0].Runs()
	if len(runs) == 1 {
		return writeNumber(body, clues)
	}
	packing, packed := runCodes[len(runs)-2], 0
	for _, run := range runs {
		length, _ := run.Number()
		packed = packed*packing.base + length
	}
	return strconv.AppendInt(body, int64(packing.first+packed), 36), 1
}

// A digit holds three cells in base 3: empty, a white pearl or a black one.
const pearlsPerDigit = 3

func readPearls(text string) (token, error) {
	digit, err := readDigits(text, 0, 1, 27)
	packed := puzzle.Clue(digit)
	return token{[...]puzzle.Clue{packed / 9, packed / 3 % 3, packed % 3}, pearlsPerDigit, 1}, err
}

func writePearls(body []byte, clues []puzzle.Clue) ([]byte, int) {
	var cells [pearlsPerDigit]puzzle.Clue
	copy(cells[:], clues)
	return append(body, digits[9*cells[0]+3*cells[1]+cells[2]]), pearlsPerDigit
}

// arrowsByDigit has the arrows of counts. A digit beyond them stands for the
// same arrows again, before a count of two hexadecimal digits.
var arrowsByDigit = []puzzle.Clue{puzzle.Blank, puzzle.ArrowUp, puzzle.ArrowDown, puzzle.ArrowLeft, puzzle.ArrowRight}

func readArrowCount(text string) (token, error) {
	start, end := 1, 2
	if text[0] == '-' {
		start, end = 2, 5
	}
	digit, err := readDigits(text, start-1, start, 2*len(arrowsByDigit))
	if err != nil {
		return token{}, err
	}
	if start == 1 && digit >= len(arrowsByDigit) {
		end = 3
	}
	arrow := arrowsByDigit[digit%len(arrowsByDigit)]
	if end == 2 && strings.HasPrefix(text[start:], ".") {
		return single(puzzle.ArrowCountClue(arrow, puzzle.Wild), 1, end), nil
	}
	number, err := readDigits(text, start, end, 16)
	return single(puzzle.ArrowCountClue(arrow, puzzle.NumberClue(number)), 1, end), err
}

func writeArrowCount(body []byte, clues []puzzle.Clue) ([]byte, int) {
	arrow, count := clues[0].ArrowCount()
	digit := slices.Index(arrowsByDigit, arrow)
	switch number, _ := count.Number(); {
	case count == puzzle.Wild:
		return fmt.Appendf(body, "%d.", digit), 1
	case number < 16:
		return fmt.Appendf(body, "%d%x", digit, number), 1
	case number < 256:
		return fmt.Appendf(body, "%d%x", digit+len(arrowsByDigit), number), 1
	default:
		return fmt.Appendf(body, "-%d%x", digit, number), 1
	}
}
