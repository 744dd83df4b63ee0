package main

import (
	"context"
	"fmt"
	"io"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/store"
)

type showCommand struct {
	Answer bool `help:"Also draw the solution."`
	JSON   bool `help:"Print JSON Lines, as export does."`
	source
}

func (*showCommand) Help() string {
	return `From the corpus it shows the first puzzle that matches, or more if asked for by --seed, --seeds, --each, --sample or --limit.
A draft of your own that is not unique is drawn too, without an answer, and gives exit status 1.

Examples:

  corpus show --type nurikabe --size 10 --seed 7 --answer
  corpus show --difficulty expert --sample 3
  corpus show --answer 'https://puzz.link/p?fillomino/5/3/52j5h1g5h3'`
}

func (s *showCommand) Run(ctx context.Context, c *commands) error {
	return c.readFrom(ctx, s.source, need{query: s.firstUnlessNamed(), drafts: !s.JSON}, func(found records) error {
		if s.JSON {
			return c.printJSON(ctx, found)
		}
		return c.write("", func(w io.Writer) error { return s.print(w, found) })
	})
}

func (s *showCommand) print(w io.Writer, found records) error {
	gap := ""
	for r, err := range found {
		if err != nil {
			return err
		}
		if _, err := io.WriteString(w, gap+s.text(r)); err != nil {
			return err
		}
		gap = "\n"
	}
	return nil
}

// text draws a draft, which has no answer, as it would be printed.
func (s *showCommand) text(r store.Record) string {
	switch {
	case r.Solution == nil:
		return fmt.Sprintf("# a draft, not proved unique\n# %s\n%s%s", r.URL, textgrid.Format(r.Puzzle), draw.Boxes(r.Puzzle, nil, nil))
	case s.Answer:
		return export.Text(r) + draw.Boxes(r.Puzzle, r.Solution, nil)
	default:
		return export.Text(r)
	}
}

// firstUnlessNamed keeps a command with long output from printing a whole corpus unasked.
func (p picking) firstUnlessNamed() store.Query {
	query := p.Filters.Query()
	if query.Limit == 0 && query.Sample == 0 && query.Each == 0 && len(query.Seeds) == 0 && query.SeedNumbers == nil {
		query.Limit = 1
	}
	return query
}
