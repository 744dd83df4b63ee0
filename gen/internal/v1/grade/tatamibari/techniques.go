package tatamibari

import (
	"fmt"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// Each easy technique is the medium one below it, for a symbol with one placement.
var (
	onlyFit      = grade.Technique{Name: "only fit", Tier: puzzle.Easy}
	commonCells  = grade.Technique{Name: "common cells", Tier: puzzle.Medium}
	fourCorners  = grade.Technique{Name: "four corners", Tier: puzzle.Easy}
	commonCorner = grade.Technique{Name: "common corner", Tier: puzzle.Medium}
)

// placeOnlyFit finishes a symbol that has one placement left.
func (f *floor) placeOnlyFit(clue int) {
	if rects := f.placements(clue); len(rects) == 1 && !f.owns(clue, rects[0]) {
		f.cover(clue, rects[0])
		f.Step(onlyFit, func() string {
			return fmt.Sprintf("The only rectangle that still fits %s runs from %v to %v.",
				f.Name(clue), rects[0].cornerCell(0), rects[0].cornerCell(3))
		})
	}
}

// claimCommonCells gives a symbol the cells that all its placements cover.
func (f *floor) claimCommonCells(clue int) {
	if common, _ := f.bounds(clue); !f.owns(clue, common) {
		f.cover(clue, common)
		f.Step(commonCells, func() string {
			return fmt.Sprintf("Every rectangle that still fits %s covers %s.", f.Name(clue), f.Given())
		})
	}
}

func (f *floor) guardFinishedCorners(clue int) {
	if len(f.placements(clue)) == 1 {
		f.guardCorners(clue, fourCorners, "The rectangle of")
	}
}

func (f *floor) guardCommonCorners(clue int) {
	if len(f.placements(clue)) > 1 {
		f.guardCorners(clue, commonCorner, "Every rectangle that still fits")
	}
}

// guardCorners keeps other rectangles from touching, corner to corner, a corner
// that all of a symbol's placements share: that is just when four meet at a
// point. It stops after one deduction, since an easier one may follow.
func (f *floor) guardCorners(clue int, technique grade.Technique, subject string) {
	common, hull := f.bounds(clue)
	for which, c := range corners {
		inside := common.cornerCell(which)
		facing := puzzle.Cell{Row: inside.Row + c.down, Col: inside.Col + c.across}
		if inside != hull.cornerCell(which) || !f.Contains(facing) || !f.forbidCorner(facing, 3-which) {
			continue
		}
		f.Revisit(clue)
		f.Step(technique, func() string {
			return fmt.Sprintf("%s %s has its %s corner in %v, so none has its %s corner in %v, or four would meet at a point.",
				subject, f.Name(clue), c.name, inside, corners[3-which].name, facing)
		})
		return
	}
}

// forbidCorner rules out the placements with a certain corner in a cell, and
// reports whether there were any.
func (f *floor) forbidCorner(cell puzzle.Cell, which int) (found bool) {
	for clue := range f.Claimants(f.Index(cell)) {
		if f.discard(clue, func(r rect) bool { return r.cornerCell(which) == cell }) {
			f.Revisit(clue)
			found = true
		}
	}
	return found
}

// bounds returns what all of a symbol's placements cover, and the least
// rectangle that holds them all.
func (f *floor) bounds(clue int) (common, hull rect) {
	rects := f.placements(clue)
	common, hull = rects[0], rects[0]
	for _, r := range rects[1:] {
		common, hull = common.meet(r), hull.join(r)
	}
	return common, hull
}
