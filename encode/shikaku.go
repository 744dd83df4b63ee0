package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	shikakuCovers  = &cnf.Group{Says: "every cell is in a rectangle that holds one number and has its area"}
	shikakuOverlap = &cnf.Group{Says: "two rectangles do not overlap"}
	shikakuCrowded = &cnf.Group{Says: "a cell that many rectangles could cover is in at most one"}
)

// mostPaired is the most rectangles over a cell that get a clause for each pair.
const mostPaired = 24

// shikaku has a variable for each rectangle that suits its number, and no
// others: no rule speaks of the borders.
type shikaku struct {
	*board
	tiles []tile
}

func encodeShikaku(b *board) rules {
	s := &shikaku{b, b.newTiles(func(number puzzle.Clue, width, height int) bool {
		return number == puzzle.Wild || int(number) == width*height
	})}
	over := newLists[*tile](b.Width, 16)
	for row := range b.Height {
		s.listRow(row, over)
		for col, tiles := range over {
			if col == 0 || !slices.Equal(tiles, over[col-1]) {
				s.coverOnce(puzzle.Cell{Row: row, Col: col}, tiles)
			}
		}
	}
	return s
}

// listRow lists the tiles over each cell of a row. Lists for a whole board could outgrow memory.
func (s *shikaku) listRow(row int, over [][]*tile) {
	for col := range over {
		over[col] = over[col][:0]
	}
	for i, t := range s.tiles {
		for col := t.left; col <= t.right && t.top <= row && row <= t.bottom; col++ {
			over[col] = append(over[col], &s.tiles[i])
		}
	}
}

// coverOnce has one of the tiles cover a cell. Two tiles are kept apart only
// at the first cell that they share, so that each pair has one clause.
func (s *shikaku) coverOnce(at puzzle.Cell, tiles []*tile) {
	lits := make([]Lit, 0, mostPaired)
	for _, t := range tiles {
		lits = append(lits, t.chosen)
	}
	s.Add(shikakuCovers, lits...)
	if len(tiles) > mostPaired {
		s.AtMostOne(shikakuCrowded, lits)
		return
	}
	for i, t := range tiles {
		for _, other := range tiles[:i] {
			if max(t.top, other.top) == at.Row && max(t.left, other.left) == at.Col {
				s.Add(shikakuOverlap, -t.chosen, -other.chosen)
			}
		}
	}
}

func (s *shikaku) answer() answer {
	lits := make([]Lit, len(s.tiles))
	for i, t := range s.tiles {
		lits[i] = t.chosen
	}
	return answer{"each rectangle that is drawn, in the order of their variables", lits}
}

// differences needs only the tiles that are drawn, as they leave no room for another.
func (s *shikaku) differences(m Model) (lits []Lit) {
	for _, t := range s.tiles {
		if m.Holds(t.chosen) {
			lits = append(lits, -t.chosen)
		}
	}
	return lits
}

// cut has nothing to add: the formula states every rule.
func (s *shikaku) cut(Model) {}

func (s *shikaku) decode(m Model) puzzle.Solution {
	labels := make([]int, s.Area())
	for i, t := range s.tiles {
		for row := t.top; row <= t.bottom && m.Holds(t.chosen); row++ {
			for col := t.left; col <= t.right; col++ {
				labels[row*s.Width+col] = i
			}
		}
	}
	return s.split(func(e int) bool { return labels[s.edges[e].a] == labels[s.edges[e].b] }).of
}
