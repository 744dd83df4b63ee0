// Package verifier runs the prover in a child process.
//
// gophersat cannot be cancelled, has no memory limit, and gives false answers
// when two solvers share a process. So each [Verifier] starts the running
// program again as a long-lived child, sends it clues (never an answer), and ends
// it when it runs out of time or memory. That costs one puzzle its verdict, and
// the next puzzle gets a new child.
package verifier

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
)

// Options are the limits and the evidence for every proof.
type Options struct {
	prove.Options
	// Timeout is the wall time allowed for one puzzle.
	Timeout time.Duration
	// MemoryMiB caps the child's memory.
	MemoryMiB int
}

// Cause is why a verdict is unknown.
type Cause string

// The causes.
const (
	Timeout Cause = "timeout"
	Memory  Cause = "memory"
	Fault   Cause = "fault"
	// OtherEncoder is for a certificate from another version of the encoder.
	OtherEncoder Cause = "other encoder"
)

// Result is the outcome for one puzzle.
type Result struct {
	prove.Result
	Elapsed time.Duration
	// Cause and Reason are set when the verdict is unknown.
	Cause  Cause
	Reason string
}

func unknown(cause Cause, format string, args ...any) Result {
	return Result{Result: prove.Result{Verdict: prove.Unknown}, Cause: cause, Reason: fmt.Sprintf(format, args...)}
}

// Verifier proves puzzles one after another. It is not safe for concurrent use.
type Verifier struct {
	ctx     context.Context
	options Options
	child   *child
}

// New returns a verifier whose child starts on first use, and is killed when
// the context ends. The program must call [ServeIfChild].
func New(ctx context.Context, options Options) *Verifier {
	return &Verifier{ctx: ctx, options: options}
}

// Prove calls done for each puzzle in turn, as its result arrives. Sending
// several at once saves waking the child for each. It fails only if the
// context ends or no child can be started.
func (v *Verifier) Prove(puzzles []puzzle.Puzzle, done func(index int, result Result)) error {
	packed := make([]packedPuzzle, len(puzzles))
	for i, p := range puzzles {
		packed[i] = pack(p)
	}
	for next := 0; next < len(puzzles); {
		if err := v.start(); err != nil {
			return err
		}
		err := exchange(v.child, request{Puzzles: packed[next:]}, len(puzzles)-next, func(result packedResult) {
			done(next, result.unpack())
			next++
		})
		if err == nil {
			break
		}
		result, err := v.endSilentChild(err)
		if err != nil {
			return err
		}
		done(next, result)
		next++
	}
	return nil
}

// start makes sure that there is a child.
func (v *Verifier) start() error {
	if v.child != nil {
		return nil
	}
	child, err := startChild(v.ctx, v.options)
	if err != nil {
		return fmt.Errorf("cannot start a verifier process: %w", err)
	}
	v.child = child
	return nil
}

// endSilentChild ends a child that gave no answer, and says why it did not. It fails if the context has ended.
func (v *Verifier) endSilentChild(err error) (Result, error) {
	var result Result
	child := v.child
	v.Close()
	switch {
	case v.ctx.Err() != nil:
		return Result{}, context.Cause(v.ctx)
	case errors.Is(err, errDeadline):
		result = unknown(Timeout, "ran out of time after %v", v.options.Timeout)
	case child.cmd.ProcessState.ExitCode() == exitOutOfMemory:
		result = unknown(Memory, "ran out of memory at %d MiB", v.options.MemoryMiB)
	default:
		result = unknown(Fault, "the verifier process ended (%v)%s", child.cmd.ProcessState, child.crashLine())
	}
	result.Elapsed = time.Since(child.waitingSince)
	return result, nil
}

// Close ends the child and waits for it.
func (v *Verifier) Close() {
	if v.child != nil {
		v.child.stop()
		v.child = nil
	}
}
