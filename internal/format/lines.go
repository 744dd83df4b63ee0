package format

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLineBytes is the longest line that is read, except in JSON.
const MaxLineBytes = 1 << 20

// delimiters separate the columns of a table.
const delimiters = "\t;,"

var errLongLine = errors.New("the line is longer than the limit of 1 MiB")

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"' }

// Line is one line of input, without its ending.
type Line struct {
	// Number counts from 1.
	Number int
	Text   string
	// TooLong is set if Text is only the first [MaxLineBytes] of the line.
	TooLong bool

	// isRest is set for the later pieces of a line that is too long.
	isRest bool
}

func (l Line) trimmed() string { return strings.TrimSpace(l.Text) }

// isEmpty is true of a blank line, and of a table's row with nothing in it.
func (l Line) isEmpty() bool { return !l.TooLong && strings.TrimFunc(l.Text, isSeparator) == "" }

// Lines yields each line of UTF-8, or of UTF-16 with a byte order mark, as soon
// as it has ended, in constant memory. An error is the last thing yielded.
func Lines(r io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		input := newLines(r)
		for l, ok := input.next(); ok; l, ok = input.next() {
			if !yield(l, nil) {
				return
			}
		}
		if err := input.scanner.Err(); err != nil {
			yield(Line{Number: input.count + 1}, err)
		}
	}
}

// lines reads text, and can put lines back.
type lines struct {
	scanner *bufio.Scanner
	count   int
	// unread is a stack of the lines that were put back.
	unread []Line
	// searched is how much of the scanner's buffer is known to hold no line ending.
	searched int
	// afterCR is set between the halves of a CRLF; cut, inside a line that is too long.
	afterCR, cut bool
}

func newLines(r io.Reader) *lines {
	l := &lines{scanner: bufio.NewScanner(transform.NewReader(r, textunicode.BOMOverride(transform.Nop)))}
	l.scanner.Buffer(nil, 2*MaxLineBytes)
	l.scanner.Split(l.split)
	return l
}

// split ends a piece at LF, CRLF or CR, or after MaxLineBytes.
func (l *lines) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if l.afterCR && len(data) > 0 && data[0] == '\n' {
		advance, data = 1, data[1:]
	}
	data = data[:min(len(data), MaxLineBytes+1)]
	end := bytes.IndexAny(data[l.searched:], "\r\n")
	switch {
	case end >= 0:
		end += l.searched
		l.searched, l.afterCR, l.cut = 0, data[end] == '\r', false
		return advance + end + 1, data[:end], nil
	case len(data) > MaxLineBytes || atEOF && len(data) > 0:
		end = min(len(data), MaxLineBytes)
		l.searched, l.afterCR, l.cut = 0, false, end < len(data)
		return advance + end, data[:end], nil
	}
	l.searched = len(data)
	return 0, nil, nil
}

// nextPiece returns the next line, or the next part of one that is too long.
func (l *lines) nextPiece() (piece Line, ok bool) {
	if top := len(l.unread) - 1; top >= 0 {
		piece, l.unread = l.unread[top], l.unread[:top]
		return piece, true
	}
	isRest := l.cut
	if !l.scanner.Scan() {
		return Line{}, false
	}
	text := l.scanner.Text()
	if !isRest {
		// Files that were joined end to end each bring their own byte order mark.
		l.count, text = l.count+1, strings.TrimPrefix(text, "\ufeff")
	}
	return Line{Number: l.count, Text: text, TooLong: l.cut, isRest: isRest}, true
}

func (l *lines) next() (Line, bool) {
	for {
		if piece, ok := l.nextPiece(); !piece.isRest {
			return piece, ok
		}
	}
}

// nextIf takes the next line that is not empty, if it is wanted.
func (l *lines) nextIf(wanted func(text string) bool) (Line, bool) {
	next, ok := l.next()
	for ok && next.isEmpty() {
		next, ok = l.next()
	}
	if ok && (next.TooLong || !wanted(next.trimmed())) {
		l.putBack(next)
		return next, false
	}
	return next, ok
}

// skipWhile passes over lines, and empty ones between them.
func (l *lines) skipWhile(unwanted func(text string) bool) {
	for more := true; more; {
		_, more = l.nextIf(unwanted)
	}
}

func (l *lines) putBack(again ...Line) {
	for _, line := range slices.Backward(again) {
		l.unread = append(l.unread, line)
	}
}
