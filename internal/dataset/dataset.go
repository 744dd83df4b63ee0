// Package dataset writes puzzles as a folder that is ready to upload: three
// splits with prompts, a card and checksums.
//
// The bytes depend only on the puzzles and the options. The puzzles wait in a
// temporary database, so that of them only a Parquet file's index stays in memory.
package dataset

import (
	"context"
	"errors"
	"io"
	"iter"

	"github.com/gridproof/gridproof/internal/entry"
	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/puzzle"
)

// Format is how the splits are stored, and the ending of their files.
type Format string

// The formats.
const (
	Parquet   Format = "parquet"
	JSONLines Format = "jsonl"
)

// Options describe a dataset.
type Options struct {
	Format Format
	Shares export.Split
	// Steps adds each puzzle's solve path.
	Steps bool
	// Command and Version tell the card's readers how it was made.
	Command, Version string
	// Inputs are the files that the puzzles come from, which the folder may not replace.
	Inputs []string
}

// Report says what a dataset holds.
type Report struct {
	Total  int
	Splits export.SplitCounts
	// Leaks counts the puzzles left out of each split because an earlier split has their solution.
	Leaks export.SplitCounts
	// LeftOut counts the puzzles that repeat another clue for clue, or that a prompt's example solves.
	LeftOut int

	// The rest count among the puzzles written: those whose workload is not known,
	// whose refutation was not replayed, that are [entry.Entry.Supplied], and
	// whose seeds were not drawn at random.
	WithoutWorkload, Unchecked, Supplied, Guessable int

	kinds map[kind]*export.SplitCounts
}

// kind is a line of the card's table.
type kind struct {
	Type       puzzle.Type
	Size       puzzle.Size
	Difficulty puzzle.Difficulty
}

// Write makes the folder at path, whole or not at all. It replaces only an
// earlier dataset that is as it was written.
func Write(ctx context.Context, path string, entries iter.Seq2[entry.Entry, error], options Options) (Report, error) {
	report := Report{kinds: map[kind]*export.SplitCounts{}}
	out, err := newFolder(path, options.Inputs)
	if err != nil {
		return report, err
	}
	defer out.discard()
	waiting, err := openSpool()
	if err != nil {
		return report, err
	}
	defer waiting.close()

	gathered, err := report.gather(entries, options.Shares, waiting)
	if err != nil {
		return report, err
	}
	var seeds seedTally
	for split, name := range export.SplitNames {
		rows := waiting.records(ctx, split, func(d details) {
			report.count(split, d)
			seeds.add(d.Seed)
		})
		err := out.add(splitFile(name, options.Format), func(w io.Writer) error { return writeRows(ctx, w, name, rows, options) })
		if err != nil {
			return report, err
		}
		report.Leaks[split] = gathered[split] - report.Splits[split]
	}
	report.Guessable = seeds.guessable()
	if err := out.add(cardName, func(w io.Writer) error { return writeCard(w, report, options) }); err != nil {
		return report, err
	}
	return report, out.publish()
}

// gather puts the entries in the spool, and returns how many fall on each side.
func (r *Report) gather(entries iter.Seq2[entry.Entry, error], shares export.Split, waiting *spool) (gathered export.SplitCounts, err error) {
	for e, err := range entries {
		split, kept := shares.Side(e.Fingerprint), false
		if err == nil && !prompt.GivesAway(e.Puzzle, e.Solution) {
			kept, err = waiting.add(e, split)
		}
		switch {
		case err != nil:
			return gathered, err
		case kept:
			gathered[split]++
		default:
			r.LeftOut++
		}
	}
	if gathered == (export.SplitCounts{}) {
		return gathered, errors.New("no puzzle is left for a dataset")
	}
	return gathered, nil
}

// count takes in a puzzle that is written.
func (r *Report) count(split int, d details) {
	if r.kinds[d.Kind] == nil {
		r.kinds[d.Kind] = &export.SplitCounts{}
	}
	r.kinds[d.Kind][split]++
	r.Splits[split]++
	r.Total++
	if d.Workload.Steps == 0 {
		r.WithoutWorkload++
	}
	if !d.Checked {
		r.Unchecked++
	}
	if d.Supplied {
		r.Supplied++
	}
}
