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

// truth is what is known of a literal. The values are bits, to be gathered over a clause.
type truth uint8

const (
	fails truth = iota
	open
	holds
)

func newFacts(variables int) facts {
	f := facts{make([]truth, 2*variables+1), encode.Lit(variables)}
	for i := range f.byLit {
		f.byLit[i] = open
	}
	return f
}

func (f facts) of(l encode.Lit) truth { return f.byLit[l+f.variables] }

// maxSweeps bounds the work of propagation, as a multiple of the formula's
// length. The solver takes over whatever is left.
const maxSweeps = 16

// propagate learns the facts in some clauses, and writes what is left of those into room.
func (f facts) propagate(clauses, room []encode.Lit) []encode.Lit {
	budget := maxSweeps * len(clauses)
	for learnt := true; learnt; {
		budget -= len(clauses)
		clauses, learnt = f.sweep(clauses, room, budget > 0)
	}
	return clauses
}

// sweep copies the clauses into room, which may be their own memory, without
// those that hold and the literals that fail. If it may learn, it takes out units too.
func (f facts) sweep(clauses, room []encode.Lit, mayLearn bool) (rest []encode.Lit, learnt bool) {
	start, end, gathered := 0, 0, fails
	for _, l := range clauses {
		room[end] = l
		if l != 0 {
			value := f.of(l)
			gathered |= value
			end += int(value & open)
			continue
		}
		switch {
		case gathered&holds != 0:
		case end == start+1 && mayLearn:
			f.byLit[f.variables+room[start]], f.byLit[f.variables-room[start]], learnt = holds, fails, true
		default:
			start = end + 1
		}
		end, gathered = start, fails
	}
	return room[:start], learnt
}
