// Package dataset writes puzzles as a folder that is ready to upload: three
// splits with prompts, a card and checksums.
//
// The bytes depend only on the records and the options. The records wait in a
// temporary database, so that of them only a Parquet file's index stays in memory.
package dataset

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"slices"

	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/store"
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
}

// Report says what a dataset holds.
type Report struct {
	Total int
	// Splits has the number of puzzles for each of [export.SplitNames].
	Splits counts
	// LeftOut counts the puzzles that repeat another clue for clue, or that a prompt's example solves.
	LeftOut int
	// WithoutWorkload counts the puzzles whose workload is not known, and
	// Unchecked those whose refutation was not replayed.
	WithoutWorkload, Unchecked int

	strata []*stratum
}

// Write makes the folder at path, whole or not at all. It replaces an earlier
// dataset, and refuses a folder that holds anything else.
func Write(ctx context.Context, path string, records iter.Seq2[store.Record, error], options Options) (Report, error) {
	out, err := newFolder(path)
	if err != nil {
		return Report{}, err
	}
	defer out.discard()
	waiting, err := openSpool()
	if err != nil {
		return Report{}, err
	}
	defer waiting.close()

	var report Report
	if err := report.gather(records, waiting); err != nil {
		return report, err
	}
	if err := waiting.divide(ctx, options.Shares); err != nil {
		return report, err
	}
	report.count(waiting.strata)
	for split, name := range export.SplitNames {
		if err := out.add(name+"."+string(options.Format), func(w io.Writer) error {
			return writeRows(ctx, w, name, waiting.records(ctx, split), options)
		}); err != nil {
			return report, err
		}
	}
	if err := out.add(cardName, func(w io.Writer) error { return writeCard(w, report, options) }); err != nil {
		return report, err
	}
	return report, out.publish()
}

func (r *Report) gather(records iter.Seq2[store.Record, error], waiting *spool) error {
	for record, err := range records {
		kept := false
		if err == nil && !prompt.GivesAway(record.Puzzle, record.Solution) {
			kept, err = waiting.add(record)
		}
		if err != nil {
			return err
		}
		if !kept {
			r.LeftOut++
			continue
		}
		r.Total++
		if record.Workload.Steps == 0 {
			r.WithoutWorkload++
		}
		if !record.Proof.Checked {
			r.Unchecked++
		}
	}
	if r.Total == 0 {
		return errors.New("no puzzle is left for a dataset")
	}
	return nil
}

func (r *Report) count(strata []*stratum) {
	r.strata = slices.SortedFunc(slices.Values(strata), func(a, b *stratum) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), a.Size.Width-b.Size.Width, a.Size.Height-b.Size.Height, cmp.Compare(a.Difficulty, b.Difficulty))
	})
	for _, s := range strata {
		for split, count := range s.Placed {
			r.Splits[split] += count
		}
	}
}
