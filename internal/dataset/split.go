package dataset

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/puzzle"
)

// counts has a number of puzzles for each of [export.SplitNames].
type counts [len(export.SplitNames)]int

// Kind is what the puzzles of a stratum share.
type Kind struct {
	Type       puzzle.Type
	Size       puzzle.Size
	Difficulty puzzle.Difficulty
}

// stratum is the puzzles of one type, size and grade, which are split on their own.
type stratum struct {
	Kind
	Total  int
	Placed counts
	quota  counts
}

// quotas shares out a total by largest remainders. A tie goes to the split that
// earlier strata have left furthest behind its share, and then to the later one,
// so that a few puzzles fill the test set before the validation set. Behind is
// in hundredths of a puzzle, and is brought up to date.
func quotas(total int, shares export.Split, behind *counts) (quota counts) {
	var remainders counts
	left := total
	for split, share := range shares {
		exact := int64(total) * int64(share)
		quota[split], remainders[split] = int(exact/100), int(exact%100)
		left -= quota[split]
		behind[split] += remainders[split]
	}
	for range left {
		largest := 0
		for split, remainder := range remainders {
			if cmp.Or(remainder-remainders[largest], behind[split]-behind[largest]) >= 0 {
				largest = split
			}
		}
		quota[largest]++
		remainders[largest] = -1
		behind[largest] -= 100
	}
	return quota
}

// family is the puzzles that share a solution, counted by stratum. It goes to
// one split as a whole.
type family []member

type member struct {
	*stratum
	count int
}

// place puts a family in the split whose quotas it overruns least and, among
// those, in the emptiest. Given the largest families first, the single puzzles
// that come last fill every quota exactly, where there are enough of them.
func (f family) place(shares export.Split) int {
	type fit struct{ split, overrun, placed, quota int }
	var fits []fit
	for split, share := range shares {
		if share == 0 {
			continue
		}
		here := fit{split: split}
		for _, m := range f {
			room := max(m.quota[split]-m.Placed[split], 0)
			here.overrun += max(m.count-room, 0)
			here.placed += m.Placed[split] + m.count
			here.quota += m.quota[split]
		}
		fits = append(fits, here)
	}
	best := slices.MinFunc(fits, func(a, b fit) int {
		return cmp.Or(cmp.Compare(a.overrun, b.overrun), cmp.Compare(int64(a.placed)*int64(b.quota), int64(b.placed)*int64(a.quota)))
	})
	for _, m := range f {
		m.Placed[best.split] += m.count
	}
	return best.split
}

// familyKey is equal for solutions that are turns or mirrorings of each other.
// As each puzzle has one solution, it is then equal for such puzzles too.
func familyKey(p puzzle.Puzzle, solution puzzle.Solution) int64 {
	var text []byte
	for _, value := range prompt.LeastImage(p, solution) {
		text = binary.AppendVarint(text, int64(value))
	}
	sum := sha256.Sum256(text)
	return int64(binary.BigEndian.Uint64(sum[:]))
}
