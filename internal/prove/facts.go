package prove

import "github.com/gridproof/gridproof/encode"

// facts is what unit propagation and probing settle of a formula. gophersat is given only the
// rest, since it is slow to load a clause, keeps known literals in every clause that it learns,
// and spends time on every variable at each conflict. The proof checker is given the whole.
type facts struct {
	variables encode.Lit
	byLit     []truth // of literal l at index l plus the number of variables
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

// probingEffort is how many looks at a clause probing gets for each literal of
// the formula. Tests take them away, to leave small boards to gophersat.
var probingEffort = 4

const (
	// Each variable that probing settles earns it looksPerFact more, so it goes on where it is solving the puzzle.
	looksPerFact = 2000
	// It goes round again while it settles one open variable in fairShare.
	fairShare = 50
)

// findFacts may stop once the facts contradict a clause, which is then left without a literal.
func findFacts(e *encode.Encoding) facts {
	p := newPropagator(e)
	if p.propagate() {
		p.probe(e.Choices())
	}
	return p.facts
}

// probe tries each of some variables as true and as false, and learns the opposite of what leads to a conflict.
func (p *propagator) probe(choices []encode.Lit) {
	given, mostLooks := len(p.trail), p.looks+probingEffort*len(p.lits)
	harmless := make([]bool, len(p.byLit))
	for again := true; again; clear(harmless) {
		before := len(p.trail)
		for _, v := range choices {
			for _, l := range [...]encode.Lit{v, -v} {
				if p.of(l) != open || harmless[p.variables+l] {
					continue
				}
				spent := p.looks >= mostLooks+looksPerFact*(len(p.trail)-given)
				if spent || !p.try(l, harmless) {
					return
				}
			}
		}
		again = (len(p.trail)-before)*fairShare > int(p.variables)-len(p.trail)
	}
}

// try denies a literal if it leads to a conflict, and otherwise marks all that it
// implies as harmless. It reports false if the denial leads to a conflict too.
func (p *propagator) try(l encode.Lit, harmless []bool) bool {
	known := len(p.trail)
	p.assert(l)
	if p.propagate() {
		for _, implied := range p.trail[known:] {
			harmless[p.variables+implied] = true
		}
		p.undo(known)
		return true
	}
	p.undo(known)
	p.lemmas = append(p.lemmas, -l, 0)
	p.assert(-l)
	return p.propagate()
}
