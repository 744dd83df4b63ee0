package prove

import (
	"slices"
	"strconv"
	"strings"

	"github.com/crillab/gophersat/solver"

	"github.com/gridproof/gridproof/encode"
)

// satSolver keeps gophersat in step with an encoding that grows.
type satSolver struct {
	sat      *solver.Solver
	encoding *encode.Encoding
	taken    int // how many of the encoding's literals have been passed on
	facts    facts
	// gophersat has its own numbers for the variables that the facts leave open.
	// Its first stands for the encoding's first, which is true.
	theirs []solver.Var // of variable v at index v
	ours   []encode.Lit
	model  encode.Model
	proof  *proofLog // nil if no proof is wanted
}

// newSolver hands the clauses over directly. gophersat's parsers would allocate
// twice for each, and rescan them all for each unit that they find.
func newSolver(encoding *encode.Encoding, keepProof bool) *satSolver {
	variables, all := encoding.Variables(), encoding.Literals()
	s := &satSolver{
		encoding: encoding, taken: len(all), facts: newFacts(variables),
		theirs: make([]solver.Var, variables+1), ours: append(make([]encode.Lit, 0, variables), 1), model: make(encode.Model, variables),
	}
	rest := s.facts.propagate(all, make([]encode.Lit, len(all)))
	for v := encode.Lit(1); int(v) <= variables; v++ {
		if s.model[v-1] = s.facts.of(v) == holds; s.facts.of(v) == open {
			s.theirs[v], s.ours = solver.Var(len(s.ours)), append(s.ours, v)
		}
	}
	s.load(rest)
	if keepProof {
		s.proof = newProofLog(s.ours)
		s.sat.Certified, s.sat.CertChan = true, s.proof.lemmas
	}
	return s
}

// load starts gophersat on some clauses. A problem may hold no clause shorter
// than two, and appending a unit is slow. So short clauses are padded with "the
// first variable is false", and the one unit that denies this sets them all off.
func (s *satSolver) load(lits []encode.Lit) {
	count := 0
	for _, l := range lits {
		if l == 0 {
			count++
		}
	}
	problem := &solver.Problem{NbVars: len(s.ours), Model: make(solver.Model, len(s.ours)), Clauses: make([]*solver.Clause, 0, count)}
	first, clauses := solver.IntToLit(1), make([]solver.Clause, count)
	s.translate(lits, func(lits []solver.Lit) {
		if len(lits) == 0 {
			problem.Status = solver.Unsat
		} else if len(lits) == 1 {
			lits = append(lits, first.Negation())
		}
		clause := &clauses[len(problem.Clauses)]
		*clause = *solver.NewClause(lits)
		problem.Clauses = append(problem.Clauses, clause)
	})
	s.sat = solver.New(problem)
	if problem.Status != solver.Unsat {
		s.sat.AppendClause(solver.NewClause([]solver.Lit{first}))
	}
}

// translate puts clauses of open variables into gophersat's terms. Each has room for one more literal.
func (s *satSolver) translate(clauses []encode.Lit, use func([]solver.Lit)) {
	lits, start := make([]solver.Lit, len(clauses)), 0
	for i, l := range clauses {
		if l != 0 {
			lits[i] = s.theirs[l.Var()].SignedLit(l < 0)
			continue
		}
		use(lits[start : i : i+1])
		start = i + 1
	}
}

// solve returns a model of the encoding's clauses so far, which lasts until the next call.
func (s *satSolver) solve() (model encode.Model, satisfiable bool) {
	fresh := slices.Clone(s.encoding.Literals()[s.taken:])
	s.taken += len(fresh)
	fresh, _ = s.facts.sweep(fresh, fresh, false)
	s.translate(fresh, func(lits []solver.Lit) { s.sat.AppendClause(solver.NewClause(lits)) })
	if s.sat.Solve() != solver.Sat {
		return nil, false
	}
	for v, value := range s.sat.Model() {
		s.model[s.ours[v]-1] = value
	}
	return s.model, true
}

// refutation returns the lemmas that refute an unsatisfiable formula, if they were kept.
func (s *satSolver) refutation() []encode.Lit {
	s.close()
	if s.proof == nil {
		return nil
	}
	// The units that gophersat never logs all follow by propagation, and so does
	// the empty clause, which it logs only sometimes.
	return append(s.proof.lits, 0)
}

// close ends the solver's use. It may be called again.
func (s *satSolver) close() {
	if s.sat.Certified {
		s.sat.Certified = false
		close(s.proof.lemmas)
		<-s.proof.done
	}
}

// proofLog collects the clauses that gophersat learns.
type proofLog struct {
	lemmas chan string
	done   chan struct{}
	lits   []encode.Lit
}

// newProofLog takes the encoding's variable for each of gophersat's.
func newProofLog(ours []encode.Lit) *proofLog {
	// The buffer spares the solver a switch of goroutine for each lemma.
	log := &proofLog{lemmas: make(chan string, 128), done: make(chan struct{})}
	go func() {
		defer close(log.done)
		for lemma := range log.lemmas {
			if lemma != "0" {
				log.add(lemma, ours)
			}
		}
	}()
	return log
}

func (log *proofLog) add(lemma string, ours []encode.Lit) {
	for word := range strings.SplitSeq(lemma, " ") {
		switch l, _ := strconv.Atoi(word); { // a misreading could only get the proof refused
		case l > 0:
			log.lits = append(log.lits, ours[l-1])
		case l < 0:
			log.lits = append(log.lits, -ours[-l-1])
		default:
			log.lits = append(log.lits, 0)
		}
	}
}
