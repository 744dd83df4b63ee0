package prove

import (
	"strconv"
	"strings"

	"github.com/crillab/gophersat/solver"

	"github.com/gridproof/gridproof/encode"
)

// satSolver keeps gophersat in step with an encoding that grows.
type satSolver struct {
	sat      *solver.Solver
	encoding *encode.Encoding
	// How many of the encoding's literals and clauses have been passed on.
	taken, clauses int
	// gophersat has its own numbers for the variables that the [facts] leave open.
	theirs []solver.Lit // of literal l at index l plus the number of variables
	ours   []encode.Lit // of each of its variables
	model  encode.Model
	proof  *proofLog // nil if no proof is wanted
}

// gophersat's first variable stands for every fact, and is in no clause. That is
// as well, for it queues that variable many times over whenever it restarts.
const (
	knownTrue  solver.Lit = 0
	knownFalse solver.Lit = 1
)

// newSolver hands the clauses over directly. gophersat's parsers would allocate
// twice for each, and rescan them all for each unit that they find.
func newSolver(encoding *encode.Encoding, keepProof bool) *satSolver {
	s := &satSolver{encoding: encoding}
	known := findFacts(encoding)
	s.renumber(known)
	clauses := s.take()
	problem := &solver.Problem{
		NbVars: len(s.ours), Units: []solver.Lit{knownTrue},
		Model: make(solver.Model, len(s.ours)), Clauses: make([]*solver.Clause, len(clauses)),
	}
	for i := range clauses {
		// No unit is left, unless there is an empty clause too.
		problem.Clauses[i] = &clauses[i]
		if clauses[i].Len() == 0 {
			problem.Status = solver.Unsat
		}
	}
	s.sat = solver.New(problem)
	if keepProof {
		s.proof = newProofLog(known.lemmas, s.ours)
		s.sat.Certified, s.sat.CertChan = true, s.proof.lemmas
	}
	return s
}

// renumber gives gophersat the open variables, and enters the others in the model.
func (s *satSolver) renumber(known facts) {
	last := known.variables
	s.theirs, s.ours, s.model = make([]solver.Lit, 2*last+1), append(make([]encode.Lit, 0, last), 1), make(encode.Model, last)
	for v := encode.Lit(1); v <= last; v++ {
		l := knownFalse
		switch known.of(v) {
		case holds:
			l, s.model[v-1] = knownTrue, true
		case open:
			l, s.ours = solver.Var(len(s.ours)).Lit(), append(s.ours, v)
		}
		s.theirs[last+v], s.theirs[last-v] = l, l.Negation()
	}
}

// take translates the clauses that gophersat has not seen, less what is known.
func (s *satSolver) take() []solver.Clause {
	fresh, theirs, zero := s.encoding.Literals()[s.taken:], s.theirs, len(s.model)
	lits, clauses := make([]solver.Lit, 0, len(fresh)-(s.encoding.Clauses()-s.clauses)), make([]solver.Clause, 0, s.encoding.Clauses()-s.clauses)
	s.taken, s.clauses = s.taken+len(fresh), s.encoding.Clauses()
	satisfied := false
	for _, l := range fresh {
		switch translated := theirs[zero+int(l)]; {
		case translated > knownFalse:
			lits = append(lits, translated)
		case l != 0:
			satisfied = satisfied || translated == knownTrue
		case satisfied:
			lits, satisfied = lits[:0], false
		default:
			clauses, lits = append(clauses, *solver.NewClause(lits[:len(lits):len(lits)])), lits[len(lits):]
		}
	}
	return clauses
}

// solve returns a model of the encoding's clauses so far, which lasts until the next call.
func (s *satSolver) solve() (model encode.Model, satisfiable bool) {
	clauses := s.take()
	for i := range clauses {
		s.sat.AppendClause(&clauses[i])
	}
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

// newProofLog takes the first lemmas, and the encoding's variable for each of gophersat's.
func newProofLog(first, ours []encode.Lit) *proofLog {
	// The buffer spares the solver a switch of goroutine for each lemma.
	log := &proofLog{lemmas: make(chan string, 128), done: make(chan struct{}), lits: first}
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
