package format

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLineBytes is the longest line that is read.
const MaxLineBytes = 1 << 20

// delimiters separate the columns of a table.
const delimiters = "\t;,"

var errLongLine = errors.New("the line is longer than the limit of 1 MiB")

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"' }

// line is one line of input, without its ending.
type line struct {
	number int
	raw    string
	// text is raw without the space around it.
	text    string
	tooLong bool
}

// isEmpty is true of a blank line, and of a table's row with nothing in it.
func (l line) isEmpty() bool { return !l.tooLong && strings.TrimFunc(l.text, isSeparator) == "" }

// isRemark is true of a comment, a Markdown fence, and a picture in box-drawing characters.
func (l line) isRemark() bool {
	if numberedRow.MatchString(l.text) {
		return false
	}
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(l.text, `"`))
	return first == '#' || first >= '─' && first <= '╿' || strings.HasPrefix(l.text, "```")
}

// numberedRow matches a table's row that starts like "#2,".
var numberedRow = regexp.MustCompile(`^"?#\d+"?[,;\t]`)

// lines reads text in constant memory, and can put lines back.
type lines struct {
	scanner *bufio.Scanner
	count   int
	unread  []line
	// afterCR is set between the halves of a CRLF; overflowing, inside a line that is too long.
	afterCR, overflowing bool
}

func newLines(r io.Reader) *lines {
	l := &lines{scanner: bufio.NewScanner(transform.NewReader(r, textunicode.BOMOverride(transform.Nop)))}
	l.scanner.Buffer(make([]byte, 64<<10), 2*MaxLineBytes)
	l.scanner.Split(l.split)
	return l
}

// split ends a line at LF, CRLF or CR. It delivers the start of a line that is
// too long at once, and drops the rest.
func (l *lines) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	for advance < len(data) {
		if l.afterCR && data[advance] == '\n' {
			advance++
		}
		rest := data[advance:]
		end := bytes.IndexAny(rest, "\r\n")
		l.afterCR = end >= 0 && rest[end] == '\r'
		switch {
		case end >= 0 && l.overflowing:
			l.overflowing = false
			advance += end + 1
		case end >= 0:
			return advance + end + 1, rest[:end], nil
		case l.overflowing:
			return len(data), nil, nil
		case len(rest) > MaxLineBytes || atEOF && len(rest) > 0:
			l.overflowing = true
			return len(data), rest, nil
		default:
			return advance, nil, nil
		}
	}
	return advance, nil, nil
}

func (l *lines) next() (next line, ok bool) {
	if len(l.unread) > 0 {
		next, l.unread = l.unread[0], l.unread[1:]
		return next, true
	}
	if !l.scanner.Scan() {
		return line{}, false
	}
	l.count++
	if len(l.scanner.Bytes()) > MaxLineBytes {
		return line{number: l.count, tooLong: true}, true
	}
	// Files that were joined end to end each bring their own byte order mark.
	raw := strings.TrimPrefix(l.scanner.Text(), "\ufeff")
	return line{number: l.count, raw: raw, text: strings.TrimSpace(raw)}, true
}

func (l *lines) putBack(again ...line) { l.unread = append(again, l.unread...) }
