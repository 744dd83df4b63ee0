package encode

import (
	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var isTile = &cnf.Meaning{Says: "the rectangle from {cell} to {cell} is a region"}

// rectangle includes its last row and column.
type rectangle struct{ top, left, bottom, right int }

// tile is a rectangle that the solver may choose.
type tile struct {
	rectangle
	chosen Lit
}

// suitability says whether a rectangle of some size may hold a clue.
type suitability func(clue puzzle.Clue, width, height int) bool

// newTiles gives a variable to each rectangle that holds one clue, suits it, and
// keeps out of the other clues' cores.
func (b *board) newTiles(suits suitability) []tile {
	owner := b.cores(suits)
	tiles := make([]tile, 0, 2*b.Area())
	for home, clue := range b.Clues {
		if clue != puzzle.Blank {
			b.eachRectangle(home, owner, suits, func(r rectangle) {
				tiles = append(tiles, tile{r, b.NewVar(isTile, r.top*b.Width+r.left, r.bottom*b.Width+r.right)})
			})
		}
	}
	return tiles
}

// unowned is the owner of a cell in no core.
const unowned = -1

// cores returns, for each cell, the cell of a clue that must have it. A clue's
// core is what all its rectangles share, of those that avoid the cores so far.
func (b *board) cores(suits suitability) (owner []int) {
	owner = make([]int, b.Area())
	for cell, clue := range b.Clues {
		owner[cell] = cell
		if clue == puzzle.Blank {
			owner[cell] = unowned
		}
	}
	for home, clue := range b.Clues {
		if clue == puzzle.Blank || clue == puzzle.Wild {
			continue
		}
		core, found := rectangle{bottom: b.Height - 1, right: b.Width - 1}, false
		b.eachRectangle(home, owner, suits, func(r rectangle) {
			core, found = rectangle{max(core.top, r.top), max(core.left, r.left), min(core.bottom, r.bottom), min(core.right, r.right)}, true
		})
		for row := core.top; found && row <= core.bottom; row++ {
			for col := core.left; col <= core.right; col++ {
				owner[row*b.Width+col] = home
			}
		}
	}
	return owner
}

// eachRectangle finds the rectangles that suit the clue at home and hold no cell that another owns.
func (b *board) eachRectangle(home int, owner []int, suits suitability, do func(rectangle)) {
	at, clue := b.Cell(home), b.Clues[home]
	free := func(row, col int) bool { o := owner[row*b.Width+col]; return o == unowned || o == home }
	// narrow shrinks a range of columns to those that a row leaves free.
	narrow := func(row, first, last int) (left, right int) {
		left, right = at.Col, at.Col
		for left > first && free(row, left-1) {
			left--
		}
		for right < last && free(row, right+1) {
			right++
		}
		return left, right
	}
	first, last := 0, b.Width-1
	for top := at.Row; top >= 0 && free(top, at.Col); top-- {
		first, last = narrow(top, first, last)
		from, to := first, last
		for bottom := at.Row; bottom < b.Height && free(bottom, at.Col); bottom++ {
			from, to = narrow(bottom, from, to)
			for width := 1; width <= to-from+1; width++ {
				if !suits(clue, width, bottom-top+1) {
					continue
				}
				for left := max(from, at.Col-width+1); left <= min(at.Col, to-width+1); left++ {
					do(rectangle{top, left, bottom, left + width - 1})
				}
			}
		}
	}
}
