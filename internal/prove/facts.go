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
	byLit     []truth // of literal l at index l plus the number of variables
	// lemmas are the facts that probing found, as the first clauses of a refutation.
	lemmas []encode.Lit
}

// truth is what is known of a literal.
type truth uint8

const (
	open truth = iota
	holds
	fails
)

func (f *facts) of(l encode.Lit) truth { return f.byLit[f.variables+l] }

// Each conflict costs gophersat time in proportion to the number of variables,
// which on a large board makes a search quadratic. So a formula with many open
// variables is probed first, for so many visits to a clause for each of its literals.
// Each variable that it settles earns it so many more, so it goes on where it is solving the puzzle.
const (
	probingEffort = 4
	visitsPerFact = 2000
)

// manyVariables is more than most 10x10 boards leave open. Tests lower it, to probe small boards.
var manyVariables = 700

// findFacts may stop once the facts contradict a clause, which is then left without a literal.
func findFacts(e *encode.Encoding) facts {
	p := newPropagator(e)
	if p.propagate() && e.Variables()-len(p.trail) >= manyVariables {
		p.probe(e.Choices())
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
	trail       []encode.Lit // the literals that hold
	followed    int          // how many of those the countdowns reflect
	visits      int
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
		facts: facts{variables: variables, byLit: make([]truth, len(first))},
		lits:  lits, clauses: clauses, first: first, occurrences: occurrences, trail: make([]encode.Lit, 0, variables),
	}
	for _, c := range clauses {
		if c.left == 1 {
			p.assertLast(c)
		}
	}
	return p
}

func (p *propagator) assert(l encode.Lit) {
	p.byLit[p.variables+l], p.byLit[p.variables-l], p.trail = holds, fails, append(p.trail, l)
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
	for consistent = true; consistent && p.followed < len(p.trail); p.followed++ {
		for at := p.first[p.variables-p.trail[p.followed]]; at >= 0; at = p.occurrences[at].next {
			p.visits++
			c := &p.clauses[p.occurrences[at].clause]
			c.left--
			switch c.left {
			case 1:
				p.assertLast(*c)
			case 0:
				consistent = false
			}
		}
	}
	return consistent
}

// undo shortens the trail to a part that had been followed up.
func (p *propagator) undo(length int) {
	for _, l := range p.trail[length:p.followed] {
		for at := p.first[p.variables-l]; at >= 0; at = p.occurrences[at].next {
			p.clauses[p.occurrences[at].clause].left++
		}
	}
	for _, l := range p.trail[length:] {
		p.byLit[p.variables+l], p.byLit[p.variables-l] = open, open
	}
	p.trail, p.followed = p.trail[:length], length
}

// probe tries each of some variables as true, and learns that it is false if that
// propagates to a conflict. It goes round again while that settles a fair share.
func (p *propagator) probe(choices []encode.Lit) {
	const share = 50
	given, effort, packedAt := len(p.trail), probingEffort*len(p.lits), 0
	harmless := make([]bool, len(p.byLit)) // implied by a probe without a conflict
	for again := true; again; clear(harmless) {
		before := len(p.trail)
		for _, v := range choices {
			if p.visits >= effort+visitsPerFact*(len(p.trail)-given) {
				return
			}
			if p.visits >= packedAt+effort {
				p.packOccurrences()
				packedAt = p.visits
			}
			if p.of(v) != open || harmless[p.variables+v] {
				continue
			}
			known := len(p.trail)
			p.assert(v)
			if p.propagate() {
				for _, l := range p.trail[known:] {
					harmless[p.variables+l] = true
				}
				p.undo(known)
				continue
			}
			p.undo(known)
			p.lemmas = append(p.lemmas, -v, 0)
			p.assert(-v)
			if !p.propagate() {
				return
			}
		}
		again = (len(p.trail)-before)*share > int(p.variables)-len(p.trail)
	}
}

// packOccurrences takes the clauses that hold out of the lists, and lays each list in one piece of memory.
// That pays only in a long probe. The trail must hold only facts, all followed up.
func (p *propagator) packOccurrences() {
	settled := make([]bool, len(p.clauses))
	clause := 0
	for _, l := range p.lits {
		if l == 0 {
			clause++
		} else if p.of(l) == holds {
			settled[clause] = true
		}
	}
	packed := make([]occurrence, 0, len(p.occurrences))
	for index, at := range p.first {
		p.first[index] = -1
		for ; at >= 0 && p.byLit[index] == open; at = p.occurrences[at].next {
			if o := p.occurrences[at]; !settled[o.clause] {
				packed = append(packed, occurrence{p.first[index], o.clause})
				p.first[index] = int32(len(packed) - 1)
			}
		}
	}
	p.occurrences = packed
}
