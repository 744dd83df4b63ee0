// Package book typesets puzzles as a print-ready PDF.
//
// A book is made in two passes. The first is arithmetic alone: it sorts and
// numbers the puzzles and deals them out to pages, so that every page number is
// known before any ink is spent. The second prints those pages, which can then
// refer forwards: the contents to the sections, and a puzzle to its answer.
//
// All lengths are in points, from the top left corner of the page.
package book

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// MaxPuzzles is the most that a book holds. A PDF is built in memory.
	MaxPuzzles = 2000
	// DefaultTitle is the title of a book that is given none.
	DefaultTitle = "Pencil Puzzles"

	maxPerPage     = 12
	maxTitleLength = 120
)

// Options shape a book. The zero value is valid.
type Options struct {
	Title string
	// Paper is A4 if empty.
	Paper Paper
	// PerPage is the number of puzzles on a page, unless so many would not be
	// legible. 0 chooses as many as leave cells large enough to write in.
	PerPage int
}

// Validate reports whether a book can be made with these options.
func (o Options) Validate() error {
	if _, err := ParsePaper(string(o.paper())); err != nil {
		return err
	}
	if o.PerPage < 0 || o.PerPage > maxPerPage {
		return fmt.Errorf("a page holds 1 to %d puzzles, not %d", maxPerPage, o.PerPage)
	}
	title := []rune(o.title())
	if len(title) > maxTitleLength {
		return fmt.Errorf("the title has %d characters; the limit is %d", len(title), maxTitleLength)
	}
	return checkPrintable(title)
}

func (o Options) paper() Paper { return cmp.Or(o.Paper, A4) }

// title composes accents, since the PDF library places one glyph for each character.
func (o Options) title() string {
	return cmp.Or(strings.Join(strings.Fields(norm.NFC.String(o.Title)), " "), DefaultTitle)
}

// Write makes a book of the cards, in any order. It refuses a card whose
// solution breaks the rules, and writes nothing unless the whole book is made.
func Write(w io.Writer, cards []draw.Card, opts Options) error {
	if err := opts.Validate(); err != nil {
		return err
	}
	if len(cards) == 0 {
		return errors.New("a book needs at least one puzzle")
	}
	if len(cards) > MaxPuzzles {
		return fmt.Errorf("a book holds at most %d puzzles, not %d", MaxPuzzles, len(cards))
	}
	for _, card := range cards {
		if err := card.Puzzle.Check(card.Solution); err != nil {
			return fmt.Errorf("the %v with seed %.40q: %w", card.Puzzle, card.Seed, err)
		}
	}
	return plan(ramp(cards), opts).print(w)
}

// entry is a card with its place in the book.
type entry struct {
	draw.Card
	number, answerPage int
}

// ramp numbers the cards by type and then from easy to hard. Size comes before
// score, which compares only boards of one size; that also keeps pages even.
func ramp(cards []draw.Card) []*entry {
	entries := make([]*entry, len(cards))
	for i, card := range cards {
		entries[i] = &entry{Card: card}
	}
	types := puzzle.Types()
	slices.SortStableFunc(entries, func(a, b *entry) int {
		return cmp.Or(
			cmp.Compare(slices.Index(types, a.Puzzle.Type), slices.Index(types, b.Puzzle.Type)),
			cmp.Compare(a.Grade.Difficulty, b.Grade.Difficulty),
			cmp.Compare(a.Puzzle.Area(), b.Puzzle.Area()),
			cmp.Compare(a.Puzzle.Width, b.Puzzle.Width),
			cmp.Compare(a.Grade.Score, b.Grade.Score),
		)
	})
	for i, e := range entries {
		e.number = i + 1
	}
	return entries
}
