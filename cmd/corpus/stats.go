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
	clueBins   = 10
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

type stats struct {
	Puzzles    int         `json:"puzzles"`
	Duplicates int         `json:"duplicates"`
	Rejections int         `json:"rejections"`
	Groups     []cli.Group `json:"groups"`
	Scores     []bin       `json:"score_histogram"`
	Clues      []bin       `json:"clue_histogram"`
	Runs       []run       `json:"runs"`
}

type bin struct {
	Min     int `json:"min"`
	Max     int `json:"max"`
	Puzzles int `json:"puzzles"`
}

type run struct {
	Started  string       `json:"started_at"`
	Seconds  float64      `json:"seconds"`
	Ending   store.Ending `json:"ending"`
	Stored   int          `json:"stored"`
	Rejected int          `json:"rejected"`
	Skipped  int          `json:"skipped"`
	Command  string       `json:"command"`
}

func (s *statsCommand) Run(ctx context.Context, c *commands) error {
	corpus, err := cli.OpenCorpus(c.DB)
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

func gather(ctx context.Context, corpus *store.Corpus, query store.Query) (stats, error) {
	tallies, err := corpus.Tallies(ctx, query)
	if err != nil {
		return stats{}, err
	}
	rejections, err := corpus.RejectionCounts(ctx, query.Filter)
	if err != nil {
		return stats{}, err
	}
	s := stats{Groups: cli.Summarise(tallies, rejections...), Runs: []run{}}
	scores, clues := map[int]int{}, map[int]int{}
	for _, t := range tallies {
		distinct := t.Rows - t.Duplicates
		s.Puzzles += distinct
		s.Duplicates += t.Duplicates
		scores[t.Grade.Score] += distinct
		clues[t.Clues] += distinct
	}
	for _, r := range rejections {
		s.Rejections += r.Seeds
	}
	s.Scores, s.Clues = histogram(scores, store.ScoreBin, 4*puzzle.ScoreBand/store.ScoreBin), histogram(clues, 1, clueBins)
	history, err := corpus.Runs(ctx)
	for _, r := range history {
		s.Runs = append(s.Runs, run{r.Started, r.Seconds, r.Ending, r.Stored, r.Rejected, r.Skipped, r.Command})
	}
	return s, err
}

// histogram sorts counts of values into at most so many bins, each a multiple of unit wide.
func histogram(counts map[int]int, unit, most int) []bin {
	bins := []bin{}
	if len(counts) == 0 {
		return bins
	}
	values := slices.Sorted(maps.Keys(counts))
	least := values[0]
	width := unit * ((values[len(values)-1]-least)/unit/most + 1)
	for _, value := range values {
		for len(bins) <= (value-least)/width {
			start := least + len(bins)*width
			bins = append(bins, bin{Min: start, Max: start + width - 1})
		}
		bins[len(bins)-1].Puzzles += counts[value]
	}
	return bins
}

func (s stats) print(w io.Writer) error {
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
	row("total", "", s.Puzzles, totals, s.Duplicates, fmt.Sprint(s.Rejections))
	printHistogram(table, "score", s.Scores)
	printHistogram(table, "clues", s.Clues)
	fmt.Fprintln(table, "\nlatest runs\ttook\tending\tstored\tcommand")
	for _, r := range s.Runs[max(len(s.Runs)-recentRuns, 0):] {
		took := time.Duration(r.Seconds * float64(time.Second)).Round(100 * time.Millisecond)
		fmt.Fprintf(table, "%.19sZ\t%v\t%s\t%d\t%s\n", cli.Printable(r.Started), took, cli.Printable(string(r.Ending)), r.Stored, cli.Printable(r.Command))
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
