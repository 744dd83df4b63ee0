package construct

import (
	"cmp"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Mask marks some cells of a board. It has a [Marked] or an [Unmarked] for each
// cell in reading order, or is empty if there is no mask.
type Mask string

// The characters of a mask.
const (
	Marked   = '#'
	Unmarked = '.'
)

// Has reports whether a cell, which may be [logic.Outside], is marked.
func (m Mask) Has(cell logic.Cell) bool { return uint(cell) < uint(len(m)) && m[cell] == Marked }

// Count is the number of marked cells.
func (m Mask) Count() int { return strings.Count(string(m), string(Marked)) }

// With a mask, a seed may solve maskBoards boards, or fewer if they would have over maskCells cells
// in all. More lets more seeds give a puzzle, and a hopeless mask fail more slowly.
const maskBoards, maskCells = 40_000, 16_000_000

func (d *Draft) maskBudget() int { return min(maskBoards, maskCells/d.Area()) }

// beginMask gives a draft the budget for a mask. With no grade to aim at, it
// may use the medium techniques, since few masks suit the easy ones alone.
func (d *Draft) beginMask() {
	d.budget = d.maskBudget()
	d.Ceiling = cmp.Or(d.Difficulty, puzzle.Medium)
}
