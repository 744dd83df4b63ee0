// Package tatamibari grades Tatamibari puzzles.
//
// Each symbol keeps a list of its placements: the rectangles of its shape that
// hold all its cells and nobody else's. It reaches the cells that they cover, and
// package territory draws the conclusions from that. The techniques added here
// look at what all of a symbol's placements share: cells, or a corner.
package tatamibari

import (
	"fmt"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/gen/internal/v1/grade/territory"
	"github.com/gridproof/gridproof/puzzle"
)

// Grade is the [grade.Grader] of Tatamibari.
func Grade(p puzzle.Puzzle, solution puzzle.Solution, log *grade.Log) {
	NewBoard().Grade(p, solution, log)
}

// NewBoard returns a board that knows the rules and techniques of Tatamibari.
func NewBoard() *territory.Board {
	f := &floor{}
	f.Init(f, territory.Wording{
		Along: "its rectangle then covers %s too",
		Lost:  "no rectangle fits %[1]s",
	},
		territory.Tactic{Tier: onlyFit.Tier, Apply: f.placeOnlyFit},
		territory.Tactic{Tier: fourCorners.Tier, Apply: f.guardFinishedCorners},
		territory.Tactic{Tier: commonCells.Tier, Apply: f.claimCommonCells},
		territory.Tactic{Tier: commonCorner.Tier, Apply: f.guardCommonCorners})
	return &f.Board
}

// floor is the [territory.Rules] of Tatamibari.
type floor struct {
	territory.Board
	symbols []symbol
	rects   []rect
	// rows holds the columns that one symbol may use in each row.
	rows [puzzle.MaxSide]span
}

// symbol is a clue with its placements, which are count rects from first on.
// Those ruled out lie just after them, so raising count brings them back.
type symbol struct {
	at           puzzle.Cell
	first, count int
}

// span is a run of columns, its ends included.
type span struct {
	left, right int8
}

var emptySpan = span{puzzle.MaxSide, -1}

func (s span) join(o span) span { return span{min(s.left, o.left), max(s.right, o.right)} }
func (s span) meet(o span) span { return span{max(s.left, o.left), min(s.right, o.right)} }

func (f *floor) placements(clue int) []rect {
	s := &f.symbols[clue]
	return f.rects[s.first : s.first+s.count]
}

// discard rules out some of a symbol's placements, and reports whether there were any.
func (f *floor) discard(clue int, bad func(rect) bool) bool {
	rects := f.placements(clue)
	count := len(rects)
	for i := count - 1; i >= 0; i-- {
		if bad(rects[i]) {
			count--
			rects[i], rects[count] = rects[count], rects[i]
		}
	}
	f.Set(&f.symbols[clue].count, count)
	return count < len(rects)
}

func (*floor) Under(position int) [4]int { return [4]int{position, position, position, position} }

func (f *floor) Survey(clue int) {
	if clue == 0 {
		f.symbols, f.rects = f.symbols[:0], f.rects[:0]
	}
	at, shape := f.Cell(f.Positions[clue]), f.Puzzle.Clues[f.Positions[clue]]
	home, first := rectAt(at), len(f.rects)
	highest, lowest := f.measureRoom(at)
	for top := highest; top <= home.top; top++ {
		for bottom := home.bottom; bottom <= lowest; bottom++ {
			room := f.rows[top].meet(f.rows[bottom])
			for left := room.left; left <= home.left; left++ {
				for right := home.right; right <= room.right; right++ {
					if r := (rect{top, left, bottom, right}); shape == puzzle.Wild || shape == r.size().Shape() {
						f.rects = append(f.rects, r)
					}
				}
			}
		}
	}
	f.symbols = append(f.symbols, symbol{at, first, len(f.rects) - first})
	f.takeCovered(clue)
}

func (f *floor) Reach(clue int) {
	highest, lowest := f.measureRoom(f.symbols[clue].at)
	f.discard(clue, func(r rect) bool {
		room := f.rows[r.top].meet(f.rows[r.bottom])
		return !(rect{highest, room.left, lowest, room.right}).holds(r)
	})
	f.takeCovered(clue)
}

// measureRoom finds the rows that a rectangle round a cell can enter, and sets
// f.rows to the columns that are open all the way from the cell's row to each.
// A rectangle is then open if it fits the spans of its top and bottom rows.
func (f *floor) measureRoom(at puzzle.Cell) (highest, lowest int8) {
	f.rows[at.Row] = f.openSpan(at.Row, at.Col, span{0, int8(f.Width - 1)})
	top, bottom := at.Row, at.Row
	for ; top > 0 && f.Open((top-1)*f.Width+at.Col); top-- {
		f.rows[top-1] = f.openSpan(top-1, at.Col, f.rows[top])
	}
	for ; bottom < f.Height-1 && f.Open((bottom+1)*f.Width+at.Col); bottom++ {
		f.rows[bottom+1] = f.openSpan(bottom+1, at.Col, f.rows[bottom])
	}
	return int8(top), int8(bottom)
}

// openSpan returns the run of open cells on both sides of a cell, within limits.
func (f *floor) openSpan(row, col int, within span) span {
	s := span{int8(col), int8(col)}
	for s.left > within.left && f.Open(row*f.Width+int(s.left)-1) {
		s.left--
	}
	for s.right < within.right && f.Open(row*f.Width+int(s.right)+1) {
		s.right++
	}
	return s
}

// takeCovered takes the cells that some placement covers. As all placements
// cross the symbol's row, it is enough to note their top and bottom rows and
// sweep towards that row.
func (f *floor) takeCovered(clue int) {
	at := f.symbols[clue].at
	hull := rectAt(at)
	for _, r := range f.placements(clue) {
		hull = hull.join(r)
	}
	for row := hull.top; row <= hull.bottom; row++ {
		f.rows[row] = emptySpan
	}
	for _, r := range f.placements(clue) {
		f.rows[r.top] = f.rows[r.top].join(span{r.left, r.right})
		f.rows[r.bottom] = f.rows[r.bottom].join(span{r.left, r.right})
	}
	for row := int(hull.top); row < at.Row; row++ {
		f.rows[row+1] = f.rows[row+1].join(f.rows[row])
	}
	for row := int(hull.bottom); row > at.Row; row-- {
		f.rows[row-1] = f.rows[row-1].join(f.rows[row])
	}
	for row := hull.top; row <= hull.bottom; row++ {
		for col := f.rows[row].left; col <= f.rows[row].right; col++ {
			f.Take(int(row)*f.Width + int(col))
		}
	}
}

// core returns the cells that a symbol owns, which Claim keeps a rectangle.
func (f *floor) core(clue int) rect {
	var extent [4]int8
	for side := range extent {
		for cell := f.Around[f.Positions[clue]][side]; cell < len(f.Owner) && f.Owner[cell] == clue; cell = f.Around[cell][side] {
			extent[side]++
		}
	}
	home := rectAt(f.symbols[clue].at)
	return rect{home.top - extent[0], home.left - extent[1], home.bottom + extent[3], home.right + extent[2]}
}

func (f *floor) Claim(clue, cell int) {
	if f.Owner[cell] == clue {
		return
	}
	core := f.core(clue).join(rectAt(f.Cell(cell)))
	f.cover(clue, core)
	if f.discard(clue, func(r rect) bool { return !r.holds(core) }) {
		f.Revisit(clue)
	}
}

// owns reports whether a symbol has all of a rectangle. Two corners tell.
func (f *floor) owns(clue int, r rect) bool {
	return f.Owner[f.Index(r.cornerCell(0))] == clue && f.Owner[f.Index(r.cornerCell(3))] == clue
}

// cover gives a symbol all the cells of a rectangle.
func (f *floor) cover(clue int, r rect) {
	for row := r.top; row <= r.bottom; row++ {
		for col := r.left; col <= r.right; col++ {
			f.Give(clue, int(row)*f.Width+int(col))
		}
	}
}

var glyphs = map[puzzle.Clue]string{puzzle.Tall: "|", puzzle.Wide: "-", puzzle.Square: "+", puzzle.Wild: "?"}

func (f *floor) Name(clue int) string {
	return fmt.Sprintf("the %s in %v", glyphs[f.Puzzle.Clues[f.Positions[clue]]], f.symbols[clue].at)
}
