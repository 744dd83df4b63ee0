package nurikabe

import (
	"math"

	"github.com/gridproof/gridproof/internal/grade"
)

var (
	// chainSteps is the most easy steps that may lead from an assumption to a broken rule.
	chainSteps = 10
	// retryRadius is how near a change must be for an assumption to be tried again.
	retryRadius = 2
	// surveyBudget ends assumptions on boards where each one floods a vast
	// island. Ordinary puzzles of the largest size stay far below it.
	surveyBudget = 100_000_000
)

// assume decides a cell by refuting its other shade.
func (s *Solver) assume() bool {
	for cell := range s.untried.All() {
		s.untried.Remove(cell)
		for _, shade := range [...]Shade{Land, Wall} {
			if s.Shades[cell] == Open && shade != s.answer[cell] && s.surveyed < surveyBudget && s.refute(cell, shade) {
				return true
			}
		}
	}
	return false
}

// refute gives a cell the opposite shade if this one soon breaks a rule.
func (s *Solver) refute(cell int, shade Shade) bool {
	log := s.log
	s.log, s.stepsLeft = nil, chainSteps
	before := s.Suppose(cell, shade)
	refuted := !s.propagate() || s.wallIsSplit()
	if refuted && log != nil {
		log.Use(grade.Assumption)
		if log.Explaining {
			log.Explain(grade.Assumption, s.refutation(s.decided[before.decided:]), s.marks(shade.Opposite(), cell)...)
		}
	}
	s.Undo(before)
	s.log, s.stepsLeft = log, math.MaxInt
	if refuted {
		s.decide(cell, shade.Opposite())
	}
	return refuted
}

func (s *Solver) retryAround(cell int) {
	s.found = s.Around(s.found[:0], cell, retryRadius)
	for _, near := range s.found {
		if s.Shades[near] == Open {
			s.untried.Add(near)
		}
	}
}

// wallIsSplit looks for wall that has no way to the rest.
func (s *Solver) wallIsSplit() bool {
	s.visited.Clear(&s.Board)
	area := s.queue[:0]
	for _, cell := range s.Cells {
		if s.Shades[cell] != Wall || !s.visited.Add(cell) {
			continue
		}
		if len(area) > 0 {
			s.fail(severed, cell)
			return true
		}
		area = append(area, cell)
		for head := 0; head < len(area); head++ {
			for _, next := range s.Sides(area[head]) {
				if s.Shades[next]&(Open|Wall) != 0 && s.visited.Add(next) {
					area = append(area, next)
				}
			}
		}
		s.queue = area
	}
	return false
}
