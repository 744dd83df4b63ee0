package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/internal/prove"
)

// report prints findings as they come, and keeps the score.
type report struct {
	json     bool
	progress *cli.Progress
	// expected is how many findings will come, or 0 if that is not known.
	expected, checked int
	verdicts          map[prove.Verdict]int
	falseClaims       int
	// seeded counts the findings that can be regenerated, and graded those with a claim that needs it.
	seeded, graded int
	status         cli.Status
}

func newReport(json bool) *report {
	return &report{json: json, progress: cli.NewProgress(), verdicts: map[prove.Verdict]int{}}
}

func (r *report) add(f audit.Finding) (err error) {
	status := cli.StatusOf(f)
	r.status.Raise(status)
	r.checked++
	r.verdicts[f.Verdict]++
	if len(f.Problems) > 0 && f.Verdict != audit.Refused {
		r.falseClaims++
	}
	if f.HasSeed() {
		r.seeded++
	}
	if f.NeedsRegenerating() {
		r.graded++
	}
	// A corpus is too large to list; its audit names only the rows that fail.
	if r.json || f.Record == nil || status != cli.OK {
		r.progress.Clear()
		err = r.print(f)
	}
	if r.progress.Due() {
		r.progress.Show(cli.Snapshot{Counts: fmt.Sprint(r.checked, " checked"), Done: r.checked, Remaining: float64(r.expected - r.checked)})
	}
	return err
}

func (r *report) print(f audit.Finding) error {
	if r.json {
		return export.NewEncoder(os.Stdout).Encode(recordOf(f))
	}
	_, err := io.WriteString(os.Stdout, describe(f))
	return err
}

func (r *report) summarise() {
	r.progress.Clear()
	if r.checked == 0 {
		return
	}
	var parts []string
	for _, verdict := range []prove.Verdict{prove.Unique, prove.Multiple, prove.None, prove.Unknown, audit.Refused, audit.Invalid} {
		if count := r.verdicts[verdict]; count > 0 {
			parts = append(parts, fmt.Sprint(count, " ", verdict))
		}
	}
	if r.falseClaims > 0 {
		parts = append(parts, fmt.Sprint(r.falseClaims, " with a false claim"))
	}
	cli.Notice("%d checked in %v: %s", r.checked, r.progress.Elapsed().Round(time.Millisecond), strings.Join(parts, ", "))
}

// describe gives a finding as one line, with the evidence under it if the claim did not hold.
func describe(f audit.Finding) string {
	var text strings.Builder
	line := func(format string, args ...any) { text.WriteString(cli.Printable(fmt.Sprintf(format, args...)) + "\n") }
	if len(f.Problems) > 0 && f.Verdict == prove.Unique {
		line("%-8s %s", "mismatch", f.URL)
	} else {
		line("%-8s %s", f.Verdict, f.URL)
	}
	if f.Reason != "" {
		line("  %s: %s", f.Source, f.Reason)
	}
	for _, remark := range slices.Concat(f.Problems, f.Notes) {
		line("  %s: %s", f.Source, remark)
	}
	if f.CertificatePath != "" {
		line("  certificate: %s.cnf and .drat", f.CertificatePath)
	}
	switch f.Verdict {
	case prove.None:
		line("  %s: no solution obeys the rules", f.Source)
	case prove.Multiple:
		differences := f.Differences()
		line("  %s: these two solutions differ in the %s marked *", f.Source, cli.Plural(len(differences), "cell"))
		text.WriteString(draw.Boxes(f.Puzzle, f.Solution, differences) + draw.Boxes(f.Puzzle, f.Other, differences))
	}
	return text.String()
}
