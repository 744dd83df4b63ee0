package technique

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Wake is a [logic.Technique]'s function of that name.
type Wake = func(logic.Var, *logic.Subjects)

// OnlyFit draws the rectangle of a clue that has one placement left. The wake
// must cover all that [Rectangles.Fits] depends on.
func (r *Rectangles) OnlyFit(wake Wake) logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "only fit", Tier: puzzle.Easy,
			Tip: fmt.Sprintf("Look for a %s that is so hemmed in that just one rectangle fits it.", r.Noun)},
		Subjects: r.CountClues, Wake: wake,
		Apply: func(clue int) {
			if fits := r.Fits(clue); r.HasFit(clue) && fits.Count == 1 {
				r.fill(clue, fits.Core)
				r.Conclude(func() string { return fmt.Sprintf("The only rectangle that fits %s runs %v.", r.Name(clue), fits.Core) })
			}
		},
	}
}

// HasFit reports whether any rectangle fits a clue, and fails if none does.
func (r *Rectangles) HasFit(clue int) bool {
	if r.Fits(clue).Count > 0 {
		return true
	}
	r.Fail(func() string { return fmt.Sprintf("Now no rectangle fits %s.", r.Name(clue)) })
	return false
}

func (r *Rectangles) fill(clue int, b Box) {
	value := r.Clues[clue].Value
	for cell := range b.Cells(r.Width) {
		r.Set(cell, value)
	}
}

// LoneReach gives a clue the cells that no other reaches even on the empty board.
// It comes before [Rectangles.Reach].
func (r *Rectangles) LoneReach() logic.Technique {
	return logic.Technique{
		Named: r.OnlyInReach(), Subjects: r.CountClues, Wake: func(logic.Var, *logic.Subjects) {},
		Apply: func(clue int) {
			value := r.Clues[clue].Value
			for _, cell := range r.placements[clue].reach {
				if r.reachedBy[cell] == logic.Only(value) {
					r.Set(cell, value)
				}
			}
			r.Conclude(func() string { return r.onlyReaches(clue, r.Concluded(logic.Only(value))...) })
		},
	}
}

// SquaringOff gives a clue the cells that lie between its own.
func (r *Rectangles) SquaringOff() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "squaring off", Tier: puzzle.Easy,
			Tip: "A rectangle has no dents: once it holds two cells, it holds the whole box between them."},
		Subjects: r.CountClues, Wake: r.WakeOwner,
		Apply: func(clue int) {
			owner := r.Clues[clue]
			known := BoxAt(r.At[owner.Home])
			for _, cell := range r.placements[clue].reach {
				if r.Is(cell, owner.Value) {
					known = known.Hull(BoxAt(r.At[cell]))
				}
			}
			if !r.reachesCorners(clue, known) {
				r.HasFit(clue) // fails
				return
			}
			r.fill(clue, known)
			r.Conclude(func() string {
				return fmt.Sprintf("To join up its cells, the rectangle of %s must also cover %s.", r.Name(clue), r.Gained(clue))
			})
		},
	}
}

// reachesCorners reports whether a clue reaches the corners of a box round its
// home on the empty board, and so all of it.
func (r *Rectangles) reachesCorners(clue int, b Box) bool {
	value := r.Clues[clue].Value
	reaches := func(row, col int8) bool {
		cell := int(row)*r.Width + int(col)
		return r.reachedBy[cell].Has(value) && int(r.clueOf[cell][value]) == clue
	}
	return reaches(b.Top, b.Left) && reaches(b.Top, b.Right) && reaches(b.Bottom, b.Left) && reaches(b.Bottom, b.Right)
}

// Reach rules a clue out of the cells that none of its fits covers.
func (r *Rectangles) Reach(wake Wake) logic.Technique {
	return r.Owners.Reach(wake, func(clue int) {
		if !r.HasFit(clue) {
			return
		}
		p, value := &r.placements[clue], r.Clues[clue].Value
		for i, cell := range p.reach {
			if r.May(cell, value) && !p.covered(i) {
				r.OutOfReach(clue, cell)
			}
		}
	})
}

// CommonCells gives a clue the cells that all its fits cover.
func (r *Rectangles) CommonCells(wake Wake) logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "common cells", Tier: puzzle.Medium,
			Tip: fmt.Sprintf("Picture every rectangle that fits a %s: the cells that they all cover are settled.", r.Noun)},
		Subjects: r.CountClues, Wake: wake,
		Apply: func(clue int) {
			if fits := r.Fits(clue); r.HasFit(clue) {
				r.fill(clue, fits.Core)
				r.Conclude(func() string {
					return fmt.Sprintf("Every rectangle that fits %s covers %s.", r.Name(clue), r.Gained(clue))
				})
			}
		},
	}
}
