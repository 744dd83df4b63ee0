package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// With a symmetry, a clue's image must be the clue of another rectangle, unless
// it is its own image. So rectangles are paired off, each with one that overlaps
// its image, and the solution itself need have no symmetry.

// maxRepairings is how many pairs may be broken up in a row to find a rectangle a partner.
// More leaves fewer to be merged or split, and searches longer.
const maxRepairings = 2

// A tiling is given up after spareSetbacks setbacks, and more in proportion to its area.
const spareSetbacks = 20

// splitTries is how many of a rectangle's cells are tried for a partner to cut in two.
const splitTries = 4

// complete covers the free cells, and gives every rectangle a clue. Round one
// that finds no partner, it lays out the board again.
func (t *Tiling) complete() bool {
	for setbacks := spareSetbacks + t.Area()/2; t.fill(); setbacks-- {
		stuck := t.placeClues()
		if stuck == logic.Outside || setbacks == 0 {
			return stuck == logic.Outside
		}
		t.erase(stuck)
		t.erase(Pick(&t.Rand, t.Grid.Adjacent[t.image(stuck)]))
		t.erase(Pick(&t.Rand, t.Grid.Adjacent[stuck]))
	}
	return false
}

// placeClues gives clues to the rectangles without, and returns a cell of one that is left, or [logic.Outside].
func (t *Tiling) placeClues() logic.Cell {
	for _, depth := range [...]int{0, maxRepairings} {
		left := t.clueless[:0]
		for _, cell := range t.clueless {
			if t.Solution[cell] == free || t.clueIn(cell) != logic.Outside {
				continue
			}
			t.visited.Reset(t.Grid.Cells)
			if !t.pair(cell, depth) {
				left = append(left, cell)
			}
		}
		t.clueless = left
	}
	for _, cell := range t.clueless {
		if t.clueIn(cell) == logic.Outside && !t.merge(cell) && !t.splitPartner(cell) {
			return t.randomCellOf(cell)
		}
	}
	return logic.Outside
}

// merge joins a rectangle without a clue to a neighbour with one, if they make a shape that is allowed.
func (t *Tiling) merge(cell logic.Cell) bool {
	box, first := t.boxAt(cell), t.firstCell(cell)
	last := t.Grid.CellAt(int(box.Bottom), int(box.Right))
	for _, next := range [...]logic.Cell{t.Grid.Beside[first][logic.Up], t.Grid.Beside[last][logic.Right], t.Grid.Beside[last][logic.Down], t.Grid.Beside[first][logic.Left]} {
		if next == logic.Outside {
			continue
		}
		other, clue := t.boxAt(next), t.clueIn(next)
		both := box.Hull(other)
		if size := both.Size(); size.Area() == box.Size().Area()+other.Size().Area() && t.allows(size) && clue != logic.Outside {
			t.paint(both)
			t.writeClue(clue)
			return true
		}
	}
	return false
}

// splitPartner makes a partner for a rectangle, by cutting one under its image in two.
func (t *Tiling) splitPartner(cell logic.Cell) bool {
	for range splitTries {
		own := t.randomCellOf(cell)
		image := t.image(own)
		clue := t.clueIn(image)
		if clue == logic.Outside || clue == image {
			continue
		}
		a, b := t.boxAt(image), t.boxAt(image)
		between := technique.BoxAt(t.Grid.At[image]).Hull(technique.BoxAt(t.Grid.At[clue]))
		if size := between.Size(); size.Width > size.Height {
			a.Right = between.Left + int8(t.Rand.IntN(size.Width-1))
			b.Left = a.Right + 1
		} else {
			a.Bottom = between.Top + int8(t.Rand.IntN(size.Height-1))
			b.Top = a.Bottom + 1
		}
		if t.allows(a.Size()) && t.allows(b.Size()) && !t.meetsCorner(a) {
			t.paint(a, b)
			t.writeClue(clue)
			t.writeClue(own)
			return true
		}
	}
	return false
}

func (t *Tiling) image(cell logic.Cell) logic.Cell {
	return logic.Cell(t.Symmetry.Image(t.Size, int(cell)))
}

func (t *Tiling) randomCellOf(cell logic.Cell) logic.Cell {
	box := t.boxAt(cell)
	size := box.Size()
	return t.Grid.CellAt(int(box.Top)+t.Rand.IntN(size.Height), int(box.Left)+t.Rand.IntN(size.Width))
}

// clueIn returns the clue's cell in the rectangle that covers a cell, or [logic.Outside].
func (t *Tiling) clueIn(cell logic.Cell) logic.Cell {
	for c := range t.boxAt(cell).Cells(t.Width) {
		if t.Puzzle.Clues[c] != puzzle.Blank {
			return c
		}
	}
	return logic.Outside
}

// removeClue takes away the clue of the rectangle that covers a cell, and its image.
func (t *Tiling) removeClue(cell logic.Cell) {
	if clue := t.clueIn(cell); clue != logic.Outside {
		t.Puzzle.Clues[clue], t.Puzzle.Clues[t.image(clue)] = puzzle.Blank, puzzle.Blank
		t.clueless = append(t.clueless, t.image(clue))
	}
}

// writeClue puts clues in a cell and its image.
func (t *Tiling) writeClue(cell logic.Cell) {
	t.Puzzle.Clues[cell] = t.ClueFor(t.boxAt(cell).Size())
	image := t.image(cell)
	t.Puzzle.Clues[image] = t.ClueFor(t.boxAt(image).Size())
}

// mayHoldClue reports whether a cell's image is itself, or in another rectangle.
func (t *Tiling) mayHoldClue(cell logic.Cell) bool {
	image := t.image(cell)
	return image == cell || t.Solution[image] != free && t.Solution[image] != t.Solution[cell]
}

// moveClue moves the clue of a cell's rectangle into the cell, if it may go there.
func (t *Tiling) moveClue(cell logic.Cell) bool {
	if t.Puzzle.Clues[cell] != puzzle.Blank || !t.mayHoldClue(cell) {
		return false
	}
	t.removeClue(cell)
	t.removeClue(t.image(cell))
	t.writeClue(cell)
	return true
}

// pair gives a clue to the rectangle that covers a cell. It may take another's
// partner, if that one finds a new partner in the same way within some depth.
func (t *Tiling) pair(cell logic.Cell, depth int) bool {
	box := t.boxAt(cell)
	t.visited.Add(t.firstCell(cell))
	start := t.randomCellOf(cell)
	for c := start; ; {
		if t.mayHoldClue(c) && t.pairAt(c, depth) {
			return true
		}
		// On to the next cell of the box, and from its last to its first.
		if at := t.Grid.At[c]; at.Col < int(box.Right) {
			c++
		} else if at.Row < int(box.Bottom) {
			c = t.Grid.CellAt(at.Row+1, int(box.Left))
		} else {
			c = t.firstCell(cell)
		}
		if c == start {
			return false
		}
	}
}

func (t *Tiling) firstCell(cell logic.Cell) logic.Cell {
	box := t.boxAt(cell)
	return logic.Cell(int(box.Top)*t.Width + int(box.Left))
}

// pairAt is [Tiling.pair] with the clue in a given cell.
func (t *Tiling) pairAt(cell logic.Cell, depth int) bool {
	if image := t.image(cell); image != cell {
		if t.visited.Has(t.firstCell(image)) {
			return false
		}
		t.visited.Add(t.firstCell(image))
		if old := t.clueIn(image); old != logic.Outside {
			former := t.image(old)
			if former != old && (depth == 0 || t.visited.Has(t.firstCell(former)) || !t.pair(former, depth-1)) {
				return false
			}
			t.Puzzle.Clues[old], t.Puzzle.Clues[former] = puzzle.Blank, puzzle.Blank
		}
	}
	t.writeClue(cell)
	return true
}
