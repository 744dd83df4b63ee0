package pipeline

import (
	"context"
	"sync"
	"time"

	"github.com/gridproof/gridproof/store"
)

const (
	// lookupSeeds is how many seeds are checked against the corpus at a time.
	lookupSeeds = 1024
	// maxPendingCells stops the workers while the writer cannot keep up.
	maxPendingCells = 5_000_000
)

// schedule hands out seeds and holds the results until they are committed.
type schedule struct {
	corpus *store.Corpus
	plan   Plan
	// commitWanted asks for an early commit, when a worker has nothing to do until one.
	commitWanted chan struct{}

	mu           sync.Mutex
	changed      sync.Cond
	jobs         []*job
	bySeries     map[store.Series]*job
	pending      store.Batch
	pendingCells int
	closed       bool
	// clocks has one for each worker.
	clocks []clock
}

// task is a few seeds of one job.
type task struct {
	job   *job
	seeds []string
}

func newSchedule(corpus *store.Corpus, plan Plan) *schedule {
	s := &schedule{corpus: corpus, plan: plan, commitWanted: make(chan struct{}, 1), bySeries: map[store.Series]*job{}}
	s.changed.L = &s.mu
	s.clocks = make([]clock, plan.Workers)
	for _, request := range plan.Jobs {
		j := newJob(request, plan)
		if s.bySeries[j.Series] == nil {
			s.jobs = append(s.jobs, j)
			s.bySeries[j.Series] = j
		}
	}
	return s
}

// take waits for a task. It returns one without seeds when the worker should
// ask again, and one without a job when it should end.
func (s *schedule) take(ctx context.Context) (task, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for !s.closed {
		j := s.furthestBehind()
		if j == nil || s.pendingCells >= maxPendingCells {
			select {
			case s.commitWanted <- struct{}{}:
			default:
			}
			s.changed.Wait()
			continue
		}
		if len(j.queue) == 0 {
			if err := s.lookUp(ctx, j); err != nil {
				return task{}, err
			}
		}
		return task{j, j.handOut()}, nil
	}
	return task{}, nil
}

func (s *schedule) furthestBehind() *job {
	var behind *job
	for _, j := range s.jobs {
		if j.room() > 0 && (behind == nil || j.progress() < behind.progress()) {
			behind = j
		}
	}
	return behind
}

// lookUp refills a job's queue with those of its next seeds that need work.
func (s *schedule) lookUp(ctx context.Context, j *job) error {
	if j.seeds.random {
		// A seed that was drawn before is too rare to look for: its commit skips it.
		j.queue = j.seeds.take(maxTaskSeeds)
		return nil
	}
	rest := j.seeds // a failed lookup must not use them up
	seeds := rest.take(lookupSeeds)
	survey, err := s.corpus.Survey(ctx, j.Series, seeds)
	if err != nil {
		return err
	}
	skipped := len(seeds) - len(survey.Unfinished)
	j.seeds, j.queue = rest, survey.Unfinished
	j.exhaustedBefore += survey.Exhausted
	j.passed += skipped
	j.Skipped += skipped
	s.pending.Skipped += skipped
	return nil
}

func (s *schedule) accept(j *job, record store.Record) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending.Records = append(s.pending.Records, record)
	s.pendingCells += record.Size.Area()
	j.streak, j.streakTime = 0, 0
}

func (s *schedule) reject(j *job, rejection store.Rejection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending.Rejections = append(s.pending.Rejections, rejection)
	j.noteRejection(rejection.Reason)
}

func (s *schedule) notePace(t task, elapsed time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t.job.pace = (t.job.pace + elapsed/time.Duration(len(t.seeds))) / 2
}

// commit writes what is pending, while the workers go on, and then counts it.
func (s *schedule) commit(ctx context.Context, run *store.Run) error {
	s.mu.Lock()
	s.readClocks()
	batch := s.pending
	s.pending, s.pendingCells = store.Batch{Records: make([]store.Record, 0, len(batch.Records))}, 0
	s.mu.Unlock()

	stored, err := run.Commit(ctx, batch)
	if err != nil {
		return err
	}
	held, err := s.countHeld(context.WithoutCancel(ctx))

	s.mu.Lock()
	defer s.mu.Unlock()
	settle := func(key store.Key) *job {
		j := s.bySeries[key.Series]
		j.open--
		j.sampled++
		return j
	}
	for i := range batch.Records {
		settle(batch.Records[i].Key).Skipped++ // unless it was new, as counted below
	}
	for series, count := range stored {
		s.bySeries[series].Stored += count
		s.bySeries[series].Skipped -= count
	}
	for _, rejection := range batch.Rejections {
		settle(rejection.Key).countRejection(rejection)
	}
	s.noteHeld(held)
	// Waking idle workers after a commit of nothing would only bring another.
	if len(batch.Records)+len(batch.Rejections) > 0 {
		s.changed.Broadcast()
	}
	return err
}

// takeCensus learns what the corpus holds before any work starts.
func (s *schedule) takeCensus(ctx context.Context) error {
	held, err := s.countHeld(ctx)
	s.noteHeld(held)
	return err
}

// countHeld counts each job's distinct puzzles, if the plan has a count to reach.
func (s *schedule) countHeld(ctx context.Context) ([]int, error) {
	if s.plan.Count == 0 {
		return nil, nil
	}
	held := make([]int, len(s.jobs))
	for i, j := range s.jobs {
		var err error
		held[i], err = s.corpus.Count(ctx, &j.census)
		if err != nil {
			return nil, err
		}
	}
	return held, nil
}

func (s *schedule) noteHeld(held []int) {
	for i, count := range held {
		s.jobs[i].noteHeld(count)
	}
}

func (s *schedule) finished() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, j := range s.jobs {
		if j.open > 0 || j.room() > 0 {
			return false
		}
	}
	return s.pending.Skipped == 0
}

func (s *schedule) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.changed.Broadcast()
}

// markNoneInTime adds a shortfall to the reports of the jobs that had only exhausted seeds when the time was up.
func (s *schedule) markNoneInTime(reports []JobReport) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, j := range s.jobs {
		hasPuzzles := j.Stored > 0 || j.Skipped > j.exhaustedBefore
		if reports[i].GaveUp == "" && !hasPuzzles && j.Exhausted+j.exhaustedBefore > 0 {
			reports[i].GaveUp = NoneInTime
		}
	}
}

func (s *schedule) report() Report {
	s.mu.Lock()
	defer s.mu.Unlock()
	report := Report{Ending: store.Running, Bounded: true}
	for _, j := range s.jobs {
		seeds, bounded := j.remaining()
		report.Jobs = append(report.Jobs, j.report())
		report.Remaining += seeds
		report.Bounded = report.Bounded && bounded
	}
	return report
}
