package store

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// Series is all of a key but the seed: the puzzles that one recipe gives for
// one type and size.
type Series struct {
	Type   puzzle.Type
	Size   puzzle.Size
	Recipe string
}

// Key names a row, and is all that is needed to generate its puzzle again.
type Key struct {
	Series
	Seed string
}

// String gives the key on one line, with any control characters escaped.
func (k Key) String() string {
	return fmt.Sprintf("%s %v seed %q recipe %s", escaped(string(k.Type)), k.Size, k.Seed, escaped(k.Recipe))
}

func escaped(text string) string {
	quoted := strconv.Quote(text)
	return quoted[1 : len(quoted)-1]
}

// Record is a stored puzzle.
type Record struct {
	Key
	Puzzle puzzle.Puzzle
	// URL is the stored form of Puzzle.
	URL         string
	Solution    puzzle.Solution
	Clues       int
	Fingerprint puzzle.Fingerprint
	Grade       puzzle.Grade
	// Workload is the zero value where it is not known, as in rows from schema 1.
	Workload puzzle.Workload
	Proof    Proof
}

// Proof describes how a puzzle was shown to be unique.
type Proof struct {
	// Variables and Clauses measure the formula that was refuted.
	Variables, Clauses int
	Time               time.Duration
	// Checked is set if the refutation was replayed by a separate checker.
	Checked bool
}

// NewRecord fills in all that follows from a puzzle's clues. The workload is
// for the caller to set, if it is known.
func NewRecord(seed, recipe string, p puzzle.Puzzle, s puzzle.Solution, g puzzle.Grade, proof Proof) Record {
	return Record{
		Key:    Key{Series{p.Type, p.Size, recipe}, norm.NFC.String(seed)},
		Puzzle: p, URL: puzzlink.Format(p), Solution: s,
		Clues: p.ClueCount(), Fingerprint: p.Fingerprint(), Grade: g, Proof: proof,
	}
}

// Check returns a [*DamageError] if the record's solution breaks its puzzle's
// rules. Whether it is the only solution is for the verify command to say.
func (r *Record) Check() error {
	if err := r.Puzzle.Check(r.Solution); err != nil {
		return &DamageError{r.Key, fmt.Errorf("its solution %w", err)}
	}
	return nil
}

// validate refuses a record that could not be found or read again.
func (r *Record) validate() error {
	var err error
	switch {
	case r.URL == "" || r.Recipe == "" || r.Type != r.Puzzle.Type || r.Size != r.Puzzle.Size || !norm.NFC.IsNormalString(r.Seed):
		err = errors.New("its key does not fit its puzzle; make it with NewRecord")
	case len(r.Solution) == 0 || len(r.Solution) != r.Size.Area():
		err = errors.New("its solution does not fill the board")
	case r.Grade.Difficulty == 0 || r.Grade.Difficulty != puzzle.DifficultyOf(r.Grade.Score):
		err = errors.New("its score does not belong to its difficulty")
	case r.Workload.Steps < 0 || r.Workload.Effort < 0:
		err = errors.New("its workload is negative")
	default:
		return nil
	}
	return &DamageError{r.Key, err}
}

// DamageError is a row or a [Record] that is not whole.
type DamageError struct {
	Key   Key
	Cause error
}

// Error names the row and what is wrong with it.
func (e *DamageError) Error() string { return fmt.Sprintf("%v is damaged: %v", e.Key, e.Cause) }

// Unwrap returns the cause.
func (e *DamageError) Unwrap() error { return e.Cause }
