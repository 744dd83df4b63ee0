// Package book typesets puzzles as a print-ready PDF.
//
// A book is made in two passes. The first only measures: it sorts and numbers
// the puzzles and deals them out to pages, so that every page number is known
// before anything is printed. The second prints those pages, which can then refer
// forwards: the contents to the sections, and a puzzle to its answer.
//
// All lengths are in points, from the top left corner of the page.
package book

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

// Write makes a book of the cards. The same cards and options give the same
// bytes. It refuses a card whose solution breaks the rules, and writes nothing
// unless the whole book is made.
func Write(w io.Writer, cards []draw.Card, opts Options) (Report, error) {
	if err := opts.Validate(); err != nil {
		return Report{}, err
	}
	if len(cards) == 0 {
		return Report{}, errors.New("a book needs at least one puzzle")
	}
	if len(cards) > MaxPuzzles {
		return Report{}, fmt.Errorf("a book holds at most %d puzzles, not %d", MaxPuzzles, len(cards))
	}
	entries := make([]*entry, len(cards))
	for i, card := range cards {
		var err error
		entries[i], err = newEntry(card)
		if err != nil {
			return Report{}, fmt.Errorf("puzzle %d of those given, a %v: %w", i+1, card.Puzzle, err)
		}
	}
	if !opts.KeepOrder {
		slices.SortStableFunc(entries, fromEasyToHard)
	}
	slices.SortStableFunc(entries, byType)
	opts = opts.tidied()
	for i, e := range entries {
		e.number = opts.FirstNumber + i
		e.showsSeed = !opts.NoSeeds && canRebuild(e.Recipe)
	}
	v := plan(entries, opts)
	return v.report(), v.print(w)
}

// entry is a card with its place in the book.
type entry struct {
	draw.Card
	number, answerPage int
	// showsSeed is set only for a puzzle that this release can rebuild.
	showsSeed bool
	// puzzleCell and answerCell are the smallest cells in which the text of each
	// board is large enough to print.
	puzzleCell, answerCell float64
	// creditHeight is the room for its own title and author.
	creditHeight float64
}

func newEntry(card draw.Card) (*entry, error) {
	if err := card.Puzzle.Check(card.Solution); err != nil {
		return nil, err
	}
	if err := cmp.Or(checkText("title", card.Title, maxTitleLength), checkText("author", card.Author, maxTitleLength)); err != nil {
		return nil, err
	}
	bare, errBare := draw.Of(card.Puzzle, nil)
	solved, errSolved := draw.Of(card.Puzzle, card.Solution)
	return &entry{Card: card, puzzleCell: bare.WithoutCaption().CellFor(leastType), answerCell: solved.WithoutCaption().CellFor(leastType)}, errors.Join(errBare, errSolved)
}

// fromEasyToHard puts size before score, which compares only boards of one size;
// that also keeps pages even.
func fromEasyToHard(a, b *entry) int {
	return cmp.Or(
		byDifficulty(a, b),
		cmp.Compare(a.Puzzle.Area(), b.Puzzle.Area()),
		cmp.Compare(a.Puzzle.Width, b.Puzzle.Width),
		cmp.Compare(a.Grade.Score, b.Grade.Score),
	)
}

func byType(a, b *entry) int {
	all := puzzle.Types()
	return cmp.Compare(slices.Index(all, a.Puzzle.Type), slices.Index(all, b.Puzzle.Type))
}

func byDifficulty(a, b *entry) int { return cmp.Compare(a.Grade.Difficulty, b.Grade.Difficulty) }
