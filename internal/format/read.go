// Package format reads puzzles in every form that people keep them in, and
// writes text grids and Simon Tatham's game IDs.
//
// Input is read a line at a time, and each line shows its own form: a JSON
// record, the header of a text grid or of a table, or anything that has URLs or
// game IDs in it. So forms may be mixed, and one bad entry spoils no other.
package format

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"regexp"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// maxTitleLines is how many lines before a file's first puzzle may be something else.
const maxTitleLines = 5

var errUnrecognised = errors.New("not a puzzle: expected a puzz.link URL, a Tatham game ID, a JSON record, or a grid under a line like \"nurikabe 5x3\"")

// mangledPuzzle matches what is left of a game ID or a grid's row, and is no title.
var mangledPuzzle = regexp.MustCompile(`^\d+[xX]\d+\S{4,}$|^([\d\s.,;_?+|oO@*-]+[\s,;.])?\.([\s,;.][\d\s.,;_?+|oO@*-]*)?$`)

// Reader reads entries.
type Reader struct {
	// Hint is the type of a game ID that could be of two.
	Hint  puzzle.Type
	Stdin io.Reader
	// Title is told of each line that was passed over as a title.
	Title func(source, text string)
}

// Arguments yields the entries of each argument in turn: "-" for standard
// input, a file, or else a URL or game ID.
func (r Reader) Arguments(arguments []string) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for i, argument := range arguments {
			if !r.argument(fmt.Sprint("argument ", i+1), argument, yield) {
				return
			}
		}
	}
}

func (r Reader) argument(source, argument string, yield func(Entry) bool) bool {
	if argument == "-" {
		return r.read("stdin", r.Stdin, yield)
	}
	file, err := os.Open(argument)
	if err == nil {
		defer file.Close()
		return r.read(argument, file, yield)
	}
	e := Entry{Text: argument, Err: err}
	if text := strings.TrimSpace(argument); isPuzzleWord(text) || strings.Contains(text, "://") {
		e = parseWord(text, r.Hint)
	} else if errors.Is(err, fs.ErrNotExist) {
		e.Err = errors.New("no such file, and not a puzz.link URL or a Tatham game ID")
	}
	e.Source = source
	return yield(e)
}

// file is the state of reading one input.
type file struct {
	Reader
	*lines
	name  string
	table *table
}

func (r Reader) read(name string, input io.Reader, yield func(Entry) bool) bool {
	f := &file{Reader: r, lines: newLines(input), name: name}
	// Lines that mean nothing are held back at first: a puzzle soon after shows
	// them to be a title, and otherwise they are bad entries.
	var held []Entry
	atTop := true
	for l, ok := f.next(); ok; l, ok = f.next() {
		for _, e := range f.entries(l) {
			if atTop && e.couldBeTitle && len(held) < maxTitleLines {
				held = append(held, e)
				continue
			}
			for _, earlier := range held {
				if !e.couldBeTitle && !errors.Is(e.Err, errUnrecognised) {
					r.Title(earlier.Source, earlier.Text)
				} else if !yield(earlier) {
					return false
				}
			}
			if held, atTop = nil, false; !yield(e) {
				return false
			}
		}
	}
	if err := f.scanner.Err(); err != nil {
		held = append(held, Entry{Source: f.source(f.count + 1), Err: err})
	}
	for _, e := range held {
		if !yield(e) {
			return false
		}
	}
	return true
}

func (f *file) source(line int) string { return fmt.Sprintf("%s:%d", f.name, line) }

// entries reads whatever starts at a line.
func (f *file) entries(l line) []Entry {
	found := f.recognise(l)
	for i := range found {
		if found[i].Source == "" {
			found[i].Source = f.source(l.number)
		}
	}
	return found
}

func (f *file) recognise(l line) []Entry {
	switch {
	case l.tooLong:
		return []Entry{{Err: errLongLine}}
	case strings.HasPrefix(l.text, "SQLite format 3"):
		return f.abandon("this is a database; to read a corpus, give it with --db")
	case l.text == "[" || strings.HasPrefix(l.text, "[{"):
		return f.abandon("this is a JSON array; write one object a line, as jq -c '.[]' does")
	case l.isEmpty():
		return nil
	case strings.HasPrefix(l.text, "{"):
		return []Entry{parseRecord(l.text, f.Hint)}
	}
	if row := f.tableRow(l); row != nil || l.isRemark() {
		return row
	}
	if words := puzzleWords(l.text); len(words) > 0 {
		found := make([]Entry, len(words))
		for i, word := range words {
			found[i] = parseWord(word, f.Hint)
		}
		return found
	}
	if header := parseTableHeader(l.raw); header != nil {
		f.table = header
		return nil
	}
	if p, isHeader, err := parseGridHeader(l.text); isHeader {
		return []Entry{f.grid(l, p, err)}
	}
	if strings.Contains(l.text, "://") {
		return []Entry{parseWord(l.text, f.Hint)}
	}
	if f.table != nil {
		return []Entry{{Text: l.text, Err: errors.New("this row of the table has no puzzle")}}
	}
	return []Entry{{Text: l.text, Err: errUnrecognised, couldBeTitle: !mangledPuzzle.MatchString(l.text)}}
}

// abandon refuses the rest of the file as one entry, where each line would only be another complaint.
func (f *file) abandon(why string) []Entry {
	f.lines = newLines(strings.NewReader(""))
	return []Entry{{Err: errors.New(why)}}
}

// tableRow reads a line that has a puzzle in the column of URLs, or returns nil.
func (f *file) tableRow(l line) []Entry {
	if f.table == nil {
		return nil
	}
	fields := f.table.fields(l, f.lines)
	word := f.table.puzzle(fields)
	if word == "" {
		return nil
	}
	e := parseWord(word, f.Hint)
	if e.Err == nil {
		e.Claim, e.Err = f.table.claim(fields, e.Puzzle.Size)
	}
	return []Entry{e}
}

// grid reads the rows under a header. After a bad header or row it passes over
// the rest of the grid, so that one mistake is one entry.
func (f *file) grid(header line, p puzzle.Puzzle, err error) Entry {
	e := Entry{Text: header.text, Puzzle: p, Err: err}
	badHeader, rows := err != nil, p.Lattice().Height
	for row := 0; badHeader || row < rows; {
		l, ok := f.next()
		if !ok || startsEntry(l) {
			if ok {
				f.putBack(l)
				e.couldBeTitle = row == 0 // as "Nurikabe 10x10" over a list of them
			}
			if e.Err == nil {
				e.Err = fmt.Errorf("the grid ends after %d of its %d rows", row, rows)
			}
			break
		}
		if l.isRemark() || l.text == "" && strings.Count(l.raw, "\t") < max(p.Lattice().Width-1, 1) {
			continue
		}
		if e.Err == nil {
			if e.Err = readGridRow(p, row, l.raw); e.Err != nil {
				e.Source = f.source(l.number)
			}
		}
		row++
	}
	return e
}

func startsEntry(l line) bool {
	_, isHeader, _ := parseGridHeader(l.text)
	return l.tooLong || !l.isRemark() && (isHeader || strings.HasPrefix(l.text, "{") || len(puzzleWords(l.text)) > 0 || parseTableHeader(l.raw) != nil)
}
