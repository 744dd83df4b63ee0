package audit

import (
	"errors"
	"iter"

	"github.com/gridproof/gridproof/internal/format"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
	"github.com/gridproof/gridproof/store"
)

// Claim says that a puzzle has one solution, and perhaps which.
type Claim struct {
	// Source is a file and line, or a row's key.
	Source string
	// URL holds the clues or, if they are Unreadable, the start of the text.
	URL        string
	Puzzle     puzzle.Puzzle
	Unreadable error
	// Claimed is the solution that came with the puzzle, if any.
	Claimed [][]int
	// Record is set for a row of a corpus.
	Record *store.Record
}

// Entries makes claims of what was read from files and arguments.
func Entries(entries iter.Seq[format.Entry]) iter.Seq2[Claim, error] {
	const shown = 200
	return func(yield func(Claim, error) bool) {
		for e := range entries {
			claim := Claim{Source: e.Source, Puzzle: e.Puzzle, Unreadable: e.Err, Claimed: e.Claim}
			if e.Err == nil {
				claim.URL = puzzlink.Format(e.Puzzle)
			} else {
				claim.URL = e.Text[:min(len(e.Text), shown)]
			}
			if !yield(claim, nil) {
				return
			}
		}
	}
}

// Records makes claims of the rows of a corpus.
func Records(records iter.Seq2[store.Record, error]) iter.Seq2[Claim, error] {
	return func(yield func(Claim, error) bool) {
		for record, err := range records {
			claim := Claim{Source: record.String(), URL: record.URL, Puzzle: record.Puzzle, Record: &record}
			if damage, ok := errors.AsType[*store.DamageError](err); ok {
				claim.Unreadable, err = damage.Cause, nil
			} else if err == nil {
				claim.Claimed = record.Solution.Rows(record.Size)
			}
			if !yield(claim, err) {
				return
			}
		}
	}
}
