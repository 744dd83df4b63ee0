package heyawake

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// redrawTries is how many ways to redraw the rooms at a cell are tried.
	redrawTries = 20
	// A shape whose weight is below usualWeight is refused with a chance in proportion, so that rare shapes stay rare.
	usualWeight = 20
	// alonePercent of the tries that pick only one room go ahead. Those cut it in two, so more would make rooms smaller.
	alonePercent = 30
	// numberedPercent of the redrawn rooms get a number. More makes fewer stalls, and easier puzzles.
	numberedPercent = 50
)

// rework redraws the rooms at some cells, and keeps the solution.
func (b *builder) rework(cells []logic.Cell) (changed bool) {
	for _, cell := range cells {
		for range redrawTries {
			if b.redraw(cell) {
				changed = true
				break
			}
		}
	}
	return changed
}

// roomAt reads a room off the borders.
func (b *builder) roomAt(cell logic.Cell) technique.Box {
	box := technique.BoxAt(b.Grid.At[cell])
	for side := range logic.Side(4) {
		at := cell
		for next := b.Grid.Beside[at][side]; next != logic.Outside && !bordered(b.Puzzle.Borders, at, next, side); next = b.Grid.Beside[at][side] {
			at = next
		}
		box = box.Hull(technique.BoxAt(b.Grid.At[at]))
	}
	return box
}

// redraw joins a cell's room to one beside it or none, and cuts the whole in two or leaves it.
func (b *builder) redraw(cell logic.Cell) bool {
	one := b.roomAt(cell)
	other := b.roomAt(construct.Pick(&b.Rand, b.Grid.Adjacent[b.Index(one.Corner(technique.Corner(b.Rand.IntN(4))))]))
	whole := one.Hull(other)
	size := whole.Size()
	if one == other && !b.Rand.Percent(alonePercent) || one != other && size.Area() != one.Size().Area()+other.Size().Area() {
		return false
	}
	first, second := whole, whole
	switch cut := int8(b.Rand.IntN(size.Width + size.Height - 1)); {
	case cut >= int8(size.Height):
		second.Left += cut - int8(size.Height) + 1
		first.Right = second.Left - 1
	case cut > 0:
		second.Top += cut
		first.Bottom = second.Top - 1
	}
	if min(first.Size().Area(), second.Size().Area()) == 1 || min(b.weight(first.Size()), b.weight(second.Size())) <= b.Rand.IntN(usualWeight) {
		return false
	}
	b.divide(first, second)
	if b.hasLongRun(whole) {
		b.divide(one, other)
		return false
	}
	b.number(one, false)
	b.number(other, false)
	b.number(first, b.ClueEveryRegion || b.Rand.Percent(numberedPercent))
	b.number(second, b.ClueEveryRegion || b.Rand.Percent(numberedPercent))
	return true
}

// divide draws the borders of rooms that together fill a box, whose outline stays.
func (b *builder) divide(rooms ...technique.Box) {
	for _, box := range rooms {
		for cell := range box.Cells(b.Width) {
			at, border := b.Grid.At[cell], puzzle.Border(0)
			if at.Col == int(box.Right) && at.Col < b.Width-1 {
				border |= puzzle.BorderRight
			}
			if at.Row == int(box.Bottom) && at.Row < b.Height-1 {
				border |= puzzle.BorderBelow
			}
			b.Puzzle.Borders[cell] = border
		}
	}
}

// hasLongRun reports whether an unshaded run of the solution passes through a box and crosses two borders.
func (b *builder) hasLongRun(box technique.Box) bool {
	for cell := range box.Cells(b.Width) {
		if b.Solution[cell] == shaded {
			continue
		}
		for _, axis := range axes {
			crossed := 0
			for _, side := range [...]logic.Side{axis, axis.Opposite()} {
				for at, next := cell, b.Grid.Beside[cell][side]; next != logic.Outside && b.Solution[next] == unshaded; at, next = next, b.Grid.Beside[next][side] {
					if bordered(b.Puzzle.Borders, at, next, side) {
						crossed++
					}
				}
			}
			if crossed > 1 {
				return true
			}
		}
	}
	return false
}

// number prints a room's number, or removes it.
func (b *builder) number(box technique.Box, printed bool) {
	clue, count := puzzle.Blank, 0
	for cell := range box.Cells(b.Width) {
		count += b.Solution[cell]
	}
	if printed {
		clue = puzzle.NumberClue(count)
	}
	b.Puzzle.Clues[b.firstCell(box)] = clue
}
