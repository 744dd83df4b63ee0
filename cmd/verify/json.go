package main

import (
	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/diagnose"
	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/internal/score"
)

// record is a finding in JSON.
type record struct {
	URL     string        `json:"url"`
	Verdict prove.Verdict `json:"verdict"`
	OK      bool          `json:"ok"`
	Reason  string        `json:"reason,omitempty"`
	Source  string        `json:"source"`
	*export.Key
	Problems      []string `json:"problems,omitempty"`
	Unchecked     []string `json:"unchecked,omitempty"`
	Notes         []string `json:"notes,omitempty"`
	Solution      [][]int  `json:"solution,omitempty"`
	OtherSolution [][]int  `json:"other_solution,omitempty"`
	ProofChecked  bool     `json:"proof_checked"`
	Certificate   string   `json:"certificate,omitempty"`
	Milliseconds  float64  `json:"ms"`

	Fingerprint     string            `json:"fingerprint,omitempty"`
	SolutionChecked bool              `json:"solution_checked"`
	Violations      []score.Violation `json:"violations"`
	diagnose.Fields
}

func recordOf(f audit.Finding) record {
	r := record{
		URL: f.URL, Verdict: f.Verdict, OK: statusOf(f) == cli.OK, Reason: f.Reason, Source: f.Source, Key: export.KeyOf(f.Record), Problems: f.Problems,
		ProofChecked: f.ProofChecked, Certificate: f.CertificatePath, Milliseconds: float64(f.Elapsed.Microseconds()) / 1000,
		Unchecked: f.Unchecked, Notes: f.Notes, SolutionChecked: f.SolutionChecked, Violations: score.InJSON(f.Violations...),
		Fields: f.Diagnosis.Fields(f.Puzzle),
	}
	if f.Verdict == audit.Invalid {
		r.Reason = f.Source + ": " + f.Reason
	} else if f.URL != "" {
		r.Fingerprint = f.Puzzle.Fingerprint().String()
	}
	if f.Solution != nil {
		r.Solution, r.OtherSolution = f.Solution.Rows(f.Puzzle.Size), f.Other.Rows(f.Puzzle.Size)
	}
	return r
}
