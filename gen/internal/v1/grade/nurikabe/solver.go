package nurikabe

import (
	"math"
	"slices"

	"github.com/gridproof/gridproof/gen/internal/v1/bitboard"
	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// Solver deduces the shades of a board. Its own Board holds what it knows.
type Solver struct {
	Board
	answer []Shade
	log    *grade.Log // nil while nothing is recorded
	// estimating is set by [Solver.Resume], and cuts the costliest searches short.
	estimating bool

	islands   []island
	groups    []group // by cell
	claims    claims
	open      int // cells still open
	walls     int // cells shaded so far
	leastWall int // cells that the clues leave for the wall
	fault     fault
	trail

	// What each technique has yet to look at.
	checked    int          // decided cells that the local rules have seen
	retried    int          // decided cells whose surroundings have been put in untried
	noticed    Checkpoint   // changes that the sets below account for
	unsurveyed bitboard.Set // islands whose reach may have shrunk
	unplaced   bitboard.Set // islands whose placements may have changed
	narrowable bitboard.Set // islands that claim cells which no placement covers
	uncut      bitboard.Set // islands that may have a new bottleneck
	unassumed  bitboard.Set // islands that claim a cell that has been tried again
	untried    bitboard.Set // cells near a change since they were last assumed
	pastMedium bool         // the medium techniques have been used up once

	stepsLeft int   // in the chain of an assumption
	workLeft  int64 // cells that floods may still cover

	// Scratch memory.
	metStray bool // an island's flood came to land without a clue
	visited  Visits
	reaches  []int // holds every island's reach
	queue    []int // the last flood
	found    []int // the cells of the next step
	fringe   []int // the decided cells beside a window
	vacated  []int // a window and the reaches that entered it
	placer   placer
	cutter   cutter
	linker   Linker
}

// island is a clue and the cells that it may take.
type island struct {
	clue        int
	least, most int // the bounds of its size, which differ for a "?"
	// reach starts with the clue. Cells that drop out stay behind its end, so
	// that restoring the length brings them back.
	reach []int
}

// isVacant reports whether [Solver.Resume] has removed the island. Its place is
// kept, so that the others keep their numbers.
func (isle island) isVacant() bool { return isle.clue == 0 }

// noIsland is the owner of a group without a clue.
const noIsland = -1

// Start sets the solver to work on a board's clues. The board's shades only
// spare it from assuming what is true. The log may be nil.
func (s *Solver) Start(b *Board, log *grade.Log) {
	s.begin(b, log)
	s.readClues()
	s.checkDecided()
	s.stake(s.Cells)
	s.lookAt(s.Cells)
}

// lookAt puts cells on the agenda of the techniques above easy.
func (s *Solver) lookAt(cells []int) {
	for _, cell := range cells {
		if s.Shades[cell] == Open {
			s.untried.Add(cell)
			s.claims.addTo(s.unplaced, cell)
		}
	}
}

// begin forgets the last board and turns to this one.
func (s *Solver) begin(b *Board, log *grade.Log) {
	shades := zeroed(s.Shades, len(b.Shades))
	s.Board, s.answer, s.log = *b, b.Shades, log
	s.Shades = shades
	s.islands, s.reaches = s.islands[:0], s.reaches[:0]
	s.open, s.walls, s.fault = b.Area(), 0, fault{}
	s.trail = trail{decided: s.decided[:0], regroupings: s.regroupings[:0], trims: s.trims[:0]}
	s.checked, s.retried, s.noticed, s.pastMedium = 0, 0, Checkpoint{}, false
	s.stepsLeft, s.workLeft, s.estimating = math.MaxInt, math.MaxInt64, false
}

// readClues makes an island of each clue, and leaves the other cells open.
func (s *Solver) readClues() {
	s.groups = zeroed(s.groups, len(s.Shades))
	spare := s.Area()
	for _, cell := range s.Cells {
		s.Shades[cell] = Open
		if clue := s.Clues[cell]; clue != puzzle.Blank {
			size := max(int(clue), 1)
			s.islands = append(s.islands, island{clue: cell, least: size, most: size})
			spare -= size
		}
	}
	s.leastWall = spare
	s.claims.reset(len(s.Shades), len(s.islands))
	s.clearAgendas()
	for i := range s.islands {
		isle := &s.islands[i]
		if s.Clues[isle.clue] == puzzle.Wild {
			isle.most, s.leastWall = 1+max(spare, 0), 0
		}
		s.join(isle.clue, Land, i)
	}
	if spare < 0 {
		s.fail(cramped, s.islands[0].clue)
	}
}

func (s *Solver) clearAgendas() {
	for _, set := range s.islandSets() {
		*set = zeroed(*set, s.claims.words)
	}
	s.unassumed = zeroed(s.unassumed, s.claims.words)
	s.untried = zeroed(s.untried, bitboard.Words(len(s.Shades)))
}

// islandSets returns the agendas that are empty whenever something is supposed.
func (s *Solver) islandSets() [4]*bitboard.Set {
	return [4]*bitboard.Set{&s.unsurveyed, &s.unplaced, &s.narrowable, &s.uncut}
}

// zeroed returns n zero values, in the old memory if it is large enough.
func zeroed[S ~[]E, E any](old S, n int) S {
	fresh := slices.Grow(old[:0], n)[:n]
	clear(fresh)
	return fresh
}

// Undecided is the number of open cells.
func (s *Solver) Undecided() int { return s.open }

// Deduce applies the techniques up to a tier, always the weakest that makes
// progress, until none does. It reports false if the board has no solution.
func (s *Solver) Deduce(tier puzzle.Difficulty) bool {
	for s.propagate() && s.open > 0 && tier >= puzzle.Medium && s.workLeft >= 0 {
		if !s.mediumStep() && (tier < puzzle.Hard || !s.hardStep()) {
			break
		}
	}
	return !s.broken()
}

func (s *Solver) mediumStep() bool {
	s.noticeChanges()
	// Narrowing decides no cell, so a path that someone may read leaves it for last.
	return s.placeIslands(s.unplaced, s.log == nil) || s.cutIslands() || s.cutWall() || s.placeIslands(s.narrowable, true)
}

func (s *Solver) hardStep() bool {
	if !s.pastMedium {
		// A distant change can rule out a placement, so look at all of them again first.
		if s.lookAt(s.Cells); s.mediumStep() {
			return true
		}
		s.pastMedium = true
	}
	return s.assumeCell() || s.assumePlacements()
}

// propagate applies the easy techniques, and reports false if a rule breaks.
func (s *Solver) propagate() bool {
	for s.checkDecided(); !s.broken() && s.unsurveyed.First() >= 0 && s.workLeft >= 0; {
		for i := range s.unsurveyed.All() {
			s.unsurveyed.Remove(i)
			s.survey(i)
			if s.checkDecided(); s.broken() {
				break
			}
		}
	}
	return !s.broken()
}

// noticeChanges tells the techniques above easy where the board has changed.
func (s *Solver) noticeChanges() {
	for _, cell := range s.decided[s.noticed.decided:] {
		for _, middle := range [...]int{cell - s.Stride, cell, cell + s.Stride} {
			for near := middle - 1; near <= middle+1; near++ {
				if s.Shades[near] == Open {
					s.claims.addTo(s.unplaced, near)
				}
			}
		}
	}
	for _, t := range s.trims[s.noticed.trims:] {
		s.unplaced.Add(t.island)
		reach := s.islands[t.island].reach
		for _, cell := range reach[len(reach):t.length] {
			if s.claims.count[cell] == 1 {
				s.claims.addTo(s.unplaced, cell)
			}
		}
	}
	for w, word := range s.unplaced {
		s.uncut[w] |= word
	}
	s.noticed = s.now()
}
