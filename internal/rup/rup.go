// Package rup checks that a proof refutes a formula, by reverse unit propagation.
//
// A proof is a list of clauses, its lemmas, that ends with the empty clause. A
// lemma follows if assuming it false lets unit propagation, over the formula and
// the lemmas before it, reach a conflict. That is all a reader has to believe: the
// package shares no code with the solver whose proofs it checks.
package rup

import (
	"errors"
	"fmt"
)

// Check returns nil if the proof refutes the formula. Both are DIMACS literals
// over so many variables, each clause ended by 0.
func Check[L ~int32](variables int, formula, proof []L) error {
	occurrences := make([]int32, 2*variables+2)
	for _, lits := range [...][]L{formula, proof} {
		for _, l := range lits {
			if int(l) < -variables || int(l) > variables {
				return fmt.Errorf("the literal %d is out of range", l)
			}
			occurrences[literalOf(int(l))]++
		}
	}
	db := newDatabase(occurrences)
	var clause []literal
	for _, l := range formula {
		if l != 0 {
			clause = append(clause, literalOf(int(l)))
		} else {
			db.add(clause)
			clause = clause[:0]
		}
	}
	if len(clause) > 0 {
		return errors.New("the formula's last clause has no end")
	}

	number := 1
	for _, l := range proof {
		switch {
		case l != 0:
			clause = append(clause, literalOf(int(l)))
		case !db.implies(clause):
			return fmt.Errorf("lemma %d does not follow by unit propagation", number)
		case len(clause) == 0:
			return nil
		default:
			db.add(clause)
			clause, number = clause[:0], number+1
		}
	}
	return errors.New("the proof does not reach the empty clause")
}
