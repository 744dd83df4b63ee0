package book

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/gridproof/gridproof/puzzle"
)

const (
	// MaxPuzzles is the most that a book holds. A PDF is built in memory.
	MaxPuzzles = 2000
	// MaxProse is the most characters in the introduction or on the copyright page.
	MaxProse = 50_000
	// DefaultTitle is the title of a book that is given none.
	DefaultTitle = "Pencil Puzzles"

	maxPerPage     = 12
	maxTitleLength = 120
	maxFirstNumber = 99_999
)

// Options shape a book. The zero value is valid.
type Options struct {
	Title, Subtitle, Author string
	// Copyright is set line for line on the back of the title page.
	Copyright string
	// Introduction is paragraphs with blank lines between them.
	Introduction string
	// Tips has advice for the opening of each type's section: see [TipsFor].
	Tips map[puzzle.Type][]Tip

	// Paper is A4 if empty.
	Paper Paper
	// PerPage is the number of puzzles on a page, unless so many would not be
	// legible. 0 chooses as many as leave cells large enough to write in.
	PerPage int
	// FirstNumber is that of the first puzzle, or 0 for 1.
	FirstNumber int
	// Compact leaves no page blank, and lets the answers run on from one type to the next.
	Compact bool
	// NoSeeds leaves out the seeds and recipes.
	NoSeeds bool
	// KeepOrder sets the puzzles of each section in the order given.
	KeepOrder bool
}

// Validate reports whether a book can be made with these options.
func (o Options) Validate() error {
	if _, err := ParsePaper(string(cmp.Or(o.Paper, A4))); err != nil {
		return err
	}
	if o.PerPage < 0 || o.PerPage > maxPerPage {
		return fmt.Errorf("a page holds 1 to %d puzzles, not %d", maxPerPage, o.PerPage)
	}
	if o.FirstNumber < 0 || o.FirstNumber > maxFirstNumber {
		return fmt.Errorf("the first number goes from 1 to %d, not %d", maxFirstNumber, o.FirstNumber)
	}
	return errors.Join(
		checkText("title", o.Title, maxTitleLength),
		checkText("subtitle", o.Subtitle, maxTitleLength),
		checkText("author", o.Author, maxTitleLength),
		checkText("copyright text", o.Copyright, MaxProse),
		checkText("introduction", o.Introduction, MaxProse),
	)
}

func checkText(name, text string, limit int) error {
	if utf8.RuneCountInString(oneLine(text)) > limit {
		return fmt.Errorf("the %s has too many characters: the limit is %d", name, limit)
	}
	all := lines(text)
	for i, line := range all {
		if err := checkPrintable(line); err != nil {
			if len(all) > 1 {
				return fmt.Errorf("line %d of the %s %w", i+1, name, err)
			}
			return fmt.Errorf("the %s %w", name, err)
		}
	}
	return nil
}

// tidied fills in the defaults of valid options, and puts each title on one line.
func (o Options) tidied() Options {
	o.Paper, _ = ParsePaper(string(cmp.Or(o.Paper, A4)))
	o.FirstNumber = max(o.FirstNumber, 1)
	o.Title, o.Subtitle, o.Author = cmp.Or(oneLine(o.Title), DefaultTitle), oneLine(o.Subtitle), oneLine(o.Author)
	return o
}

// oneLine evens out the spaces, and composes accents, since the PDF library
// places one glyph for each character. A no-break space stays what it is.
func oneLine(text string) string {
	words := strings.FieldsFunc(norm.NFC.String(text), func(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' })
	return strings.Join(words, " ")
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func lines(text string) []string {
	all := strings.Split(lineEnds.Replace(strings.TrimRightFunc(text, unicode.IsSpace)), "\n")
	for i, line := range all {
		all[i] = oneLine(line)
	}
	return all
}

// paragraphs joins the lines between blank ones.
func paragraphs(text string) []string {
	var all []string
	for paragraph := range strings.SplitSeq(strings.Join(lines(text), "\n"), "\n\n") {
		paragraph = oneLine(paragraph)
		if paragraph != "" {
			all = append(all, paragraph)
		}
	}
	return all
}
