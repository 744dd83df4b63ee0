package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/gridproof/gridproof/internal/cli"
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
  corpus list --clues ..12 --sort -score
  corpus list --each 3 --exclude volume1.jsonl --sort -effort`
}

func (l *listCommand) Run(ctx context.Context, c *commands) error {
	query := l.Filters.Query()
	return c.read(ctx, query, func(found records) error {
		if l.JSON {
			return c.printJSON(ctx, found)
		}
		return c.write("", func(w io.Writer) error {
			return printList(w, found, query.Order == store.ByEffort || len(query.Techniques) > 0)
		})
	})
}

func (c *commands) printJSON(ctx context.Context, found records) error {
	return c.write("", func(w io.Writer) error {
		_, err := export.Write(ctx, w, "jsonl", entriesOf(found), export.Options{})
		return err
	})
}

// printList aligns a thousand lines at a time, so that a long list streams.
func printList(w io.Writer, found records, withWorkload bool) error {
	const alignedLines = 1000
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	line := func(start, workload, end string) {
		if !withWorkload {
			workload = ""
		}
		fmt.Fprint(table, start, workload, end, "\n")
	}
	line("type\tsize\tdifficulty\tscore\tclues\t", "steps\teffort\t", "seed\trecipe\turl")
	lines := 0
	for r, err := range found {
		lines++
		if err != nil || lines%alignedLines == 0 {
			if err := cmp.Or(err, table.Flush()); err != nil {
				return err
			}
		}
		workload := "-\t-\t"
		if r.Workload.Steps > 0 {
			workload = fmt.Sprintf("%d\t%d\t", r.Workload.Steps, r.Workload.Effort)
		}
		line(fmt.Sprintf("%s\t%v\t%v\t%d\t%d\t", r.Type, r.Size, r.Grade.Difficulty, r.Grade.Score, r.Clues), workload,
			cli.Printable(r.Seed)+"\t"+cli.Printable(r.Recipe)+"\t"+cli.Printable(r.URL))
	}
	return table.Flush()
}
