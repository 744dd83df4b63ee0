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

// watch is a link in the list of clauses to look at when a literal turns false.
type watch struct {
	next    int32   // index of the next link, or 0
	clause  int32   // where the clause starts
	blocker literal // another of its literals: while that holds, so does the clause
}

// database holds clauses and all that follows from them by unit propagation.
// Each clause is watched at its first two literals.
type database struct {
	clauses []literal
	watches []watch
	first   []int32 // for each literal, the head of its list of watches
	holds   []bool  // for each literal
	trail   []literal
	refuted bool
}

func newDatabase(variables, literals int) *database {
	return &database{
		clauses: make([]literal, 0, literals),
		watches: make([]watch, 1, 1+literals/2),
		first:   make([]int32, 2*variables+2),
		holds:   make([]bool, 2*variables+2),
		trail:   make([]literal, 0, variables),
	}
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
		stored = append(stored, end)
		db.clauses = stored
		for i, l := range open[:2] {
			db.watches = append(db.watches, watch{db.first[l], int32(start), open[1-i]})
			db.first[l] = int32(len(db.watches) - 1)
		}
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
	holds := db.holds
	for link := &db.first[l]; *link != 0; {
		index := *link
		w := &db.watches[index]
		if holds[w.blocker] {
			link = &w.next
			continue
		}
		clause := db.clauses[w.clause:]
		other := clause[0] ^ clause[1] ^ l
		w.blocker = other
		if holds[other] {
			link = &w.next
			continue
		}
		i := 2
		for clause[i] != end && (holds[clause[i].not()] || clause[i] == other) {
			i++
		}
		switch spare := clause[i]; {
		case spare != end:
			clause[0], clause[1], clause[i] = other, spare, l
			*link, w.next, db.first[spare] = w.next, db.first[spare], index
		case holds[other.not()]:
			return false
		default:
			db.assign(other)
			link = &w.next
		}
	}
	return true
}
