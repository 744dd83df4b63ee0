package nurikabe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

func (m *model) islandShapes() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "island shapes", Tier: puzzle.Medium,
			Tip: "Try each way to finish an island: a cell that is the same in all of them is settled."},
		Subjects: m.countIslands, Wake: m.wakeNearRoom,
		Apply: func(subject int) {
			if is := &m.islands[subject]; m.list(is) {
				m.settleCommonCells(is)
			}
		},
	}
}

func (m *model) uncutWall() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "shapes and wall", Tier: puzzle.Medium,
			Tip: "Leave out the ways to finish an island that would cut the wall in two, and see what the rest share."},
		Subjects: m.countIslands, Wake: m.wakeInPatch,
		Apply: func(subject int) {
			if is, l := &m.islands[subject], &m.listing; m.list(is) {
				m.look(l.board)
				l.shapes = slices.DeleteFunc(l.shapes, l.search.isCutBy)
				m.settleCommonCells(is, "cutting the wall in two")
			}
		},
	}
}

// wakeNearRoom wakes the islands whose room is so near a change that a 2x2 block may hold both.
func (m *model) wakeNearRoom(v logic.Var, due *logic.Subjects) {
	if v >= m.Cells {
		m.wakeIslands(m.Place(v), due.Before, due)
		return
	}
	m.wakeIslands(v, m.candidates(v), due)
	for near := range m.Square(v, 2) {
		if m.May(near, land) {
			m.wakeIslands(near, m.candidates(near), due)
		}
	}
}

// wakeInPatch wakes the islands whose room or patch may hold a change.
func (m *model) wakeInPatch(v logic.Var, due *logic.Subjects) {
	m.wakeNearRoom(v, due)
	for i := range m.islands {
		if m.Distance(m.islands[i].home, m.Place(v)) < patchSide {
			due.Add(i)
		}
	}
}

// settleCommonCells concludes what all the shapes in the listing agree on. Those with some faults have been left out.
func (m *model) settleCommonCells(is *island, faults ...string) {
	l := &m.listing
	if len(l.shapes) == 0 {
		m.Fail(func() string { return fmt.Sprintf("There is no way to finish %s.", m.finishing(is, faults)) })
		return
	}
	common := shape{l.search.open(), l.search.open()}
	for _, s := range l.shapes {
		common = common.and(s)
	}
	for cell := range l.cells(common.land) {
		m.Set(cell, land)
	}
	for cell := range l.cells(common.wall) {
		m.Set(cell, wall)
	}
	m.Conclude(func() string {
		return fmt.Sprintf("Every way to finish %s %s.", m.finishing(is, faults), m.outcomeOf(common))
	})
}

// finishing names an island, and the faults that its listed shapes are free of.
func (m *model) finishing(is *island, faults []string) string {
	var all []string
	if m.listing.search.pools {
		all = append(all, "making a 2×2 block of wall")
	}
	all = append(all, faults...)
	if len(all) == 0 {
		return m.name(is.home)
	}
	return m.name(is.home) + " without " + logic.Join(all, "or")
}

// outcomeOf words what the listed shapes have in common.
func (m *model) outcomeOf(common shape) string {
	l, border := &m.listing, common.wall
	for _, s := range l.shapes {
		border = border.and(s.land.grown())
	}
	var parts []string
	add := func(format string, cells area) {
		if !cells.empty() {
			parts = append(parts, fmt.Sprintf(format, m.List(slices.Collect(l.cells(cells))...)))
		}
	}
	add("takes %s", common.land)
	add("has wall beside it at %s", border)
	add("leaves %s to the wall, as no other island can get there", common.wall.without(border))
	return strings.Join(parts, ", and ")
}
