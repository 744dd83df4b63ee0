package verifier

import (
	"bufio"
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"os"
	"os/exec"
	"strings"
	"time"
)

var errDeadline = errors.New("deadline passed")

// request is one message to a child, which answers with a [Result] for each
// puzzle, a [Review] of the certificate, or an [update] after each step with the draft.
type request struct {
	Options     Options
	Puzzles     []packedPuzzle
	Certificate *certificateFiles
	Draft       *draft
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
	c.requests, c.results = gob.NewEncoder(stdin), gob.NewDecoder(&afterGreeting{Reader: bufio.NewReader(stdout)})
	return c, c.cmd.Start()
}

// afterGreeting reads what a child writes after its [greeting].
type afterGreeting struct {
	*bufio.Reader
	greeted bool
}

func (r *afterGreeting) Read(p []byte) (int, error) {
	for !r.greeted {
		line, err := r.ReadString('\n')
		if err != nil {
			return 0, err
		}
		r.greeted = strings.HasSuffix(line, greeting)
	}
	return r.Reader.Read(p)
}

// exchange sends a request and delivers so many answers. After an error the child
// is of no more use, and at least one answer is missing.
func exchange[Answer packedResult | Review](c *child, r request, answers int, deliver func(Answer)) error {
	r.Options, c.waitingSince = c.options, time.Now()
	deadline := time.AfterFunc(c.options.Timeout, c.kill)
	err := c.requests.Encode(r)
	for i := range answers {
		if i > 0 {
			c.waitingSince = time.Now()
			deadline.Reset(c.options.Timeout)
		}
		var answer Answer
		if err == nil {
			err = c.results.Decode(&answer)
		}
		if !deadline.Stop() {
			return errDeadline
		}
		if err != nil {
			return err
		}
		deliver(answer)
	}
	return nil
}

func (c *child) kill() { _ = c.cmd.Process.Kill() }

func (c *child) stop() {
	c.kill()
	_ = c.cmd.Wait()
}

// crashLine is a colon and the first line of a stopped child's crash report, if it made one.
func (c *child) crashLine() string {
	line, _, _ := strings.Cut(strings.TrimSpace(c.stderr.String()), "\n")
	if line == "" {
		return ""
	}
	return ": " + line
}
