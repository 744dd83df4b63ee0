package audit

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/internal/verifier"
	"github.com/gridproof/gridproof/puzzlink"
)

// Refused is the verdict on a certificate that proves nothing of the puzzle that it names.
const Refused prove.Verdict = "refused"

// IsCertificate reports whether a path names half of a certificate.
func IsCertificate(path string) bool {
	ending := filepath.Ext(path)
	return strings.EqualFold(ending, ".cnf") || ending == ".drat"
}

// Review checks that each certificate's clauses are those of the URL that it
// names, and replays its refutation.
func Review(ctx context.Context, paths []string, options verifier.Options, report func(Finding) error) error {
	v := verifier.New(ctx, options)
	defer v.Close()
	reviewed := map[string]bool{} // a pattern such as proofs/* names both halves
	for _, path := range paths {
		name := strings.TrimSuffix(path, filepath.Ext(path))
		if reviewed[name] {
			continue
		}
		reviewed[name] = true
		if strings.HasSuffix(path, ".drat") {
			path = name + ".cnf"
		}
		f, err := review(v, path, name+".drat")
		if err == nil {
			err = report(f)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func review(v *verifier.Verifier, cnf, drat string) (Finding, error) {
	f := Finding{Claim: Claim{Source: cnf}}
	for _, path := range []string{cnf, drat} {
		if _, missing := os.Stat(path); missing != nil {
			f.URL, f.Verdict, f.Reason = path, Invalid, missing.Error()
			return f, nil //nolint:nilerr // it is this certificate's fault, and the others are still checked
		}
	}
	found, err := v.CheckCertificate(cnf, drat)
	f.Result, f.Puzzle = found.Result, found.Puzzle
	if f.Puzzle.Type != "" {
		f.URL = puzzlink.Format(f.Puzzle)
	}
	if found.Refusal != "" {
		f.Verdict, f.Reason, f.Problems = Refused, "", []string{found.Refusal}
	}
	return f, err
}
