package prove

import "github.com/gridproof/gridproof/encode"

const (
	// Probing may look at a clause probingEffort times for each of its literals. Each variable that it
	// settles earns it looksPerFact more, so it goes on where it is solving the puzzle.
	probingEffort, looksPerFact = 4, 2000
	// It goes round again while it settles one open variable in fairShare.
	fairShare = 50
)

// prober propagates a supposition, and takes it back. It is slower to set up than
// a [propagator], and many times quicker to run, since it keeps no counts to undo.
type prober struct {
	facts
	// lits holds the clauses that the first facts left open, less their failed literals, each ended by 0.
	lits []encode.Lit
	// watches holds, for each literal, one for each clause that has it.
	watches [][]watch
	looks   int
}

// watch is a clause as seen from one of its literals. While one of
// two others holds, or both are open, the clause has nothing to say.
type watch struct {
	first, second encode.Lit
	// start is where the clause begins, or whole if it has no further literals.
	start int32
}

const whole = -1

// never is the literal that every formula denies.
const never encode.Lit = -1

// newProber takes facts that have all been followed up.
func newProber(e *encode.Encoding, known facts) *prober {
	p := &prober{facts: known}
	p.keepOpenClauses(e.Literals())
	p.watchClauses()
	return p
}

// probe tries each of an encoding's choices as true, and learns that it is false if that propagates to a conflict.
func probe(e *encode.Encoding, known facts) facts {
	p := newProber(e, known)
	choices, effort := e.Choices(), probingEffort*len(e.Literals())
	harmless := make([]bool, len(p.byLit))
	for again := true; again; clear(harmless) {
		before := len(p.trail)
		for _, v := range choices {
			if p.of(v) != open || harmless[p.variables+v] {
				continue
			}
			spent := p.looks >= effort+looksPerFact*(len(p.trail)-len(known.trail))
			if spent || !p.try(v, harmless) {
				return p.facts
			}
		}
		again = (len(p.trail)-before)*fairShare > int(p.variables)-len(p.trail)
	}
	return p.facts
}

// try denies a literal if it leads to a conflict, and otherwise marks all that it
// implies as harmless. It reports false if the denial leads to a conflict too.
func (p *prober) try(l encode.Lit, harmless []bool) bool {
	known := len(p.trail)
	if p.suppose(l) {
		for _, implied := range p.trail[known:] {
			harmless[p.variables+implied] = true
		}
		p.undo(known)
		return true
	}
	p.undo(known)
	p.lemmas = append(p.lemmas, -l, 0)
	return p.suppose(-l)
}

// undo shortens the trail.
func (p *prober) undo(length int) {
	for _, l := range p.trail[length:] {
		p.byLit[p.variables+l], p.byLit[p.variables-l] = open, open
	}
	p.trail = p.trail[:length]
}

// suppose asserts a literal and follows it up, unless that comes to a conflict.
func (p *prober) suppose(l encode.Lit) (consistent bool) {
	followed := len(p.trail)
	p.assert(l)
	for ; followed < len(p.trail); followed++ {
		watches := p.watches[p.variables-p.trail[followed]]
		p.looks += len(watches)
		for i := range watches {
			w := &watches[i]
			if p.of(w.first)+p.of(w.second) < 0 && !p.lookAt(w) {
				return false
			}
		}
	}
	return true
}

// lookAt asserts the last literal of a watch's clause, or reports false if it has none left.
func (p *prober) lookAt(w *watch) (consistent bool) {
	first, second := w.first, w.second
	if w.start != whole {
		first, second = p.twoUnfailed(w.start)
	}
	switch a, b := p.of(first), p.of(second); {
	case a+b >= 0:
		w.first, w.second = first, second
	case a == open:
		p.assert(first)
	case b == open:
		p.assert(second)
	default:
		return false
	}
	return true
}

// twoUnfailed returns two literals of a clause that have not failed, with [never] for those that it lacks.
func (p *prober) twoUnfailed(start int32) (first, second encode.Lit) {
	first, second = never, never
	for at := start; p.lits[at] != 0 && second == never; at++ {
		p.looks++
		if l := p.lits[at]; p.of(l) != fails {
			first, second = l, first
		}
	}
	return first, second
}

func (p *prober) keepOpenClauses(formula []encode.Lit) {
	p.lits = make([]encode.Lit, 0, len(formula))
	start, satisfied := 0, false
	for _, l := range formula {
		switch {
		case l == 0 && satisfied:
			p.lits, satisfied = p.lits[:start], false
		case l == 0:
			p.lits = append(p.lits, 0)
			start = len(p.lits)
		case p.of(l) == open:
			p.lits = append(p.lits, l)
		case p.of(l) == holds:
			satisfied = true
		}
	}
}

// watchClauses lays each literal's watches in one piece of memory.
func (p *prober) watchClauses() {
	counts := make([]int32, len(p.byLit))
	for _, l := range p.lits {
		counts[p.variables+l]++
	}
	room := make([]watch, len(p.lits)-int(counts[p.variables]))
	counts[p.variables] = 0 // those were the ends of the clauses
	p.watches = make([][]watch, len(counts))
	for index, count := range counts {
		p.watches[index], room = room[:0:count], room[count:]
	}
	start := 0
	for end, l := range p.lits {
		if l == 0 {
			p.watchClause(p.lits[start:end], int32(start))
			start = end + 1
		}
	}
}

func (p *prober) watchClause(clause []encode.Lit, start int32) {
	const mostWhole = 3
	if len(clause) <= mostWhole {
		start = whole
	}
	// Each literal is watched with the two before it, going round.
	w := watch{never, never, start}
	for _, l := range clause[max(len(clause)-2, 0):] {
		w.first, w.second = l, w.first
	}
	for _, l := range clause {
		watches := &p.watches[p.variables+l]
		*watches = append(*watches, w)
		w.first, w.second = l, w.first
	}
}
