package verifier

import (
	"encoding/gob"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"syscall"
	"time"

	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	childVariable   = "GRIDPROOF_VERIFIER"
	exitOutOfMemory = 86
	// gcPercent trades memory for time: the solver allocates at every conflict
	// and keeps little.
	gcPercent = 400
	// greeting comes before a child's answers, and after whatever the init functions of its program printed.
	greeting      = "\x00gridproof verifier\n"
	watchInterval = 25 * time.Millisecond
	// Under a timeout this short, a result that was held back could pass for a slow proof.
	shortTimeout = time.Second
)

// ServeIfChild turns the process into a verifier, never to return, if it was
// started as one. Call it first thing in main, or in an init function.
func ServeIfChild() { serveIfChild(prove.Prove) }

type prover func(puzzle.Puzzle, prove.Options) (prove.Result, error)

func serveIfChild(solve prover) {
	if os.Getenv(childVariable) != "" {
		// While packages are initialised, this goroutine is tied to a thread, which makes switching slow.
		go func() {
			serve(solve)
			os.Exit(0)
		}()
		select {}
	}
}

// serve answers requests until the parent closes the pipe.
func serve(solve prover) {
	// Terminals and schedulers signal the whole group; the parent decides.
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	debug.SetGCPercent(gcPercent)
	preferHugePages()
	requests, results := gob.NewDecoder(os.Stdin), newOutbox()
	defer results.send() // so that a panic costs only the puzzle that caused it
	var watching sync.Once
	for {
		var r request
		if requests.Decode(&r) != nil {
			return
		}
		watching.Do(func() { go watch(os.Getppid(), uint64(r.Options.MemoryMiB)<<20, results) })
		if r.Certificate != nil {
			results.add(r.Certificate.review())
		}
		if r.Draft != nil {
			r.Draft.serve(r.Options, results)
		}
		for _, p := range r.Puzzles {
			results.add(solve.timed(p.unpack(), r.Options.Options).pack())
			if r.Options.Timeout < shortTimeout {
				results.send()
			}
		}
		results.send()
	}
}

func (solve prover) timed(p puzzle.Puzzle, options prove.Options) Result {
	start := time.Now()
	proof, err := solve(p, options)
	result := Result{Result: proof}
	if errors.Is(err, prove.ErrTooLarge) {
		result = unknown(Memory, "would run out of memory: %v", err)
	} else if err != nil {
		result = unknown(Fault, "the prover failed: %v", err)
	}
	result.Elapsed = time.Since(start)
	return result
}

// watch sends the results that a slow proof would hold up, and ends the process
// when it passes its memory cap or loses its parent.
func watch(parent int, capBytes uint64, results *outbox) {
	// The collector works harder near the cap, so that garbage alone never trips it.
	debug.SetMemoryLimit(int64(capBytes / 4 * 3))
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for range time.Tick(watchInterval) {
		results.send()
		metrics.Read(memory)
		if memory[0].Value.Uint64()-memory[1].Value.Uint64() > capBytes {
			os.Exit(exitOutOfMemory)
		}
		if os.Getppid() != parent {
			os.Exit(0)
		}
	}
}
