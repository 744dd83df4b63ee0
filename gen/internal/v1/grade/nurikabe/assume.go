package nurikabe

import (
	"math"
	"slices"
)

const (
	// chainSteps is the most easy steps that may lead from an assumption to a broken rule.
	chainSteps = 16
	// retryRadius is how near a change must be for an assumption to be tried again.
	retryRadius = 2
	// fewPlacements is the most placements of one island that are each assumed in turn.
	fewPlacements = 12
	// detourSteps bounds the search for the wall's way around an assumption.
	detourSteps = 300
)

// assumeCell decides a cell by refuting its other shade.
func (s *Solver) assumeCell() bool {
	for ; s.retried < len(s.decided); s.retried++ {
		s.found = s.Around(s.found[:0], s.decided[s.retried], retryRadius)
		for _, near := range s.found {
			s.untried.Add(near)
		}
	}
	for cell := range s.untried.All() {
		s.untried.Remove(cell)
		if s.Shades[cell] != Open || s.workLeft < 0 {
			continue
		}
		s.claims.addTo(s.unassumed, cell)
		for _, shade := range [...]Shade{Land, Wall} {
			if shade == s.answer[cell] {
				continue
			}
			if refuted, how := s.refute(shade, cell); refuted {
				s.conclude(hard("if {at} were {other}, "+how+", so {cells} {are}."), cell, shade.Opposite(), cell)
				return true
			}
		}
	}
	return false
}

// assumePlacements refutes what it can of the placements of an island that has
// few, and decides the cells on which those left agree.
func (s *Solver) assumePlacements() bool {
	p := &s.placer
	for i := range s.unassumed.All() {
		s.unassumed.Remove(i)
		if !s.listPlacements(i) {
			continue
		}
		allowed := slices.DeleteFunc(p.placements, func(next placement) bool { return !p.allows(next) })
		if len(allowed) > fewPlacements {
			continue
		}
		var refutations [fewPlacements]sentence
		var failed [fewPlacements]bool
		common, clue := unanimous, s.islands[i].clue
		for k, next := range allowed {
			if failed[k], refutations[k] = s.refute(Land, s.cellsOf(next.land&^p.land)...); !failed[k] {
				common = common.with(next)
			}
		}
		if common == unanimous {
			s.fail(cramped, clue)
			return true
		}
		if common.land&^p.land|common.wall == 0 {
			continue
		}
		for k, next := range allowed {
			if failed[k] {
				s.record(hard("if {island} took {cells}, "+refutations[k]+"."), clue, Open, s.cellsOf(next.land))
			}
		}
		s.conclude(survivingCells, clue, Land, s.cellsOf(common.land&^p.land)...)
		s.conclude(survivingWall, clue, Wall, s.cellsOf(common.wall)...)
		return true
	}
	return false
}

// refute reports whether easy steps soon break a rule if open cells have a
// shade and, when the log is explaining, says how.
func (s *Solver) refute(shade Shade, cells ...int) (refuted bool, how sentence) {
	log := s.log
	s.log, s.stepsLeft = nil, chainSteps
	before := s.Suppose(shade, cells...)
	refuted = !s.propagate() || s.wallIsSplit(s.decided[before.decided:])
	if refuted && log != nil && log.Explaining {
		how = s.consequences(s.decided[before.decided+len(cells):])
	}
	s.Undo(before)
	s.log, s.stepsLeft = log, math.MaxInt
	return refuted, how
}

// wallGetsAround reports whether a search near newly decided cells shows that
// they have not split the wall, which spares a flood of the whole board.
func (s *Solver) wallGetsAround(chain []int) bool {
	if !s.cutter.wallGetsEverywhere {
		return false
	}
	s.found = s.found[:0]
	for _, cell := range chain {
		if sides := s.Sides(cell); s.Shades[cell] == Land {
			s.found = append(s.found, sides[:]...)
		}
	}
	return s.linker.Links(&s.Board, s.found, Open|Wall, detourSteps)
}

// wallIsSplit looks for wall that a chain of decisions has left no way to the rest.
func (s *Solver) wallIsSplit(chain []int) bool {
	if s.wallGetsAround(chain) {
		return false
	}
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
		s.workLeft -= int64(len(area))
	}
	return false
}
