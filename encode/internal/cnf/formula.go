// Package cnf builds formulas in conjunctive normal form and knows nothing of
// puzzles. Every clause belongs to a named group, so that a certificate can say
// what it means and a test can leave it out.
package cnf

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"sort"
)

// Lit is a variable or its negation, numbered as in DIMACS: -v is "not v".
type Lit int32

// The constants are literals too, so that an encoder need not treat a clue or
// the rim of the board as a special case. [Formula.Add] folds them away.
const (
	True  Lit = 1
	False Lit = -True
)

// Var is the literal's variable, as a positive literal.
func (l Lit) Var() Lit { return max(l, -l) }

// Model holds the value of variable v at index v-1.
type Model []bool

// Holds reports whether the literal is true in the model.
func (m Model) Holds(l Lit) bool { return m[l.Var()-1] == (l > 0) }

// Group names the clauses that together say one thing.
type Group struct {
	Says string
	// Redundant groups follow from the others, and are there for speed alone.
	Redundant bool
}

// Constant is the group of the one clause that makes [True] true.
var Constant = &Group{Says: "variable 1 is true"}

// The limits keep a formula, its solver and its proof checker to a few hundred MiB.
const (
	maxVariables = 500_000
	maxClauses   = 2_000_000
	maxLiterals  = 16_000_000
)

// ErrTooLarge is the error for a formula that outgrows its limits.
var ErrTooLarge = errors.New("the formula is too large")

// overflow unwinds an encoder that has passed a limit, as far as [Bounded].
type overflow struct {
	limit int
	unit  string
}

// Bounded runs a function that adds to a formula, and stops it with
// [ErrTooLarge] as soon as the formula passes a limit.
func Bounded(build func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case overflow:
			err = fmt.Errorf("%w: over %d %s", ErrTooLarge, cause.limit, cause.unit)
		default:
			panic(cause)
		}
	}()
	build()
	return nil
}

// Formula is a growing list of clauses. None repeats a variable.
type Formula struct {
	lits    []Lit // the clauses, each ended by 0
	clauses int
	runs    []run
	group   *Group // of the last run
	// lastUse tells, for each variable, the call to Add that last saw it,
	// negated if it was negated there.
	lastUse []int64
	calls   int64

	ranges   []rangeStart
	subjects []Subjects // of variable v at index v-1
}

// run is where the clauses change their group: at which clause, and which literal.
type run struct {
	group       *Group
	clause, lit int32
}

// New returns a formula that only defines [True], with room for about so many clauses.
func New(clauses int) *Formula {
	f := &Formula{
		lits: append(make([]Lit, 0, 4*clauses), True, 0), clauses: 1,
		runs: append(make([]run, 0, 1+clauses/8), run{group: Constant}), group: Constant,
		lastUse: make([]int64, 1, 2+clauses/4), subjects: make([]Subjects, 0, 1+clauses/4),
	}
	f.NewVar(alwaysTrue)
	return f
}

// Variables is the number of variables, which count from 1.
func (f *Formula) Variables() int { return len(f.lastUse) - 1 }

// Len is the number of clauses.
func (f *Formula) Len() int { return f.clauses }

// Literals returns the clauses in order, each ended by 0.
func (f *Formula) Literals() []Lit { return f.lits }

// Clauses yields each clause with its group, after skipping so many.
func (f *Formula) Clauses(skip int) iter.Seq2[*Group, []Lit] {
	return func(yield func(*Group, []Lit) bool) {
		runs := f.runs[sort.Search(len(f.runs), func(i int) bool { return int(f.runs[i].clause) > skip })-1:]
		rest := f.lits[runs[0].lit:]
		for clause := int(runs[0].clause); len(rest) > 0; clause++ {
			if len(runs) > 1 && int(runs[1].clause) == clause {
				runs = runs[1:]
			}
			end := slices.Index(rest, 0)
			if clause >= skip && !yield(runs[0].group, rest[:end:end]) {
				return
			}
			rest = rest[end+1:]
		}
	}
}

// Add requires one of the literals to hold. It leaves out [False] and repeats,
// and drops a clause that holds whatever the variables are.
func (f *Formula) Add(group *Group, clause ...Lit) {
	start := len(f.lits)
	if len(clause) == 2 && min(clause[0].Var(), clause[1].Var()) != True && clause[0].Var() != clause[1].Var() {
		f.lits = append(f.lits, clause[0], clause[1], 0) // most clauses are such
	} else if !f.appendTidied(clause) {
		return
	}
	if group != f.group {
		f.group, f.runs = group, append(f.runs, run{group, int32(f.clauses), int32(start)})
	}
	f.clauses++
	if f.clauses > maxClauses {
		panic(overflow{maxClauses, "clauses"})
	}
	if len(f.lits)-f.clauses > maxLiterals {
		panic(overflow{maxLiterals, "literals"})
	}
}

// appendTidied appends a clause without [False] and repeats, unless it always holds.
func (f *Formula) appendTidied(clause []Lit) (appended bool) {
	f.calls++
	lits := f.lits
	for _, l := range clause {
		use := f.calls
		if l < 0 {
			use = -use
		}
		switch last := &f.lastUse[l.Var()]; {
		case l == True || *last == -use:
			return false
		case l != False && *last != use:
			*last = use
			lits = append(lits, l)
		}
	}
	lits = append(lits, 0)
	f.lits = lits
	return true
}
