package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/score"
	"github.com/gridproof/gridproof/internal/wholefile"
)

type scoreCommand struct {
	File    string `arg:"" optional:"" default:"-" help:"JSON Lines with url and response (or answer), and optionally id, solution and difficulty. The default is standard input."`
	Summary string `placeholder:"FILE" help:"Write JSON with the results by type, size and grade."`
}

func (*scoreCommand) Help() string {
	return `Writes one line for each, at once: its id, status (correct, wrong, incomplete,
unreadable or invalid), violations, accuracy, reason, reward and mistakes. It needs
no corpus. The exit status is 2 if a line was invalid, and 0 however wrong the answers are.

Examples:

  corpus score replies.jsonl --summary summary.json > scores.jsonl
  echo '{"url": "fillomino/3/1/1h", "response": "It is:\n1 2 2"}' | corpus score`
}

func (s *scoreCommand) Run(ctx context.Context) error {
	const gcPercent = 400 // little stays live, and collecting it less often saves a quarter of the time
	debug.SetGCPercent(gcPercent)
	if s.Summary == "-" {
		return errors.New("--summary must name a file: standard output holds the scores")
	}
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
	if s.Summary != "" {
		if err := wholefile.Check(s.Summary, s.File); err != nil {
			return err
		}
	}
	var input io.Reader = os.Stdin
	if s.File != "-" {
		file, err := os.Open(s.File)
		if err != nil {
			return err
		}
		defer file.Close()
		input = file
	}
	summary := score.Summary{ByID: s.Summary != ""}
	if err := score.Stream(input, os.Stdout, &summary); err != nil {
		return err
	}
	if s.Summary != "" {
		if err := wholefile.Write(s.Summary, summary.WriteJSON, s.File); err != nil {
			return err
		}
	}
	if err := summary.WriteTable(os.Stderr); err != nil {
		return err
	}
	if summary.Invalid > 0 {
		return fmt.Errorf("%s could not be judged, the first at %s", cli.Plural(summary.Invalid, "line"), summary.FirstRefusal)
	}
	return nil
}
