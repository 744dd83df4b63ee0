package nurikabe

import (
	"slices"

	"github.com/gridproof/gridproof/gen/internal/v1/bitboard"
	"github.com/gridproof/gridproof/puzzle"
)

// Resume is like [Solver.Start] for a board without "?" clues that has changed
// a little since another solver worked on it. The window holds the cells that
// changed, their islands and a margin, and only there is anything worked out
// afresh. The rest is taken on trust, so the outcome is an estimate and no proof.
func (s *Solver) Resume(b *Board, other *Solver, window []int) {
	s.begin(b, nil)
	s.estimating = true
	s.inherit(other)
	s.reopen(window)
	s.regroupFringe(window, other)
	s.renumber(window)
	for _, cell := range s.fringe {
		s.check(cell)
	}
	s.checkDecided()
	s.stake(s.vacated)
	s.lookAt(window)
}

// inherit copies all that another solver knows.
func (s *Solver) inherit(other *Solver) {
	s.open, s.walls, s.leastWall = other.open, other.walls, other.leastWall
	copy(s.Shades, other.Shades)
	s.groups = append(s.groups[:0], other.groups...)
	s.claims.copy(&other.claims)
	s.islands = append(s.islands, other.islands...)
	for i := range s.islands {
		s.keepReach(i, s.islands[i].reach)
	}
}

// reopen forgets the shades and clues in a window, and the reaches that enter it.
func (s *Solver) reopen(window []int) {
	s.vacated = append(s.vacated[:0], window...)
	for _, cell := range window {
		for i := range s.claims.at(cell).All() {
			isle := &s.islands[i]
			for _, claimed := range isle.reach {
				s.claims.remove(claimed, i)
			}
			s.vacated, isle.reach = append(s.vacated, isle.reach...), nil
		}
		if i := s.owner(cell); i != noIsland && s.islands[i].clue == cell {
			s.leastWall += s.islands[i].least
			s.islands[i] = island{}
		}
		if s.Shades[cell] != Open {
			s.erase(cell)
		}
	}
	s.visited.Clear(&s.Board)
	s.vacated = slices.DeleteFunc(s.vacated, func(cell int) bool { return !s.visited.Add(cell) })
}

// regroupFringe lists the decided cells beside a window, and rebuilds their
// groups, which it may have cut apart.
func (s *Solver) regroupFringe(window []int, other *Solver) {
	s.visited.Clear(&s.Board)
	s.fringe = s.fringe[:0]
	for _, cell := range window {
		for _, next := range s.Sides(cell) {
			if s.Shades[next]&(Wall|Land) == 0 {
				continue
			}
			if s.fringe = append(s.fringe, next); s.visited.Add(next) {
				s.regroup(next, other.owner(next))
			}
		}
	}
}

// regroup makes one group of all that connects to a newly visited cell. It stays
// with its former island if it still holds the clue.
func (s *Solver) regroup(root, former int) {
	g, shade, cells := group{island: noIsland}, s.Shades[root], s.queue[:0]
	cells = append(cells, root)
	for head := 0; head < len(cells); head++ {
		cell := cells[head]
		s.groups[cell].parent = int32(root)
		if former != noIsland && s.islands[former].clue == cell {
			g.island = int32(former)
		}
		for _, next := range s.Sides(cell) {
			if s.Shades[next] == Open {
				g.exits.add(next, 1)
			} else if s.Shades[next] == shade && s.visited.Add(next) {
				cells = append(cells, next)
			}
		}
	}
	g.size = int32(len(cells))
	s.groups[root], s.queue = g, cells
}

// renumber makes islands of the clues in a window, in vacant places if it can.
func (s *Solver) renumber(window []int) {
	for _, cell := range window {
		if s.Clues[cell] == puzzle.Blank {
			continue
		}
		i := slices.IndexFunc(s.islands, island.isVacant)
		if i < 0 {
			i, s.islands = len(s.islands), append(s.islands, island{})
		}
		size := int(s.Clues[cell])
		s.islands[i] = island{clue: cell, least: size, most: size}
		s.leastWall -= size
		s.join(cell, Land, i)
	}
	if bitboard.Words(len(s.islands)) > s.claims.words {
		s.claims.reset(len(s.Shades), len(s.islands))
		for i, isle := range s.islands {
			s.claims.addAll(isle.reach, i)
		}
	}
	s.clearAgendas()
}
