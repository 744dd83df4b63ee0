package logic

import (
	"slices"
	"sync/atomic"

	"github.com/gridproof/gridproof/puzzle"
)

// Solver reasons about one puzzle at a time, all of one type. It keeps its
// memory from one to the next, and is not safe for concurrent use.
type Solver struct {
	Board
	// Puzzle is the one that was loaded last. The solver does not copy its clues.
	Puzzle puzzle.Puzzle

	model      Model
	manyValued manyValued // the model, if it is one
	isPlain    bool       // see [Plain]
	method     Method
	agendas    []agenda // one for each technique
	// bookmarks holds the agendas' state at each checkpoint.
	bookmarks []bookmark
	given     CellSet // the cells that need no step

	rivals      []rival
	assumptions assumptions
	walk        walk
	current     look // what a technique is looking at

	meanings     map[PencilMark][]supposition // once they are asked for
	contextEnded *atomic.Bool                 // during Interruptibly
}

// look is a technique and its subject.
type look struct {
	*agenda
	subject int
}

// NewSolver returns a solver for the type that a model describes.
func NewSolver(newModel func(*Solver) Model) *Solver {
	s := &Solver{}
	s.model = newModel(s)
	s.manyValued, _ = s.model.(manyValued)
	s.method = s.model.Method()
	if s.isPlain {
		s.method.Spent = nil
	}
	for i, t := range s.method.Techniques {
		if s.isPlain && t.Wake != nil {
			t.Wake = func(_ Var, due *Subjects) {
				s.rewindSummaries(0)
				due.fill(s.agendas[i].subjects)
			}
		}
		s.agendas = append(s.agendas, agenda{Technique: t, index: i})
	}
	return s
}

// Plain makes a model's solver look at every subject again after every change.
// It also makes any [Summary] anew, and solves to the end in thinning.
// That is slow and hard to get wrong, so tests hold each type's shortcuts to it.
func Plain(newModel func(*Solver) Model) func(*Solver) Model {
	return func(s *Solver) Model {
		s.isPlain = true
		return newModel(s)
	}
}

// Techniques lists all that the solver's paths can name, from the easiest.
func (s *Solver) Techniques() []Named {
	var all []Named
	if s.method.WhyLast != nil {
		all = append(all, s.method.LastValue)
	}
	for _, t := range s.method.Techniques {
		if !slices.Contains(all, t.Named) {
			all = append(all, t.Named)
		}
	}
	return append(all, assumption, longChain, nestedChain, search)
}

// Load sets out a valid puzzle with its clues. It fails if the model refuses the puzzle.
func (s *Solver) Load(p puzzle.Puzzle) error {
	if err := s.LoadUnrevealed(p); err != nil {
		return err
	}
	for position, clue := range p.Clues {
		if clue != puzzle.Blank {
			s.Reveal(position)
		}
	}
	s.commit()
	return nil
}

// LoadUnrevealed sets out a puzzle whose clues await [Solver.Reveal].
func (s *Solver) LoadUnrevealed(p puzzle.Puzzle) error {
	grid := s.Grid
	if grid == nil || grid.Size != p.Size {
		grid = GridOf(p.Size)
	}
	s.clear(grid)
	s.Puzzle, s.bookmarks, s.meanings = p, s.bookmarks[:0], nil
	s.given.Reset(s.Cells)
	s.assumptions.reset()
	if err := s.model.Load(); err != nil {
		return err
	}
	s.start()
	for i := range s.agendas {
		s.agendas[i].reset(s.Cells)
	}
	return nil
}

// Reveal prints the clue at a lattice position.
func (s *Solver) Reveal(position int) { s.model.Reveal(position) }

// Give sets a variable with no need of a reason.
func (s *Solver) Give(v Var, value int) {
	s.Set(v, value)
	if v < s.Cells {
		s.given.Add(v)
	}
}

// Given reports whether a cell was given.
func (s *Solver) Given(cell Cell) bool { return s.given.Has(cell) }

// Fill gives a cell the value that it has in a solution, as a person has filled it in.
func (s *Solver) Fill(cell Cell, solution puzzle.Solution) {
	s.Give(cell, s.model.Truth(cell, solution))
}

// Conclude ends one deduction. If a hint needs it, why is called at once for a
// sentence that is true of the board as it stands, and names the clues it uses.
func (s *Solver) Conclude(why func() string) {
	if len(s.narrowings) > 0 {
		s.observe(why)
	}
}

// Fail ends a deduction which finds that a rule cannot be met any more.
func (s *Solver) Fail(why func() string) {
	if s.broken || s.closed {
		return
	}
	s.broken = true
	if s.watched {
		s.narrowings = s.narrowings[:0]
		s.observe(why)
	}
}

// Checkpoint is a position that [Solver.Restore] can return to.
type Checkpoint struct {
	changes, bookmarks int
}

// Checkpoint notes the position. Checkpoints are restored once each, the latest first.
func (s *Solver) Checkpoint() Checkpoint {
	s.commit()
	c := Checkpoint{len(s.trail), len(s.bookmarks)}
	for i := range s.agendas {
		s.bookmarks = append(s.bookmarks, s.agendas[i].suspend())
	}
	return c
}

// Restore undoes all that was given or deduced since a checkpoint.
func (s *Solver) Restore(c Checkpoint) {
	s.rewind(c.changes)
	for i := range s.agendas {
		s.agendas[i].resume(s.bookmarks[c.bookmarks+i])
	}
	s.bookmarks = s.bookmarks[:c.bookmarks]
}

// Model returns the model that the solver was made with, for its type's builder.
func (s *Solver) Model() Model { return s.model }
