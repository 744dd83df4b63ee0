// Package export writes stored puzzles in the forms that apps, printers and
// training jobs take. Every format streams, in constant memory.
package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/entry"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/internal/tatham"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/internal/webpage"
	"github.com/gridproof/gridproof/store"
)

// Options are the extras of an export.
type Options struct {
	// Steps adds the solve path to JSON records.
	Steps bool
	// Prompts adds a [prompt.Task] to JSON records.
	Prompts bool
	// Split, if set, assigns JSON and CSV records to train, validation and test.
	Split Split
	// Title heads an HTML page.
	Title string
}

// Counts says how many puzzles were written, and how many the format cannot hold.
type Counts struct {
	Written, Unfit int
	// WithoutWorkload counts those written without the workload that the format shows.
	WithoutWorkload int
	// Splits counts those on each side, if there is a split.
	Splits SplitCounts
}

// sink writes one format.
type sink struct {
	add           func(entry.Entry) error
	end           func() error
	showsWorkload bool
}

var errUnfit = errors.New("the format cannot hold this puzzle")

var streams = map[string]func(context.Context, io.Writer, Options) (sink, error){
	"jsonl":  jsonLines,
	"csv":    spreadsheet,
	"html":   page,
	"url":    plain(func(r store.Record) (string, bool) { return r.URL, true }),
	"text":   plain(func(r store.Record) (string, bool) { return Text(r), true }),
	"tatham": plain(func(r store.Record) (string, bool) { return tatham.Format(r.Puzzle) }),
}

// IsFormat reports whether a name is that of a format.
func IsFormat(name string) bool { return streams[name] != nil || Pictures[name].Draw != nil }

// Write streams records to w in any format but a [Picture].
func Write(ctx context.Context, w io.Writer, name string, records iter.Seq2[entry.Entry, error], options Options) (Counts, error) {
	out, err := streams[name](ctx, w, options)
	if err != nil {
		return Counts{}, err
	}
	return out.drain(records, options.Split)
}

func (out sink) drain(records iter.Seq2[entry.Entry, error], split Split) (Counts, error) {
	var counts Counts
	for record, err := range records {
		if err == nil {
			err = out.add(record)
		}
		switch {
		case err == nil:
			counts.Written++
			if split.IsSet() {
				counts.Splits[split.Side(record.Fingerprint)]++
			}
			if out.showsWorkload && record.Workload.Steps == 0 {
				counts.WithoutWorkload++
			}
		case errors.Is(err, errUnfit):
			counts.Unfit++
		default:
			return counts, err
		}
	}
	if out.end == nil {
		return counts, nil
	}
	return counts, out.end()
}

func plain(text func(store.Record) (string, bool)) func(context.Context, io.Writer, Options) (sink, error) {
	return func(_ context.Context, w io.Writer, _ Options) (sink, error) {
		return sink{add: func(e entry.Entry) error {
			line, fits := text(e.Record)
			if !fits {
				return errUnfit
			}
			_, err := fmt.Fprintln(w, line)
			return err
		}}, nil
	}
}

// Text is a puzzle's text grid, under comments with its key, grade and URL.
func Text(r store.Record) string {
	name := fmt.Sprint(r.Key)
	if r.Recipe == "" {
		name = r.Puzzle.String()
	}
	return fmt.Sprintf("# %s: %v, score %d, %d clues\n# %s\n%s", name, r.Grade.Difficulty, r.Grade.Score, r.Clues, r.URL, textgrid.Format(r.Puzzle))
}

func page(ctx context.Context, w io.Writer, options Options) (sink, error) {
	p, err := webpage.Begin(w, options.Title)
	if err != nil {
		return sink{}, err
	}
	return sink{end: p.End, add: func(e entry.Entry) error {
		steps, err := Steps(ctx, e.Record)
		if err != nil {
			return err
		}
		return p.Add(Card(e), steps)
	}}, nil
}

// Steps is a record's solve path. The record keeps its stored grade, whatever the path's.
func Steps(ctx context.Context, r store.Record) ([]explain.Step, error) {
	steps, _, err := explain.Steps(ctx, r.Puzzle, r.Solution)
	if err != nil {
		return nil, fmt.Errorf("cannot explain %s: %w", r.URL, err)
	}
	return steps, nil
}

// Card is an entry as pages and books take it.
func Card(e entry.Entry) draw.Card {
	return draw.Card{Puzzle: e.Puzzle, Solution: e.Solution, Seed: e.Seed, Recipe: e.Recipe, Grade: e.Grade, Title: e.Title, Author: e.Author}
}
