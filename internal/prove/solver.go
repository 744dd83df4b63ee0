package prove

import (
	"github.com/crillab/gophersat/solver"

	"github.com/gridproof/gridproof/encode"
)

// satSolver keeps gophersat in step with an encoding that grows.
type satSolver struct {
	sat      *solver.Solver
	encoding *encode.Encoding
	taken    int       // how many of the encoding's literals gophersat has
	proof    *proofLog // nil if no proof is wanted
}

// newSolver hands the clauses over directly. gophersat's parsers would allocate
// twice for each, and rescan them all for each unit that they find.
func newSolver(encoding *encode.Encoding, keepProof bool) *satSolver {
	s := &satSolver{encoding: encoding}
	problem := &solver.Problem{
		NbVars:  encoding.Variables(),
		Model:   make(solver.Model, encoding.Variables()),
		Clauses: make([]*solver.Clause, 0, encoding.Clauses()),
	}
	// A problem may hold no clause shorter than two, and appending a unit is
	// slow. So short clauses are padded with "variable 1 is false", and the one
	// unit that denies this sets them all off.
	truth := solver.IntToLit(1)
	clauses := make([]solver.Clause, encoding.Clauses())
	s.take(func(lits []solver.Lit) {
		if len(lits) == 0 {
			problem.Status = solver.Unsat
			return
		}
		if len(lits) == 1 {
			if lits[0] == truth {
				return
			}
			lits = append(lits, truth.Negation())
		}
		clause := &clauses[len(problem.Clauses)]
		*clause = *solver.NewClause(lits)
		problem.Clauses = append(problem.Clauses, clause)
	})
	s.sat = solver.New(problem)
	if problem.Status != solver.Unsat {
		s.sat.AppendClause(solver.NewClause([]solver.Lit{truth}))
	}
	if keepProof {
		s.proof = newProofLog()
		s.sat.Certified, s.sat.CertChan = true, s.proof.lemmas
	}
	return s
}

// take translates the clauses that gophersat has not seen. Each has room for
// one more literal.
func (s *satSolver) take(use func([]solver.Lit)) {
	fresh := s.encoding.Literals()[s.taken:]
	s.taken += len(fresh)
	lits, start := make([]solver.Lit, len(fresh)), 0
	for i, l := range fresh {
		if l != 0 {
			lits[i] = solver.IntToLit(int32(l))
			continue
		}
		use(lits[start : i : i+1])
		start = i + 1
	}
}

// solve returns a model of the encoding's clauses so far.
func (s *satSolver) solve() (model encode.Model, satisfiable bool) {
	s.take(func(lits []solver.Lit) { s.sat.AppendClause(solver.NewClause(lits)) })
	if s.sat.Solve() != solver.Sat {
		return nil, false
	}
	return s.sat.Model(), true
}

// refutation returns the DRAT proof of an unsatisfiable formula, if one was kept.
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

func newProofLog() *proofLog {
	// The buffer spares the solver a switch of goroutine for each lemma.
	log := &proofLog{lemmas: make(chan string, 128), done: make(chan struct{})}
	go func() {
		defer close(log.done)
		for lemma := range log.lemmas {
			if lemma != "0" {
				log.lits, _ = appendParsed(log.lits, lemma, 1<<30)
			}
		}
	}()
	return log
}
