package export

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// fields are the values of one line of a list, by name. A line that has no
// fields is one value without a name.
type fields map[string]any

// fieldReader returns the next line that is not blank, with its number, or [io.EOF].
type fieldReader func() (fields, int, error)

// LossFinder returns a function that compares a list with an export in a format
// that is to replace it. That fails unless every line of the list is in the
// export, in order, with all its fields and values.
func LossFinder(format string) func(earlier, later io.Reader) error {
	read := readLines
	if format == "csv" {
		read = readTable
	}
	return func(earlier, later io.Reader) error {
		return findLoss(read(transform.NewReader(earlier, unicode.BOMOverride(transform.Nop))), read(later))
	}
}

func findLoss(earlier, later fieldReader) error {
	for {
		wanted, line, err := earlier()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return errors.New("it is in another format")
		}
		if err := wanted.findIn(later); err != nil {
			return fmt.Errorf("line %d %w", line, err)
		}
	}
}

// findIn reads on to the line that keeps all of the fields.
func (f fields) findIn(later fieldReader) error {
	loss := errors.New("would be dropped or written in another form")
	for {
		candidate, _, err := later()
		if err != nil {
			return loss
		}
		lost := slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(name string) bool { return reflect.DeepEqual(f[name], candidate[name]) })
		if len(lost) == 0 {
			return nil
		}
		if f["url"] != nil && !slices.Contains(lost, "url") {
			loss = fmt.Errorf("would lose its field %.40q", lost[0])
		}
	}
}

func readLines(r io.Reader) fieldReader {
	input, number := bufio.NewReader(r), 0
	return func() (fields, int, error) {
		for {
			text, err := input.ReadString('\n')
			text = strings.TrimSpace(text)
			number++
			var object fields
			switch {
			case text == "" && err == nil:
			case text == "":
				return nil, number, err
			case json.Unmarshal([]byte(text), &object) == nil:
				return object, number, nil
			default:
				return fields{"": text}, number, nil
			}
		}
	}
}

// readTable gives the header as a line too, in which each column holds its own name.
func readTable(r io.Reader) fieldReader {
	table := csv.NewReader(r)
	var header []string
	return func() (fields, int, error) {
		values, err := table.Read()
		if err != nil {
			return nil, 0, err
		}
		if header == nil {
			header = values
		}
		row := fields{}
		for i, value := range values {
			if value != "" {
				row[header[i]] = value
			}
		}
		line, _ := table.FieldPos(0)
		return row, line, nil
	}
}
