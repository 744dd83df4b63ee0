package prove

import "github.com/gridproof/gridproof/encode"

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
	found := make([]encode.Lit, 0, variables)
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

	first := make([]int32, len(f.byLit))
	occurrences, clauses := make([]occurrence, 1, 1+len(lits)-e.Clauses()), make([]countdown, 0, e.Clauses())
	start := int32(0)
	for i, l := range lits {
		if l != 0 {
			occurrences = append(occurrences, occurrence{first[variables+l], int32(len(clauses))})
			first[variables+l] = int32(len(occurrences) - 1)
			continue
		}
		if clauses = append(clauses, countdown{start, int32(i) - start}); int32(i) == start+1 {
			learn(start)
		}
		start = int32(i) + 1
	}

	for i := 0; i < len(found); i++ {
		for at := first[variables-found[i]]; at != 0; at = occurrences[at].next {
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
