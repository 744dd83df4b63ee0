package main

import (
	"context"
	"fmt"
	"io"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/store"
)

type listCommand struct {
	JSON bool `help:"Print JSON Lines, as export does."`
	picking
}

func (*listCommand) Help() string {
	return `Examples:

  corpus list --type fillomino --size 10 --difficulty hard --limit 20
  corpus list --clues ..12 --sort -score`
}

func (l *listCommand) Run(ctx context.Context, c *commands) error {
	const layout = "%-10s  %-5v  %-10v  %5v  %5v  %-15s  %-6s  %s\n"
	heading := fmt.Sprintf(layout, "type", "size", "difficulty", "score", "clues", "seed", "recipe", "url")
	return c.print(ctx, source{picking: l.picking}, l.Filters.Query(), l.JSON, func(r store.Record) (text string) {
		text, heading = heading, ""
		return text + fmt.Sprintf(layout, r.Type, r.Size, r.Grade.Difficulty, r.Grade.Score, r.Clues,
			cli.Printable(r.Seed), cli.Printable(r.Recipe), cli.Printable(r.URL))
	})
}

type showCommand struct {
	Answer bool `help:"Also draw the solution."`
	JSON   bool `help:"Print JSON Lines, as export does."`
	source
}

func (*showCommand) Help() string {
	return `Shows the first puzzle that matches, or more if asked for by --seed, --seeds, --each, --sample or --limit.

Examples:

  corpus show --type nurikabe --size 10 --seed 7 --answer
  corpus show --difficulty expert --sample 3`
}

func (s *showCommand) Run(ctx context.Context, c *commands) error {
	gap := ""
	return c.print(ctx, s.source, s.firstUnlessNamed(), s.JSON, func(r store.Record) (text string) {
		if text, gap = gap+export.Text(r), "\n"; s.Answer {
			text += draw.Boxes(r.Puzzle, r.Solution, nil)
		}
		return text
	})
}

// firstUnlessNamed keeps a command with long output from pouring out a whole corpus unasked.
func (p picking) firstUnlessNamed() store.Query {
	query := p.Filters.Query()
	if query.Limit == 0 && query.Sample == 0 && query.Each == 0 && len(query.Seeds) == 0 && query.SeedNumbers == nil {
		query.Limit = 1
	}
	return query
}

// print writes puzzles to standard output, as JSON or as text.
func (c *commands) print(ctx context.Context, from source, query store.Query, asJSON bool, text func(store.Record) string) error {
	return c.readFrom(ctx, from, need{query: query}, func(found records) error {
		return c.write("", func(w io.Writer) (err error) {
			if asJSON {
				_, err = export.Write(ctx, w, "jsonl", found, export.Options{})
				return err
			}
			for record, err := range found {
				if err == nil {
					_, err = io.WriteString(w, text(record))
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
	})
}
