package logic

import "github.com/gridproof/gridproof/puzzle"

// Model is one type's way of thinking about the puzzle in its [Solver].
type Model interface {
	// Method is asked for once, before any puzzle.
	Method() Method
	// Load declares the variables of the solver's puzzle, and may refuse a
	// puzzle that needs more than [MaxValues] values in one.
	Load() error
	// Reveal gives, by [Solver.Give], what the clue at a lattice position shows
	// by being there. If clues can be thinned, techniques must learn of them
	// through variables alone: see [Clues].
	Reveal(position int)
	// Truth returns the value that a cell's variable has in a solution.
	Truth(cell Cell, solution puzzle.Solution) int
	// Answer returns what a decided cell holds in the solution. Where solutions
	// are regions it returns a cell of the region, the same for all its cells.
	Answer(cell Cell) int
	// Describe says in a short clause that a variable has one of some values,
	// or none of them: "r1c2 is shaded", "r1c2 is not 3 or 4".
	Describe(v Var, values Values, holds bool) string
}

// manyValued is a [Model] whose cells have too many values to try in turn, and which says where to start.
type manyValued interface {
	// LikelyValues returns those that a walk should suppose one by one.
	LikelyValues(Var) Values
	// Guess returns a variable and a value that a search should try and then rule out, or [Outside].
	Guess() (Var, int)
}

// Method is a type's list of techniques, and the settings of its assumptions.
// A released recipe's method never changes, but for its words.
type Method struct {
	// Techniques has the easy ones first, then the medium, then any hard ones. Chains use none of those.
	Techniques []Technique
	// Rounds is the most rounds of easy techniques in which a hard assumption
	// is refuted. In a round they all look at the same position.
	Rounds int
	// MixedRounds is the same for a chain that also uses medium techniques, for
	// a type whose solvers take those as second nature, or 0. Such chains are
	// slow to find, so no puzzle is built to need them.
	MixedRounds int
	// LastValue is needed if techniques can leave a cell with one value by
	// excluding the others. That is an easy step, explained by WhyLast.
	LastValue Named
	WhyLast   func(cell Cell, value int) string
	// Supposable returns the range of variables that assumptions and the
	// backtracker try, which must settle the cells. If nil, it is the cells.
	Supposable func() (first, end Var)
	// Spent, if set, reports whether the clue at a lattice position could tell the techniques
	// nothing more, printed or not. It saves thinning time, but moves puzzles unless the techniques
	// are strictly monotone, as Fillomino's pockets are not.
	Spent func(position int) bool
	// Marks, if set, returns the marks that together show all that [Model.Describe] would say, or
	// nil if a person has none for that. A hint draws a mark once. What has no mark is explained
	// again by every step that needs it.
	//
	// If a variable is not a cell and has just two values, holds is always true.
	// A decided cell needs no mark, but may have those that its value implies for other variables.
	Marks func(v Var, values Values, holds bool) []PencilMark
}

// Named is a way of reasoning, as its solvers know it.
type Named struct {
	Name string
	Tier puzzle.Difficulty
	// Tip is a sentence of general advice.
	Tip string
}

// Technique is a way of reasoning at work. The package comment says what it must obey.
type Technique struct {
	Named
	// Obvious is for bookkeeping that a person reads off the drawn board at a glance. It is
	// spelt out only when it decides a cell, names a value that has a mark, or meets a contradiction.
	Obvious bool
	// SummedUp is for bookkeeping that a later sentence covers, as "no other number can reach r1c1"
	// does. It is left unsaid where the deductions that rest on it have its name and are about the same variable.
	SummedUp bool
	// A slow technique can be kept from where it would be run most often: from
	// the thinning of clues and other searches, and from the chains of assumptions.
	NotInSearches, NotInChains bool
	// Subjects counts what the technique can look at. If nil, it is the cells.
	Subjects func() int
	// Wake adds the subjects about which a change to a variable may let the
	// technique conclude more. It may be called long after the change. If nil,
	// the only subject is 0: the whole board.
	Wake func(v Var, due *Subjects)
	// Apply looks at a subject. It calls [Board.Set] and [Board.Exclude] and
	// then [Solver.Conclude] for each deduction, or [Solver.Fail].
	Apply func(subject int)
}

// The techniques that the engine adds for every type.
var (
	assumption = Named{"assumption", puzzle.Hard,
		"When nothing is certain, suppose one of two possibilities and follow it a few steps: if it breaks a rule, the other is right."}
	longChain = Named{"long chain", puzzle.Expert,
		"Follow a supposition in pencil, with every technique that you know, until it breaks a rule."}
	nestedChain = Named{"nested chain", puzzle.Expert,
		"If a supposition leads nowhere by itself, try short assumptions within it."}
	search = Named{"search", puzzle.Expert,
		"Some positions yield only to trying every case."}
)
