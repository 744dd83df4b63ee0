package nurikabe

import "slices"

// Resume is like [Solver.Start] for a board that has changed a little since
// another solver worked on it. The window holds the cells that changed, their
// islands and a margin. All that the other found outside it is taken on trust,
// so the outcome is a quick estimate and no proof.
func (s *Solver) Resume(b *Board, other *Solver, window []int) {
	s.reset(b, nil)
	s.patience = hastySteps
	s.inherit(other, window)
	s.checkFringe(window)
	s.checkDecided()
	s.stake()
	s.lookAt(window)
}

// inherit copies the shades and reaches that lie outside a window, and leaves
// the window visited.
func (s *Solver) inherit(other *Solver, window []int) {
	s.visited.Clear(&s.Board)
	for _, cell := range window {
		s.visited.Add(cell)
	}
	for _, cell := range s.Cells {
		if shade := other.Shades[cell]; shade != Open && s.Shades[cell] == Open && !s.visited.Has(cell) {
			s.decide(cell, shade)
		}
	}
	s.checked, s.retried, s.noticed = len(s.decided), len(s.decided), s.now()

	// Both solvers list their islands in reading order.
	i := 0
	for _, old := range other.islands {
		if !slices.ContainsFunc(old.reach, s.visited.Has) {
			for s.islands[i].clue != old.clue {
				i++
			}
			s.claim(i, old.reach)
		}
	}
}

// checkFringe applies the local rules to the clues in a visited window and to the
// decided cells beside it.
func (s *Solver) checkFringe(window []int) {
	s.fringe = s.fringe[:0]
	for _, cell := range window {
		for _, next := range s.Sides(cell) {
			if s.Shades[next]&(Wall|Land) != 0 && s.visited.Add(next) {
				s.fringe = append(s.fringe, next)
			}
		}
		if s.Shades[cell] == Land {
			s.fringe = append(s.fringe, cell)
		}
	}
	for _, cell := range s.fringe {
		s.check(cell)
	}
}
