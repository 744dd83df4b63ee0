package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/format"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/internal/verifier"
)

const (
	maxWorkers   = 1024
	minMemoryMiB = 32
)

// Proving holds the flags of every command that starts verifiers.
type Proving struct {
	Workers     Positive      `placeholder:"N" help:"Puzzles to work on at once. The default is the number of CPUs granted."`
	Timeout     time.Duration `default:"60s" help:"Time limit for one proof."`
	Memory      Positive      `default:"1024" placeholder:"MIB" help:"Memory cap of one verifier process, in MiB (${default})."`
	CheckProofs bool          `default:"true" negatable:"" help:"Replay each refutation through gridproof's own checker (the default)."`
}

// Resolve checks the flags, and returns the number of workers and their options.
func (p Proving) Resolve() (int, verifier.Options, error) {
	workers := int(p.Workers)
	if workers == 0 {
		workers = grantedCPUs()
	}
	var err error
	switch {
	case workers > maxWorkers:
		err = fmt.Errorf("--workers is at most %d", maxWorkers)
	case p.Timeout <= 0:
		err = errors.New("--timeout must be more than zero")
	case p.Memory < minMemoryMiB:
		err = fmt.Errorf("--memory is at least %d (MiB)", minMemoryMiB)
	}
	options := prove.Options{CheckProof: p.CheckProofs}
	return workers, verifier.Options{Options: options, Timeout: p.Timeout, MemoryMiB: int(p.Memory)}, err
}

// schedulerVariables are where Slurm, PBS, Grid Engine and LSF say how many CPUs a job has.
var schedulerVariables = []string{"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE", "NCPUS", "NSLOTS", "LSB_DJOB_NUMPROC"}

// grantedCPUs starts from the runtime's count, which follows CPU affinity and
// container quotas. A scheduler may grant fewer without enforcing it.
func grantedCPUs() int {
	available := min(runtime.GOMAXPROCS(0), maxWorkers)
	for _, name := range schedulerVariables {
		if granted, err := strconv.Atoi(os.Getenv(name)); err == nil && granted > 0 {
			return min(granted, available)
		}
	}
	return available
}

// Reader reads the puzzles named on a command line, where --type is the only
// filter that means anything.
func Reader(f Filters) (format.Reader, error) {
	reader := format.Reader{Stdin: os.Stdin, Notice: Notice}
	if len(f.Type.List) == 1 {
		reader.Hint = f.Type.List[0]
	}
	f.Type = (Types{})
	if f.IsSet() {
		return reader, errors.New("filters pick rows of a corpus, and do not go with files, URLs or IDs")
	}
	return reader, nil
}

// StatusOf is what a finding means for the exit status.
func StatusOf(f audit.Finding) Status {
	switch {
	case len(f.Problems) > 0 || f.Verdict == prove.Multiple || f.Verdict == prove.None:
		return ClaimFailed
	case f.Verdict == audit.Invalid:
		return BadInput
	case f.Verdict == prove.Unknown:
		return Unfinished
	}
	return OK
}
