// Benchmark times gridproof beside Simon Tatham's generators in one run, and
// prints the tables of docs/performance.md. Run it from the root of the module.
package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/puzzle"
)

const description = `Time gridproof beside Simon Tatham's generators (Debian's sgt-puzzles).

Example:

  go run ./internal/benchmark --published puzzles.jsonl`

type benchmark struct {
	Published string        `placeholder:"FILE" help:"Published puzzles for the verify table, in any form that verify reads. Without it, our own."`
	Older     string        `placeholder:"DIR" help:"An older release's programs, to compare with."`
	Only      []string      `enum:"batch,older,grades,verify,scoring,tail,scaling,checking,memory" default:"batch,older,grades,verify,scoring,tail,scaling,checking,memory" help:"The tables to print."`
	Type      cli.Types     `placeholder:"T,…" help:"The types to time."`
	Rounds    int           `default:"3" help:"Each figure is the median of so many rounds."`
	Round     time.Duration `default:"2s" help:"About how much CPU time a round takes."`

	work string
}

func main() { cli.Main("benchmark", description, &benchmark{}) }

func (b *benchmark) Run() (err error) {
	b.work, err = os.MkdirTemp("", "gridproof-benchmark")
	if err != nil {
		return err
	}
	defer os.RemoveAll(b.work)
	if _, err := measure("go", "build", "-o", b.work+"/", "./cmd/..."); err != nil {
		return err
	}
	tables := map[string]func() error{
		"batch": b.batchTable, "grades": b.gradesTable, "verify": b.verifyTable,
		"tail": b.tailTable, "scaling": b.scaling, "checking": b.checking,
		"older": b.olderTable, "scoring": b.scoringTable, "memory": b.memoryTable,
	}
	for _, name := range b.Only {
		if err := tables[name](); err != nil {
			return err
		}
		fmt.Println()
	}
	return nil
}

// usage is what one run of a program took, the processes it started included.
type usage struct {
	cpu, wall time.Duration
	output    []byte
}

func measure(program string, args ...string) (usage, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Stderr = &stderr
	start := time.Now()
	output, err := cmd.Output()
	if err != nil {
		return usage{output: output}, fmt.Errorf("%v: %w: %s", cmd, err, &stderr)
	}
	return usage{cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), time.Since(start), output}, nil
}

// intoNewCorpus returns the arguments of a batch that starts from nothing.
func (b *benchmark) intoNewCorpus(flags ...string) []string {
	corpus := filepath.Join(b.work, "corpus.db")
	_ = os.Remove(corpus)
	return append([]string{"--db", corpus}, flags...)
}

// types returns those that were asked for.
func (b *benchmark) types() []puzzle.Type { return b.Type.Or(puzzle.Types()...) }
