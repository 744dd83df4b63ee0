package tapa

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/gridproof/gridproof/puzzle"
)

// shading has a bit for each shaded cell of a ring, in the order of [logic.Grid.Ring].
type shading uint8

// turned moves each cell some places clockwise.
func (s shading) turned(places int) shading { return shading(bits.RotateLeft8(uint8(s), places)) }

// runs returns the lengths of the runs, rising, or a single zero.
func (s shading) runs() (runs []puzzle.Clue) {
	if s == 0 {
		return []puzzle.Clue{puzzle.Zero}
	}
	// Once the last cell is unshaded, no run goes round the end.
	for s = s.turned(bits.LeadingZeros8(^uint8(s))); s != 0; {
		s >>= bits.TrailingZeros8(uint8(s))
		length := bits.TrailingZeros8(^uint8(s))
		runs, s = append(runs, puzzle.Clue(length)), s>>length
	}
	slices.Sort(runs)
	return runs
}

// tables gives the clue that each shading shows, and the shadings that fit each
// clue, with its runs in any order and any of them hidden. A 0 always stands alone, so only a lone "?" may hide one.
var tables = sync.OnceValues(tabulate)

func tabulate() (clues [256]puzzle.Clue, allowed map[puzzle.Clue][]shading) {
	allowed = map[puzzle.Clue][]shading{}
	var spell func(s shading, spelt, left []puzzle.Clue)
	spell = func(s shading, spelt, left []puzzle.Clue) {
		if clue := puzzle.RunsClue(spelt...); len(left) == 0 && !slices.Contains(allowed[clue], s) {
			allowed[clue] = append(allowed[clue], s)
		}
		for i, run := range left {
			rest := slices.Delete(slices.Clone(left), i, i+1)
			spell(s, append(spelt, run), rest)
			spell(s, append(spelt, puzzle.Wild), rest)
		}
	}
	for i := range clues {
		runs := shading(i).runs()
		clues[i] = puzzle.RunsClue(runs...)
		spell(shading(i), nil, runs)
	}
	return clues, allowed
}
