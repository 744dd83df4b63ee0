package score

import (
	"slices"
	"strings"
	"sync"

	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/puzzle"
)

// reader tells the attempts at one puzzle from the other grids in a text.
type reader struct {
	puzzle puzzle.Puzzle
	shape  shape
	// shown returns the grids of the puzzle's prompt.
	shown func() []grid
}

func newReader(p puzzle.Puzzle) *reader {
	s := shapeOf(p)
	shown := sync.OnceValue(func() []grid { return gridsIn(strings.Join(prompt.Grids(p), hardBreakLine), s) })
	return &reader{p, s, shown}
}

// lastAttempt returns the last grid that has about the board's shape and is not
// a copy from the prompt. Less than half a board is taken for a few rows that are
// quoted, unless the text stops there or holds nothing larger.
func (r *reader) lastAttempt(text string) attempt {
	p := r.puzzle
	var pieces []grid
	for written := range gridsBackward(text, r.shape) {
		g := written.trimmed(p.Size)
		switch {
		case g.isFarTooWide(p.Size) && !r.isShown(written):
			return attemptOf(g, p)
		case !g.isAbout(p.Width):
		case 2*g.cellCount() > p.Area():
			if a := attemptOf(g, p); r.isAttempt(a, written, g) {
				return a
			}
		case len(g[0]) != p.Width:
		case len(pieces) == 0 && len(g) > 1 && endsWith(text, g) && !r.isShown(written):
			return attemptOf(g, p)
		default: // not laid on the board yet, so that the time is linear in the text's length
			pieces = append(pieces, written)
		}
	}
	if last := slices.IndexFunc(pieces, func(g grid) bool { return !r.isShown(g) }); last >= 0 {
		return attemptOf(pieces[last].trimmed(p.Size), p)
	}
	return attempt{}
}

// isAttempt takes a grid in an unknown notation for one if its rows fit the board.
func (r *reader) isAttempt(a attempt, written, g grid) bool {
	p := r.puzzle
	if a.isWhole() && a.asked == p.Area() { // even a board with every number given
		return true
	}
	return (2*a.understood > p.Area() || g.mostlyHasWidth(p.Width)) && !g.showsOnlyClues(p) && !r.isShown(written)
}

func (r *reader) isShown(g grid) bool { return slices.ContainsFunc(r.shown(), g.equal) }

// endsWith reports whether nothing but markup follows a grid's last cell.
func endsWith(text string, g grid) bool {
	last := g[len(g)-1]
	return strings.HasSuffix(strings.TrimRight(text, " \n,|&\"'[]\\"), last[len(last)-1])
}

// showsOnlyClues is true of a copy of the board, however its rows were laid out.
func (g grid) showsOnlyClues(p puzzle.Puzzle) bool {
	cells, kind := slices.Concat(g...), p.Type.ClueKind()
	if len(cells) != len(p.Clues) || slices.Max(p.Clues) == slices.Min(p.Clues) {
		return false
	}
	for cell, clue := range p.Clues {
		if clue == puzzle.Blank && !isOpen(cells[cell]) || clue != puzzle.Blank && cells[cell] != kind.Text(clue) {
			return false
		}
	}
	return true
}

func (g grid) cellCount() (count int) {
	for _, cells := range g {
		count += len(cells)
	}
	return count
}

// isAbout reports whether most rows are of a width, give or take a half. The
// last row of a grid that was cut off may be of any.
func (g grid) isAbout(width int) bool {
	near := g.count(func(cells int) bool { return 2*cells > width && 2*cells <= 3*width })
	return 2*near > len(g) || len(g) == 2 && len(g[0]) == width
}

// isFarTooWide is true of a whole grid with a wrong idea of the cells, such as one with its borders drawn.
func (g grid) isFarTooWide(size puzzle.Size) bool {
	return len(g) >= max(size.Height, 3) && 2*len(g[0]) > 3*size.Width && g.mostlyHasWidth(len(g[0]))
}

func (g grid) mostlyHasWidth(width int) bool {
	return 2*g.count(func(cells int) bool { return cells == width }) > len(g)
}

// count returns how many rows have a fitting number of cells.
func (g grid) count(fits func(cells int) bool) (rows int) {
	for _, cells := range g {
		if fits(len(cells)) {
			rows++
		}
	}
	return rows
}
