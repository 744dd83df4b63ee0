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

// report prints findings as they come, and counts them.
type report struct {
	json     bool
	progress *cli.Progress
	// expected is how many findings will come, or 0 if that is not known.
	expected, checked int
	verdicts          map[prove.Verdict]int
	falseClaims       int
	// seeded counts the findings with a seed and a recipe, and rebuildable those of them whose generator is in this release.
	seeded, rebuildable int
	// notRebuilt counts the seeds that --regenerate could not check, and notGraded the grades that ran out of time.
	notRebuilt, notGraded int
	whyNotRebuilt         string
	// foreignGrades counts the grades that come with no recipe that this release has.
	foreignGrades int
	status        cli.Status
}

func newReport(json bool) *report {
	return &report{json: json, progress: cli.NewProgress(), verdicts: map[prove.Verdict]int{}}
}

// statusOf is what a finding means for the exit status. A check that could not be made is no pass.
func statusOf(f audit.Finding) cli.Status {
	status := cli.StatusOf(f)
	if len(f.Unchecked) > 0 {
		status.Raise(cli.Unfinished)
	}
	return status
}

func (r *report) count(f audit.Finding) {
	r.status.Raise(statusOf(f))
	r.checked++
	r.verdicts[f.Verdict]++
	if len(f.Problems) > 0 && f.Verdict != audit.Refused {
		r.falseClaims++
	}
	if f.HasSeed() {
		r.seeded++
	}
	if f.HasSeed() && f.HasPresentRecipe() {
		r.rebuildable++
	}
	if f.Verdict == prove.Unique && f.HasGrade() && !f.HasPresentRecipe() {
		r.foreignGrades++
	}
	if f.NotRebuilt {
		r.notRebuilt++
		r.whyNotRebuilt = f.Unchecked[0]
	} else if len(f.Unchecked) > 0 {
		r.notGraded++
	}
}

func (r *report) add(f audit.Finding) (err error) {
	r.count(f)
	// A corpus is too large to list; its audit names only the rows that fail, and counts those of another release.
	isNotable := cli.StatusOf(f) != cli.OK || len(f.Unchecked) > 0 && !f.NotRebuilt
	if r.json || f.Record == nil || isNotable || f.Diagnosis.Verdict != "" {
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
	for _, other := range []struct {
		count int
		what  string
	}{{r.falseClaims, "with a false claim"}, {r.notRebuilt, "not rebuilt"}, {r.notGraded, "not graded"}} {
		if other.count > 0 {
			parts = append(parts, fmt.Sprint(other.count, " ", other.what))
		}
	}
	cli.Notice("%d checked in %v: %s", r.checked, r.progress.Elapsed().Round(time.Millisecond), strings.Join(parts, ", "))
	if r.foreignGrades > 0 {
		cli.Notice("%s not checked, for want of a recipe that this release has", cli.Plural(r.foreignGrades, "grade"))
	}
	if r.notRebuilt > 0 {
		cli.Notice("%s", r.whyNotRebuilt)
	}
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
	for _, remark := range slices.Concat(f.Problems, f.Unchecked, f.Notes) {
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
	return text.String() + describeDiagnosis(f)
}
