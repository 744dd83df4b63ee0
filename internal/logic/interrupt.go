package logic

import (
	"context"
	"sync/atomic"
)

// interruption is the panic that unwinds the work of [Solver.Interruptibly].
type interruption struct{}

// Interruptibly runs some work that uses the solver, and abandons it soon after
// a context ends. Work that finishes gives what it would without the context.
//
// The work is abandoned by a panic, so that no search or builder can mistake an
// interruption for a result. The solver must then load a puzzle again, and any
// other state that the work was changing must be thrown away.
func (s *Solver) Interruptibly(ctx context.Context, work func()) (err error) {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if ctx.Done() == nil {
		work()
		return nil
	}
	outer, ended := s.contextEnded, new(atomic.Bool)
	stopWatching := context.AfterFunc(ctx, func() { ended.Store(true) })
	defer func() {
		stopWatching()
		s.contextEnded = outer
		switch cause := recover(); cause {
		case nil:
		case interruption{}:
			err = ctx.Err()
		default:
			panic(cause)
		}
	}()
	s.contextEnded = ended
	work()
	return nil
}

// StopIfInterrupted abandons the work of [Solver.Interruptibly] if its context has ended. The
// solver calls it before every look. A builder calls it in a long loop that does not solve.
func (s *Solver) StopIfInterrupted() {
	if s.contextEnded != nil && s.contextEnded.Load() {
		panic(interruption{})
	}
}
