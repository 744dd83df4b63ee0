package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	yajilinApart   = &cnf.Group{Says: "shaded cells share no edge"}
	yajilinCount   = &cnf.Group{Says: "a number counts the shaded cells from its arrow to the rim"}
	yajilinNoArrow = &cnf.Group{Says: "a number has an arrow"}
)

// yajilin has one variable for a cell without a clue, which is either shaded or on the loop.
type yajilin struct {
	*loop
	shaded shading
}

func encodeYajilin(b *board) rules {
	shaded := b.newShading(isShaded, b.isBlank)
	visited := slices.Clone(shaded)
	for cell, l := range shaded {
		if l != cnf.False {
			visited[cell] = -l
		}
	}
	var pairs [][]int
	for _, e := range b.edges {
		if b.isBlank(e.a) && b.isBlank(e.b) {
			b.Add(yajilinApart, -shaded[e.a], -shaded[e.b])
			pairs = append(pairs, []int{e.a, e.b})
		}
	}
	y := yajilin{newLoop(b, visited, pairs), shaded}
	y.markInside()
	for cell, clue := range b.Clues {
		if h, count, ok := numberedArrow(clue); ok {
			y.countAhead(cell, h, count)
		} else if _, bare := clue.Number(); bare {
			b.Add(yajilinNoArrow)
		}
	}
	return y
}

// numberedArrow reads a clue that has both an arrow and a number.
func numberedArrow(clue puzzle.Clue) (h heading, count int, ok bool) {
	arrow, number := clue.ArrowCount()
	h = heading(slices.Index(arrows[:], arrow))
	count, ok = number.Number()
	return h, count, ok && h >= 0
}

// countAhead stops at the next number that points the same way, which counts the rest of the ray.
func (y yajilin) countAhead(from int, h heading, count int) {
	ray := y.ray(from, h)
	for i, cell := range ray {
		if way, rest, ok := numberedArrow(y.Clues[cell]); ok && way == h {
			ray, count = ray[:i], count-rest
			break
		}
	}
	y.countSpaced(yajilinCount, count, y.shaded, ray) // cells of one line touch only at an edge
}

func (y yajilin) decode(m Model) puzzle.Solution {
	s := y.loop.decode(m)
	for cell, shaded := range y.shaded {
		if m.Holds(shaded) {
			s[cell] += puzzle.PathShaded
		}
	}
	return s
}
