package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzlink"
)

// field is a value of a JSON object, or a cell under its column's name.
type field struct {
	name string
	// value is the text of a string, other JSON as it stands, or "" for null.
	value string
	// quoted is set where the input marks the value as text, so that a blank one is not a missing one.
	quoted bool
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

// links returns the record's own puzzle, and after it any others. A field that is
// not named for links may hold anything, so there only whole URLs count.
func (r record) links() (links []string) {
	for _, name := range urlFields {
		for _, f := range r {
			if f.name == name {
				links = append(links, findLinks(f.value)...)
			}
		}
	}
	anyField := !slices.ContainsFunc(r, func(f field) bool { return f.name == "url" || f.name == "puzzlink_url" })
	for _, f := range r {
		if slices.Contains(urlFields, f.name) || isClaim(f.name) || !anyField && !holdsLinks(f.name) && !strings.Contains(f.value, "http") {
			continue
		}
		for _, link := range findLinks(f.value) {
			if anyField && links == nil || holdsLinks(f.name) || strings.Contains(link, "://") {
				links = append(links, link)
			}
		}
	}
	if links == nil {
		return r.sudokuLines()
	}
	// A mirror on a site whose links are not read is no second puzzle.
	readable := slices.DeleteFunc(slices.Clone(links), func(link string) bool { return unreadFormat(link) != "" })
	if len(readable) > 0 {
		return readable
	}
	return links
}

// readRecord yields the puzzles of a JSON object or a table's row.
func (f *file) readRecord(at lines.Line, text string, r record, errNoPuzzle error) {
	nested := slices.IndexFunc(r, func(f field) bool {
		return !isClaim(f.name) && strings.IndexAny(f.value, "{[") == 0 && namedClaim.MatchString(f.value)
	})
	switch links, url := r.links(), cmp.Or(r.get("puzzlink_url"), r.get("url")); {
	case links != nil && nested >= 0:
		f.emit(at, Entry{Text: text, Err: fmt.Errorf("the field %.40s holds a claim that cannot be checked there; give each puzzle a record with its claims at the top", r[nested].name)})
	case f.table == nil && url != "" && (links == nil || isLink(url) && !slices.Contains(links, strings.TrimSpace(url))):
		f.emitLinks(at, []string{url}, r) // JSON holds a URL as it is, so none is picked out of a bad one
	case links != nil:
		f.emitLinks(at, links, r)
	default:
		f.emit(at, Entry{Text: text, Err: errNoPuzzle})
	}
}

// emitLinks yields the puzzles of one line or record, counting mirrors once.
// The claims are of the first.
func (f *file) emitLinks(at lines.Line, links []string, claims record) {
	seen, captioned := map[string]bool{}, f.caption.fields
	for i := 0; i < len(links) && !f.stopped; i++ {
		e := parseLink(strings.Clone(links[i]), f.Hint) // or a queued entry would hold on to its whole record
		if e.Err == nil && len(links) > 1 {
			url := puzzlink.Format(e.Puzzle)
			if seen[url] {
				continue
			}
			seen[url] = true
		}
		if i > 0 && slices.ContainsFunc(claims, func(f field) bool { return f.name != unnamed }) {
			f.Notice("%s: the record holds another puzzle, which is read too", f.source(at))
		} else if i == 0 && e.Err == nil && len(claims)+len(captioned) > 0 {
			e.Claims, e.Err = slices.Concat(claims, captioned).claims(e.Puzzle)
		}
		f.emit(at, e)
	}
}

// holdsLinks reports whether a field's name says so.
func holdsLinks(name string) bool {
	return strings.Contains(name, "url") || strings.Contains(name, "link") || strings.Contains(name, "mirror")
}
