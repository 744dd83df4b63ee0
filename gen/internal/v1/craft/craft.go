// Package craft is the contract between package gen and the generator of each type.
package craft

import (
	"errors"

	"github.com/gridproof/gridproof/puzzle"
)

// Spec is what a generator is asked for. Its sides are from 4 to 40 cells.
type Spec struct {
	puzzle.Size
	// MaxRegion caps the cells in a region of the solution; 0 leaves it open.
	MaxRegion int
	// ClueEveryRegion forbids regions without a clue.
	ClueEveryRegion bool
	// Difficulty is the grade to reach; 0 accepts whichever comes.
	Difficulty puzzle.Difficulty
}

// Piece is a finished puzzle, shown unique by its generator's own solver.
type Piece struct {
	Puzzle   puzzle.Puzzle
	Solution puzzle.Solution
	Grade    puzzle.Grade
}

// ErrExhausted means that a seed used up its budget of steps without a puzzle.
var ErrExhausted = errors.New("no puzzle within the generator's step budget")

// Generator makes and solves puzzles of one type. Its functions are safe for
// concurrent use.
type Generator struct {
	// Refuse says why no seed can meet a spec, or returns nil.
	Refuse func(Spec) error
	// Make builds the one puzzle that a spec and a random stream determine,
	// or returns [ErrExhausted].
	Make func(Spec, *Rand) (Piece, error)
	// Solve searches from the clues alone, under the standard rules, and returns
	// up to limit solutions.
	Solve func(p puzzle.Puzzle, limit int) []puzzle.Solution
}
