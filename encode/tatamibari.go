package encode

import (
	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var tatamiNoCross = &cnf.Group{Says: "four borders do not meet at a point"}

func encodeTatamibari(b *board) rules {
	t := newTiling(b, suitsSymbol)
	b.eachBlock(func(cell int) {
		b.Add(tatamiNoCross, -t.borders[b.rightOf(cell)], -t.borders[b.below(cell)],
			-t.borders[b.below(cell+1)], -t.borders[b.rightOf(cell+b.Width)])
	})
	return t
}

func suitsSymbol(symbol puzzle.Clue, width, height int) bool {
	switch symbol {
	case puzzle.Square:
		return width == height
	case puzzle.Wide:
		return width > height
	case puzzle.Tall:
		return width < height
	default: // a "?"
		return true
	}
}
