// Package lines reads text a line at a time, in constant memory: UTF-8, or UTF-16
// with a byte order mark, with any line ending.
package lines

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

// MaxBytes is the longest line that is read in one piece.
const MaxBytes = 1 << 20

// ErrTooLong is what to tell of a line that is [Line.TooLong].
var ErrTooLong = errors.New("the line is longer than the limit of 1 MiB")

// IsSeparator is true of what stands between words, or around the cells of a table.
func IsSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"' }

// PlainSpaces turns tabs, no-break spaces and the like into ordinary spaces.
func PlainSpaces(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, text)
}

// Line is one line of input, without its ending.
type Line struct {
	// Number counts from 1.
	Number int
	Text   string
	// TooLong is set if Text is only the first [MaxBytes] of the line.
	TooLong bool
	// IsRest is set for the later pieces of such a line.
	IsRest bool
}

// Trimmed is the text without the spaces around it.
func (l Line) Trimmed() string { return strings.TrimSpace(l.Text) }

// IsEmpty is true of a blank line, and of a table's row with nothing in it.
func (l Line) IsEmpty() bool { return !l.TooLong && strings.TrimFunc(l.Text, IsSeparator) == "" }

// All yields each line as soon as it has ended. An error is the last thing yielded.
func All(r io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		input := NewReader(r)
		for l, ok := input.Next(); ok; l, ok = input.Next() {
			if !yield(l, nil) {
				return
			}
		}
		if err := input.Err(); err != nil {
			yield(input.End(), err)
		}
	}
}

// Reader reads lines, and can put them back.
type Reader struct {
	scanner *bufio.Scanner
	count   int
	// unread is a stack of the lines that were put back.
	unread []Line
	// searched is how much of the scanner's buffer is known to hold no line ending.
	searched int
	// afterCR is set between the halves of a CRLF; cut, inside a line that is too long.
	afterCR, cut bool
}

// NewReader reads no further than the line that is asked for.
func NewReader(r io.Reader) *Reader {
	l := &Reader{scanner: bufio.NewScanner(transform.NewReader(r, textunicode.BOMOverride(transform.Nop)))}
	l.scanner.Buffer(nil, 2*MaxBytes)
	l.scanner.Split(l.split)
	return l
}

// split ends a piece at LF, CRLF or CR, or after MaxBytes.
func (l *Reader) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if l.afterCR && len(data) > 0 && data[0] == '\n' {
		advance, data = 1, data[1:]
	}
	data = data[:min(len(data), MaxBytes+1)]
	end := bytes.IndexAny(data[l.searched:], "\r\n")
	switch {
	case end >= 0:
		end += l.searched
		l.searched, l.afterCR, l.cut = 0, data[end] == '\r', false
		return advance + end + 1, data[:end], nil
	case len(data) > MaxBytes || atEOF && len(data) > 0:
		end = min(len(data), MaxBytes)
		l.searched, l.afterCR, l.cut = 0, false, end < len(data)
		return advance + end, data[:end], nil
	}
	l.searched = len(data)
	return 0, nil, nil
}

// NextPiece returns the next line, or the next part of one that is too long.
func (l *Reader) NextPiece() (piece Line, ok bool) {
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
		text = strings.TrimPrefix(text, "\ufeff")
		l.count++
	}
	return Line{Number: l.count, Text: text, TooLong: l.cut, IsRest: isRest}, true
}

// Next returns the next line, or the first piece of one that is too long.
func (l *Reader) Next() (Line, bool) {
	for {
		piece, ok := l.NextPiece()
		if !piece.IsRest {
			return piece, ok
		}
	}
}

// NextIf takes the next line that is not empty, if it is wanted.
func (l *Reader) NextIf(wanted func(text string) bool) (Line, bool) {
	next, ok := l.Next()
	for ok && next.IsEmpty() {
		next, ok = l.Next()
	}
	if ok && (next.TooLong || !wanted(next.Trimmed())) {
		l.PutBack(next)
		return next, false
	}
	return next, ok
}

// Peek shows the next line that is not empty, and leaves it to be read.
func (l *Reader) Peek() (Line, bool) {
	next, ok := l.NextIf(func(string) bool { return true })
	if ok {
		l.PutBack(next)
	}
	return next, ok
}

// SkipWhile passes over lines, and empty ones between them.
func (l *Reader) SkipWhile(unwanted func(text string) bool) {
	for more := true; more; {
		_, more = l.NextIf(unwanted)
	}
}

// PutBack makes these the next lines, in order.
func (l *Reader) PutBack(again ...Line) {
	for _, line := range slices.Backward(again) {
		l.unread = append(l.unread, line)
	}
}

// Err is what ended the input early, if anything did.
func (l *Reader) Err() error { return l.scanner.Err() }

// End is the place after the last line that was read.
func (l *Reader) End() Line { return Line{Number: l.count + 1} }
