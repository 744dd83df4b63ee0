package verifier

import "github.com/gridproof/gridproof/puzzle"

// gob goes through a slice of a named type by reflection, one element at a
// time, which for a small puzzle costs a fifth as much as its proof. So the long
// slices travel as plain ones.

// packedPuzzle is a puzzle on its way to a child.
type packedPuzzle struct {
	// Rest has no clues or borders.
	Rest    puzzle.Puzzle
	Clues   []int16
	Borders []byte
}

func pack(p puzzle.Puzzle) packedPuzzle {
	packed := packedPuzzle{Clues: converted[int16](p.Clues), Borders: converted[byte](p.Borders)}
	p.Clues, p.Borders = nil, nil
	packed.Rest = p
	return packed
}

func (packed packedPuzzle) unpack() puzzle.Puzzle {
	p := packed.Rest
	p.Clues, p.Borders = converted[puzzle.Clue](packed.Clues), converted[puzzle.Border](packed.Borders)
	return p
}

func converted[To, From ~int16 | ~uint8](from []From) []To {
	if from == nil {
		return nil
	}
	to := make([]To, len(from))
	for i, value := range from {
		to[i] = To(value)
	}
	return to
}

// packedResult is a result on its way back.
type packedResult struct {
	// Rest has no first solution.
	Rest     Result
	Solution []int
}

func (r Result) pack() packedResult {
	packed := packedResult{r, r.Solution}
	packed.Rest.Solution = nil
	return packed
}

func (packed packedResult) unpack() Result {
	packed.Rest.Solution = packed.Solution
	return packed.Rest
}
