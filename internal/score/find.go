package score

import (
	"slices"
	"strings"
	"sync"

	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/puzzle"
)

// find returns the answer in a model's reply. That is the last grid that fills
// over half the board in the form asked, so a few rows quoted afterwards do not
// replace it, while a last attempt that lacks a row does. Failing that it is the
// last such grid in another notation, and failing that the last piece of a grid.
func find(reply string, p puzzle.Puzzle) (a attempt, found bool) {
	asked := prompt.Text(p)
	reply = strings.ReplaceAll(strings.ReplaceAll(reply, "\r\n", "\n"), "\r", "\n")
	reply = strings.ReplaceAll(reply, asked, "\n\n")
	quotable := sync.OnceValue(func() []grid { return gridsIn(asked, p.Size) })

	var otherNotation, piece *attempt
	for _, written := range slices.Backward(gridsIn(reply, p.Size)) {
		g := written.trimmed(p.Size)
		// Small grids are passed over unread, so that the time is linear in the reply's length.
		isLarge := 2*g.cellCount() > p.Area()
		if !g.isAbout(p.Width) || !isLarge && (piece != nil || len(g[0]) != p.Width) {
			continue
		}
		isQuoted := func() bool { return slices.ContainsFunc(quotable(), written.equal) }
		if !isLarge && isQuoted() {
			continue
		}
		a := attemptOf(g, p)
		// A board with every number given is its own answer.
		if solves := a.isWhole() && p.Check(a.values) == nil; !solves && isQuoted() {
			continue
		}
		switch {
		case 2*a.asked > p.Area():
			return a, true
		case 2*a.understood > p.Area() && otherNotation == nil:
			otherNotation = &a
		case piece == nil && (a.understood > 0 || !isLarge):
			piece = &a
		}
	}
	for _, fallback := range []*attempt{otherNotation, piece} {
		if fallback != nil && fallback.understood > 0 {
			return *fallback, true
		}
	}
	return attempt{}, false
}

func (g grid) cellCount() (count int) {
	for _, cells := range g {
		count += len(cells)
	}
	return count
}

// isAbout reports whether most rows are of a width, give or take a half.
func (g grid) isAbout(width int) bool {
	near := 0
	for _, cells := range g {
		if 2*len(cells) > width && 2*len(cells) <= 3*width {
			near++
		}
	}
	return 2*near > len(g)
}
