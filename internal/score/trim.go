package score

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridproof/gridproof/puzzle"
)

// trimmed drops what stands around the cells of an answer.
func (g grid) trimmed(size puzzle.Size) grid {
	g = g.withoutBoardAbove(size).withoutStrayLines(size).withoutColumnHeadings(size)
	if len(g)%size.Height == 0 { // of whole grids that touch, the last counts
		g = g[len(g)-size.Height:]
	}
	return g.withoutRowHeadings(size)
}

// withoutBoardAbove knows a board by its dots, where the answer under it has none.
func (g grid) withoutBoardAbove(size puzzle.Size) grid {
	hasDot := func(cells []string) bool { return slices.Contains(cells, ".") }
	if top := len(g) - size.Height; top > 0 && hasDot(g[top-1]) && !slices.ContainsFunc(g[top:], hasDot) {
		return g[top:]
	}
	return g
}

// isStray is true of a line that is no row of the board, with or without a heading.
func isStray(cells []string, size puzzle.Size) bool {
	return len(cells) != size.Width && len(cells) != size.Width+1
}

func (g grid) withoutStrayLines(size puzzle.Size) grid {
	for len(g) > size.Height && isStray(g[0], size) {
		g = g[1:]
	}
	for len(g) > size.Height && isStray(g[len(g)-1], size) {
		g = g[:len(g)-1]
	}
	return g
}

// withoutColumnHeadings needs more than a first row that counts up, since an answer may have one.
func (g grid) withoutColumnHeadings(size puzzle.Size) grid {
	if len(g) < 2 || isStray(g[0], size) || !countsUp(g[0][len(g[0])-size.Width:]) {
		return g
	}
	isSurplus := len(g) > size.Height && len(g)%size.Height != 0
	if lacksCorner := len(g[0]) < len(g[1]); isSurplus || lacksCorner {
		return g[1:]
	}
	return g
}

// withoutRowHeadings drops a surplus first column that counts up, or holds bullets.
func (g grid) withoutRowHeadings(size puzzle.Size) grid {
	if !slices.ContainsFunc(g, func(cells []string) bool { return len(cells) == size.Width+1 }) {
		return g
	}
	var headings []string
	var rest grid
	for _, cells := range g {
		headings = append(headings, cells[0])
		rest = append(rest, cells[1:])
	}
	startsWithBullet := headings[0] == "-" || headings[0] == "*"
	if countsUp(headings) || startsWithBullet && slices.Min(headings) == slices.Max(headings) {
		return rest
	}
	return g
}

// countsUp is true of headings such as "1 2 3", "c0 c1 c2" and "A B C".
func countsUp(headings []string) bool {
	place := func(heading string) int {
		if number, err := strconv.Atoi(strings.TrimLeft(heading, "rRcC")); err == nil {
			return number
		} else if len(heading) == 1 {
			return int(unicode.ToLower(rune(heading[0])) - 'a')
		}
		return -1
	}
	first := place(headings[0])
	for i, heading := range headings {
		if place(heading) != first+i {
			return false
		}
	}
	return first == 0 || first == 1
}
