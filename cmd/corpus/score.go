package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/score"
)

type scoreCommand struct {
	File string `arg:"" optional:"" default:"-" help:"JSON Lines with url and answer, and optionally id and solution. The default is standard input."`
}

func (*scoreCommand) Help() string {
	return `Writes one line for each, at once: its id, status (correct, wrong, incomplete,
unreadable or invalid), violations, accuracy and reason. It needs no corpus.
The exit status is 2 if a line was invalid, and 0 however wrong the answers are.

Examples:

  corpus score replies.jsonl > scores.jsonl
  echo '{"url": "fillomino/3/1/1h", "answer": "It is:\n1 2 2"}' | corpus score`
}

func (s *scoreCommand) Run(ctx context.Context) error {
	debug.SetGCPercent(400) // little stays live, and collecting it less often saves a quarter of the time
	// Neither opening a pipe nor reading one can be cancelled, so an interrupt leaves them behind.
	done := make(chan error, 1)
	go func() { done <- s.score() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *scoreCommand) score() error {
	var input io.Reader = os.Stdin
	if s.File != "-" {
		file, err := os.Open(s.File)
		if err != nil {
			return err
		}
		defer file.Close()
		input = file
	}
	summary, err := score.Stream(input, os.Stdout)
	if err != nil {
		return err
	}
	if err := summary.Write(os.Stderr); err != nil {
		return err
	}
	if summary.Invalid > 0 {
		return fmt.Errorf("%s could not be judged, the first at %s", cli.Plural(summary.Invalid, "line"), summary.FirstRefusal)
	}
	return nil
}
