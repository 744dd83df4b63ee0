package heyawake

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Heyawake.
var Type = construct.Type{
	Name: puzzle.Heyawake, NewModel: newModel, NewBuilder: newBuilder,
	Regions: true, CluelessRegions: true, EasyPercent: 20, Refuse: refuse,
}

func refuse(spec construct.Spec) error {
	least := construct.Least{0: {Cap: 4}, puzzle.Expert: {Area: 30}}
	if spec.Area() >= largeArea {
		// Easy techniques settle nearly all smaller rooms.
		least[puzzle.Medium] = struct{ Area, Cap int }{Cap: tightRoomOpen}
	}
	return least.Refuse(spec)
}

type builder struct {
	layout
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{layout{Draft: d}}).attempt }

func (b *builder) attempt() bool {
	if !b.layOut() {
		return false
	}
	b.mirror(b.Rand.Percent(50), b.Rand.Percent(50))
	// Rooms are too few for thinning alone to reach a long chain.
	if !b.ClueEveryRegion && b.Ceiling < puzzle.Expert {
		// The numbers that the layout relied on go first, so that the puzzle takes another path.
		orbits := construct.Favour(b.Orbits(), func(cell int) bool { return b.rooms[b.labels[cell]].clue == puzzle.Blank })
		// A new layout is a quicker way to more medium steps than reworks are.
		if done := b.Thin(orbits); done || b.seeksMediumSteps() {
			return done
		}
	}
	return b.Repair(b.rework)
}

// mirror reads the solution off the solver and turns the puzzle over, so that it
// does not always unravel from the top left. It labels each room by its index.
func (b *builder) mirror(rows, cols bool) {
	clear(b.Puzzle.Clues)
	for i, r := range b.rooms {
		box := r.Box
		for cell := range r.Cells(b.Width) {
			to := b.Grid.At[cell]
			if rows {
				to.Row = b.Height - 1 - to.Row
			}
			if cols {
				to.Col = b.Width - 1 - to.Col
			}
			b.Solution[b.Index(to)], b.labels[b.Index(to)] = b.Solver.Value(cell), i
		}
		if bottom := int8(b.Height - 1); rows {
			box.Top, box.Bottom = bottom-box.Bottom, bottom-box.Top
		}
		if right := int8(b.Width - 1); cols {
			box.Left, box.Right = right-box.Right, right-box.Left
		}
		b.number(box, r.clue != puzzle.Blank || b.ClueEveryRegion || b.Ceiling == puzzle.Hard)
	}
	b.DrawRooms(b.labels)
}
