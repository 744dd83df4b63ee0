package main

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"text/tabwriter"
	"time"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/pipeline"
	"github.com/gridproof/gridproof/store"
)

// log tells people, or log collectors, how a run is going and how it ended.
type log struct {
	*cli.Progress
	structured bool
	json       *slog.Logger
	// reports leads to the goroutine that shows progress.
	reports chan pipeline.Report
	showing sync.WaitGroup
}

func newLog(structured bool) *log {
	l := &log{Progress: cli.NewProgress(), structured: structured, json: slog.New(slog.NewJSONHandler(os.Stderr, nil))}
	if structured {
		cli.Notice = func(format string, args ...any) { l.json.Warn(fmt.Sprintf(format, args...)) }
		cli.Failure = func(err error) { l.json.Error(err.Error()) }
	}
	return l
}

// follow returns a function that takes reports and never waits, so that a log
// which no one is reading holds up no commit.
func (l *log) follow() func(pipeline.Report) {
	l.reports = make(chan pipeline.Report, 1)
	l.showing.Go(func() {
		for r := range l.reports {
			l.progress(r)
		}
	})
	return func(r pipeline.Report) {
		select {
		case l.reports <- r:
		default:
		}
	}
}

func (l *log) progress(r pipeline.Report) {
	switch {
	case !l.Due():
	case l.structured:
		l.json.Info("progress", l.attributes(r)...)
	default:
		l.Show(snapshot(r))
	}
}

func snapshot(r pipeline.Report) cli.Snapshot {
	total := r.Total()
	s := cli.Snapshot{Counts: fmt.Sprint(total.Stored, " stored"), Done: total.Stored + total.Rejected(), Remaining: r.Remaining}
	if total.Skipped > 0 {
		s.Counts += fmt.Sprint(", ", total.Skipped, " skipped")
	}
	if total.Rejected() > 0 {
		s.Counts += fmt.Sprint(", ", total.Rejected(), " rejected")
	}
	if !r.Bounded {
		s.Remaining = -1
	}
	return s
}

func (l *log) attributes(r pipeline.Report) []any {
	tenths := func(x float64) float64 { return math.Round(10*x) / 10 }
	total, s := r.Total(), snapshot(r)
	attributes := []any{
		"stored", total.Stored, "skipped", total.Skipped, "rejected", total.Rejected(),
		"seconds", tenths(l.Elapsed().Seconds()), "per_second", tenths(l.Rate(s)),
	}
	if left, known := l.TimeLeft(s); known && r.Ending == store.Running {
		attributes = append(attributes, "seconds_left", tenths(left.Seconds()))
	}
	return attributes
}

// conclude prints the table and whatever fell short, and returns the exit status.
func (l *log) conclude(r pipeline.Report, count int) cli.Status {
	close(l.reports)
	l.showing.Wait()
	l.Clear()
	status := cli.OK
	if err := printTable(r, count); err != nil && !errors.Is(err, syscall.EPIPE) {
		cli.Failure(err)
		status.Raise(cli.BadInput)
	}
	for _, j := range r.Jobs {
		status.Raise(noticeShortfalls(j, count > 0 || r.Ending == store.TimeUp))
	}
	if r.Ending == store.Interrupted {
		status.Raise(cli.Unfinished)
	}
	if l.structured {
		l.json.Info("end", append(l.attributes(r), "ending", r.Ending)...)
		return status
	}
	ending := map[store.Ending]string{
		store.TimeUp:      "; the time is up",
		store.Interrupted: "; interrupted, and the same command carries on",
	}[r.Ending]
	cli.Notice("%s in %v%s", snapshot(r).Counts, l.Elapsed().Round(100*time.Millisecond), ending)
	return status
}

// noticeShortfalls reports on one job. Undecided seeds leave a run unfinished
// unless any other seed would have done as well.
func noticeShortfalls(j pipeline.JobReport, anySeedsDo bool) (status cli.Status) {
	name := fmt.Sprintf("%s %v recipe %s", j.Type, j.Size, cli.ShortRecipe(j.Recipe))
	if d := j.FirstDisagreement; j.Disagreements > 0 {
		cli.Notice("the two solvers disagree on %s, which is a bug; first %v: %s: %s", cli.Plural(j.Disagreements, "seed"), d.Key, d.Detail, d.URL)
		status.Raise(cli.ClaimFailed)
	}
	if j.Undecided > 0 {
		cli.Notice("%s: %s undecided; see the table rejections, and run the same seeds again to retry", name, cli.Plural(j.Undecided, "seed"))
		if !anySeedsDo {
			status.Raise(cli.Unfinished)
		}
	}
	if j.GaveUp != "" {
		cli.Notice("%s: %s", name, whyGaveUp(j))
		status.Raise(cli.Unfinished)
	}
	if j.GaveUp == pipeline.Unreachable {
		status.Raise(cli.BadInput)
	}
	return status
}

func printTable(r pipeline.Report, count int) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	row := func(distinct any, format string, args ...any) {
		fmt.Fprintf(table, format, args...)
		if count > 0 {
			fmt.Fprint(table, "\t", distinct)
		}
		fmt.Fprintln(table)
	}
	row("in corpus", "type\tsize\trecipe\tstored\tskipped\trejected")
	held := 0
	for _, j := range r.Jobs {
		row(j.Held, "%s\t%v\t%s\t%d\t%d\t%d", j.Type, j.Size, cli.ShortRecipe(j.Recipe), j.Stored, j.Skipped, j.Rejected())
		held += j.Held
	}
	total := r.Total()
	row(held, "total\t\t\t%d\t%d\t%d", total.Stored, total.Skipped, total.Rejected())
	return table.Flush()
}

// suggest tells a newcomer what to try next, naming the programs the way this one was started.
func suggest(path string) {
	program := func(name string) string {
		directory, _ := filepath.Split(os.Args[0])
		if strings.Contains(directory, "go-build") {
			return "go run ./cmd/" + name
		}
		return cli.ShellQuote(directory + name)
	}
	db := " --db " + cli.ShellQuote(path)
	if path == "corpus.db" {
		db = ""
	}
	cli.Notice("")
	cli.Notice("The puzzles are in %s. Try next:", path)
	cli.Notice("  %s show%s --sample 1 --answer", program("corpus"), db)
	cli.Notice("  %s book%s --out book.pdf", program("corpus"), db)
	cli.Notice("  %s --db %s", program("verify"), cli.ShellQuote(path))
	cli.Notice("  %s%s --size 15 --difficulty hard --count 100", program("batch"), db)
}
