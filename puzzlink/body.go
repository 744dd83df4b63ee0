package puzzlink

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

const (
	maxGap     = 20 // "g" to "z" skip 1 to 20 positions
	maxDotStep = 8  // a dot's digit also holds the distance to the next position
	hexDigits  = "0123456789abcdef"
)

func (d dialect) appendBody(body []byte, clues []puzzle.Clue) []byte {
	for len(clues) > 0 {
		advance := leadingBlanks(clues, maxGap)
		if advance > 0 {
			body = append(body, 'f'+byte(advance))
		} else {
			body, advance = d.write(body, clues)
		}
		clues = clues[min(advance, len(clues)):]
	}
	return body
}

func leadingBlanks(clues []puzzle.Clue, limit int) int {
	count := 0
	for count < min(limit, len(clues)) && clues[count] == puzzle.Blank {
		count++
	}
	return count
}

func (d dialect) readBody(body string, clues []puzzle.Clue) error {
	for at := 0; at < len(clues) && body != ""; {
		if body[0] >= 'g' && body[0] <= 'z' {
			at, body = at+int(body[0]-'f'), body[1:]
			continue
		}
		clue, advance, length, err := d.read(body)
		if err != nil {
			return err
		}
		clues[at] = clue
		at, body = at+advance, body[length:]
	}
	switch {
	case body == "":
		return nil
	case d.appendix == "":
		return fmt.Errorf("the clues run past the end of the board, at %.20q", body)
	case strings.Trim(body, "0") != "":
		return fmt.Errorf("%.20q after the clues stands for %s, a variant that changes the rules", body, d.appendix)
	}
	return nil
}

func readNumber(text string) (clue puzzle.Clue, advance, length int, err error) {
	start, length, offset := 0, 1, 0
	switch text[0] {
	case '.':
		return puzzle.Wild, 1, 1, nil
	case '-':
		start, length = 1, 3
	case '+':
		start, length = 1, 4
	case '=':
		start, length, offset = 1, 4, 4096
	}
	if len(text) < length {
		return 0, 0, 0, fmt.Errorf("the clues end in the middle of the number %q", text)
	}
	number, err := strconv.ParseUint(text[start:length], 16, 12)
	if err != nil {
		return 0, 0, 0, fmt.Errorf("%.8q does not start with a clue", text)
	}
	if clue = puzzle.Clue(int(number) + offset); clue == puzzle.Blank {
		return 0, 0, 0, errors.New("0 is not a clue: no region is empty")
	}
	return clue, 1, length, nil
}

func writeNumber(body []byte, clues []puzzle.Clue) ([]byte, int) {
	switch clue := clues[0]; {
	case clue == puzzle.Wild:
		return append(body, '.'), 1
	case clue < 16:
		return append(body, hexDigits[clue]), 1
	case clue < 256:
		return fmt.Appendf(body, "-%02x", clue), 1
	case clue < 4096:
		return fmt.Appendf(body, "+%03x", clue), 1
	default:
		return fmt.Appendf(body, "=%03x", clue-4096), 1
	}
}

func readDot(text string) (clue puzzle.Clue, advance, length int, err error) {
	digit := strings.IndexByte(hexDigits, text[0])
	if digit < 0 {
		return 0, 0, 0, fmt.Errorf("%.8q does not start with a dot", text)
	}
	return puzzle.Dot + puzzle.Clue(digit%2), digit/2 + 1, 1, nil
}

func writeDot(body []byte, clues []puzzle.Clue) ([]byte, int) {
	blanks := leadingBlanks(clues[1:], maxDotStep-1)
	if blanks == len(clues)-1 {
		blanks = maxDotStep - 1 // the last dot takes a full step, past the end if need be
	}
	return append(body, hexDigits[2*blanks+int(clues[0]-puzzle.Dot)]), blanks + 1
}
