package verifier

import (
	"context"
	"math"
	"runtime"
	"time"

	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
)

// idleLimit is how long a pool keeps a child that has no work.
const idleLimit = 5 * time.Second

// Pool shares a child for each CPU among any number of goroutines. It checks every proof.
type Pool struct {
	options Options
	tasks   chan *task
	// workers holds a token for each one that is running.
	workers chan struct{}
}

// task is a puzzle on its way to a worker, which closes done after filling in the outcome.
type task struct {
	ctx    context.Context
	puzzle puzzle.Puzzle
	result Result
	err    error
	done   chan struct{}
}

// NewPool returns a pool that starts children as they are needed. The program must call [ServeIfChild].
func NewPool(memoryMiB int) *Pool {
	return &Pool{
		options: Options{Options: prove.Options{CheckProof: true}, Timeout: math.MaxInt64, MemoryMiB: memoryMiB},
		tasks:   make(chan *task),
		workers: make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
}

// Prove waits for a child and has it prove the puzzle. If the context ends
// first, it kills the child and returns the context's error.
func (p *Pool) Prove(ctx context.Context, clues puzzle.Puzzle) (Result, error) {
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	t := &task{ctx: ctx, puzzle: clues, done: make(chan struct{})}
	select {
	case p.tasks <- t: // an idle worker comes before a new one
	default:
		select {
		case p.tasks <- t:
		case p.workers <- struct{}{}:
			go p.work(t)
		case <-ctx.Done():
			return Result{}, ctx.Err()
		}
	}
	<-t.done
	return t.result, t.err
}

// work performs tasks until one is cancelled or none comes.
func (p *Pool) work(t *task) {
	defer func() { <-p.workers }()
	// The kernel kills a child when the thread that started it ends, as any other thread may.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	ctx, kill := context.WithCancel(context.Background())
	defer kill()
	v := New(ctx, p.options)
	defer v.Close()
	for {
		spare := context.AfterFunc(t.ctx, kill)
		t.err = v.Prove([]puzzle.Puzzle{t.puzzle}, func(_ int, r Result) { t.result = r })
		killed := !spare()
		if killed && t.err != nil {
			t.err = t.ctx.Err()
		}
		close(t.done)
		if killed {
			return
		}
		select {
		case t = <-p.tasks:
		case <-time.After(idleLimit):
			return
		}
	}
}
