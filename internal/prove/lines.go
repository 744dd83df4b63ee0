package prove

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/encode"
)

// longestLine has room for a clause with every variable of the largest formula.
const longestLine = 8 << 20

// lines reads the lines of a certificate that are not blank.
type lines struct {
	scanner *bufio.Scanner
	number  int
	text    string // with its words one space apart
	err     error
}

func newLines(r io.Reader) *lines {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, longestLine)
	return &lines{scanner: scanner}
}

// rewound reads a file again from its start.
func rewound(r io.ReadSeeker) *lines {
	file := newLines(r)
	_, file.err = r.Seek(0, io.SeekStart)
	return file
}

func (l *lines) next() bool {
	for l.err == nil {
		l.number++
		if !l.scanner.Scan() {
			if err := l.scanner.Err(); err != nil {
				l.err = l.errorf("%w", err)
			}
			break
		}
		const byteOrderMark = "\ufeff"
		l.text = strings.Join(strings.Fields(strings.TrimPrefix(l.scanner.Text(), byteOrderMark)), " ")
		if l.text != "" {
			return true
		}
	}
	return false
}

func (l *lines) isComment() bool { return l.text[0] == 'c' }

func (l *lines) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.number, fmt.Errorf(format, args...))
}

// appendParsed appends the literals and zeros in a text.
func appendParsed(lits []encode.Lit, text string, variables int) ([]encode.Lit, error) {
	for word := range strings.SplitSeq(text, " ") {
		l, err := strconv.Atoi(word)
		if err != nil || l < -variables || l > variables {
			return nil, fmt.Errorf("%.40q is not a literal of the puzzle's formula", word)
		}
		lits = append(lits, encode.Lit(l))
	}
	return lits, nil
}
