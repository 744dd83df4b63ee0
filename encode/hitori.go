package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var hitoriOnce = &cnf.Group{Says: "a number is left at most once in a row or column"}

// encodeHitori lets any cell be shaded, whether its number repeats or not.
func encodeHitori(b *board) rules {
	s := newScattered(b, anyCell)
	left := make([]Lit, 0, max(b.Width, b.Height))
	b.eachLine(func(line []int) {
		for i, cell := range line {
			same := func(other int) bool { return b.Clues[other] == b.Clues[cell] }
			if _, ok := b.Clues[cell].Number(); !ok || slices.ContainsFunc(line[:i], same) {
				continue
			}
			left = left[:0]
			for _, other := range line[i:] {
				if same(other) {
					left = append(left, -s.shading[other])
				}
			}
			b.AtMostOne(hitoriOnce, left)
		}
	})
	return s
}
