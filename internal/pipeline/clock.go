package pipeline

import (
	"time"

	"github.com/gridproof/gridproof/store"
)

// activity is what a worker is doing.
type activity int

const (
	idle activity = iota
	generating
	proving
)

// clock times one worker. Every commit reads it, so that a seed which takes
// minutes counts while it runs, and even if it never ends.
type clock struct {
	job      *job
	activity activity
	since    time.Time
}

// setClock records the time so far, and starts timing another activity.
func (s *schedule) setClock(c *clock, j *job, next activity) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.addElapsed(c)
	c.job, c.activity = j, next
}

// readClocks brings the pending times up to date. The schedule is locked.
func (s *schedule) readClocks() {
	for i := range s.clocks {
		s.addElapsed(&s.clocks[i])
	}
}

func (s *schedule) addElapsed(c *clock) {
	now := time.Now()
	elapsed := now.Sub(c.since)
	c.since = now
	if c.activity == idle {
		return
	}
	if s.pending.Times == nil {
		s.pending.Times = map[store.Series]store.WorkTime{}
	}
	spent := s.pending.Times[c.job.Series]
	if c.activity == generating {
		spent.Generating += elapsed
	} else {
		spent.Proving += elapsed
	}
	s.pending.Times[c.job.Series] = spent
}
