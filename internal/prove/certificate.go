package prove

import (
	"fmt"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// preamble returns the DIMACS comments that say what a certificate claims.
func preamble(p puzzle.Puzzle, solution puzzle.Solution) []byte {
	text := fmt.Appendf(nil, "c gridproof certificate of uniqueness (encoder %s, %s)\n", EncoderVersion(), SolverVersion())
	text = fmt.Appendf(text, "c url %s\n", puzzlink.Format(p))
	for _, row := range solution.Rows(p.Size) {
		text = fmt.Appendf(text, "c solution %s\n", strings.Trim(fmt.Sprint(row), "[]"))
	}
	return append(text, "c Every solution satisfies all the clauses but the last, which rules out only\n"+
		"c the solution above. If the formula is unsatisfiable, there is no other.\n"...)
}
