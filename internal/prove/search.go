package prove

import (
	"fmt"

	"github.com/gridproof/gridproof/encode"
	"github.com/gridproof/gridproof/internal/rup"
	"github.com/gridproof/gridproof/puzzle"
)

// search finds a puzzle's solutions one after another.
type search struct {
	puzzle   puzzle.Puzzle
	encoding *encode.Encoding
	solver   *satSolver
	last     encode.Model // of the last solution, if any
	rounds   int
	models   *modelLog // nil if no certificate is wanted
}

func newSearch(p puzzle.Puzzle, keepProof bool) (*search, error) {
	encoding, err := encode.New(p)
	if err != nil {
		return nil, err
	}
	return &search{puzzle: p, encoding: encoding, solver: newSolver(encoding, keepProof)}, nil
}

// next returns a new solution that has passed the rule checker, or nil once the
// formula is unsatisfiable. Each round adds a clause or ends the search, so the
// limit on a formula's size bounds the rounds.
func (s *search) next() (puzzle.Solution, error) {
	if s.last != nil {
		if err := s.encoding.Block(s.last); err != nil {
			return nil, err
		}
	}
	return s.solve()
}

// solve is next for a formula that already rules out the last solution.
func (s *search) solve() (puzzle.Solution, error) {
	for {
		s.rounds++
		model, satisfiable := s.solver.solve()
		if !satisfiable {
			return nil, nil
		}
		if s.models != nil {
			s.models.add(model)
		}
		if solution, err := solutionOf(s.puzzle, s.encoding, model); solution != nil || err != nil {
			s.last = model
			return solution, err
		}
	}
}

// checkRefutation replays the solver's refutation of the formula so far.
func (s *search) checkRefutation(refutation []encode.Lit) error {
	if err := rup.Check(s.encoding.Variables(), s.encoding.Literals(), refutation); err != nil {
		return fmt.Errorf("%v: the solver's proof was refused: %w", s.puzzle, err)
	}
	return nil
}

// solutionOf returns a model's solution, which has passed the rule checker, or
// else adds cuts against the model and returns nil.
func solutionOf(p puzzle.Puzzle, e *encode.Encoding, m encode.Model) (puzzle.Solution, error) {
	if refined, err := e.Refine(m); refined || err != nil {
		return nil, err
	}
	solution := e.Decode(m)
	if err := p.Check(solution); err != nil {
		return nil, fmt.Errorf("%v: a model that no cut rules out %w", p, err)
	}
	return solution, nil
}
