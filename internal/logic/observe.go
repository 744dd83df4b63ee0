package logic

import "github.com/gridproof/gridproof/puzzle"

// During a walk the board is watched, and these turn each deduction into the
// steps of the path, and into entries of the log if there is one.

// observe takes note of a technique's deduction.
func (s *Solver) observe(why func() string) {
	if l := s.walk.log; l != nil {
		// Handing why on would move every technique's closure to the heap.
		sentence := ""
		if l.needsSentence() {
			sentence = why()
		}
		l.addDeduction(sentence)
	}
	s.closed = s.current.Tier > puzzle.Easy && s.assumptions.depth == 0
	s.count(&s.current.Named)
}

func (s *Solver) observeAssumption(technique *Named, a *argument) {
	if s.assumptions.depth == 0 {
		s.walk.Assumptions++
	}
	if l := s.walk.log; l != nil {
		l.addAssumption(technique, a)
	}
	s.count(technique)
}

// count turns the narrowings of a deduction into steps: one for the cells whose
// values it names, and one for each cell that it leaves with one value.
func (s *Solver) count(technique *Named) {
	w, narrowings := &s.walk, s.narrowings
	s.narrowings = s.narrowings[:0]
	if s.broken {
		return
	}
	if s.assumptions.depth == 0 && technique.Tier > puzzle.Easy && (w.key == nil || technique.Tier >= w.key.Tier) {
		w.key = technique
		if w.log != nil {
			w.log.markKey()
		}
	}
	for _, n := range narrowings {
		if s.decides(n) {
			s.step(technique, n.Var)
			break
		}
	}
	for _, n := range narrowings {
		if !n.chosen && n.Var < s.Cells && !n.now().Several() {
			s.observeLastValue(n.Var)
		}
	}
}

func (s *Solver) observeLastValue(cell Cell) {
	if l := s.walk.log; l != nil {
		l.addLastValue(cell)
	}
	s.step(&s.method.LastValue, cell)
}

// step counts the deduction just made as a step, unless it is only supposed.
func (s *Solver) step(technique *Named, cell Cell) {
	w := &s.walk
	if s.assumptions.depth > 0 {
		return
	}
	if w.key != nil {
		technique, w.key = w.key, nil
	}
	w.add(technique, cell)
	if w.log != nil {
		w.log.markStep()
	}
}
