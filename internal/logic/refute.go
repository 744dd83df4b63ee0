package logic

// Refutes reports whether a short chain rules out a value of an open variable.
// It lets a builder try the hard tier on one part of an unfinished puzzle.
func (s *Solver) Refutes(v Var, value int) bool {
	_, refuted := s.refutes(supposition{v, Only(value)}, short, s.method.Rounds)
	return refuted
}
