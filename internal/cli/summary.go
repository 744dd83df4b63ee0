package cli

import (
	"cmp"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// Group is what a corpus holds of one type and size.
type Group struct {
	Type       puzzle.Type               `json:"type"`
	Width      int                       `json:"width"`
	Height     int                       `json:"height"`
	Puzzles    int                       `json:"puzzles"`
	Grades     map[puzzle.Difficulty]int `json:"grades"`
	Duplicates int                       `json:"duplicates"`
	Rejections map[store.Reason]int      `json:"rejections"`
}

// Summarise adds up tallies and rejections by type and size. Puzzles and grades
// leave out duplicates.
func Summarise(tallies []store.Tally, rejections ...store.RejectionCount) []Group {
	groups := []Group{}
	find := func(t puzzle.Type, size puzzle.Size) *Group {
		key := Group{Type: t, Width: size.Width, Height: size.Height}
		at, found := slices.BinarySearchFunc(groups, key, func(a, b Group) int {
			return cmp.Or(cmp.Compare(a.Type, b.Type), a.Width-b.Width, a.Height-b.Height)
		})
		if !found {
			key.Grades, key.Rejections = map[puzzle.Difficulty]int{}, map[store.Reason]int{}
			groups = slices.Insert(groups, at, key)
		}
		return &groups[at]
	}
	for _, t := range tallies {
		g := find(t.Type, t.Size)
		g.Puzzles += t.Rows - t.Duplicates
		g.Grades[t.Grade.Difficulty] += t.Rows - t.Duplicates
		g.Duplicates += t.Duplicates
	}
	for _, r := range rejections {
		find(r.Type, r.Size).Rejections[r.Reason] += r.Seeds
	}
	return groups
}
