package puzzle

import (
	"errors"
	"fmt"
)

// Border is a set of the borders printed on a cell's right and lower sides.
type Border uint8

// The sides of a cell that can have a border. The board's rim has none.
const (
	BorderRight Border = 1 << iota
	BorderBelow
)

// side names the edge between two neighbouring cells.
func (s Size) side(a, b int) (cell int, side Border) {
	if max(a, b)-min(a, b) == s.Width {
		return min(a, b), BorderBelow
	}
	return min(a, b), BorderRight
}

// Bordered reports whether a border is printed between two neighbouring cells.
// It is false in a type without borders.
func (p Puzzle) Bordered(a, b int) bool {
	cell, side := p.side(a, b)
	return len(p.Borders) > 0 && p.Borders[cell]&side != 0
}

// SetBorder prints or removes the border between two neighbouring cells, in a
// type that has borders.
func (p Puzzle) SetBorder(a, b int, printed bool) {
	cell, side := p.side(a, b)
	p.Borders[cell] &^= side
	if printed {
		p.Borders[cell] |= side
	}
}

// SetRooms prints borders just between the neighbours whose labels differ, in a
// type that has borders. There is one label for each cell.
func (p Puzzle) SetRooms(labels []int) {
	for cell, label := range labels {
		for next := range p.Neighbours(cell) {
			p.SetBorder(cell, next, labels[next] != label)
		}
	}
}

// Rooms returns the areas that the borders enclose, in order of first
// appearance. Each starts with its first cell in reading order. A border may
// end inside a room, so two neighbours in one room can still be [Puzzle.Bordered].
func (p Puzzle) Rooms() [][]int {
	return p.groups(func(a, b int) bool { return !p.Bordered(a, b) })
}

func (p Puzzle) validateBorders() error {
	if !p.Type.HasBorders() {
		if len(p.Borders) > 0 {
			return errors.New(string(p.Type) + " has no printed borders")
		}
		return nil
	}
	if len(p.Borders) != p.Area() {
		return fmt.Errorf("a %v %s has borders for %d cells, not %d", p.Size, p.Type, p.Area(), len(p.Borders))
	}
	for cell, border := range p.Borders {
		at := p.Cell(cell)
		if border > BorderRight|BorderBelow || border&BorderRight != 0 && at.Col == p.Width-1 || border&BorderBelow != 0 && at.Row == p.Height-1 {
			return fmt.Errorf("the border at %v is not between two cells", at)
		}
	}
	if p.Type.ClueKind() != RoomCountClues {
		return nil
	}
	for _, room := range p.Rooms() {
		for _, cell := range room[1:] {
			if p.Clues[cell] != Blank {
				return fmt.Errorf("the number at %v belongs in its room's first cell, %v", p.Cell(cell), p.Cell(room[0]))
			}
		}
	}
	return nil
}
