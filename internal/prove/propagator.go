package prove

import "github.com/gridproof/gridproof/encode"

// propagator does unit propagation. It keeps no counts, so taking a supposition back costs next to nothing.
type propagator struct {
	facts
	lits []encode.Lit
	// Each literal has a watch for every clause that holds it. They start at its entry in firstWatch, and end at the next.
	watches    []watch
	firstWatch []int32
	long       []longClause

	trail    []encode.Lit // the literals that hold
	followed int          // how many of those have had their watches looked at
	looks    int
}

// pair is two literals of a clause. While one holds, or both are open, the clause has nothing to say.
type pair struct{ first, second encode.Lit }

func (f *facts) isQuiet(two pair) bool { return f.of(two.first)+f.of(two.second) >= 0 }

// watch is a clause as seen from one of its literals.
type watch struct {
	pair
	// long is the index of a longClause, or else short: then the pair has all the other literals.
	long int32
}

const short = -1

// never is the literal that every formula denies. It stands in for those that a short clause lacks.
const never encode.Lit = -1

// longClause has over three literals. The search for a quiet pair goes round
// them from where it last stopped, so that it takes linear time for all to fail.
type longClause struct {
	pair
	start, at int32 // in lits
}

// newPropagator asserts the formula's unit clauses.
func newPropagator(e *encode.Encoding) *propagator {
	variables := encode.Lit(e.Variables())
	p := &propagator{
		facts: facts{variables: variables, byLit: make([]truth, 2*variables+1)},
		lits:  e.Literals(), trail: make([]encode.Lit, 0, variables),
	}
	p.makeRoomForWatches()
	start := 0
	for end, l := range p.lits {
		if l == 0 {
			p.watchClause(start, end)
			start = end + 1
		}
	}
	return p
}

// makeRoomForWatches leaves each entry of firstWatch at the end of its watches, which are filled in backwards.
func (p *propagator) makeRoomForWatches() {
	p.firstWatch = make([]int32, len(p.byLit)+1)
	for _, l := range p.lits {
		p.firstWatch[p.variables+l]++
	}
	p.firstWatch[p.variables] = 0 // those were the ends of the clauses
	total := int32(0)
	for i, count := range p.firstWatch {
		total += count
		p.firstWatch[i] = total
	}
	p.watches = make([]watch, total)
}

func (p *propagator) watchClause(start, end int) {
	const mostShort = 3
	clause, w := p.lits[start:end], watch{pair{never, never}, short}
	// Each literal is watched with the two before it, going round.
	for _, l := range clause[max(len(clause)-2, 0):] {
		w.pair = pair{l, w.first}
	}
	if len(clause) > mostShort {
		w.long, p.long = int32(len(p.long)), append(p.long, longClause{w.pair, int32(start), int32(start)})
	}
	for _, l := range clause {
		first := &p.firstWatch[p.variables+l]
		*first--
		p.watches[*first], w.pair = w, pair{l, w.first}
	}
	if len(clause) == 1 && p.of(clause[0]) == open {
		p.assert(clause[0])
	}
}

func (p *propagator) assert(l encode.Lit) {
	p.byLit[p.variables+l], p.byLit[p.variables-l] = holds, fails
	p.trail = append(p.trail, l)
}

// undo shortens the trail to a part that had been followed up.
func (p *propagator) undo(length int) {
	for _, l := range p.trail[length:] {
		p.byLit[p.variables+l], p.byLit[p.variables-l] = open, open
	}
	p.trail, p.followed = p.trail[:length], length
}

// propagate follows up the trail, unless it comes to a conflict.
func (p *propagator) propagate() (consistent bool) {
	for ; p.followed < len(p.trail); p.followed++ {
		failed := p.variables - p.trail[p.followed]
		watches := p.watches[p.firstWatch[failed]:p.firstWatch[failed+1]]
		p.looks += len(watches)
		for i := range watches {
			if !p.isQuiet(watches[i].pair) && !p.lookAt(&watches[i]) {
				return false
			}
		}
	}
	return true
}

// lookAt asserts the last literal of a watch's clause, or reports false if it has none left.
func (p *propagator) lookAt(w *watch) (consistent bool) {
	two := w.pair
	if w.long != short {
		two = p.seekQuietPair(&p.long[w.long])
	}
	switch {
	case p.isQuiet(two):
		w.pair = two
	case p.of(two.first) == open:
		p.assert(two.first)
	case p.of(two.second) == open:
		p.assert(two.second)
	default:
		return false
	}
	return true
}

// seekQuietPair returns one if it can, and otherwise a pair with the only literal that has not failed, if any.
func (p *propagator) seekQuietPair(c *longClause) pair {
	for stop := c.at; !p.isQuiet(c.pair); {
		p.looks++
		switch l := p.lits[c.at]; {
		case p.of(l) == fails || l == c.first || l == c.second:
		case p.of(c.first) == fails:
			c.first = l
		default:
			c.second = l
		}
		c.at++
		if p.lits[c.at] == 0 {
			c.at = c.start
		}
		if c.at == stop {
			break
		}
	}
	return c.pair
}
