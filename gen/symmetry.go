package gen

import (
	"fmt"
	"slices"
	"strings"
)

// Symmetry is a way in which the positions of a puzzle's clues map onto themselves.
type Symmetry string

// The symmetries.
const (
	// Rotational is a half turn.
	Rotational Symmetry = "rotational"
	// Mirror swaps left and right.
	Mirror Symmetry = "mirror"
	// Diagonal swaps rows and columns, and needs a square board.
	Diagonal Symmetry = "diagonal"
	// QuarterTurn is a turn by a right angle, and needs a square board.
	QuarterTurn Symmetry = "quarter-turn"
	// BothMirrors swaps left and right, and also top and bottom.
	BothMirrors Symmetry = "both-mirrors"
	// NoSymmetry lets the clues fall where they may.
	NoSymmetry Symmetry = "none"
)

var symmetries = []Symmetry{Rotational, Mirror, Diagonal, QuarterTurn, BothMirrors, NoSymmetry}

// UnmarshalText reads a symmetry's name in any letter case.
func (s *Symmetry) UnmarshalText(text []byte) error {
	name := Symmetry(strings.ToLower(strings.TrimSpace(string(text))))
	if !slices.Contains(symmetries, name) {
		return fmt.Errorf("unknown symmetry %.40q: choose from rotational, mirror, diagonal, quarter-turn, both-mirrors, none", text)
	}
	*s = name
	return nil
}
