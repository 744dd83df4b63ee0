package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
)

const (
	// A detour is at most longestDetour steps long one way, and widestDetour the other.
	longestDetour, widestDetour = 4, 2
	// The loop grows from one of the latestOffers places that it has come beside, so that it winds.
	latestOffers = 8
)

// keepPercent is the chance that a detour is kept, by the appeal that it loses.
var keepPercent = [...]int{100, 72, 52, 37, 27, 19, 14, 10, 7, 5, 4, 3, 2, 1, 1}

// Loop plants and reshapes a loop through the centres of cells.
//
// Its one move is a detour. Where the loop runs along one stretch of a
// rectangle's outline and meets the outline nowhere else, it takes the rest of the
// outline instead. That always leaves one loop, and can slide a whole straight.
type Loop struct {
	*Draft
	// Appeal says how much a type likes the loop in a cell. It may read the lines
	// of that cell and of those within Reach rows and columns of it.
	Appeal func(logic.Cell) int
	Reach  int
	// Lines holds, by cell, the sides through which the loop leaves it.
	Lines []technique.Sides

	offers, cells []logic.Cell
	// outline holds the cells of the detour in hand, each with its two sides along it.
	outline []outlineCell
}

type outlineCell struct {
	cell  logic.Cell
	sides technique.Sides
}

// Plant grows a loop over the whole board, offers some detours for each cell, and
// writes the solution.
func (l *Loop) Plant(detoursPerCell int) {
	l.grow()
	for range detoursPerCell * l.Area() {
		l.Offer(l.Rand.Cell(l.Grid))
	}
	l.Write()
}

// grow starts from the smallest loop, and pushes it out wherever there is room.
func (l *Loop) grow() {
	l.Lines = logic.Filled(l.Lines, l.Grid.Cells, 0)
	start := l.Grid.CellAt(l.Rand.IntN(l.Height-1), l.Rand.IntN(l.Width-1))
	l.trace(start, 1, 1)
	l.flip()
	l.offers = append(l.offers[:0], l.Grid.Adjacent[start]...)
	for len(l.offers) > 0 {
		earlier := max(len(l.offers)-latestOffers, 0)
		latest := l.offers[earlier:]
		corner := Take(&l.Rand, &latest)
		l.offers = l.offers[:earlier+len(latest)]
		if l.trace(corner, 1, 1) && l.stretch() == 1 {
			l.flip()
			l.offers = append(l.offers, l.Grid.Adjacent[corner]...)
		}
	}
}

// Read takes the loop from the solution, which a [Rework] must do first.
func (l *Loop) Read() {
	for cell := range l.Grid.Cells {
		l.Lines[cell] = technique.LinesOf(l.Grid, l.Solution, cell)
	}
}

// Write puts the loop in the solution.
func (l *Loop) Write() {
	for cell, lines := range l.Lines {
		l.Solution[cell] = lines.PathValue()
	}
}

// Cells returns the cells of the loop in order, from a random one. The slice is valid until the next call.
func (l *Loop) Cells() []logic.Cell {
	start := l.Rand.Cell(l.Grid)
	for l.Lines[start] == 0 {
		start = l.Rand.Cell(l.Grid)
	}
	l.cells = append(l.cells[:0], start)
	side := l.Lines[start].First()
	for cell := l.Grid.Beside[start][side]; cell != start; cell = l.Grid.Beside[cell][side] {
		l.cells = append(l.cells, cell)
		side = (l.Lines[cell] &^ technique.Only(side.Opposite())).First()
	}
	return l.cells
}

// Offer tries a random detour at a cell, and reports whether it was taken. The
// more appeal it would lose, the less likely that is.
func (l *Loop) Offer(cell logic.Cell) bool {
	if !l.findDetour(cell) {
		return false
	}
	loss := l.appealAround()
	l.flip()
	loss -= l.appealAround()
	if !l.Rand.Accepts(loss, keepPercent[:]) {
		l.flip()
		return false
	}
	return true
}

// findDetour traces a random rectangle with a corner in a cell, and reports
// whether the loop can take it.
func (l *Loop) findDetour(cell logic.Cell) bool {
	const transposed, leftwards, upwards, ways = 1, 2, 4, 8
	way := l.Rand.IntN(ways)
	width := 1 + min(l.Rand.IntN(longestDetour), l.Rand.IntN(longestDetour))
	height := 1 + min(l.Rand.IntN(widestDetour), l.Rand.IntN(widestDetour))
	if way&transposed != 0 {
		width, height = height, width
	}
	at := l.Grid.At[cell]
	if way&leftwards != 0 {
		at.Col -= width
	}
	if way&upwards != 0 {
		at.Row -= height
	}
	return l.trace(l.Grid.CellAt(at.Row, at.Col), width, height) && l.stretch() > 0
}

// trace lists the outline of a rectangle clockwise from its top left, if it is on the board.
func (l *Loop) trace(corner logic.Cell, width, height int) bool {
	if corner == logic.Outside || l.Grid.CellAt(l.Grid.At[corner].Row+height, l.Grid.At[corner].Col+width) == logic.Outside {
		return false
	}
	l.outline = l.outline[:0]
	cell, back := corner, logic.Down
	for i, steps := range [4]int{width, height, width, height} {
		onwards := logic.Side(i+1) % 4
		for range steps {
			l.outline = append(l.outline, outlineCell{cell, technique.Only(back) | technique.Only(onwards)})
			cell, back = l.Grid.Beside[cell][onwards], onwards.Opposite()
		}
	}
	return true
}

// stretch counts the lines of the loop along the outline, or returns 0 unless
// they are one stretch that is all of the loop there.
func (l *Loop) stretch() int {
	ends, inner := 0, 0
	for _, o := range l.outline {
		switch lines := l.Lines[o.cell]; {
		case lines == 0:
		case lines == o.sides:
			inner++
		case lines&o.sides == 0:
			return 0
		default:
			ends++
		}
	}
	if ends != 2 {
		return 0
	}
	return inner + 1
}

// flip swaps the lines and the gaps of the outline.
func (l *Loop) flip() {
	for _, o := range l.outline {
		l.Lines[o.cell] ^= o.sides
	}
}

// appealAround adds up the appeal of the cells that the detour in hand can affect.
func (l *Loop) appealAround() (sum int) {
	first, last := l.Grid.At[l.outline[0].cell], l.Grid.At[l.outline[len(l.outline)/2].cell]
	for row := max(first.Row-l.Reach, 0); row <= min(last.Row+l.Reach, l.Height-1); row++ {
		for col := max(first.Col-l.Reach, 0); col <= min(last.Col+l.Reach, l.Width-1); col++ {
			sum += l.Appeal(logic.Cell(row*l.Width + col))
		}
	}
	return sum
}
