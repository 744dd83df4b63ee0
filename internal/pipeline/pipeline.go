// Package pipeline turns seeds into stored puzzles.
//
// Each worker goroutine takes a few seeds from the schedule, generates their
// puzzles, and has its own verifier process prove them from the clues. The
// goroutine that called [Run] is the only writer: it commits what the workers
// have delivered once a second, and reports progress only after a commit.
package pipeline

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/verifier"
	"github.com/gridproof/gridproof/store"
)

// commitInterval bounds the work that a kill can lose.
const commitInterval = time.Second

// ErrTimeUp is the cause to give a context that ends because the run has had its time.
var ErrTimeUp = errors.New("the run's time is up")

// Plan is the work of one run.
type Plan struct {
	// Jobs are valid requests without their seeds.
	Jobs  []gen.Request
	Seeds Seeds
	// Count, if positive, ends a job when the corpus holds that many distinct puzzles for it.
	Count      int
	Workers    int
	Verifier   verifier.Options
	Provenance store.Provenance
	// Progress is called after each commit.
	Progress func(Report)

	// generate stands in for gen.Generate in tests.
	generate func(gen.Request) (gen.Result, error)
}

// Run works through a plan until it is done or the context ends. Either way it
// commits every puzzle that was verified, and its report says how it ended.
func Run(ctx context.Context, corpus *store.Writer, plan Plan) (Report, error) {
	run, err := corpus.StartRun(ctx, plan.Provenance)
	if err != nil {
		return Report{Ending: store.Failed}, err
	}
	s := newSchedule(&corpus.Corpus, plan)
	err = s.takeCensus(ctx)
	if err == nil {
		err = supervise(ctx, run, s)
	}
	report := s.report()
	switch stopped := context.Cause(ctx); {
	case err == nil:
		report.Ending = store.Finished
	case stopped == nil || !errors.Is(err, ctx.Err()):
		report.Ending = store.Failed
		// If the end cannot be written either, that says best what is wrong with the corpus.
		return report, cmp.Or(run.End(ctx, report.Ending), err)
	case errors.Is(stopped, ErrTimeUp):
		report.Ending = store.TimeUp
		s.markNoneInTime(report.Jobs)
	default:
		report.Ending = store.Interrupted
	}
	return report, run.End(ctx, report.Ending)
}

// supervise starts the workers and commits their work until there is no more,
// something fails or the context ends.
func supervise(ctx context.Context, run *store.Run, s *schedule) error {
	working, stop := context.WithCancelCause(ctx)
	workers := startWorkers(working, s, stop)
	defer func() {
		stop(nil)
		s.close()
		closeVerifiers(workers)
	}()
	tick := time.NewTicker(commitInterval)
	defer tick.Stop()
	for !s.finished() {
		select {
		case <-tick.C:
		case <-s.commitWanted:
		case <-working.Done():
		}
		last := working.Err() != nil
		if err := s.commit(ctx, run); err != nil {
			return err
		}
		s.plan.Progress(s.report())
		if last {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			return context.Cause(working)
		}
	}
	return nil
}
