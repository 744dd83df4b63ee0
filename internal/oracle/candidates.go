package oracle

import (
	"iter"
	"math/bits"
	"slices"
	"sync"

	"github.com/gridproof/gridproof/puzzle"
)

// latinSquares yields the grids that keep the printed digits and repeat none in
// a row or column. Boxes are left to the checker. The slice is reused.
func latinSquares(p puzzle.Puzzle) iter.Seq[puzzle.Solution] {
	return func(yield func(puzzle.Solution) bool) {
		s := make(puzzle.Solution, p.Area())
		for cell, clue := range p.Clues {
			s[cell], _ = clue.Number()
		}
		inLine := func(at puzzle.Cell, digit int) bool {
			for i := range p.Width {
				if s[at.Row*p.Width+i] == digit || s[i*p.Width+at.Col] == digit {
					return true
				}
			}
			return false
		}
		var fill func() bool
		fill = func() bool {
			cell := slices.Index(s, 0)
			if cell < 0 {
				return yield(s)
			}
			for digit := 1; digit <= p.Width; digit++ {
				if inLine(p.Cell(cell), digit) {
					continue
				}
				s[cell] = digit
				if !fill() {
					return false
				}
				s[cell] = 0
			}
			return true
		}
		fill()
	}
}

// starBoard is all that the patterns of stars depend on.
type starBoard struct {
	puzzle.Size
	stars int
}

var patternsByBoard sync.Map

// starPatterns yields the ways to give each row its stars, with none touching and
// no column overfull. Rooms are left to the checker. The slices must not be changed.
func starPatterns(p puzzle.Puzzle) iter.Seq[puzzle.Solution] {
	board := starBoard{p.Size, p.Stars}
	patterns, known := patternsByBoard.Load(board)
	if !known {
		patterns = board.patterns()
		patternsByBoard.Store(board, patterns)
	}
	return slices.Values(patterns.([]puzzle.Solution))
}

func (b starBoard) patterns() (all []puzzle.Solution) {
	s, inColumn := make(puzzle.Solution, b.Area()), make([]int, b.Width)
	// place puts so many more stars in a row, from a column on. Bit i of a row's
	// stars is for column i, and those above are spread to the columns that they touch.
	var place func(row, from, more int, stars, touched uint)
	place = func(row, from, more int, stars, touched uint) {
		switch {
		case more == 0 && row == b.Height-1:
			all = append(all, slices.Clone(s))
		case more == 0:
			place(row+1, 0, b.stars, 0, stars|stars<<1|stars>>1)
		default:
			for col := from; col < b.Width; col++ {
				if touched>>col&1 == 0 && inColumn[col] < b.stars {
					s[row*b.Width+col] = 1
					inColumn[col]++
					place(row, col+2, more-1, stars|1<<col, touched)
					inColumn[col]--
					s[row*b.Width+col] = 0
				}
			}
		}
	}
	place(0, 0, b.stars, 0, 0)
	return all
}

// paths yields the sets of loops through the centres of cells, none or several
// included, that avoid or visit the clues as the kind of answer needs. Where cells
// may be shaded, those are that have no line and no clue. The slice is reused.
func paths(p puzzle.Puzzle) iter.Seq[puzzle.Solution] {
	return func(yield func(puzzle.Solution) bool) {
		s, clued := make(puzzle.Solution, p.Area()), cluedCells(p)
		hasShading := p.Type.AnswerKind() == puzzle.ShadedPathAnswer
		for _, loops := range loopSets(p.Size) {
			if hasShading && loops.visited&clued != 0 || p.Type.ClueKind() == puzzle.PearlClues && clued&^loops.visited != 0 {
				continue
			}
			for cell := range s {
				s[cell] = int(loops.right>>cell&1)*puzzle.PathRight + int(loops.down>>cell&1)*puzzle.PathDown
				if hasShading && (loops.visited|clued)>>cell&1 == 0 {
					s[cell] = puzzle.PathShaded
				}
			}
			if !yield(s) {
				return
			}
		}
	}
}

// loopSet is some loops, as the cells from which a line goes right or down, and all the cells on them.
type loopSet struct{ right, down, visited cells }

var loopSetsBySize sync.Map

// loopSets goes through the sets of 2x2 blocks. The outline of each set is some
// loops, unless it meets itself, and any loops are the outline of one set.
func loopSets(size puzzle.Size) []loopSet {
	if sets, known := loopSetsBySize.Load(size); known {
		return sets.([]loopSet)
	}
	var sets []loopSet
	for blocks := range uint(1) << ((size.Width - 1) * (size.Height - 1)) {
		var set loopSet
		for rest := blocks; rest != 0; rest &= rest - 1 {
			block := bits.TrailingZeros(rest)
			topLeft := cells(1) << (block + block/(size.Width-1))
			set.right ^= topLeft | topLeft<<size.Width
			set.down ^= topLeft | topLeft<<1
		}
		left, up := set.right<<1, set.down<<size.Width
		if set.right&set.down&left&up == 0 {
			set.visited = set.right | set.down | left | up
			sets = append(sets, set)
		}
	}
	loopSetsBySize.Store(size, sets)
	return sets
}
