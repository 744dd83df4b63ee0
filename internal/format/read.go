// Package format reads puzzles in every form that people keep them in.
//
// Input is read a line at a time, and a line shows the form that starts there:
// JSON, a table, a text grid, an editor's file, or text with links in it. So
// forms may be mixed, and one bad entry spoils no other. What cannot be read in
// its own form is an error, and is never tried in a looser one.
package format

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/puzzle"
)

// maxTitleLines is how many lines of a file may be a title, and how many lines of prose get a notice each.
const maxTitleLines = 5

var (
	errUnrecognised = errors.New(`not a puzzle: expected a puzz.link URL, a Tatham game ID, a JSON record, or a grid under a line like "nurikabe 5x3"`)
	errStrayRow     = errors.New(`not a puzzle: this could be part of a grid, but no header such as "nurikabe 5x3" gives its type and size`)
	errLooseClaim   = errors.New("this line makes a claim that cannot be checked as it stands; write a JSON record, or a table under a header")
)

// Reader reads entries.
type Reader struct {
	// Hint is the type of a game ID that could be of several.
	Hint  puzzle.Type
	Stdin io.Reader
	// Notice, if set, is told what was passed over.
	Notice func(format string, args ...any)
}

// Arguments yields the entries of each argument in turn: "-" for standard
// input, a file, or else a URL or game ID.
func (r Reader) Arguments(arguments []string) iter.Seq[Entry] {
	if r.Notice == nil {
		r.Notice = func(string, ...any) {}
	}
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
	if text := strings.TrimSpace(argument); !isRemark(text) && len(findLinks(text)) > 0 || bareURL.MatchString(text) || isSudokuLine(text) {
		return r.read(source, strings.NewReader(text), func(e Entry) bool {
			e.Source = source
			return yield(e)
		})
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("no such file, and not a puzz.link URL or a Tatham game ID")
	}
	return yield(Entry{Source: source, Text: argument, Err: err})
}

// file is the state of reading one input.
type file struct {
	Reader
	input *lines.Reader
	name  string
	yield func(Entry) bool
	// stopped is set when no more entries are wanted.
	stopped bool
	entries int

	// Among the rows of a table or among JSON records, no line is prose.
	table     *table
	amongJSON bool
	// caption holds the comments that an export writes above a grid.
	caption caption

	proseLines int
	firstProse lines.Line
	// afterProse is set if there has been no entry since the last of them.
	afterProse bool
}

func (r Reader) read(name string, input io.Reader, yield func(Entry) bool) bool {
	f := &file{Reader: r, input: lines.NewReader(input), name: name, yield: yield}
	for !f.stopped {
		l, ok := f.input.Next()
		if !ok {
			f.finish()
			break
		}
		if !l.IsEmpty() && !f.readFrom(l) {
			break
		}
	}
	return !f.stopped
}

func (f *file) finish() {
	switch err := f.input.Err(); {
	case err != nil:
		f.emit(f.input.End(), Entry{Err: err})
	case f.entries == 0 && f.proseLines > 0:
		f.emit(f.firstProse, Entry{Text: f.firstProse.Trimmed(), Err: errUnrecognised})
	case f.proseLines > maxTitleLines:
		f.Notice("%s: passed over as prose: %d lines in all", f.name, f.proseLines)
	}
}

func (f *file) source(l lines.Line) string { return f.name + ":" + strconv.Itoa(l.Number) }

// emit yields an entry that stands at a line.
func (f *file) emit(at lines.Line, e Entry) {
	e.Source = f.source(at)
	f.entries++
	f.stopped = f.stopped || !f.yield(e)
	f.caption, f.afterProse = caption{}, false
}

// readFrom reads whatever starts at a line. It reports false if the rest of the
// input would only give more complaints.
func (f *file) readFrom(l lines.Line) bool {
	text := l.Trimmed()
	if f.table != nil && f.table.delimiter == markdown && f.table.columns[0] == "" && !strings.HasPrefix(text, "|") {
		f.table = nil
	}
	switch why := unreadFile(text); {
	case why != "":
		f.emit(l, Entry{Err: errors.New(why)})
		return false
	case startsJSON(text) && (f.table == nil || strings.HasPrefix(text, `{"`) || len(text) == 1):
		f.table, f.amongJSON = nil, true
		f.readJSON(l)
	case l.TooLong:
		f.emit(l, Entry{Err: lines.ErrTooLong})
	case isFence(text):
		f.table, f.amongJSON = nil, false
	case isRemark(text) && !f.isRowOfTable(l) && !f.isStrayRow(l):
		f.readRemark(l)
	case strings.HasPrefix(text, pzprHeader):
		f.readPzprFile(l)
	case strings.HasPrefix(text, saveFileHeader):
		f.readSaveFile(l)
	default:
		f.readText(l)
	}
	return true
}

// unreadFile names a kind of file, by its first line, that holds no puzzles to read here.
func unreadFile(text string) (why string) {
	switch {
	case strings.HasPrefix(text, "SQLite format 3"):
		return "this is a database; to read a corpus, give it with --db"
	case strings.HasPrefix(text, "c gridproof certificate"):
		return "this is a certificate; to check it, give verify its path, as NAME.cnf beside NAME.drat"
	}
	return lines.NotText(text)
}

// readRemark takes note of a comment that introduces claims: a caption, or a header such as "# url,solution".
func (f *file) readRemark(l lines.Line) {
	text := l.Trimmed()
	if err := f.caption.add(lines.PlainSpaces(text)); err != nil {
		f.emit(l, Entry{Text: text, Err: err})
		return
	}
	if strings.Contains(text, "://") || !holdsLinks(strings.ToLower(text)) {
		return
	}
	if t := parseTableHeader(strings.TrimLeft(text, "# ")); t != nil && t.has(urlFields...) && t.has(tellingClaims...) {
		f.table = t
	}
}

// readText reads a line that may be a row of a table, a header, links or prose.
func (f *file) readText(l lines.Line) {
	text := l.Trimmed()
	if f.table != nil && strings.Contains(text, site) {
		f.readRow(l)
		return
	}
	links := findLinks(text)
	if len(links) == 0 && f.readHeader(l) {
		return
	}
	switch {
	case f.table != nil && f.table.delimiter == markdown && decoration.MatchString(text):
	case f.table != nil:
		f.readRow(l)
	case len(links) > 0:
		f.readLinks(l, links)
	case len(findSudokuLines(text)) > 0:
		f.readSudokuLines(l)
	case bareURL.MatchString(text):
		f.emit(l, parseLink(text, f.Hint))
	default:
		f.readProse(l)
	}
}

// readHeader reads a grid or starts a table, if the line is the header of one.
func (f *file) readHeader(l lines.Line) bool {
	if t := parseTableHeader(l.Text); t != nil {
		f.table, f.amongJSON = t, false
		return true
	}
	p, isHeader, err := textgrid.ParseHeader(l.Trimmed())
	if isHeader {
		f.readGrid(l, p, err)
	}
	return isHeader
}

// readLinks holds a line's links to what else it claims: rows of numbers beside
// one link are its solution, as in a table that has lost its header.
func (f *file) readLinks(l lines.Line, links []string) {
	f.amongJSON = false
	text := l.Trimmed()
	if text == links[0] {
		f.emitLinks(l, links, nil)
		return
	}
	switch rows := rowsOfNumbers.FindAllString(text, 2); {
	case namedClaim.MatchString(text) || len(rows) > 1 || len(rows) == 1 && len(links) > 1:
		f.emit(l, Entry{Text: text, Err: errLooseClaim})
	case len(rows) == 1:
		f.emitLinks(l, links, record{{name: "solution", value: rows[0]}})
	default:
		f.emitLinks(l, links, unnamedFields(text))
	}
}
