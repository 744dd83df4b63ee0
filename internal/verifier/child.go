package verifier

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/gridproof/gridproof/puzzle"
)

var errDeadline = errors.New("deadline passed")

// request is one message to a child, which answers with a [Result] for each puzzle.
type request struct {
	Options Options
	Puzzles []puzzle.Puzzle
}

// child is the parent's end of a verifier process.
type child struct {
	cmd          *exec.Cmd
	options      Options
	requests     *gob.Encoder
	results      *gob.Decoder
	stderr       bytes.Buffer
	waitingSince time.Time
}

func startChild(ctx context.Context, options Options) (*child, error) {
	self, err := executable()
	if err != nil {
		return nil, err
	}
	c := &child{cmd: exec.CommandContext(ctx, self), options: options}
	c.cmd.Args = []string{os.Args[0], "(verifier)"} // what ps shows
	c.cmd.Env = append(os.Environ(), childVariable+"=1", "GOMAXPROCS=1")
	c.cmd.Stderr = &c.stderr
	c.cmd.SysProcAttr = dieWithParent()
	stdin, err := c.cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := c.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	c.requests, c.results = gob.NewEncoder(stdin), gob.NewDecoder(stdout)
	return c, c.cmd.Start()
}

// exchange sends puzzles and delivers their results. After an error the child
// is of no more use, and at least one result is missing.
func (c *child) exchange(puzzles []puzzle.Puzzle, deliver func(Result)) error {
	c.waitingSince = time.Now()
	deadline := time.AfterFunc(c.options.Timeout, func() { _ = c.cmd.Process.Kill() })
	err := c.requests.Encode(request{c.options, puzzles})
	for i := range puzzles {
		if i > 0 {
			c.waitingSince = time.Now()
			deadline.Reset(c.options.Timeout)
		}
		var result Result
		if err == nil {
			err = c.results.Decode(&result)
		}
		if !deadline.Stop() {
			return errDeadline
		}
		if err != nil {
			return err
		}
		deliver(result)
	}
	return nil
}

func (c *child) stop() {
	_ = c.cmd.Process.Kill()
	_ = c.cmd.Wait()
}

// lastWords is the first line of a stopped child's crash report, if any.
func (c *child) lastWords() string {
	line, _, _ := strings.Cut(strings.TrimSpace(c.stderr.String()), "\n")
	if line == "" {
		return ""
	}
	return ": " + line
}
