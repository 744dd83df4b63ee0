package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gridproof/gridproof/internal/book"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/export"
)

type bookCommand struct {
	Out          string       `required:"" placeholder:"FILE" help:"The PDF to write."`
	Title        string       `help:"The title of the book."`
	Subtitle     string       `placeholder:"TEXT" help:"The line under the title. The default counts the puzzles."`
	Author       string       `placeholder:"NAME" help:"The author, on the title page and in the PDF's properties."`
	Copyright    string       `placeholder:"TEXT" help:"Text for the copyright page, line for line."`
	Introduction string       `placeholder:"FILE" help:"A text file to print as the introduction, with blank lines between paragraphs."`
	NoSeeds      bool         `help:"Leave out the seeds and recipes, which give away the answers."`
	Paper        string       `default:"a4" placeholder:"SIZE" help:"a4 (the default), a5, letter, or a width and height in inches such as 6x9."`
	PerPage      cli.Positive `placeholder:"N" help:"The most puzzles on a page. The default suits the size of the boards."`
	FirstNumber  cli.Positive `placeholder:"N" help:"The number of the first puzzle, to go on from an earlier volume."`
	Compact      bool         `help:"Leave no page blank, and let the answers run on from one type to the next."`
	source
}

func (*bookCommand) Help() string {
	return `Examples:

  corpus book --out book.pdf
  corpus book --type nurikabe --sample 120 --title "Îles et Murs" --paper 6x9 --per-page 1 --out iles.pdf
  corpus book list.jsonl --author "A. Setter" --paper 8x10 --no-seeds --out volume-1.pdf
  corpus book more.jsonl --paper 5.5x8.5 --compact --first-number 121 --out volume-2.pdf`
}

func (b *bookCommand) Run(ctx context.Context, c *commands) error {
	if err := checkOutput(b.Out, append([]string{b.Introduction}, b.Input...)...); err != nil {
		return err
	}
	options, err := b.options()
	if err != nil {
		return err
	}
	query := b.Filters.Query()
	query.WithDuplicates = b.Filters.WithDuplicates // even by seed, a reader does not want a puzzle twice
	return c.readEntries(ctx, b.source, need{query: query, out: b.Out, whole: true}, func(found entries) error {
		chosen, err := atMost(book.MaxPuzzles, found,
			fmt.Errorf("a book holds at most %d puzzles: choose some with --sample, --limit or other filters", book.MaxPuzzles))
		if err != nil {
			return err
		}
		cards := make([]draw.Card, len(chosen))
		for i, e := range chosen {
			cards[i] = export.Card(e)
		}
		options.Tips, err = book.TipsFor(ctx, cards)
		if err != nil {
			return err
		}
		var report book.Report
		err = c.write(b.Out, func(w io.Writer) (err error) {
			report, err = book.Write(w, cards, options)
			return err
		})
		if err != nil {
			return err
		}
		cli.Notice("wrote %s to %s, on %d pages", cli.Plural(len(cards), "puzzle"), b.Out, report.Pages)
		for _, warning := range report.Warnings {
			cli.Notice("%s", warning)
		}
		return nil
	})
}

func (b *bookCommand) options() (book.Options, error) {
	options := book.Options{
		Title: b.Title, Subtitle: b.Subtitle, Author: b.Author, Copyright: b.Copyright,
		PerPage: int(b.PerPage), FirstNumber: int(b.FirstNumber), Compact: b.Compact, NoSeeds: b.NoSeeds, KeepOrder: len(b.Input) > 0,
	}
	var err error
	options.Paper, err = book.ParsePaper(b.Paper)
	if err != nil {
		return options, err
	}
	if b.Introduction != "" {
		options.Introduction, err = readProse(b.Introduction)
		if err != nil {
			return options, fmt.Errorf("--introduction takes a text file: %w", err)
		}
	}
	return options, options.Validate()
}

// readProse reads UTF-8, or UTF-16 after a byte order mark.
func readProse(path string) (string, error) {
	const mostBytes = 2 * utf8.UTFMax * book.MaxProse // with as much again for spaces that are dropped
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), mostBytes))
	if len(text) == mostBytes {
		return "", fmt.Errorf("%s is too long: the limit is %d characters", path, book.MaxProse)
	}
	if err == nil && len(bytes.TrimSpace(text)) == 0 {
		return "", fmt.Errorf("%s holds no text", path)
	}
	return string(text), err
}
