package encode

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/gridproof/gridproof/puzzle"
)

const ringLength = 8

// ringCells is a set of the cells round a clue, one bit each.
type ringCells uint8

// ringPart says of the known cells of a ring which are wall.
type ringPart struct{ known, wall ringCells }

// allowsNoWall reports whether a clue's ring may be empty. A "?" may be 0 only when it stands alone.
func allowsNoWall(clue puzzle.Clue) bool { return clue == puzzle.Zero || clue == puzzle.Wild }

// showsRuns reports whether a ring's wall has the runs of a clue.
func showsRuns(wall ringCells, clue puzzle.Clue) bool {
	if wall == 0 {
		return allowsNoWall(clue)
	}
	// Turn the ring until no run goes round its end.
	rest := bits.RotateLeft8(uint8(wall), -bits.TrailingZeros8(^uint8(wall)))
	wanted := clue.Runs()
	for rest != 0 {
		rest >>= bits.TrailingZeros8(rest)
		length := bits.TrailingZeros8(^rest)
		rest >>= length
		i := slices.Index(wanted, puzzle.Clue(length))
		if i < 0 {
			i = slices.Index(wanted, puzzle.Wild)
		}
		if i < 0 {
			return false
		}
		wanted = slices.Delete(wanted, i, i+1)
	}
	return len(wanted) == 0
}

// clueInRing is a clue, and the cells round it that can be wall.
type clueInRing struct {
	clue puzzle.Clue
	open ringCells
}

// knownParts maps a clueInRing to its impossible parts, since boards repeat a few of them.
var knownParts sync.Map

// impossibleParts lists the parts of the open cells that no wall with the clue's
// runs agrees with, and of which no cell can be left out.
func impossibleParts(clue puzzle.Clue, open ringCells) []ringPart {
	if parts, known := knownParts.Load(clueInRing{clue, open}); known {
		return parts.([]ringPart)
	}
	// possible[known] is the set of walls that the known cells can have.
	var possible [1 << ringLength]ringSet
	for wall := range open.subsets {
		if showsRuns(wall, clue) {
			for known := range open.subsets {
				possible[known].add(wall & known)
			}
		}
	}
	var parts []ringPart
	for known := range open.subsets {
		for wall := range known.subsets {
			least := !possible[known].has(wall)
			for rest := known; rest != 0 && least; rest &= rest - 1 {
				cell := rest & -rest
				least = possible[known&^cell].has(wall &^ cell)
			}
			if least {
				parts = append(parts, ringPart{known, wall})
			}
		}
	}
	knownParts.Store(clueInRing{clue, open}, parts)
	return parts
}

// subsets yields every subset, from the whole down to the empty one.
func (r ringCells) subsets(yield func(ringCells) bool) {
	for subset := r; yield(subset) && subset != 0; {
		subset = (subset - 1) & r
	}
}

type ringSet [4]uint64

func (s *ringSet) add(r ringCells)      { s[r/64] |= 1 << (r % 64) }
func (s *ringSet) has(r ringCells) bool { return s[r/64]>>(r%64)&1 == 1 }
