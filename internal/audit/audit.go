// Package audit checks claims that puzzles are unique, trusting nothing but their clues.
package audit

import (
	"context"
	"iter"
	"sync"

	"github.com/gridproof/gridproof/internal/diagnose"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/internal/verifier"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// window is how far the workers may run ahead of the report.
	window = 512
	// maxShare is the most puzzles that a worker takes at once.
	maxShare = 32
)

// Invalid is the verdict on an entry that holds no readable puzzle.
const Invalid prove.Verdict = "invalid"

// Options control an audit.
type Options struct {
	Workers  int
	Verifier verifier.Options
	// Certificates, if set, is an existing directory for the certificates of unique puzzles.
	Certificates string
	// CheckGrades grades again each puzzle that claims a grade or a workload under a recipe that this release has.
	CheckGrades bool
	// Regenerate rebuilds each puzzle from its seed, and refuses a graded one that has none.
	Regenerate bool
	// Diagnose says what to change in each puzzle that has a verdict.
	Diagnose bool
}

// Finding is what an audit made of a claim.
type Finding struct {
	Claim
	verifier.Result
	// Problems are the ways in which the claim is false, apart from the verdict.
	Problems []string
	// SolutionChecked is set if a solution came with the puzzle, and Violations holds the rules that it breaks.
	SolutionChecked bool
	Violations      []puzzle.Violation
	// Unchecked says which of the checks that the options ask for could not be made.
	// NotRebuilt is set if one is the seed's, for want of its generator.
	Unchecked  []string
	NotRebuilt bool
	// Notes say how the input may have been read otherwise than was meant.
	Notes []string
	// CertificatePath lacks the extensions ".cnf" and ".drat".
	CertificatePath string
	// Diagnosis is empty unless the options ask for it.
	Diagnosis diagnose.Report
}

// slot is a finding in the making.
type slot struct {
	Finding
	done chan struct{}
}

// Run proves the claims on several processes and reports them in input order,
// in constant memory. It ends early with the first error, or with the context.
func Run(ctx context.Context, claims iter.Seq2[Claim, error], options Options, report func(Finding) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer fail(nil)

	options.Verifier.Certify = options.Certificates != ""
	inOrder, work := make(chan *slot, window), make(chan *slot, window+2)
	var readErr error
	// Nothing waits for the reader, which may be blocked on a terminal.
	go func() {
		defer close(inOrder)
		readErr = feed(ctx, claims, options.Regenerate, inOrder, work)
	}()
	for range options.Workers {
		workers.Go(func() { fail(examine(ctx, work, options)) })
	}
	for {
		next, more := receive(ctx, inOrder)
		if more {
			receive(ctx, next.done)
		}
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case !more:
			return readErr
		}
		if err := report(next.Finding); err != nil {
			return err
		}
	}
}

func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok
}

func feed(ctx context.Context, claims iter.Seq2[Claim, error], regenerate bool, inOrder, work chan<- *slot) error {
	for claim, err := range claims {
		if err != nil {
			return err
		}
		if regenerate && claim.Unreadable == nil && claim.lacksSeed() {
			claim.Unreadable = errNoSeed
		}
		s := &slot{Finding{Claim: claim}, make(chan struct{})}
		select {
		case inOrder <- s:
		case <-ctx.Done():
			return nil
		}
		if claim.Unreadable == nil {
			work <- s // never blocks: it has room for all that is in order
			continue
		}
		s.Verdict, s.Reason = Invalid, claim.Unreadable.Error()
		if claim.Record != nil {
			s.Problems = []string{"the row is damaged"}
		}
		close(s.done)
	}
	return nil
}

// examine is one worker. It returns only when something fails or the context ends.
func examine(ctx context.Context, work <-chan *slot, options Options) error {
	v := verifier.New(ctx, options.Verifier)
	defer v.Close()
	for ctx.Err() == nil {
		share := takeShare(ctx, work, options.Workers)
		clues := make([]puzzle.Puzzle, len(share))
		for i, s := range share {
			clues[i] = s.Puzzle
		}
		if err := v.Prove(clues, func(i int, result verifier.Result) { share[i].Result = result }); err != nil {
			return err
		}
		for _, s := range share {
			if err := s.complete(ctx, v, options); err != nil {
				return err
			}
			close(s.done)
		}
	}
	return nil
}

// complete makes every check that follows a puzzle's proof.
func (f *Finding) complete(ctx context.Context, v *verifier.Verifier, options Options) error {
	f.compare()
	if options.CheckGrades && f.Verdict == prove.Unique && f.HasGrade() && f.HasPresentRecipe() {
		f.regrade(ctx, options.Verifier.Timeout)
	}
	if options.Regenerate && f.HasSeed() {
		f.regenerate(ctx)
	}
	if err := f.noteLoneMarks(v, options.Verifier.Timeout); err != nil {
		return err
	}
	if options.Diagnose {
		var err error
		f.Diagnosis, err = v.Diagnose(f.Puzzle, f.Result)
		if err != nil {
			return err
		}
	}
	return f.saveCertificate(options.Certificates)
}

// takeShare waits for one puzzle, and adds small ones if so many are waiting
// that no other worker will go without.
func takeShare(ctx context.Context, work <-chan *slot, workers int) []*slot {
	const maxCells = 100 * maxShare
	first, ok := receive(ctx, work)
	if !ok {
		return nil
	}
	share, cells := []*slot{first}, first.Puzzle.Area()
	for more := min(len(work)/(4*workers), maxShare-1); more > 0 && cells < maxCells; more-- {
		select {
		case s := <-work:
			share, cells = append(share, s), cells+s.Puzzle.Area()
		default:
			return share
		}
	}
	return share
}
