package encode

import (
	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	masyuLoop          = &cnf.Group{Says: "some cell is on the loop"}
	masyuWhiteStraight = &cnf.Group{Says: "the loop goes straight through a white pearl"}
	masyuWhiteTurn     = &cnf.Group{Says: "the loop turns just before or after a white pearl"}
	masyuBlackTurn     = &cnf.Group{Says: "the loop turns on a black pearl"}
	masyuBlackStraight = &cnf.Group{Says: "the loop goes straight just before and after a black pearl"}
)

func encodeMasyu(b *board) rules {
	visited := b.newShading(isVisited, b.isBlank)
	var pearls [][]int
	for cell, clue := range b.Clues {
		if clue != puzzle.Blank {
			visited[cell], pearls = cnf.True, append(pearls, []int{cell})
		}
	}
	l := newLoop(b, visited, pearls)
	l.markInside()
	b.Add(masyuLoop, visited...)
	for _, pearl := range pearls {
		cell := pearl[0]
		for h := range headings {
			ahead, behind, further := l.line(cell, h, 1), l.line(cell, h.opposite(), 1), l.line(cell, h, 2)
			if b.Clues[cell] == puzzle.WhitePearl {
				b.Add(masyuWhiteStraight, -ahead, behind)
				b.Add(masyuWhiteTurn, -ahead, -further, -l.line(cell, h.opposite(), 2))
			} else {
				b.Add(masyuBlackTurn, -ahead, -behind)
				b.Add(masyuBlackTurn, ahead, behind)
				b.Add(masyuBlackStraight, -ahead, further)
			}
		}
	}
	return l
}
