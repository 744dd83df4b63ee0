package main

import (
	"context"
	"fmt"
	"io"

	"github.com/gridproof/gridproof/internal/book"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/export"
)

type bookCommand struct {
	Out     string       `required:"" placeholder:"FILE" help:"The PDF to write."`
	Title   string       `help:"The title of the book."`
	Paper   string       `default:"a4" placeholder:"SIZE" help:"a4 (the default), letter or 6x9."`
	PerPage cli.Positive `placeholder:"N" help:"The most puzzles on a page. The default suits the size of the boards."`
	picking
}

func (*bookCommand) Help() string {
	return `Examples:

  corpus book --out book.pdf
  corpus book --type nurikabe --sample 120 --title "Îles et Murs" --paper 6x9 --per-page 1 --out iles.pdf`
}

func (b *bookCommand) Run(ctx context.Context, c *commands) error {
	paper, err := book.ParsePaper(b.Paper)
	if err != nil {
		return err
	}
	options := book.Options{Title: b.Title, Paper: paper, PerPage: int(b.PerPage)}
	if err := options.Validate(); err != nil {
		return err
	}
	query := b.Filters.Query()
	query.WithDuplicates = b.Filters.WithDuplicates // even by seed, a reader does not want a puzzle twice
	return c.readInto(ctx, b.Out, query, func(found records) error {
		chosen, err := atMost(book.MaxPuzzles, found,
			fmt.Errorf("a book holds at most %d puzzles: choose some with --sample, --limit or other filters", book.MaxPuzzles))
		if err != nil {
			return err
		}
		cards := make([]draw.Card, len(chosen))
		for i, record := range chosen {
			cards[i] = export.Card(record)
		}
		if err := c.write(b.Out, func(w io.Writer) error { return book.Write(w, cards, options) }); err != nil {
			return err
		}
		cli.Notice("wrote %s to %s", cli.Plural(len(cards), "puzzle"), b.Out)
		return nil
	})
}
