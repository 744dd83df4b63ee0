package prove

import (
	"github.com/gridproof/gridproof/encode"
	"github.com/gridproof/gridproof/puzzle"
)

// Solvable reports whether a puzzle has a solution, which is less work than [Prove]. It makes no certificate.
func Solvable(p puzzle.Puzzle, opts Options) (solvable bool, err error) {
	err = Explore(p, opts, func(puzzle.Solution) []int {
		solvable = true
		return nil
	})
	return solvable, err
}

// Explore hands over solutions that have passed the rule checker. For each, found
// returns the cells that are still of interest, all of which it has returned
// before. The search ends if there are none, or once no solution is left that differs
// in one of them: in its value or, for regions, in a border round it. A solution
// may be handed over that does not differ there. found must not start another proof.
func Explore(p puzzle.Puzzle, opts Options, found func(puzzle.Solution) (cells []int)) error {
	oneSolver.Lock()
	defer oneSolver.Unlock()

	encoding, err := encode.New(p)
	if err != nil {
		return err
	}
	block, err := encoding.CellBlocker()
	if err != nil {
		return err
	}
	s := &search{puzzle: p, encoding: encoding, solver: newSolver(encoding, opts.CheckProof)}
	defer s.solver.close()
	for {
		solution, err := s.solve()
		if err != nil {
			return err
		}
		if solution == nil {
			break
		}
		cells := found(solution)
		if len(cells) == 0 {
			return nil
		}
		if err := block(s.last, cells); err != nil {
			return err
		}
	}
	if !opts.CheckProof {
		return nil
	}
	return s.checkRefutation(s.solver.refutation())
}
