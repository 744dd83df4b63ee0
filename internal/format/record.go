package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// field is a value of a JSON object, or a cell under its column's name.
type field struct {
	name string
	// value is the text of a string, other JSON as it stands, or "" for null.
	value string
}

// record is a JSON object or a row of a table.
type record []field

// urlFields name the field that holds a record's puzzle, the likeliest first.
var urlFields = []string{"puzzlink_url", "url", "puzzle_url", "link"}

var errNoURL = errors.New(`the record has no field "url" or "puzzlink_url"`)

var nameSpelling = strings.NewReplacer(" ", "_", "-", "_", ".", "")

// fieldName gives a key or a column's heading in its standard spelling.
func fieldName(text string) string {
	return nameSpelling.Replace(strings.ToLower(strings.Trim(text, " \t*`")))
}

func (r record) get(name string) string {
	for _, f := range r {
		if f.name == name {
			return f.value
		}
	}
	return ""
}

// entries returns the record's puzzle with its claims, and after it any other
// puzzle that stands where a mirror would. read finds the puzzles in a value.
func (r record) entries(read func(f field) []Entry) []Entry {
	var found []Entry
	for _, name := range urlFields {
		for _, f := range r {
			if f.name == name {
				found = append(found, read(f)...)
			}
		}
	}
	for _, f := range r {
		// A mirror on a site whose links are not read is no second puzzle.
		if !slices.Contains(urlFields, f.name) && !isClaim(f.name) {
			found = append(found, slices.DeleteFunc(read(f), func(e Entry) bool { return len(found) > 0 && unreadFormat(e.Text) != "" })...)
		}
	}
	if found = distinct(found); len(found) > 0 && found[0].Err == nil {
		found[0].Claims, found[0].Err = r.claims(found[0].Puzzle)
	}
	return found
}

// holdsLinks reports whether a field's name says so.
func holdsLinks(name string) bool {
	return strings.Contains(name, "url") || strings.Contains(name, "link") || strings.Contains(name, "mirror")
}

// parseObject reads a JSON object.
func parseObject(text string, hint puzzle.Type) []Entry {
	r, err := fieldsOf(text)
	if err != nil {
		return []Entry{{Text: text, Err: fmt.Errorf("not a JSON record: %w", err)}}
	}
	found := r.entries(func(f field) []Entry {
		if link := strings.TrimSpace(f.value); holdsLinks(f.name) && isLink(link) {
			return []Entry{parseLink(strings.Clone(link), hint)}
		}
		return nil
	})
	if len(found) > 0 {
		return found
	}
	if url := cmp.Or(r.get("puzzlink_url"), r.get("url")); url != "" {
		return []Entry{parseLink(url, hint)} // for its error
	}
	return []Entry{{Text: text, Err: errNoURL}}
}
