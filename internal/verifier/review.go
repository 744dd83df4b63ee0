package verifier

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
)

// Review is the outcome for one certificate. Its verdict is unique if the
// certificate is sound, and otherwise unknown, with a Refusal or a Cause.
type Review struct {
	Result
	// Puzzle is the one that the certificate names, if any.
	Puzzle puzzle.Puzzle
	// Refusal says what is wrong with the certificate.
	Refusal string
}

// certificateFiles are the paths of a formula and its refutation.
type certificateFiles struct{ CNF, DRAT string }

// CheckCertificate has the child review a certificate, under the limits of a
// proof. It fails only if the context ends or no child can be started.
func (v *Verifier) CheckCertificate(cnfPath, dratPath string) (Review, error) {
	if err := v.start(); err != nil {
		return Review{}, err
	}
	var review Review
	err := exchange(v.child, request{Certificate: &certificateFiles{cnfPath, dratPath}}, 1, func(r Review) { review = r })
	if err != nil {
		review.Result, err = v.endSilentChild(err)
	}
	return review, err
}

func (files certificateFiles) review() Review {
	start := time.Now()
	p, proof, err := files.read()
	review := Review{Result: Result{Result: proof}, Puzzle: p}
	if errors.Is(err, prove.ErrOtherEncoder) {
		review.Result = unknown(OtherEncoder, "%v", err)
	} else if err != nil {
		review.Verdict, review.Refusal = prove.Unknown, err.Error()
	}
	review.Elapsed = time.Since(start)
	return review
}

func (files certificateFiles) read() (puzzle.Puzzle, prove.Result, error) {
	cnf, err := os.Open(files.CNF)
	if err != nil {
		return puzzle.Puzzle{}, prove.Result{}, err
	}
	defer cnf.Close()
	drat, err := os.Open(files.DRAT)
	if err != nil {
		return puzzle.Puzzle{}, prove.Result{}, fmt.Errorf("the refutation cannot be read: %w", err)
	}
	defer drat.Close()
	return prove.Review(cnf, drat)
}
