package rup

// literal is 2v for variable v and 2v+1 for its negation.
type literal uint32

// end follows each stored clause.
const end literal = 0

func literalOf(dimacs int) literal {
	if dimacs < 0 {
		return literal(-2*dimacs + 1)
	}
	return literal(2 * dimacs)
}

func (l literal) not() literal { return l ^ 1 }

// watch is a clause to look at when a literal turns false.
type watch struct {
	clause  int32   // where the clause starts
	blocker literal // another of its literals: while that holds, so does the clause
}

// span is the part of the watches that one literal is using.
type span struct{ start, end int32 }

// database holds clauses and all that follows from them by unit propagation.
// Each clause is watched at its first two literals.
type database struct {
	clauses []literal
	watches []watch
	spans   []span // for each literal
	holds   []bool // for each literal
	trail   []literal
	refuted bool
}

// newDatabase takes how often each literal occurs in the clauses to come, [end]
// included. A literal never has more watches than that.
func newDatabase(occurrences []int32) *database {
	spans, total := make([]span, len(occurrences)), int32(0)
	for l := end + 1; int(l) < len(spans); l++ {
		spans[l] = span{total, total}
		total += occurrences[l]
	}
	return &database{
		clauses: make([]literal, 0, total+occurrences[end]),
		watches: make([]watch, total),
		spans:   spans,
		holds:   make([]bool, len(spans)),
		trail:   make([]literal, 0, len(spans)/2),
	}
}

func (db *database) watch(l literal, w watch) {
	s := &db.spans[l]
	db.watches[s.end] = w
	s.end++
}

// add takes a clause as true.
func (db *database) add(clause []literal) {
	if db.refuted {
		return
	}
	start := len(db.clauses)
	stored := db.clauses
	for _, l := range clause {
		if db.holds[l] {
			return
		}
		// The two watched literals must differ.
		if repeat := len(stored) > start && stored[start] == l; !repeat && !db.holds[l.not()] {
			stored = append(stored, l)
		}
	}
	switch open := stored[start:]; len(open) {
	case 0:
		db.refuted = true
	case 1:
		db.assign(open[0])
		db.refuted = db.conflicts(len(db.trail) - 1)
	default:
		db.clauses = db.clauses[:len(append(stored, end))]
		db.watch(open[0], watch{int32(start), open[1]})
		db.watch(open[1], watch{int32(start), open[0]})
	}
}

// implies reports whether denying the clause propagates to a conflict.
func (db *database) implies(clause []literal) bool {
	if db.refuted {
		return true
	}
	known := len(db.trail)
	conflict := false
	for _, l := range clause {
		if db.holds[l] {
			conflict = true
		} else if !db.holds[l.not()] {
			db.assign(l.not())
		}
	}
	conflict = conflict || db.conflicts(known)
	for _, l := range db.trail[known:] {
		db.holds[l] = false
	}
	db.trail = db.trail[:known]
	return conflict
}

func (db *database) assign(l literal) {
	db.holds[l] = true
	db.trail = append(db.trail, l)
}

// conflicts propagates the trail from a position on, and reports whether a
// clause turned false.
func (db *database) conflicts(from int) bool {
	for ; from < len(db.trail); from++ {
		if !db.falsify(db.trail[from].not()) {
			return true
		}
	}
	return false
}

// falsify visits the clauses that watch a literal which has turned false. Each
// finds another to watch or asserts its last; if it has none, the result is false.
func (db *database) falsify(l literal) bool {
	holds, s := db.holds, &db.spans[l]
	for at := s.start; at < s.end; at++ {
		w := &db.watches[at]
		if holds[w.blocker] {
			continue
		}
		clause := db.clauses[w.clause:]
		other := clause[0] ^ clause[1] ^ l
		w.blocker = other
		if holds[other] {
			continue
		}
		i := 2
		for clause[i] != end && (holds[clause[i].not()] || clause[i] == other) {
			i++
		}
		switch spare := clause[i]; {
		case spare != end:
			clause[0], clause[1], clause[i] = other, spare, l
			db.watch(spare, *w)
			*w, s.end, at = db.watches[s.end-1], s.end-1, at-1 // the last watch fills the gap, and is next
		case holds[other.not()]:
			return false
		default:
			db.assign(other)
		}
	}
	return true
}
