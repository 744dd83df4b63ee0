package audit

import (
	"errors"
	"fmt"
	"iter"

	"github.com/gridproof/gridproof/internal/format"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
	"github.com/gridproof/gridproof/store"
)

// Claim says that a puzzle has one solution, and perhaps more.
type Claim struct {
	// Source is a file and line, or a row's key.
	Source string
	// URL holds the clues or, if they are Unreadable, the start of the text.
	URL        string
	Puzzle     puzzle.Puzzle
	Unreadable error
	// Claims is all else that came with the puzzle.
	Claims format.Claims
	// Record is set for a row of a corpus.
	Record *store.Record

	doubts format.Doubts
}

// Entries makes claims of what was read from files and arguments.
func Entries(entries iter.Seq[format.Entry]) iter.Seq2[Claim, error] {
	return func(yield func(Claim, error) bool) {
		for e := range entries {
			claim := Claim{Source: e.Source, Puzzle: e.Puzzle, Unreadable: e.Err, Claims: e.Claims, doubts: e.Doubts}
			if e.Err == nil {
				claim.URL = puzzlink.Format(e.Puzzle)
			} else {
				claim.URL = fmt.Sprintf("%.200s", e.Text)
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
				claim.Claims = claimsOf(record)
			}
			if !yield(claim, err) {
				return
			}
		}
	}
}

func claimsOf(r store.Record) format.Claims {
	c := format.Claims{
		Solution: r.Solution.Rows(r.Size), Clues: format.Given(r.Clues), Fingerprint: format.Given(r.Fingerprint.String()),
		Seed: format.Given(r.Seed), Recipe: format.Given(r.Recipe), Difficulty: format.Given(r.Grade.Difficulty), Score: format.Given(r.Grade.Score),
	}
	if w := r.Workload; w.Steps > 0 {
		c.StepCount, c.Techniques, c.Effort = format.Given(w.Steps), format.Given(w.Techniques), format.Given(w.Effort)
	}
	return c
}
