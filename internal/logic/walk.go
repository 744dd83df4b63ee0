package logic

import (
	"cmp"
	"context"
	"errors"

	"github.com/gridproof/gridproof/puzzle"
)

// retryRadius is how far from the latest changes assumptions are tried again
// after a stall. Trying the whole board at every stall would take cubic time.
const retryRadius = 3

// errContradiction is a bug, unless the caller's solution is not one.
var errContradiction = errors.New("the techniques contradict the solution")

// walk is the state of a walk along the solve path.
type walk struct {
	Path
	active bool
	// nests is set if chains may be nested.
	nests bool
	// key is the hardest deduction above easy since the last step, or nil.
	key *Named
	// log is set while explaining.
	log *log
}

// Walk follows the solve path from the position to a solution, with the
// techniques up to a ceiling. Where they stall it fills in a cell and goes on.
//
// It is for building, so it leaves out nested chains, which are slow. The exception is a type whose mixed
// chains are as long as its short ones: they leave few positions that a long chain decides without nesting.
func (s *Solver) Walk(ceiling puzzle.Difficulty, solution puzzle.Solution) (*Path, error) {
	nests := s.method.MixedRounds >= s.method.Rounds
	return &s.walk.Path, s.followPath(ceiling, solution, nests, nil)
}

// Measure walks the path that [Solver.Explain] would, without its sentences.
func (s *Solver) Measure(ctx context.Context, solution puzzle.Solution) (*Path, error) {
	return &s.walk.Path, s.followPathFully(ctx, solution, nil)
}

// Explain follows the solve path with every technique, and returns its steps
// up to the first that passes a test, or all of them if the test is nil.
func (s *Solver) Explain(ctx context.Context, solution puzzle.Solution, isLast func(Step) bool) ([]Step, *Path, error) {
	s.commit()
	l := newLog(s, solution, isLast)
	err := s.followPathFully(ctx, solution, l)
	return l.steps, &s.walk.Path, err
}

func (s *Solver) followPathFully(ctx context.Context, solution puzzle.Solution, l *log) (err error) {
	interrupted := s.Interruptibly(ctx, func() { err = s.followPath(puzzle.Expert, solution, true, l) })
	return cmp.Or(interrupted, err)
}

func (s *Solver) followPath(ceiling puzzle.Difficulty, solution puzzle.Solution, nests bool, l *log) error {
	w := &s.walk
	path := Path{cells: int(s.Cells), Stalls: w.Stalls[:0], KeySteps: w.KeySteps[:0], techniques: w.techniques[:0]}
	*w = walk{Path: path, active: true, nests: nests, log: l}
	defer func() { s.watched, w.active, w.nests, w.log = false, false, false, nil }()
	if l != nil {
		l.addGivens()
	}
	s.commit()
	s.watched = true
	for cell := range s.Cells {
		if !s.Open(cell) && !s.given.Has(cell) && !s.broken {
			s.observeLastValue(cell)
		}
	}
	stalledAt := -1 // the length of the trail at the latest stall
	for s.open > 0 && !s.broken && (l == nil || l.tell()) {
		if s.advance(ceiling) || s.broken || s.assumeUpTo(ceiling, solution, stalledAt) {
			continue
		}
		stalledAt = len(s.trail)
		s.takeFrom(solution)
	}
	if s.broken {
		return errContradiction
	}
	if l != nil {
		l.tell()
	}
	return nil
}

// assumeUpTo makes the weakest kind of assumption that helps.
func (s *Solver) assumeUpTo(ceiling puzzle.Difficulty, solution puzzle.Solution, stalledAt int) bool {
	if ceiling < puzzle.Hard {
		return false
	}
	s.learnTruth(solution)
	filter := anywhere
	if stalledAt >= 0 {
		changed := s.changedSince(stalledAt)
		filter = func(v Var) bool { return changed.within(retryRadius, s.At[s.Place(v)]) }
	}
	if s.assume(short, filter) {
		return true
	}
	if ceiling < puzzle.Expert || s.findsRivalQuickly() {
		return false
	}
	return s.method.MixedRounds > 0 && s.assume(mixed, filter) ||
		s.assume(long, filter) ||
		s.walk.nests && s.open <= maxNestedOpen && s.assume(nested, filter)
}

// bounds is a rectangle of cells, by its corners.
type bounds struct {
	first, last puzzle.Cell
}

func (b bounds) within(distance int, c puzzle.Cell) bool {
	return max(b.first.Row-c.Row, c.Row-b.last.Row, b.first.Col-c.Col, c.Col-b.last.Col) <= distance
}

// changedSince bounds the variables that have changed since a place on the trail.
func (s *Solver) changedSince(changes int) bounds {
	b := bounds{first: puzzle.Cell{Row: s.Height, Col: s.Width}}
	for _, c := range s.trail[changes:] {
		at := s.At[s.Place(c.Var)]
		b.first = puzzle.Cell{Row: min(b.first.Row, at.Row), Col: min(b.first.Col, at.Col)}
		b.last = puzzle.Cell{Row: max(b.last.Row, at.Row), Col: max(b.last.Col, at.Col)}
	}
	return b
}

// takeFrom decides the cell with the fewest values as a solution has it.
func (s *Solver) takeFrom(solution puzzle.Solution) {
	cell := s.narrowest(0, s.Cells)
	s.walk.Stalls = append(s.walk.Stalls, cell)
	s.Set(cell, s.model.Truth(cell, solution))
	if l := s.walk.log; l != nil && !s.broken {
		l.addSearch()
	}
	s.count(&search)
	s.commit()
}
