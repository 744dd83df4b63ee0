package export

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/entry"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// column is one column of a spreadsheet.
type column struct {
	name string
	text func(store.Record) string
}

// columns lists a spreadsheet's columns. Scripts count them, so new ones go last.
func columns(split Split) []column {
	all := []column{
		{"type", func(r store.Record) string { return string(r.Type) }},
		{"width", func(r store.Record) string { return strconv.Itoa(r.Size.Width) }},
		{"height", func(r store.Record) string { return strconv.Itoa(r.Size.Height) }},
		{"seed", seedText},
		{"recipe", func(r store.Record) string { return asText(r.Recipe) }},
		{"url", func(r store.Record) string { return r.URL }},
		{"difficulty", func(r store.Record) string { return r.Grade.Difficulty.String() }},
		{"score", func(r store.Record) string { return strconv.Itoa(r.Grade.Score) }},
		{"clues", func(r store.Record) string { return strconv.Itoa(r.Clues) }},
		{"fingerprint", func(r store.Record) string { return r.Fingerprint.String() }},
		{"solution", func(r store.Record) string {
			rows, _ := json.Marshal(r.Solution.Rows(r.Size))
			return string(rows)
		}},
	}
	if split.IsSet() {
		all = append(all, column{"split", func(r store.Record) string { return split.of(r.Fingerprint) }})
	}
	return append(all,
		workloadColumn("step_count", func(w puzzle.Workload) string { return strconv.Itoa(w.Steps) }),
		workloadColumn("techniques", func(w puzzle.Workload) string { return strings.Join(w.Techniques, ";") }),
		workloadColumn("effort", func(w puzzle.Workload) string { return strconv.Itoa(w.Effort) }))
}

// workloadColumn is empty where the workload is not known.
func workloadColumn(name string, text func(puzzle.Workload) string) column {
	return column{name, func(r store.Record) string {
		if r.Workload.Steps == 0 {
			return ""
		}
		return text(r.Workload)
	}}
}

func spreadsheet(_ context.Context, w io.Writer, options Options) (sink, error) {
	table, columns := csv.NewWriter(w), columns(options.Split)
	writeRow := func(field func(column) string) error {
		fields := make([]string, len(columns))
		for i, c := range columns {
			fields[i] = field(c)
		}
		return table.Write(fields)
	}
	return sink{
		showsWorkload: true,
		add:           func(e entry.Entry) error { return writeRow(func(c column) string { return c.text(e.Record) }) },
		end: func() error {
			table.Flush()
			return table.Error()
		},
	}, writeRow(func(c column) string { return c.name })
}

// safeInCell matches what a spreadsheet shows as it is: a short plain number,
// or text that starts with a letter.
var safeInCell = regexp.MustCompile(`^(\pL|0$|[1-9]\d{0,14}$|$)`)

// convertedInCell matches the words that a spreadsheet takes for a truth value or a date.
var convertedInCell = regexp.MustCompile(`(?i)^(true|false)\s*$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d`)

// seedText marks the empty seed as text, to tell it from that of a puzzle which has no key.
func seedText(r store.Record) string {
	if r.Seed == "" && r.Recipe != "" {
		return "'"
	}
	return asText(r.Seed)
}

// asText puts an apostrophe before what a spreadsheet would take for a formula,
// a date or a number to round. Dropping one leading apostrophe undoes it.
func asText(text string) string {
	if safeInCell.MatchString(text) && !convertedInCell.MatchString(text) {
		return text
	}
	return "'" + text
}
