package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
)

// maxRecordBytes is the longest JSON record that is read. A solve path can fill several MiB.
const maxRecordBytes = 16 << 20

var (
	errLongRecord = errors.New("the JSON record is longer than the limit of 16 MiB")
	errNoURL      = errors.New(`the record has no field "url" or "puzzlink_url"`)
	errOpenArray  = errors.New("the JSON array does not end: the file may have been cut short")
	errNoElement  = errors.New("not a JSON record: an array must hold objects or URLs")
	errAfterJSON  = errors.New("not a JSON record: this follows one on its line")
)

// arrayStart matches a line that opens a JSON array, and not a Markdown link.
var arrayStart = regexp.MustCompile(`^\[\s*($|\{|\]$|"[^"]*"\s*($|,|\]$)|\[\s*[{"])`)

func startsJSON(text string) bool {
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") && arrayStart.MatchString(text)
}

// nesting follows the brackets and strings of JSON, to find where a value ends.
type nesting struct {
	depth             int
	inString, escaped bool
}

// end returns the length of the text up to the end of the object, array or
// string that it starts or goes on with, or -1 if that is still open.
func (n *nesting) end(text string) int {
	for i := range len(text) {
		switch c := text[i]; {
		case n.escaped:
			n.escaped = false
		case c == '"':
			n.inString = !n.inString
		case n.inString:
			n.escaped = c == '\\'
		case c == '{' || c == '[':
			n.depth++
		case c == '}' || c == ']':
			n.depth--
		}
		if n.depth == 0 && !n.inString {
			return i + 1
		}
	}
	return -1
}

// jsonValue reads the value that starts the text of a line, on as many lines as
// it takes, and returns what is left of the last. It keeps little more than
// maxRecordBytes. A value that was cut short ends before a line that cannot go
// on with it, so that it spoils no other.
func (f *file) jsonValue(piece lines.Line) (value string, rest lines.Line) {
	var n nesting
	var earlier strings.Builder
	for {
		if end := n.end(piece.Text); end >= 0 {
			value, piece.Text = earlier.String()+piece.Text[:end], piece.Text[end:]
			return value, piece
		}
		if !piece.TooLong {
			piece.Text, n.inString, n.escaped = piece.Text+"\n", false, false
		}
		if earlier.Len() <= maxRecordBytes {
			earlier.WriteString(piece.Text)
		}
		var ok bool
		piece, ok = f.input.NextPiece()
		if !ok {
			return earlier.String(), lines.Line{}
		} else if !piece.IsRest && !continuesJSON.MatchString(piece.Text) {
			f.input.PutBack(piece)
			return earlier.String(), lines.Line{}
		}
	}
}

// continuesJSON matches the lines of a value after its first.
var continuesJSON = regexp.MustCompile(`^($|[\s"\[\]},]|\{$|-?\d+,?$)`)

// readJSON reads the objects on a line, or an array, one element at a time.
func (f *file) readJSON(l lines.Line) {
	const between = " \t,"
	var array *lines.Line
	for !f.stopped {
		l.Text = strings.TrimLeft(l.Text, between)
		switch {
		case l.Text == "" && array == nil && !l.TooLong:
			return
		case l.Text == "":
			var ok bool
			l, ok = f.input.NextPiece()
			if !ok {
				if array != nil {
					f.emit(*array, Entry{Text: array.Text, Err: errOpenArray})
				}
				return
			}
		case l.Text[0] == '[' && array == nil:
			array, l.Text = new(l), l.Text[1:]
		case l.Text[0] == ']' && array != nil:
			array, l.Text = nil, l.Text[1:]
		case strings.IndexByte(`{["`, l.Text[0]) >= 0:
			value, rest := f.jsonValue(l)
			f.readElement(l, value)
			l = rest
		case array == nil:
			f.emit(l, Entry{Text: l.Text, Err: errAfterJSON})
			return
		default:
			end := strings.IndexAny(l.Text, ",]")
			if end < 0 {
				end = len(l.Text)
			}
			f.emit(l, Entry{Text: l.Text[:end], Err: errNoElement})
			l.Text = l.Text[end:]
		}
	}
}

func (f *file) readElement(at lines.Line, value string) {
	var link string
	switch {
	case len(value) > maxRecordBytes:
		f.emit(at, Entry{Text: value, Err: errLongRecord})
	case value[0] == '{':
		if r, err := fieldsOf(value); err != nil {
			f.emit(at, Entry{Text: value, Err: fmt.Errorf("not a JSON record: %w", err)})
		} else {
			f.readRecord(at, value, r, errNoURL)
		}
	case json.Unmarshal([]byte(value), &link) == nil:
		f.emit(at, parseLink(link, f.Hint))
	default:
		f.emit(at, Entry{Text: value, Err: errNoElement})
	}
}

// fieldsOf lists the members of an object. Unlike a map it keeps both of two
// with one name, either of which might be the false claim.
func fieldsOf(object string) (record, error) {
	if !json.Valid([]byte(object)) {
		return nil, json.Unmarshal([]byte(object), new(json.RawMessage))
	}
	text := object[1:]
	next := func() (token string) {
		text = strings.TrimLeft(text, " \t\r\n,:")
		end := strings.IndexAny(text, ",}")
		if strings.IndexByte(`{["`, text[0]) >= 0 {
			end = new(nesting).end(text)
		}
		token, text = strings.TrimSpace(text[:end]), text[end:]
		return token
	}
	r := make(record, 0, len(claimFields))
	for key := next(); key != ""; key = next() {
		r = append(r, field{fieldName(unquote(key)), unquote(next())})
	}
	return r, nil
}

// unquote gives a valid JSON value as a field holds it.
func unquote(value string) (text string) {
	switch {
	case value == "null":
		return ""
	case value[0] != '"':
		return value
	case !strings.Contains(value, `\`):
		return value[1 : len(value)-1]
	}
	_ = json.Unmarshal([]byte(value), &text) // it is valid
	return text
}
