package logic

import "github.com/gridproof/gridproof/puzzle"

const (
	// maxAlternatives is the most values that a variable may have if they are
	// to be supposed one by one. More would find more chains, and try many more.
	maxAlternatives = 4
	// lookahead is how many more suppositions are tried for a shorter chain,
	// once one has been refuted. More gives shorter hints, and takes longer.
	lookahead = 100
	// maxNestedOpen is the most open cells on which chains are nested, which takes
	// time in proportion to their square. With more open, a cell is taken from the solution.
	maxNestedOpen = 150
	// A path may try pathBudget short chains, and a long one counts as longCost.
	// That is ample for a puzzle that people solve, and bounds the work on the others.
	pathBudget, longCost = 2_000_000, 20
	// unlimited stands for no limit on a chain's length.
	unlimited = 1 << 30
)

// chain is a kind of argument by contradiction.
type chain int

const (
	// A short chain has a few rounds of easy techniques.
	short chain = iota
	// A mixed chain has a few rounds of easy and medium techniques.
	mixed
	// A long chain has any number of easy and medium steps.
	long
	// A nested chain has short chains within it.
	nested
)

var chainTechniques = [...]*Named{short: &assumption, mixed: &assumption, long: &longChain, nested: &nestedChain}

// chainTiers holds the strongest tier in the chains that go by rounds.
var chainTiers = [...]puzzle.Difficulty{short: puzzle.Easy, mixed: puzzle.Medium}

// supposition is that a variable has one of some values.
type supposition struct {
	Var
	values Values
}

// assumptions is the state of the upper tiers.
type assumptions struct {
	// truth holds each supposable variable's value in the solution. It is no
	// source of deductions: it only spares trying suppositions that are true.
	truth []Values
	depth int // how many suppositions are in force
	spent int // of pathBudget
}

func (a *assumptions) reset() { a.truth, a.depth, a.spent = a.truth[:0], 0, 0 }

func (s *Solver) supposable() (first, end Var) {
	if s.method.Supposable == nil {
		return 0, s.Cells
	}
	return s.method.Supposable()
}

// learnTruth works out, once for a puzzle, what its variables are in the solution.
func (s *Solver) learnTruth(solution puzzle.Solution) {
	a := &s.assumptions
	if len(a.truth) > 0 {
		return
	}
	for cell := range s.Cells {
		a.truth = append(a.truth, Only(s.model.Truth(cell, solution)))
	}
	if _, end := s.supposable(); end > s.Cells {
		watched, before := s.watched, s.Checkpoint()
		s.watched = false
		for cell, value := range a.truth {
			s.Exclude(Cell(cell), ^value)
		}
		s.Exhaust(puzzle.Medium)
		a.truth = append(a.truth, s.domains[s.Cells:end]...)
		s.Restore(before)
		s.watched = watched
	}
}

// suppositions yields what is worth refuting about the variables that pass a
// filter. The deciding ones leave their variable with one value if they are
// refuted; the others only rule a value out.
func (s *Solver) suppositions(deciding bool, filter func(Var) bool, yield func(supposition) bool) {
	first, end := s.supposable()
	for v := first; v < end; v++ {
		if !s.Open(v) || !filter(v) {
			continue
		}
		domain := s.Domain(v)
		doubted := domain &^ s.assumptions.truth[v]
		if s.assumptions.depth > 0 {
			doubted = domain // under a false supposition the solution says nothing
		}
		switch count := domain.Count(); {
		case doubted == 0:
		case deciding && doubted != domain:
			if !yield(supposition{v, doubted}) {
				return
			}
		case deciding == (count == 2) && (count <= maxAlternatives || s.walk.active && s.manyValued != nil):
			if count > maxAlternatives {
				doubted &= s.manyValued.LikelyValues(v)
			}
			for value := range doubted.All() {
				if s.Open(v) && s.May(v, value) && !yield(supposition{v, Only(value)}) {
					return
				}
			}
		}
	}
}

func anywhere(Var) bool { return true }

// follow draws the consequences of the supposition just made, until the board
// breaks, and returns the length of the chain.
func (s *Solver) follow(kind chain, limit int) (length int) {
	start := len(s.trail)
	s.commit()
	if kind <= mixed {
		for length < limit && s.round(chainTiers[kind]) {
			length++
		}
		return length + 1
	}
	for len(s.trail)-start < limit {
		if !s.advance(puzzle.Medium) && (kind == long || s.broken || !s.assume(short, anywhere)) {
			break
		}
	}
	return len(s.trail) - start
}

// refutes reports whether a supposition breaks a rule by a chain of at most some length.
func (s *Solver) refutes(x supposition, kind chain, limit int) (length int, refuted bool) {
	watched, before := s.watched, s.Checkpoint()
	s.watched = false
	s.assumptions.depth++
	s.Exclude(x.Var, ^x.values)
	length, refuted = s.follow(kind, limit), s.broken
	s.assumptions.depth--
	s.Restore(before)
	s.watched = watched
	return length, refuted
}

func (s *Solver) longest(kind chain) int {
	switch kind {
	case short:
		return s.method.Rounds
	case mixed:
		return s.method.MixedRounds
	}
	return unlimited
}

// assume rules out the supposition with the shortest refutation of a kind, and
// reports whether there was one. Those that decide their variable come first.
func (s *Solver) assume(kind chain, filter func(Var) bool) bool {
	var best supposition
	limit, left := s.longest(kind), lookahead
	try := func(x supposition) bool {
		s.assumptions.spent++
		if kind != short {
			s.assumptions.spent += longCost
		}
		if length, refuted := s.refutes(x, kind, limit); refuted {
			best, limit = x, length-1
		}
		if best.values != 0 {
			left--
		}
		searching := best.values == 0 || limit > 0 && left > 0 && kind != nested
		return searching && s.assumptions.spent < pathBudget
	}
	s.suppositions(true, filter, try)
	if best.values == 0 {
		s.suppositions(false, filter, try)
	}
	if best.values == 0 {
		return false
	}
	if s.assumptions.depth == 0 {
		s.walk.Longest = max(s.walk.Longest, int(kind)*s.method.Rounds+limit+1)
	}
	var argument *argument
	if s.watched && s.walk.log != nil {
		argument = s.walk.log.argue(best, kind)
	}
	s.reject(best)
	if s.watched {
		s.observeAssumption(chainTechniques[kind], argument)
	}
	return s.commit()
}

// reject concludes that a supposition is false.
func (s *Solver) reject(x supposition) {
	if rest := s.Domain(x.Var) &^ x.values; rest.Count() == 1 {
		s.Set(x.Var, rest.First())
	} else {
		s.Exclude(x.Var, x.values)
	}
}
