package stats

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

const (
	recentRuns = 5
	barWidth   = 30
)

// Print writes the tables.
func (s *Stats) Print(w io.Writer) error {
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
	latest := s.Runs[max(len(s.Runs)-recentRuns, 0):]
	printRuns(table, latest)
	printKindTimes(table, latest)
	return table.Flush()
}

func printRuns(w io.Writer, runs []run) {
	fmt.Fprintln(w, "\nlatest runs\ttook\tending\tstored\tcommand")
	for _, r := range runs {
		fmt.Fprintf(w, "%s\t%v\t%s\t%d\t%s\n", r.Started.Format(time.RFC3339), duration(r.Seconds),
			cli.Printable(string(r.Ending)), r.Stored, cli.Printable(r.Command))
	}
}

// printKindTimes adds up the runs' times for each kind, and lists the costliest first.
func printKindTimes(w io.Writer, runs []run) {
	sums, total := map[kindTime]*kindTime{}, 0.0
	var kinds []*kindTime
	for _, r := range runs {
		for _, k := range r.Kinds {
			key := kindTime{Type: k.Type, Width: k.Width, Height: k.Height, Recipe: k.Recipe}
			if sums[key] == nil {
				sums[key] = new(key)
				kinds = append(kinds, sums[key])
			}
			sums[key].add(k)
			total += k.seconds()
		}
	}
	if total == 0 {
		return
	}
	slices.SortStableFunc(kinds, func(a, b *kindTime) int { return cmp.Compare(b.seconds(), a.seconds()) })
	fmt.Fprintln(w, "\ntheir time went to\tsize\trecipe\tgenerating\tproving\tshare\tstored\trejected")
	for _, k := range kinds {
		fmt.Fprintf(w, "%s\t%dx%d\t%s\t%v\t%v\t%.0f%%\t%d\t%d\n", cli.Printable(string(k.Type)), k.Width, k.Height, cli.Printable(cli.ShortRecipe(k.Recipe)),
			duration(k.Generating), duration(k.Proving), 100*k.seconds()/total, k.Stored, k.Rejected)
	}
}

func (k *kindTime) seconds() float64 { return k.Generating + k.Proving }

func (k *kindTime) add(other kindTime) {
	k.Stored += other.Stored
	k.Rejected += other.Rejected
	k.Generating += other.Generating
	k.Proving += other.Proving
}

// duration rounds to a tenth of a second, or to a millisecond below one second.
func duration(seconds float64) time.Duration {
	exact := time.Duration(seconds * float64(time.Second))
	if exact < time.Second {
		return exact.Round(time.Millisecond)
	}
	return exact.Round(100 * time.Millisecond)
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
