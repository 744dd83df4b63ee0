// Package construct builds puzzles on the engine of package logic.
//
// A type's builder plants a random solution with its clues, and then takes one
// of two ways to a puzzle. Where clues are optional, [Draft.Thin] removes those
// that the grade can do without. Where they are not, [Draft.Repair] has the
// builder rework the places at which the solver stalls. Either ends with a walk
// along the solve path, which shows the solution unique and gives the grade.
// Where a mask fixes the places of the clues, [Masked] searches for a solution that suits them.
//
// Only what the position defines may reach a choice: never a clock, the order
// of a map or of an agenda, floating point, or a sum that overflows 32 bits.
package construct

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is all that is particular to reasoning about one type and building it.
type Type struct {
	Name     puzzle.Type
	NewModel func(*logic.Solver) logic.Model
	// NewBuilder returns a function that makes one attempt at the draft's puzzle,
	// from nothing, and returns what Thin, Repair or Grade did. What it keeps
	// between attempts must have no effect on them.
	NewBuilder func(*Draft) func() bool
	// NewMaskBuilder is the same for a spec with a mask, if the type can follow one. See [Masked].
	NewMaskBuilder func(*Draft) func() bool

	// Symmetry is the default, or empty if clues have no positions to speak of.
	Symmetry Symmetry
	// Fourfold bounds the boards on which a fourfold symmetry gives puzzles.
	Fourfold FourfoldLimits
	// Regions is set if [Spec.MaxRegion] means something, and CluelessRegions
	// if [Spec.ClueEveryRegion] does.
	Regions, CluelessRegions bool
	// EasyPercent of the seeds that aim at no grade get only easy techniques.
	EasyPercent int
	// ExpertSteps is how many steps of its tier an expert puzzle of at least the usual size must have, if more than one.
	ExpertSteps int
	// Refuse, if set, says why no seed could meet a spec.
	Refuse func(Spec) error

	drafts, maskDrafts, solvers sync.Pool
}

// Spec is what a builder is asked for. Its sides are from 4 to 40 cells.
type Spec struct {
	puzzle.Size
	// MaxRegion caps the cells in a region of the solution, or is 0.
	MaxRegion       int
	ClueEveryRegion bool
	Symmetry        Symmetry
	// Mask, if not empty, marks the cells that hold the clues, or in Galaxies the dark ones. Symmetry is then [None].
	Mask Mask
	// Stars is the star count of a Star Battle, or else 0.
	Stars int
	// Difficulty is the grade to reach, or 0 for whichever comes.
	Difficulty puzzle.Difficulty
}

// LargestRegion is the most cells that a region may have. Even with no cap, one
// must leave room for a puzzle.
func (s Spec) LargestRegion() int {
	if s.MaxRegion > 0 {
		return min(s.MaxRegion, s.Area()*2/5)
	}
	return s.Area() * 2 / 5
}

// Result is a finished puzzle, which the techniques of its grade solve.
type Result struct {
	Puzzle   puzzle.Puzzle
	Solution puzzle.Solution
	Grade    puzzle.Grade
	Workload puzzle.Workload
}

// DefaultSymmetry is the symmetry of the puzzles for which none is asked.
func (t *Type) DefaultSymmetry() Symmetry { return cmp.Or(t.Symmetry, None) }

// Validate says why no seed could meet a spec, or returns nil.
func (t *Type) Validate(spec Spec) error {
	switch {
	case spec.Mask != "" && t.NewMaskBuilder == nil:
		return errors.New("its clues cannot follow a mask")
	case t.Symmetry == "" && spec.Symmetry != None:
		return fmt.Errorf("its clues have no positions that could have %s symmetry", spec.Symmetry)
	case (spec.Symmetry == Diagonal || spec.Symmetry == QuarterTurn) && spec.Width != spec.Height:
		return fmt.Errorf("%s symmetry needs a square board", spec.Symmetry)
	case t.Refuse != nil:
		return cmp.Or(t.Refuse(spec), t.Fourfold.refuse(spec))
	}
	return t.Fourfold.refuse(spec)
}

// Generate builds the one puzzle that a valid spec and a text determine, unless
// that takes more than a fixed budget of steps.
func (t *Type) Generate(spec Spec, seed string) (r Result, ok bool) {
	r, ok, _ = t.GenerateContext(context.Background(), spec, seed)
	return r, ok
}

// GenerateContext is [Type.Generate], but gives the context's error soon after it ends.
func (t *Type) GenerateContext(ctx context.Context, spec Spec, seed string) (r Result, ok bool, err error) {
	drafts, newBuilder := &t.drafts, t.NewBuilder
	if spec.Mask != "" {
		drafts, newBuilder = &t.maskDrafts, t.NewMaskBuilder
	}
	d, reused := drafts.Get().(*Draft)
	if !reused {
		d = &Draft{Solver: logic.NewSolver(t.NewModel)}
		d.attempt = newBuilder(d)
	}
	d.begin(t, spec, seed)
	if spec.Mask != "" {
		d.beginMask()
	}
	err = d.Solver.Interruptibly(ctx, func() {
		for !ok && d.Spend(1) {
			clear(d.Puzzle.Clues)
			clear(d.Puzzle.Borders)
			clear(d.Solution)
			d.Solver.ForgetRivals()
			ok = d.attempt()
		}
		if ok {
			r = d.result()
		}
	})
	if err != nil {
		return Result{}, false, err
	}
	drafts.Put(d) // not deferred: after an interruption or a panic it is in no state to be used again
	return r, ok, nil
}

// Solve lends a solver that has loaded a valid puzzle of the type.
func (t *Type) Solve(p puzzle.Puzzle, use func(*logic.Solver) error) error {
	s, reused := t.solvers.Get().(*logic.Solver)
	if !reused {
		s = logic.NewSolver(t.NewModel)
	}
	s.ForgetRivals()
	err := s.Load(p)
	if err == nil {
		err = use(s)
	}
	t.solvers.Put(s)
	return err
}
