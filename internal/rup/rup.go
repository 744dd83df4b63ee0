// Package rup checks that a proof refutes a formula, by reverse unit propagation.
//
// A proof is a list of clauses, its lemmas, that ends with the empty clause. A
// lemma follows if assuming it false lets unit propagation, over the formula and
// the lemmas before it, reach a conflict. That is all a reader has to believe: the
// package shares no code with the solver whose proofs it checks.
package rup

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
)

// Check returns nil if the proof refutes the formula. The formula is DIMACS
// literals over so many variables, each clause ended by 0. The proof is DRAT
// text of one lemma a line, without deletions or new variables.
func Check[L ~int32](variables int, formula []L, proof []byte) error {
	db := newDatabase(variables, len(formula)+len(proof)/3)
	var clause []literal
	for _, l := range formula {
		if l == 0 {
			db.add(clause)
			clause = clause[:0]
			continue
		}
		if !inRange(int(l), variables) {
			return fmt.Errorf("the formula's literal %d is out of range", l)
		}
		clause = append(clause, literalOf(int(l)))
	}
	if len(clause) > 0 {
		return errors.New("the formula's last clause has no end")
	}

	number := 0
	for line := range bytes.Lines(proof) {
		number++
		lemma, err := parseLemma(clause[:0], line, variables)
		if err != nil {
			return fmt.Errorf("lemma %d: %w", number, err)
		}
		if !db.implies(lemma) {
			return fmt.Errorf("lemma %d does not follow by unit propagation", number)
		}
		if len(lemma) == 0 {
			return nil
		}
		db.add(lemma)
		clause = lemma
	}
	return errors.New("the proof does not reach the empty clause")
}

func inRange(l, variables int) bool { return l != 0 && -variables <= l && l <= variables }

func parseLemma(lemma []literal, line []byte, variables int) ([]literal, error) {
	for rest := bytes.TrimSpace(line); string(rest) != "0"; {
		var field []byte
		field, rest, _ = bytes.Cut(rest, []byte{' '})
		l, err := strconv.Atoi(string(field))
		if err != nil || !inRange(l, variables) {
			return nil, fmt.Errorf("%.40q is not a list of the formula's literals ended by 0", line)
		}
		lemma = append(lemma, literalOf(l))
	}
	return lemma, nil
}
