package prove

import (
	"slices"

	"github.com/gridproof/gridproof/encode"
)

// facts is what unit propagation settles of a formula. gophersat is given only
// the rest, since it is slow to load a clause and keeps known literals in every
// clause that it learns. The proof checker is given the whole.
type facts struct {
	variables encode.Lit
	byLit     []truth      // of literal l at index l plus the number of variables
	trail     []encode.Lit // the literals that hold
	// lemmas are the facts that probing found, as the first clauses of a refutation.
	lemmas []encode.Lit
}

// truth is what is known of a literal.
type truth int8

const (
	fails truth = iota - 1
	open
	holds
)

func (f *facts) of(l encode.Lit) truth { return f.byLit[f.variables+l] }

func (f *facts) assert(l encode.Lit) {
	f.byLit[f.variables+l], f.byLit[f.variables-l] = holds, fails
	f.trail = append(f.trail, l)
}

// Each conflict costs gophersat time in proportion to the number of variables, which on a
// large board makes a search quadratic. So a formula with manyVariables open is probed first.
// That is more than most 10x10 boards leave. Tests lower it, to probe small boards.
var manyVariables = 700

// findFacts may stop once the facts contradict a clause, which is then left without a literal.
func findFacts(e *encode.Encoding) facts {
	p := newPropagator(e)
	if p.propagate() && e.Variables()-len(p.trail) >= manyVariables {
		return probe(e, p.facts)
	}
	return p.facts
}

// propagator counts down the literals of each clause as they fail.
type propagator struct {
	facts
	lits    []encode.Lit
	clauses []countdown
	// Each literal has a list of its places in lits, linked from first through occurrences and ended by -1.
	first       []int32
	occurrences []occurrence
}

type occurrence struct{ next, clause int32 }

// countdown is where a clause starts, and how many of its literals have not failed.
type countdown struct{ start, left int32 }

func newPropagator(e *encode.Encoding) *propagator {
	lits, variables := e.Literals(), encode.Lit(e.Variables())
	first, occurrences := slices.Repeat([]int32{-1}, int(2*variables+1)), make([]occurrence, len(lits))
	clauses, clause, start := make([]countdown, e.Clauses()), int32(0), int32(0)
	for i, l := range lits {
		if at := int32(i); l != 0 {
			head := &first[variables+l]
			occurrences[i], *head = occurrence{*head, clause}, at
		} else {
			clauses[clause], clause, start = countdown{start, at - start}, clause+1, at+1
		}
	}
	p := &propagator{
		facts: facts{variables: variables, byLit: make([]truth, len(first)), trail: make([]encode.Lit, 0, variables)},
		lits:  lits, clauses: clauses, first: first, occurrences: occurrences,
	}
	for _, c := range clauses {
		if c.left == 1 {
			p.assertLast(c)
		}
	}
	return p
}

// assertLast takes a clause of which all literals have failed but one at most.
func (p *propagator) assertLast(c countdown) {
	at := c.start
	for p.lits[at] != 0 && p.of(p.lits[at]) == fails {
		at++
	}
	if l := p.lits[at]; l != 0 && p.of(l) == open {
		p.assert(l)
	}
}

// propagate follows up the trail, unless it comes to a conflict.
func (p *propagator) propagate() (consistent bool) {
	for followed := 0; followed < len(p.trail); followed++ {
		for at := p.first[p.variables-p.trail[followed]]; at >= 0; at = p.occurrences[at].next {
			c := &p.clauses[p.occurrences[at].clause]
			c.left--
			switch c.left {
			case 1:
				p.assertLast(*c)
			case 0:
				return false
			}
		}
	}
	return true
}
