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
	reply = strings.ReplaceAll(strings.ReplaceAll(reply, "\r\n", "\n"), "\r", "\n")
	if strings.Contains(reply, prompt.Closing) {
		reply = strings.ReplaceAll(reply, prompt.Text(p), "\n\n")
	}
	quotable := sync.OnceValue(func() []grid { return gridsIn(strings.Join(prompt.Grids(p), "\n---\n"), p.Size) })
	isQuoted := func(g grid) bool { return slices.ContainsFunc(quotable(), g.equal) }

	var otherNotation *attempt
	var pieces []grid
	for written := range gridsBackward(reply, p.Size) {
		g := written.trimmed(p.Size)
		if !g.isAbout(p.Width) {
			continue
		}
		// Small grids are not laid on the board, so that the time is linear in the reply's length.
		if 2*g.cellCount() <= p.Area() {
			if len(g[0]) == p.Width {
				pieces = append(pieces, written)
			}
			continue
		}
		switch a := attemptOf(g, p); {
		case a.asked < p.Area() && isQuoted(written): // a board with every number given is its own answer
		case 2*a.asked > p.Area():
			return a, true
		case 2*a.understood > p.Area() && otherNotation == nil:
			otherNotation = &a
		case a.understood > 0:
			pieces = append(pieces, written)
		}
	}
	if otherNotation != nil {
		return *otherNotation, true
	}
	if last := slices.IndexFunc(pieces, func(g grid) bool { return !isQuoted(g) }); last >= 0 {
		a = attemptOf(pieces[last].trimmed(p.Size), p)
	}
	return a, a.understood > 0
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
