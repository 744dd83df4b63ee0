package book

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
)

func TestPagesSuitTheBoards(t *testing.T) {
	for _, c := range []struct {
		paper                  Paper
		width, height, perPage int
		want                   int
		turned                 bool
		leastCell              float64
	}{
		{A4, 7, 7, 0, 6, false, 7},
		{A4, 10, 10, 0, 4, false, 8},
		{A4, 15, 15, 0, 2, false, 7},
		{A4, 30, 30, 0, 1, false, 5.7},
		{A4, 4, 40, 0, 3, false, 5.8},
		{A4, 40, 4, 0, 3, true, 6},
		{Letter, 10, 10, 0, 4, false, 8},
		{Letter, 30, 30, 0, 1, false, 5.8},
		{EightByTen, 10, 10, 0, 4, false, 7.9},
		{EightByTen, 30, 30, 0, 1, false, 5.55},
		{SixByNine, 10, 10, 0, 2, false, 7},
		{A5, 10, 10, 0, 2, false, 7},
		{A5, 30, 30, 0, 1, false, 3.95},
		{SixByNine, 30, 30, 0, 1, false, 4},
		{A4, 10, 10, 1, 1, false, 15},
		{A4, 10, 10, 5, 5, false, 6},
		{A4, 10, 10, 12, 12, false, 3},
		{A4, 30, 30, 12, 2, false, 3},
	} {
		body := sheets[c.paper].body(1)
		entries := slices.Repeat([]*entry{{Card: oneIsland(c.width, c.height)}}, 12)
		g := puzzleSpacing(c.perPage).paginate(body, entries)[0]
		if cell := g.smallestCell(body) / mm; len(g.entries) != c.want || g.turned != c.turned || cell < c.leastCell-1e-9 {
			t.Errorf("%+v: got %d a page, turned %v, with cells of %.1f mm", c, len(g.entries), g.turned, cell)
		}
	}
}

func TestBoardsAndCaptionsStayApartAndInsideTheMargins(t *testing.T) {
	const slack = 1e-6
	rng := rand.New(rand.NewPCG(5, 6))
	var entries []*entry
	for range 60 {
		limit := []int{8, 14, 100}[rng.IntN(3)]
		card := oneIsland(1+rng.IntN(limit), 1+rng.IntN(limit))
		for range 1 + rng.IntN(6) {
			entries = append(entries, &entry{Card: card})
		}
	}
	for paper, sheet := range sheets {
		for _, s := range []spacing{answerSpacing, puzzleSpacing(0), puzzleSpacing(5), puzzleSpacing(maxPerPage)} {
			var placed []*entry
			for _, g := range s.paginate(sheet.body(2), entries) {
				room := sheet.body(2)
				if g.turned {
					room = room.turned()
				}
				var taken []box
				for i := range g.entries {
					_, b := g.place(sheet.body(2), i)
					b.top, b.height = b.top-s.above, b.height+s.above+s.below
					outside := min(b.left-room.left, b.top-room.top, room.right()-b.right(), room.bottom()-b.bottom()) < -slack
					if outside || slices.ContainsFunc(taken, func(o box) bool {
						return min(b.right()-o.left, o.right()-b.left, b.bottom()-o.top, o.bottom()-b.top) > 0
					}) {
						t.Fatalf("%s: %v does not fit in %v beside %v", paper, b, room, taken)
					}
					taken = append(taken, b)
				}
				placed = append(placed, g.entries...)
			}
			if !slices.Equal(placed, entries) {
				t.Errorf("%s: the pages lose or reorder boards", paper)
			}
		}
	}
}

func TestLatticesStandWellApart(t *testing.T) {
	loop := &entry{Card: oneIsland(10, 10)}
	loop.Puzzle.Type = puzzle.Slitherlink
	for _, s := range []spacing{answerSpacing, puzzleSpacing(0)} {
		body := sheets[A4].body(1)
		g := s.paginate(body, []*entry{loop, loop, loop})[0]
		left, _ := g.place(body, 0)
		right, _ := g.place(body, 1)
		if cells := (right.left - left.right()) / g.cell(body, loop); cells < 2 {
			t.Errorf("the gap is %.1f cells wide", cells)
		}
	}
}
