package main

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

const (
	recentRuns = 5
	barWidth   = 30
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
	figures, err := gather(ctx, corpus, s.Filters.Query())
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
		return figures.print(w)
	})
}

func (s *stats) print(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "type\tsize\tpuzzles\teasy\tmedium\thard\texpert\tduplicates\trejected")
	totals := map[puzzle.Difficulty]int{}
	row := func(name, size string, puzzles int, grades map[puzzle.Difficulty]int, duplicates int, rejected string) {
		fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%s\n", cli.Printable(name), size, puzzles,
			grades[puzzle.Easy], grades[puzzle.Medium], grades[puzzle.Hard], grades[puzzle.Expert], duplicates, rejected)
	}
	for _, g := range s.Groups {
		for d, count := range g.Grades {
			totals[d] += count
		}
		row(string(g.Type), fmt.Sprintf("%dx%d", g.Width, g.Height), g.Puzzles, g.Grades, g.Duplicates, describeRejections(g.Rejections))
	}
	row("total", "", s.Puzzles, totals, s.Duplicates, fmt.Sprint(s.Rejected))
	printHistogram(table, "score", s.Scores)
	printHistogram(table, "clues", s.Clues)
	fmt.Fprintln(table, "\nlatest runs\ttook\tending\tstored\tcommand")
	for _, r := range s.Runs[max(len(s.Runs)-recentRuns, 0):] {
		took := time.Duration(r.Seconds * float64(time.Second)).Round(100 * time.Millisecond)
		fmt.Fprintf(table, "%s\t%v\t%s\t%d\t%s\n", r.Started.Format(time.RFC3339), took, cli.Printable(string(r.Ending)), r.Stored, cli.Printable(r.Command))
	}
	return table.Flush()
}

func describeRejections(counts map[store.Reason]int) string {
	if len(counts) == 0 {
		return "0"
	}
	var parts []string
	for _, reason := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprint(counts[reason], " ", cli.Printable(string(reason))))
	}
	return strings.Join(parts, ", ")
}

func printHistogram(w io.Writer, title string, bins []bin) {
	if len(bins) == 0 {
		return
	}
	most := max(1, slices.MaxFunc(bins, func(a, b bin) int { return a.Puzzles - b.Puzzles }).Puzzles)
	fmt.Fprintf(w, "\n%s\tpuzzles\t\n", title)
	for _, b := range bins {
		label := fmt.Sprint(b.Min)
		if b.Max > b.Min {
			label += fmt.Sprint("..", b.Max)
		}
		fmt.Fprintf(w, "%s\t%d\t%s\n", label, b.Puzzles, strings.Repeat("█", (b.Puzzles*barWidth+most-1)/most))
	}
}
