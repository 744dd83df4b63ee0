package rup

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// everyClause has all eight clauses over three variables.
var everyClause = []int32{1, 2, 3, 0, 1, 2, -3, 0, 1, -2, 3, 0, 1, -2, -3, 0, -1, 2, 3, 0, -1, 2, -3, 0, -1, -2, 3, 0, -1, -2, -3, 0}

func TestCheck(t *testing.T) {
	const proof = "1 2 0\n1 0\n2 0\n0\n"
	for _, c := range []struct {
		name    string
		formula []int32
		proof   string
		valid   bool
	}{
		{"a refutation", everyClause, proof, true},
		{"an empty clause in the formula", []int32{0}, "0\n", true},
		{"units that clash", []int32{-1, 2, 0, 1, 0, -2, 0}, "0\n", true},
		{"repeated literals", []int32{1, 1, 0, -1, 2, 2, 0, -2, -1, -2, 0}, "0\n", true},
		{"an empty proof", everyClause, "", false},
		{"an empty proof of an empty clause", []int32{0}, "", false},
		{"the empty clause alone", everyClause, "0\n", false},
		{"a proof cut off after a lemma", everyClause, "1 2 0\n1 0\n2 0\n", false},
		{"a proof cut off within a lemma", everyClause, "1 2 0\n1 0\n2", false},
		{"a lemma missing", everyClause, "1 0\n2 0\n0\n", false},
		{"a lemma altered", everyClause, "1 2 0\n-1 0\n2 0\n0\n", false},
		{"a satisfiable formula", everyClause[4:], proof, false},
		{"a new variable", everyClause, "1 2 4 0\n" + proof, false},
		{"a formula out of range", []int32{4, 0, -4, 0}, "0\n", false},
		{"a formula without its last 0", []int32{1, 0, -1}, "0\n", false},
	} {
		var lemmas []int32
		for word := range strings.FieldsSeq(c.proof) {
			l, _ := strconv.Atoi(word)
			lemmas = append(lemmas, int32(l))
		}
		if err := Check(3, c.formula, lemmas); (err == nil) != c.valid {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}

// propagates is unit propagation at its plainest.
func propagates(clauses [][]int, denied []int) (conflict bool) {
	isFalse := map[int]bool{}
	for _, l := range denied {
		isFalse[l] = true
		if isFalse[-l] {
			return true
		}
	}
	for changed := true; changed; {
		changed = false
		for _, clause := range clauses {
			open := slices.DeleteFunc(slices.Clone(clause), func(l int) bool { return isFalse[l] })
			if len(open) == 0 {
				return true
			}
			if slices.Min(open) == slices.Max(open) && !isFalse[-open[0]] {
				isFalse[-open[0]], changed = true, true
			}
		}
	}
	return false
}

func TestDatabaseAgreesWithPlainPropagation(t *testing.T) {
	const variables = 9
	rng := rand.New(rand.NewPCG(3, 4))
	outcomes := map[bool]int{}
	for range 300 {
		db := newDatabase(slices.Repeat([]int32{100}, 2*variables+2))
		var clauses [][]int
		for range 50 {
			var clause []int
			var lits []literal
			for range 2 + rng.IntN(4) {
				l := (1 + rng.IntN(variables)) * (1 - 2*rng.IntN(2))
				clause, lits = append(clause, l), append(lits, literalOf(l))
			}
			want := propagates(clauses, clause)
			outcomes[want]++
			if db.implies(lits) != want {
				t.Fatalf("%v implies %v: want %v", clauses, clause, want)
			}
			db.add(lits)
			clauses = append(clauses, clause)
		}
	}
	if min(outcomes[true], outcomes[false]) < 1000 {
		t.Errorf("lopsided outcomes: %v", outcomes)
	}
}
