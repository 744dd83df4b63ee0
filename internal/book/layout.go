package book

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// spacing says how closely boards may be set.
type spacing struct {
	// most is the largest number of boards on a page.
	most int
	// Boards share a page only while their cells reach smallCell, and no cell
	// passes largeCell.
	smallCell, largeCell float64
	// legibleCell is the smallest cell that a board's text allows. It overrules both.
	legibleCell func(*entry) float64
	// above and below are the room for captions, which need captionWidth.
	above, below, captionWidth float64
	// credited adds room below for a puzzle's own title and author.
	credited bool
	gap      float64
}

var answerSpacing = spacing{
	most: 12, smallCell: 3 * mm, largeCell: 6 * mm, above: 14, captionWidth: 30 * mm, gap: 6 * mm,
	legibleCell: func(e *entry) float64 { return e.answerCell },
}

func puzzleSpacing(perPage int) spacing {
	s := spacing{most: 6, smallCell: 7 * mm, largeCell: 12 * mm, above: 21, below: 20, captionWidth: 50 * mm, gap: 8 * mm, credited: true}
	s.legibleCell = func(e *entry) float64 { return e.puzzleCell }
	if perPage > 0 {
		s.most, s.smallCell, s.largeCell = perPage, answerSpacing.smallCell, 15*mm
		s.captionWidth = 33 * mm
	}
	return s
}

// grid is one page of boards, in reading order.
type grid struct {
	spacing
	cols, rows int
	// turned is set when the page is to be read with the book on its side.
	turned  bool
	entries []*entry
}

// paginate deals the entries out to pages, in order.
func (s spacing) paginate(body box, entries []*entry) []grid {
	var grids []grid
	for len(entries) > 0 {
		g := s.fullest(body, entries)
		grids, entries = append(grids, g), entries[len(g.entries):]
	}
	return grids
}

// fullest returns the grid with the most places that suits the first entries,
// and among those the one with the largest cells.
func (s spacing) fullest(body box, entries []*entry) grid {
	best := s.alone(body, entries[0])
	for count := s.most; count > 1; count-- {
		bestCell := 0.0
		for cols := 1; cols <= count; cols++ {
			g := grid{s, cols, (count + cols - 1) / cols, best.turned, entries[:min(count, len(entries))]}
			if cell := g.smallestCell(body); cell > bestCell && g.suits(body) {
				best, bestCell = g, cell
			}
		}
		if bestCell > 0 {
			break
		}
	}
	return best
}

// alone gives an entry a page of its own, turned if a wide board would
// otherwise be cramped. The whole page turns and never just the board, which
// would make it another puzzle than its seed's.
func (s spacing) alone(body box, e *entry) grid {
	const worthTurning = 1.15
	upright, turned := grid{s, 1, 1, false, []*entry{e}}, grid{s, 1, 1, true, []*entry{e}}
	cell, turnedCell := upright.cell(body, e), turned.cell(body, e)
	if legible := s.legibleCell(e); cell < s.smallCell && turnedCell > worthTurning*cell || cell < legible && turnedCell > cell {
		return turned
	}
	return upright
}

// suits reports whether every board keeps cells of a good size, or at least as
// good as on a page of its own: long thin boards lose nothing by sharing.
func (g grid) suits(body box) bool {
	return g.slot(body, 0).width >= g.captionWidth && !slices.ContainsFunc(g.entries, func(e *entry) bool {
		own := g.alone(body, e)
		return own.turned != g.turned || g.cell(body, e) < min(max(g.smallCell, g.legibleCell(e)), own.cell(body, e))
	})
}

func (g grid) smallestCell(body box) float64 {
	smallest := g.largeCell
	for _, e := range g.entries {
		smallest = min(smallest, g.cell(body, e))
	}
	return smallest
}

func (g grid) cell(body box, e *entry) float64 {
	slot, size := g.slot(body, 0), e.Puzzle.Size
	// A lattice has no frame, and would run on into the one beside it.
	if g.cols > 1 && e.Puzzle.Type.AnswerKind() == puzzle.LoopAnswer {
		size.Width++
	}
	return min(max(g.largeCell, g.legibleCell(e)), slot.width/float64(size.Width), (slot.height-g.captionHeight())/float64(size.Height))
}

// captionHeight is the room that the page leaves above and below each board.
func (g grid) captionHeight() float64 {
	credit := 0.0
	for _, e := range g.entries {
		if g.credited {
			credit = max(credit, e.creditHeight)
		}
	}
	return g.above + credit + g.below
}

// slot is the room for one board and its captions, before the page is turned.
func (g grid) slot(body box, index int) box {
	if g.turned {
		body = body.turned()
	}
	across, down := (body.width+g.gap)/float64(g.cols), (body.height+g.gap)/float64(g.rows)
	return box{body.left + across*float64(index%g.cols), body.top + down*float64(index/g.cols), across - g.gap, down - g.gap}
}

// place returns the box of one board, and the box that its captions may span.
// Boards are centred in their slots, with the tops in a row level.
func (g grid) place(body box, index int) (board, captions box) {
	extent := func(e *entry) (width, height float64) {
		cell := g.cell(body, e)
		return cell * float64(e.Puzzle.Width), cell * float64(e.Puzzle.Height)
	}
	tallest, first := 0.0, index-index%g.cols
	for _, e := range g.entries[first:min(first+g.cols, len(g.entries))] {
		_, height := extent(e)
		tallest = max(tallest, height)
	}
	slot := g.slot(body, index)
	top := slot.top + g.above + (slot.height-g.captionHeight()-tallest)/2
	width, height := extent(g.entries[index])
	span := max(width, g.captionWidth)
	left := slot.middle() - span/2
	return box{slot.middle() - width/2, top, width, height}, box{left, top, span, height}
}
