package prove

import (
	"slices"

	"github.com/gridproof/gridproof/encode"
)

// facts is what a formula's unit clauses imply. gophersat is given only the rest
// of the formula, since it is slow to load a clause and keeps known literals in
// every clause that it learns. The proof checker is given the whole.
type facts struct {
	// byLit is indexed by a literal plus the number of variables.
	byLit     []truth
	variables encode.Lit
}

// truth is what is known of a literal.
type truth uint8

const (
	open truth = iota
	holds
	fails
)

func (f facts) of(l encode.Lit) truth { return f.byLit[l+f.variables] }

// occurrence is a link in the list of the clauses that have a literal.
type occurrence struct{ next, clause int32 }

// countdown is where a clause starts, and how many of its literals have yet to be found false.
type countdown struct{ start, left int32 }

// propagate finds the facts of an encoding. It may stop once they contradict
// a clause, which is then left without a literal.
func propagate(e *encode.Encoding) facts {
	lits, variables := e.Literals(), encode.Lit(e.Variables())
	f := facts{make([]truth, 2*variables+1), variables}
	found := make([]encode.Lit, 0, variables) // and yet to be followed up
	learn := func(start int32) {
		for _, l := range lits[start:] {
			if l == 0 || f.of(l) == holds {
				return
			}
			if f.of(l) == open {
				f.byLit[variables+l], f.byLit[variables-l], found = holds, fails, append(found, l)
				return
			}
		}
	}

	// There is an occurrence for each place in lits, and a list ends at the place -1.
	first, occurrences := slices.Repeat([]int32{-1}, len(f.byLit)), make([]occurrence, len(lits))
	clauses, clause, start := make([]countdown, e.Clauses()), int32(0), int32(0)
	for i, l := range lits {
		if at := int32(i); l != 0 {
			head := &first[variables+l]
			occurrences[i], *head = occurrence{*head, clause}, at
		} else {
			clauses[clause], clause, start = countdown{start, at - start}, clause+1, at+1
		}
	}
	for _, c := range clauses {
		if c.left == 1 {
			learn(c.start)
		}
	}

	for ; len(found) > 0; found = found[1:] {
		for at := first[variables-found[0]]; at >= 0; at = occurrences[at].next {
			c := &clauses[occurrences[at].clause]
			if c.left--; c.left == 1 {
				learn(c.start)
			} else if c.left == 0 {
				return f
			}
		}
	}
	return f
}
