package technique

import (
	"errors"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// maxWork bounds the batches of all clues, each counted once for every cell in
// reach. That is the time of a look at the board: a few milliseconds at most.
const maxWork = 1 << 20

var errTooManyPlacements = errors.New("the clues leave room for too many rectangles to reason about")

// lister lists the placements of a puzzle's clues, in memory that they share.
type lister struct {
	boxes   []Box
	batches []batch
	lines   []logic.Values
	spots   []spot
	work    int
	// cells is the latest clue's reach.
	cells []logic.Cell
	// spans holds the columns that are blank all the way from its row to each other.
	spans [puzzle.MaxSide]span
	// runs holds the columns that its placements cover in each row.
	runs [puzzle.MaxSide]span
}

// span is a run of columns.
type span struct {
	left, right int
}

func (l *lister) reset() {
	l.boxes, l.batches, l.lines, l.spots, l.work = l.boxes[:0], l.batches[:0], l.lines[:0], l.spots[:0], 0
}

// list returns the placements of the clue in a cell.
func (l *lister) list(p *puzzle.Puzzle, home puzzle.Cell, widths Widths) (placements, error) {
	firstBox, firstBatch, firstSpot := len(l.boxes), len(l.batches), len(l.spots)
	hull := l.addBoxes(p, home, widths)
	for boxes := range slices.Chunk(l.boxes[firstBox:], logic.MaxValues) {
		l.work += hull.Size().Area()
		if l.work > maxWork {
			return placements{}, errTooManyPlacements
		}
		l.addBatch(boxes, hull)
	}
	batches := l.batches[firstBatch:]
	l.cells = l.cells[:0]
	// Every placement crosses the clue's column, so those in a row cover one run of it.
	for row := hull.Top; row <= hull.Bottom; row++ {
		run := l.runs[row]
		for col := run.left; col <= run.right; col++ {
			cell := int(row)*p.Width + col
			l.spots = append(l.spots, spot{int32(cell), uint8(row - hull.Top + 1), uint8(col - int(hull.Left) + 1)})
			l.cells = append(l.cells, logic.Cell(cell))
		}
	}
	return placements{batches: batches, reach: l.spots[firstSpot:], hull: hull}, nil
}

func (l *lister) addBatch(boxes []Box, hull Box) {
	size, first := hull.Size(), len(l.lines)
	l.lines = append(l.lines, make([]logic.Values, size.Height+2+size.Width+2)...)
	rows, cols := l.lines[first:][:size.Height+2], l.lines[first+size.Height+2:]
	// A placement's bit is switched on at its first line, and off after its last.
	for i, b := range boxes {
		bit := logic.Only(i)
		rows[b.Top-hull.Top+1] ^= bit
		rows[b.Bottom-hull.Top+2] ^= bit
		cols[b.Left-hull.Left+1] ^= bit
		cols[b.Right-hull.Left+2] ^= bit
	}
	var on logic.Values
	for i := first; i < len(l.lines); i++ {
		on ^= l.lines[i]
		l.lines[i] = on
	}
	l.batches = append(l.batches, batch{boxes, rows, cols, logic.Below(len(boxes))})
}

// addBoxes adds the rectangles that suit a clue and hold no other, and returns their hull.
func (l *lister) addBoxes(p *puzzle.Puzzle, home puzzle.Cell, widths Widths) Box {
	first, last := l.findSpans(p, home)
	spans, hull := &l.spans, BoxAt(home)
	for row := first; row <= last; row++ {
		l.runs[row] = span{p.Width, 0}
	}
	widest := spans[home.Row].right - spans[home.Row].left + 1
	for height := 1; height <= last-first+1 && len(l.boxes) <= maxWork; height++ {
		least, most := widths(p.Clues[p.Index(home)], height)
		if least > min(most, widest) {
			continue
		}
		for top := max(first, home.Row-height+1); top <= min(home.Row, last-height+1); top++ {
			bottom := top + height - 1
			blank := span{max(spans[top].left, spans[bottom].left), min(spans[top].right, spans[bottom].right)}
			for width := least; width <= min(most, blank.right-blank.left+1); width++ {
				from, to := max(blank.left, home.Col-width+1), min(home.Col, blank.right-width+1)
				hull = hull.Hull(Box{int8(top), int8(from), int8(bottom), int8(to + width - 1)})
				for row := top; row <= bottom; row++ {
					l.runs[row] = span{min(l.runs[row].left, from), max(l.runs[row].right, to+width-1)}
				}
				for left := from; left <= to; left++ {
					l.boxes = append(l.boxes, Box{int8(top), int8(left), int8(bottom), int8(left + width - 1)})
				}
			}
		}
	}
	return hull
}

// findSpans fills in l.spans for the rows that a clue can get to, and returns the first and last.
func (l *lister) findSpans(p *puzzle.Puzzle, home puzzle.Cell) (first, last int) {
	narrow := func(row int, within span) {
		clues, s := p.Clues[row*p.Width:], span{home.Col, home.Col}
		for s.left > within.left && clues[s.left-1] == puzzle.Blank {
			s.left--
		}
		for s.right < within.right && clues[s.right+1] == puzzle.Blank {
			s.right++
		}
		l.spans[row] = s
	}
	narrow(home.Row, span{0, p.Width - 1})
	for first = home.Row; first > 0 && p.Clues[(first-1)*p.Width+home.Col] == puzzle.Blank; first-- {
		narrow(first-1, l.spans[first])
	}
	for last = home.Row; last < p.Height-1 && p.Clues[(last+1)*p.Width+home.Col] == puzzle.Blank; last++ {
		narrow(last+1, l.spans[last])
	}
	return first, last
}
