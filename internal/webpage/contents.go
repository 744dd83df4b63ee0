package webpage

import (
	"cmp"
	"slices"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

// entry is one type's part of the contents.
type entry struct {
	Type puzzle.Type
	// Groups are in order of size, and then of grade.
	Groups []group
}

// group has the numbers of the puzzles of one size and grade.
type group struct {
	Size    puzzle.Size
	Grade   puzzle.Difficulty
	Numbers []int
}

func (e *entry) add(card draw.Card, number int) {
	own := group{Size: card.Puzzle.Size, Grade: card.Grade.Difficulty}
	i, found := slices.BinarySearchFunc(e.Groups, own, func(a, b group) int {
		return cmp.Or(cmp.Compare(a.Size.Area(), b.Size.Area()), cmp.Compare(a.Size.Width, b.Size.Width), cmp.Compare(a.Grade, b.Grade))
	})
	if !found {
		e.Groups = slices.Insert(e.Groups, i, own)
	}
	e.Groups[i].Numbers = append(e.Groups[i].Numbers, number)
}
