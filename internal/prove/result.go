package prove

import "github.com/gridproof/gridproof/puzzle"

// Verdict is how many solutions a puzzle has.
type Verdict string

// The verdicts.
const (
	Unique   Verdict = "unique"
	Multiple Verdict = "multiple"
	None     Verdict = "none"
	Unknown  Verdict = "unknown"
)

// Options say how much evidence a proof must come with.
type Options struct {
	// CheckProof replays each refutation through the RUP checker before a
	// verdict of Unique or None is given.
	CheckProof bool
	// Certify returns a certificate with a verdict of Unique.
	Certify bool
}

// Result is a verdict with its evidence.
type Result struct {
	Verdict Verdict
	// Solution is set for Unique and Multiple, Other for Multiple. Both have
	// passed the rule checker.
	Solution, Other puzzle.Solution
	// Variables and Clauses measure the final CNF, and Rounds counts the calls
	// to the solver.
	Variables, Clauses, Rounds int
	// ProofChecked is set when the RUP checker accepted the refutation.
	ProofChecked bool
	Certificate  Certificate
}

// Certificate lets others check a verdict of Unique with their own tools.
type Certificate struct {
	// CNF is the commented DIMACS formula: rules, cuts and the blocking clause.
	CNF []byte
	// DRAT is its refutation.
	DRAT []byte
}
