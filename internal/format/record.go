package format

import (
	"slices"
	"strings"

	"github.com/gridproof/gridproof/puzzlink"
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

// links returns the record's own puzzle, and after it whatever stands where a
// mirror would. find picks the links out of a field.
func (r record) links(find func(field) []string) (links []string) {
	for _, name := range urlFields {
		for _, f := range r {
			if f.name == name {
				links = append(links, find(f)...)
			}
		}
	}
	for _, f := range r {
		if !slices.Contains(urlFields, f.name) && !isClaim(f.name) {
			links = append(links, find(f)...)
		}
	}
	// A mirror on a site whose links are not read is no second puzzle.
	if len(links) > 1 && slices.ContainsFunc(links, func(link string) bool { return unreadFormat(link) == "" }) {
		links = slices.DeleteFunc(links, func(link string) bool { return unreadFormat(link) != "" })
	}
	return links
}

// emitLinks yields the puzzles of one line or record, counting mirrors once.
// The claims are of the first.
func (f *file) emitLinks(at Line, links []string, claims record) {
	seen := map[string]bool{}
	for i := 0; i < len(links) && !f.stopped; i++ {
		e := parseLink(links[i], f.Hint)
		if e.Err == nil && len(links) > 1 {
			url := puzzlink.Format(e.Puzzle)
			if seen[url] {
				continue
			}
			seen[url] = true
		}
		if e.Err == nil && i == 0 && claims != nil {
			e.Claims, e.Err = claims.claims(e.Puzzle)
		}
		f.emit(at, e)
	}
}

// holdsLinks reports whether a field's name says so.
func holdsLinks(name string) bool {
	return strings.Contains(name, "url") || strings.Contains(name, "link") || strings.Contains(name, "mirror")
}
