package akari

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Akari.
var Type = construct.Type{
	Name: puzzle.Akari, NewModel: newModel, NewBuilder: newBuilder, NewMaskBuilder: newMaskBuilder,
	Symmetry: construct.Rotational, EasyPercent: 35,
	Fourfold: construct.FourfoldLimits{Least: construct.Least{puzzle.Hard: {Area: 25}}},
	Refuse:   construct.Least{puzzle.Expert: {Area: 20}}.Refuse,
}

const (
	// From leastBlackPercent to mostBlackPercent of the cells are made black at first, as in published puzzles.
	leastBlackPercent, mostBlackPercent = 18, 22
	// Long chains run from number to number, so an expert board has more, in diagonal strokes.
	expertBlackPercent = 23
	// quarterTurnPercent of the square boards with rotational symmetry look the same after a quarter turn.
	quarterTurnPercent = 50
	// A stroke starts at the most open of startChoices cells. More spreads the black cells more evenly.
	startChoices = 3
	// blackenPercent of the reworks add black cells. That ends a stall sooner than the
	// others, which only move bulbs, but crowds the board.
	blackenPercent = 15
)

// A style weighs the strokes in which a board's black cells are drawn.
type style struct {
	lengths         []int // the weight of each, from 1
	diagonalPercent int
}

var styles = []style{
	{lengths: []int{2, 3, 2}, diagonalPercent: 100},
	{lengths: []int{2, 3, 1}, diagonalPercent: 0},
	{lengths: []int{2, 3, 1}, diagonalPercent: 50},
}

type builder struct {
	*construct.Draft
	// symmetry is that of the black cells, which may be more than was asked for.
	symmetry construct.Symmetry
	cells    []logic.Cell // scratch
	singles  []construct.Orbit
}

func newBuilder(d *construct.Draft) func() bool {
	d.Thinned = puzzle.Wild
	return (&builder{Draft: d}).attempt
}

func (b *builder) attempt() bool {
	b.symmetry = b.Symmetry
	if b.Symmetry == construct.Rotational && b.Width == b.Height && b.Rand.Percent(quarterTurnPercent) {
		b.symmetry = construct.QuarterTurn
	}
	b.drawStrokes()
	b.lightAll()
	return b.MakeSolvable(b.rework) && b.thinNumbers()
}

// thinNumbers takes the numbers away one by one, since the symmetry is only that of the black cells.
func (b *builder) thinNumbers() bool {
	b.singles = b.singles[:0]
	for position, clue := range b.Puzzle.Clues {
		if clue != puzzle.Blank {
			b.singles = append(b.singles, construct.None.Orbit(b.Size, position))
		}
	}
	construct.Shuffle(&b.Rand, b.singles)
	if b.Ceiling >= puzzle.Hard { // a 1 gives the least away
		construct.Favour(b.singles, func(position int) bool { return b.Puzzle.Clues[position] == 1 })
	}
	return b.Thin(b.singles)
}

func (b *builder) white(cell logic.Cell) bool {
	return cell != logic.Outside && b.Puzzle.Clues[cell] == puzzle.Blank
}

func (b *builder) black(cell logic.Cell) bool { return cell != logic.Outside && !b.white(cell) }

// drawStrokes draws short lines of black cells that keep clear of each other.
func (b *builder) drawStrokes() {
	style, percent := construct.Pick(&b.Rand, styles), leastBlackPercent+b.Rand.IntN(mostBlackPercent-leastBlackPercent+1)
	if b.Difficulty == puzzle.Expert {
		style, percent = styles[0], expertBlackPercent
	}
	wanted := b.Area() * percent / 100
	for tries := b.Area(); wanted > 0 && tries > 0; tries-- {
		cell, direction := b.openCell(), 2*b.Rand.IntN(4)
		if b.Rand.Percent(style.diagonalPercent) {
			direction++
		}
		b.cells = b.cells[:0]
		for length := 1 + b.Rand.Weighted(style.lengths); length > 0 && b.white(cell) && !slices.ContainsFunc(b.Grid.Adjacent[cell], b.black); length-- {
			b.cells, cell = append(b.cells, cell), b.Grid.Ring[cell][direction]
		}
		for _, cell := range b.cells {
			if wanted > 0 {
				wanted -= b.blacken(cell)
			}
		}
	}
}

// openCell returns the cell, of a few, that sees the most white ones.
func (b *builder) openCell() (best logic.Cell) {
	most := -1
	for range startChoices {
		cell, seen := b.Rand.Cell(b.Grid), 0
		for side, next := range b.Grid.Beside[cell] {
			for ; b.white(cell) && b.white(next); next = b.Grid.Beside[next][side] {
				seen++
			}
		}
		if seen > most {
			best, most = cell, seen
		}
	}
	return best
}

// blacken makes a white cell and its images black, unless that would make a 2x2
// block or shut a white cell in. It returns how many cells it changed.
func (b *builder) blacken(cell logic.Cell) int {
	if !b.white(cell) {
		return 0
	}
	orbit := b.symmetry.Orbit(b.Size, int(cell))
	for _, cell := range orbit {
		b.Puzzle.Clues[cell] = puzzle.Wild
	}
	if b.crowded(cell) {
		for _, cell := range orbit {
			b.Puzzle.Clues[cell] = puzzle.Blank
		}
		return 0
	}
	for _, cell := range orbit {
		b.Solution[cell] = empty
	}
	return orbit.Len()
}

func (b *builder) crowded(cell logic.Cell) bool {
	var ring uint8
	for i, next := range b.Grid.Ring[cell] {
		if b.black(next) {
			ring |= 1 << i
		}
	}
	return construct.MakesPool(ring) || slices.ContainsFunc(b.Grid.Adjacent[cell], func(next logic.Cell) bool {
		return b.white(next) && !slices.ContainsFunc(b.Grid.Adjacent[next], b.white)
	})
}

// bulbInSight returns a bulb, other than its own, that lights a white cell, or [logic.Outside].
func (b *builder) bulbInSight(cell logic.Cell) logic.Cell {
	for side, next := range b.Grid.Beside[cell] {
		for ; b.white(next); next = b.Grid.Beside[next][side] {
			if b.Solution[next] == bulb {
				return next
			}
		}
	}
	return logic.Outside
}

// lightAll puts bulbs in dark cells, in a random order, and numbers every black cell.
func (b *builder) lightAll() {
	dark := func(cell logic.Cell) bool {
		return b.white(cell) && b.Solution[cell] == empty && b.bulbInSight(cell) == logic.Outside
	}
	b.cells = b.cells[:0]
	for cell := range b.Grid.Cells {
		if dark(cell) {
			b.cells = append(b.cells, cell)
		}
	}
	construct.Shuffle(&b.Rand, b.cells)
	for _, cell := range b.cells {
		if dark(cell) {
			b.Solution[cell] = bulb
		}
	}
	for cell := range b.Grid.Cells {
		if b.black(cell) {
			bulbs := 0
			for _, next := range b.Grid.Adjacent[cell] {
				bulbs += b.Solution[next]
			}
			b.Puzzle.Clues[cell] = puzzle.NumberClue(bulbs)
		}
	}
}

// rework puts a bulb, or now and then a black cell, in or beside each cell.
func (b *builder) rework(cells []logic.Cell) bool {
	for _, cell := range cells {
		if b.Rand.Percent(blackenPercent) {
			b.blacken(cell)
			continue
		}
		if near := construct.Pick(&b.Rand, b.Grid.Ring[cell][:]); b.white(near) {
			cell = near
		}
		if b.white(cell) {
			b.placeBulb(cell)
		}
	}
	b.lightAll()
	return true
}

// placeBulb puts a bulb in a white cell, in place of those that light it.
func (b *builder) placeBulb(cell logic.Cell) {
	for other := b.bulbInSight(cell); other != logic.Outside; other = b.bulbInSight(cell) {
		b.Solution[other] = empty
	}
	b.Solution[cell] = bulb
}
