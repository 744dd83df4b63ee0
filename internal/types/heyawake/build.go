package heyawake

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Heyawake.
var Type = construct.Type{
	Name: puzzle.Heyawake, NewModel: newModel, NewBuilder: newBuilder,
	Regions: true, CluelessRegions: true, EasyPercent: 20,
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
	if b.ClueEveryRegion {
		return b.Grade()
	}
	return b.Thin(b.Orbits())
}

// mirror reads the solution off the solver and turns the puzzle over, so that it
// does not always unravel from the top left.
func (b *builder) mirror(rows, cols bool) {
	image := func(cell logic.Cell) puzzle.Cell {
		at := b.Grid.At[cell]
		if rows {
			at.Row = b.Height - 1 - at.Row
		}
		if cols {
			at.Col = b.Width - 1 - at.Col
		}
		return at
	}
	clear(b.Puzzle.Clues)
	for i, r := range b.rooms {
		count, first := 0, b.Area()
		for cell := range r.Cells(b.Width) {
			to := b.Index(image(cell))
			b.Solution[to], b.labels[to] = b.Solver.Value(cell), i
			count, first = count+b.Solution[to], min(first, to)
		}
		if r.clue != puzzle.Blank || b.ClueEveryRegion || b.Ceiling >= puzzle.Hard {
			b.Puzzle.Clues[first] = puzzle.NumberClue(count)
		}
	}
	b.DrawRooms(b.labels)
}
