package pipeline

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/internal/verifier"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
	"github.com/gridproof/gridproof/store"
)

type worker struct {
	schedule *schedule
	clock    *clock
	// proving guards the verifier, which is closed without waiting for a
	// generator to notice that its context has ended.
	proving  sync.Mutex
	verifier *verifier.Verifier
}

func startWorkers(ctx context.Context, s *schedule, fail context.CancelCauseFunc) []*worker {
	workers := make([]*worker, s.plan.Workers)
	for i := range workers {
		workers[i] = &worker{schedule: s, clock: &s.clocks[i], verifier: verifier.New(ctx, s.plan.Verifier)}
		go func() {
			if err := workers[i].work(ctx); err != nil {
				fail(err)
			}
		}()
	}
	return workers
}

// closeVerifiers waits until every verifier process is gone. The workers' context has ended.
func closeVerifiers(workers []*worker) {
	for _, w := range workers {
		w.proving.Lock()
		w.verifier.Close()
		w.proving.Unlock()
	}
}

func (w *worker) work(ctx context.Context) error {
	for {
		t, err := w.schedule.take(ctx)
		if err != nil || t.job == nil {
			return err
		}
		if len(t.seeds) > 0 {
			start := time.Now()
			if err := w.perform(ctx, t); err != nil {
				return err
			}
			w.schedule.notePace(t, time.Since(start))
		}
	}
}

// candidate is a generated puzzle that awaits its proof.
type candidate struct {
	key store.Key
	gen.Result
}

func (w *worker) perform(ctx context.Context, t task) error {
	w.schedule.setClock(w.clock, t.job, generating)
	defer w.schedule.setClock(w.clock, nil, idle)
	var candidates []candidate
	var clues []puzzle.Puzzle
	for _, seed := range t.seeds {
		key := store.Key{Series: t.job.Series, Seed: seed}
		made, err := w.generate(ctx, t.job.request, seed)
		switch {
		case ctx.Err() != nil:
			return ctx.Err() // the seed is not to blame, and is left for the next run
		case errors.Is(err, gen.ErrExhausted):
			w.schedule.reject(t.job, store.Rejection{Key: key, Reason: store.Exhausted, Detail: err.Error()})
		case err != nil:
			w.schedule.reject(t.job, store.Rejection{Key: key, Reason: store.Fault, Detail: err.Error()})
		default:
			candidates = append(candidates, candidate{key, made})
			clues = append(clues, made.Puzzle)
		}
	}
	w.schedule.setClock(w.clock, t.job, proving)
	w.proving.Lock()
	defer w.proving.Unlock()
	return w.verifier.Prove(clues, func(i int, proof verifier.Result) { w.judge(t.job, candidates[i], proof) })
}

// generate confines a generator's bug to its seed, which would otherwise end
// this run and every one that resumed it.
func (w *worker) generate(ctx context.Context, request gen.Request, seed string) (made gen.Result, err error) {
	defer func() {
		if bug := recover(); bug != nil {
			err = fmt.Errorf("the generator failed: %v", bug)
		}
	}()
	request.Seed = seed
	if generate := w.schedule.plan.generate; generate != nil {
		return generate(request)
	}
	return gen.GenerateContext(ctx, request)
}

var undecidedReasons = map[verifier.Cause]store.Reason{
	verifier.Timeout: store.Timeout,
	verifier.Memory:  store.Memory,
	verifier.Fault:   store.Fault,
}

// judge is the only way into the corpus: the verdict is unique, and the two
// solvers found the same solution.
func (w *worker) judge(j *job, c candidate, proof verifier.Result) {
	if proof.Verdict == prove.Unique && slices.Equal(proof.Solution, c.Solution) {
		record := store.NewRecord(c.key.Seed, c.key.Recipe, c.Puzzle, c.Solution, c.Grade,
			store.Proof{Variables: proof.Variables, Clauses: proof.Clauses, Time: proof.Elapsed, Checked: proof.ProofChecked})
		record.Workload = c.Workload
		w.schedule.accept(j, record)
		return
	}
	rejection := store.Rejection{Key: c.key, Reason: store.Disagreement, URL: puzzlink.Format(c.Puzzle)}
	switch proof.Verdict {
	case prove.Unknown:
		rejection.Reason, rejection.Detail = undecidedReasons[proof.Cause], proof.Reason
	case prove.Unique:
		rejection.Detail = "the generator and the SAT solver found different solutions"
	default:
		rejection.Detail = fmt.Sprintf("the generator found one solution, but the SAT verdict is %s", proof.Verdict)
	}
	w.schedule.reject(j, rejection)
}
