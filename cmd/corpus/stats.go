package main

import (
	"context"
	"io"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/internal/stats"
)

type statsCommand struct {
	JSON bool `help:"Print one JSON object."`
	picking
}

func (*statsCommand) Help() string {
	return `Examples:

  corpus stats
  corpus stats --type nurikabe --size 10 --json`
}

func (s *statsCommand) Run(ctx context.Context, c *commands) error {
	corpus, err := cli.OpenFor(ctx, c.DB, s.Filters.Query())
	if err != nil {
		return err
	}
	defer corpus.Close()
	figures, err := stats.Gather(ctx, corpus, s.Filters.Query())
	if err == nil && figures.Puzzles == 0 {
		err = cli.NoticeNoMatch(ctx, corpus)
	}
	if err != nil {
		return err
	}
	return c.write("", func(w io.Writer) error {
		if s.JSON {
			return export.NewEncoder(w).Encode(figures)
		}
		return figures.Print(w)
	})
}
