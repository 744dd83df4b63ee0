package verifier

import (
	"time"

	"github.com/gridproof/gridproof/internal/diagnose"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
)

// draft is a puzzle to diagnose, with the verdict that it was given.
type draft struct {
	Puzzle  packedPuzzle
	Verdict prove.Verdict
}

// update is a diagnosis so far. The child sends one whenever that has grown, since it may be ended at any moment.
type update struct {
	Report diagnose.Report
	Last   bool
}

// Diagnose has the child diagnose a puzzle, in the time that its proof has left.
// What does not fit in that time or in memory is cut short. It fails only if the
// context ends or no child can be started.
func (v *Verifier) Diagnose(p puzzle.Puzzle, proof Result) (diagnose.Report, error) {
	report := diagnose.Plan(p, proof.Verdict)
	if len(report.Parts) == 0 {
		return report, nil
	}
	if err := v.start(); err != nil {
		return diagnose.Report{}, err
	}
	err := v.child.follow(draft{pack(p), proof.Verdict}, v.options.Timeout-proof.Elapsed, func(r diagnose.Report) { report = r })
	if err != nil {
		var ending Result
		ending, err = v.endSilentChild(err)
		report.Reason = ending.Reason
	}
	return report, err
}

// follow sends a draft, and delivers each report until the last. After an error the child is of no more use.
func (c *child) follow(d draft, limit time.Duration, deliver func(diagnose.Report)) error {
	c.waitingSince = time.Now()
	deadline := time.AfterFunc(limit, c.kill)
	err := c.requests.Encode(request{Options: c.options, Draft: &d})
	for last := false; !last && err == nil; {
		var u update
		err = c.results.Decode(&u)
		if err == nil {
			deliver(u.Report)
		}
		last = u.Last
	}
	if !deadline.Stop() {
		return errDeadline
	}
	return err
}

func (d draft) serve(options Options, results *outbox) {
	last := diagnose.Run(d.Puzzle.unpack(), d.Verdict, options.CheckProof, func(r diagnose.Report) {
		results.add(update{Report: r})
		results.send()
	})
	results.add(update{last, true})
}
