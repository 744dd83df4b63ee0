package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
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

var (
	// arrayStart matches a line that opens a JSON array, and not a Markdown link.
	arrayStart = regexp.MustCompile(`^\[\s*($|\{|\]$|"[^"]*"\s*($|,|\]$)|\[\s*[{"])`)
	// continuesJSON matches the lines of a value after its first.
	continuesJSON = regexp.MustCompile(`^($|[\s"\[\]},]|\{$|-?\d+,?$)`)
	// nextElement matches up to the brace that opens an array's next object, and nextRecord a line that opens one outside any.
	nextElement = regexp.MustCompile(`^\s*\{|\}\s*,\s*\{`)
	nextRecord  = regexp.MustCompile(`^(\s*\{"|\{$)`)
)

func startsJSON(text string) bool {
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") && arrayStart.MatchString(text)
}

// valueSource gives a decoder the text of one value, on as many lines as it takes.
// It ends before a line that cannot go on with the value, so that a record that
// was cut short spoils no other.
type valueSource struct {
	input *lines.Reader
	// piece is the line in hand, start the count of bytes before it, and given how many of its own were read.
	piece        lines.Line
	start, given int
	// ended is set once the line's ending was read too.
	ended bool
}

func (s *valueSource) Read(buffer []byte) (int, error) {
	for s.given == len(s.piece.Text) {
		if !s.piece.TooLong && !s.ended {
			s.ended = true
			return copy(buffer, "\n"), nil
		}
		if !s.advance() {
			return 0, io.EOF
		}
	}
	room := maxRecordBytes - s.start - s.given
	if room <= 0 {
		return 0, errLongRecord
	}
	count := copy(buffer[:min(len(buffer), room)], s.piece.Text[s.given:])
	s.given += count
	return count, nil
}

// advance takes the next line in hand, if it can go on with the value.
func (s *valueSource) advance() bool {
	next, ok := s.input.NextPiece()
	if !ok {
		return false
	}
	if !next.IsRest && !continuesJSON.MatchString(next.Text) {
		s.input.PutBack(next)
		return false
	}
	s.start += len(s.piece.Text)
	if s.ended {
		s.start++
	}
	s.piece, s.given, s.ended = next, 0, false
	return true
}

// after returns what the line in hand holds after so many bytes of the value.
func (s *valueSource) after(offset int64) lines.Line {
	rest := s.piece
	rest.Text = rest.Text[min(max(int(offset)-s.start, 0), len(rest.Text)):]
	return rest
}

// skipDamaged passes over the rest of a value that is not JSON. If it comes to
// another object, it returns the line from there.
func (s *valueSource) skipDamaged(from int64, inArray bool) (rest lines.Line, found bool) {
	for rest = s.after(max(from, 1)); ; rest = s.piece {
		if place := nextElement.FindStringIndex(rest.Text); place != nil && inArray {
			rest.Text = rest.Text[place[1]-1:]
			return rest, true
		}
		if s.start > 0 && !rest.IsRest && nextRecord.MatchString(rest.Text) {
			return rest, true
		}
		if !s.advance() {
			return s.input.NextIf(func(text string) bool { return inArray && strings.HasPrefix(text, "{") })
		}
	}
}

// skipJSON passes over the value that starts a line's text.
func skipJSON(l lines.Line, input *lines.Reader) {
	source := &valueSource{input: input, piece: l}
	if json.NewDecoder(source).Decode(new(json.RawMessage)) == nil {
		return
	}
	if rest, found := source.skipDamaged(0, false); found {
		input.PutBack(rest)
	}
}

// readJSON reads the objects on a line, or an array, one element at a time.
func (f *file) readJSON(l lines.Line) {
	const between = " \t,"
	var array *lines.Line
	for more := true; more && !f.stopped; {
		l.Text = strings.TrimLeft(l.Text, between)
		switch {
		case l.Text == "" && array == nil && !l.TooLong:
			return
		case l.Text == "":
			l, more = f.input.NextPiece()
			if !more && array != nil {
				f.emit(*array, Entry{Text: array.Text, Err: errOpenArray})
			}
		case l.Text[0] == '[' && array == nil:
			array, l.Text = new(l), l.Text[1:]
		case l.Text[0] == ']' && array != nil:
			array, l.Text = nil, l.Text[1:]
		case array != nil || strings.ContainsAny(l.Text[:1], `{"`):
			l, more = f.readElement(l, array != nil)
		default:
			f.emit(l, Entry{Text: l.Text, Err: errAfterJSON})
			return
		}
	}
}

// readElement reads the value that starts a line's text, and returns the line from where the next may start.
func (f *file) readElement(at lines.Line, inArray bool) (rest lines.Line, more bool) {
	source := &valueSource{input: f.input, piece: at}
	decoder := json.NewDecoder(source)
	var fields record
	var other json.RawMessage
	var err error
	if at.Text[0] == '{' {
		fields, err = decodeFields(decoder)
	} else {
		err = decoder.Decode(&other)
	}
	switch {
	case errors.Is(err, errLongRecord):
		f.emit(at, Entry{Text: at.Text, Err: err})
	case err != nil:
		f.emit(at, Entry{Text: at.Text, Err: fmt.Errorf("not a JSON record: %w", err)})
	case other == nil:
		f.readRecord(at, at.Text, fields, errNoURL)
	case other[0] == '"':
		f.emit(at, parseLink(fieldValue(other), f.Hint))
	default:
		f.emit(at, Entry{Text: string(other), Err: errNoElement})
	}
	if err != nil {
		return source.skipDamaged(decoder.InputOffset(), inArray)
	}
	return source.after(decoder.InputOffset()), true
}

// decodeFields lists the members of an object. Unlike a map it keeps both of two
// with one name, either of which might be the false claim.
func decodeFields(decoder *json.Decoder) (record, error) {
	fields := make(record, 0, len(claimFields))
	_, err := decoder.Token() // the opening brace
	var value json.RawMessage
	for err == nil && decoder.More() {
		var key json.Token
		key, err = decoder.Token()
		if err == nil {
			err = decoder.Decode(&value)
		}
		if name, isName := key.(string); isName && err == nil {
			fields = append(fields, field{name: fieldName(name), value: fieldValue(value), quoted: value[0] == '"'})
		}
	}
	if err == nil {
		_, err = decoder.Token() // the closing brace
	}
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return fields, err
}

// fieldValue gives a valid JSON value as a field holds it.
func fieldValue(value json.RawMessage) (text string) {
	if value[0] != '"' && string(value) != "null" {
		return string(value)
	}
	_ = json.Unmarshal(value, &text) // it is valid
	return text
}
