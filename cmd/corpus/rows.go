package main

import (
	"context"
	"errors"
	"time"

	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/entry"
	"github.com/gridproof/gridproof/internal/verifier"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// corpusRows checks rows on their way from a corpus to a command.
type corpusRows struct {
	status cli.Status
	// verifier, if set, proves the rows for which hasProof is false.
	verifier *verifier.Verifier
	hasProof func(store.Record) bool
	timeout  time.Duration
}

func (r *corpusRows) startProving(ctx context.Context, corpus *store.Corpus, limits cli.Proving) error {
	_, options, err := limits.Resolve()
	if err != nil {
		return err
	}
	runs, err := corpus.Runs(ctx)
	r.verifier = verifier.New(ctx, options)
	r.hasProof = entry.ProofTest(runs)
	r.timeout = limits.Timeout
	return err
}

// sound names and leaves out the rows that are damaged, or that fail to be proved.
func (r *corpusRows) sound(ctx context.Context, found records) entries {
	return func(yield func(entry.Entry, error) bool) {
		for record, err := range found {
			if err == nil {
				err = record.Check()
			}
			if _, damaged := errors.AsType[*store.DamageError](err); damaged {
				cli.Notice("left out: %v", err)
				r.status.Raise(cli.ClaimFailed)
				continue
			}
			e, usable := entry.Entry{Record: record}, true
			if err == nil && r.verifier != nil && !r.hasProof(record) {
				e, usable, err = r.prove(ctx, record)
			}
			if (usable || err != nil) && !yield(e, errors.Join(err, ctx.Err())) {
				return
			}
		}
	}
}

// prove takes a row whose solution obeys the rules, and so is the only one if the puzzle is unique.
func (r *corpusRows) prove(ctx context.Context, record store.Record) (e entry.Entry, usable bool, err error) {
	var f audit.Finding
	if err := r.verifier.Prove([]puzzle.Puzzle{record.Puzzle}, func(_ int, result verifier.Result) { f.Result = result }); err != nil {
		return e, false, err
	}
	if outcome := cli.StatusOf(f); outcome != cli.OK {
		cli.Notice("left out: %v: %s", record.Key, entry.Objection(f))
		r.status.Raise(outcome)
		return e, false, nil
	}
	limited, cancel := context.WithTimeout(ctx, r.timeout)
	defer cancel()
	e, err = entry.FromCorpus(limited, record, f.Result)
	if err != nil {
		cli.Notice("left out: %v: cannot be graded within --timeout: %v", record.Key, err)
		r.status.Raise(cli.Unfinished)
		return e, false, ctx.Err()
	}
	return e, true, nil
}
