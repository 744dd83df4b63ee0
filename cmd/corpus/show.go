package main

import (
	"context"
	"io"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/store"
)

type showCommand struct {
	Answer bool `help:"Also draw the solution."`
	JSON   bool `help:"Print JSON Lines, as export does."`
	source
}

func (*showCommand) Help() string {
	return `From the corpus it shows the first puzzle that matches, or more if asked for by --seed, --seeds, --each, --sample or --limit.

Examples:

  corpus show --type nurikabe --size 10 --seed 7 --answer
  corpus show --difficulty expert --sample 3
  corpus show --answer 'https://puzz.link/p?fillomino/5/3/52j5h1g5h3'`
}

func (s *showCommand) Run(ctx context.Context, c *commands) error {
	return c.readFrom(ctx, s.source, need{query: s.firstUnlessNamed()}, func(found records) error {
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
		text := gap + export.Text(r)
		gap = "\n"
		if s.Answer {
			text += draw.Boxes(r.Puzzle, r.Solution, nil)
		}
		if _, err := io.WriteString(w, text); err != nil {
			return err
		}
	}
	return nil
}

// firstUnlessNamed keeps a command with long output from pouring out a whole corpus unasked.
func (p picking) firstUnlessNamed() store.Query {
	query := p.Filters.Query()
	if query.Limit == 0 && query.Sample == 0 && query.Each == 0 && len(query.Seeds) == 0 && query.SeedNumbers == nil {
		query.Limit = 1
	}
	return query
}
