package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/gridproof/gridproof/internal/wholefile"
)

const (
	// Signals closer together than this are one: sent to a process and then to
	// its group, say, or by a key held down.
	deliberatePause = time.Second
	// grace is how long an interrupted command has to end by itself. One that does
	// not is blocked, on a terminal or a pipe perhaps, where no context reaches.
	grace = 2 * time.Second
)

var errInterrupted = errors.New("interrupted")

var saving atomic.Bool

// WhileSaving runs work that an interrupt must leave to end by itself, however
// long its last commit takes. Only a deliberate second Ctrl-C cuts it short.
func WhileSaving(work func()) {
	saving.Store(true)
	defer saving.Store(false)
	work()
}

// OutliveOutput makes a write to a closed pipe fail, instead of ending the process.
func OutliveOutput() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

// interruptible returns a context that ends on the first signal to stop.
func interruptible() context.Context {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		<-signals
		cancel(errInterrupted)
		awaitEnd(signals)
		wholefile.RemoveDrafts()
		os.Exit(int(Unfinished))
	}()
	return ctx
}

// awaitEnd returns when an interrupted command is to be ended by force.
func awaitEnd(signals <-chan os.Signal) {
	first, tick := time.Now(), time.Tick(grace/10)
	for deadline := first.Add(grace); time.Now().Before(deadline) || saving.Load(); {
		select {
		case again := <-signals:
			if again == os.Interrupt && time.Since(first) >= deliberatePause {
				return
			}
		case <-tick:
			if saving.Load() {
				deadline = time.Now().Add(grace)
			}
		}
	}
}
