package nurikabe

import (
	"math/bits"
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// With a symmetry, a clue's image is itself or the clue of another island. So
// islands are paired off, and the solution itself need have no symmetry.

const (
	// orphanCost is the cost of an island that finds no partner.
	orphanCost = 12
	// maxSteals is how many islands may lose their partners in one edit.
	maxSteals = 3
	// A new layout is given up if some island is still at fault after numberingSweeps.
	numberingSweeps = 100
)

// placeClues numbers a new layout. It edits it wherever an island is too large or finds no partner.
func (e *editor) placeClues() bool {
	for range numberingSweeps {
		sound := true
		for cell := range e.Grid.Cells {
			if !e.isAtFault(cell) {
				continue
			}
			sound = false
			e.begin()
			e.unnumbered = append(e.unnumbered, cell)
			e.number()
			for _, target := range [...]logic.Cell{cell, e.image(cell), cell, e.image(cell)} {
				if !e.isAtFault(cell) {
					break
				}
				if rise, ok := e.edit(target, excessCost); !ok || !e.tolerates(rise+orphanCost*e.orphans) {
					e.undo()
				}
			}
		}
		if sound {
			return true
		}
	}
	return false
}

// isAtFault reports whether a cell is in an island that is too large or has no clue.
func (e *editor) isAtFault(cell logic.Cell) bool {
	if !e.isLand(cell) {
		return false
	}
	e.island = e.islandAt(e.island, cell)
	return len(e.island) > e.largest || !slices.ContainsFunc(e.island, e.clued)
}

func (e *editor) image(cell logic.Cell) logic.Cell {
	return logic.Cell(e.Symmetry.Image(e.Size, int(cell)))
}

func (e *editor) write(cell logic.Cell, clue puzzle.Clue) {
	if e.clued(cell) {
		e.orphans++
	}
	e.overwritten = append(e.overwritten, writtenClue{cell, e.Puzzle.Clues[cell]})
	if e.Puzzle.Clues[cell] = clue; e.clued(cell) {
		e.orphans--
	}
}

// removeClue takes away a cell's clue, if it has one, and its image.
func (e *editor) removeClue(cell logic.Cell) {
	if image := e.image(cell); e.clued(cell) {
		e.write(cell, puzzle.Blank)
		e.write(image, puzzle.Blank)
		e.unnumbered = append(e.unnumbered, cell, image)
	}
}

// claim moves the clues of the islands at a cell and its image there, if they are two or the cells one.
func (e *editor) claim(cell logic.Cell) bool {
	image := e.image(cell)
	if e.Solution[image] == wall {
		return false
	}
	if e.partner = e.islandAt(e.partner, image); image != cell && e.seen.Has(cell) {
		return false
	}
	for _, end := range [...]logic.Cell{image, cell} {
		e.partner = e.islandAt(e.partner, end)
		for _, c := range e.partner {
			if c != image {
				e.removeClue(c)
			}
		}
		e.write(end, puzzle.Clue(len(e.partner)))
	}
	return true
}

// number gives the islands that an edit has touched one right clue each, as far as they find partners.
func (e *editor) number() {
	steals := maxSteals
	for len(e.unnumbered) > 0 {
		last := len(e.unnumbered) - 1
		start := e.unnumbered[last]
		if e.unnumbered = e.unnumbered[:last]; !e.isLand(start) {
			continue
		}
		e.island = e.islandAt(e.island, start)
		home := logic.Outside
		for _, cell := range e.island {
			if e.clued(cell) && home != logic.Outside {
				e.removeClue(cell)
			} else if e.clued(cell) {
				home = cell
			}
		}
		if home != logic.Outside && e.clued(home) {
			e.write(home, puzzle.Clue(len(e.island)))
		} else if !e.pair(false) && steals > 0 && e.pair(true) {
			steals--
		}
	}
}

// pair gives the island in hand a clue, at a tip if it can, from where its reach
// is tightest. Unless it may steal, its partner must have been without a clue.
func (e *editor) pair(steal bool) bool {
	construct.Shuffle(&e.Rand, e.island)
	for _, tips := range [...]bool{true, false} {
		for _, cell := range e.island {
			image := e.image(cell)
			if e.isTip(cell) != tips || e.Solution[image] == wall {
				continue
			}
			if e.partner = e.islandAt(e.partner, image); (steal || !slices.ContainsFunc(e.partner, e.clued)) && e.claim(cell) {
				return true
			}
		}
	}
	return false
}

func (l *layout) isTip(cell logic.Cell) bool {
	return len(l.Grid.Adjacent[cell])-bits.OnesCount8(l.rings[cell]&construct.Sides) <= 1
}
