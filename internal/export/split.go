package export

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// SplitNames names the shares of a [Split], in order.
var SplitNames = [...]string{"train", "validation", "test"}

// Split is the percentages of puzzles for training, validation and testing.
type Split [len(SplitNames)]uint64

// UnmarshalText reads "80,10,10".
func (s *Split) UnmarshalText(text []byte) error {
	shares := strings.Split(string(text), ",")
	valid, total := len(shares) == len(s), uint64(0)
	for i := 0; valid && i < len(s); i++ {
		share, err := strconv.ParseUint(strings.TrimSpace(shares[i]), 10, 8)
		s[i], valid, total = share, err == nil, total+share
	}
	if !valid || total != 100 {
		return fmt.Errorf("%.40q is not three whole percentages that add up to 100, such as 80,10,10", text)
	}
	return nil
}

// String gives the split as it is read.
func (s Split) String() string { return fmt.Sprintf("%d,%d,%d", s[0], s[1], s[2]) }

// IsSet reports whether a split was asked for.
func (s Split) IsSet() bool { return s != Split{} }

// SplitCounts has a number of puzzles for each of [SplitNames].
type SplitCounts [len(SplitNames)]int

// Side is a puzzle's place in [SplitNames], for a split that is set. It depends on
// the fingerprint alone, so a puzzle and its mirror images fall on the same side
// in every export and dataset of every corpus.
func (s Split) Side(f puzzle.Fingerprint) int {
	side := 0
	for point := uint64(f) % 100; point >= s[side]; side++ {
		point -= s[side]
	}
	return side
}

// of names a puzzle's side, or is empty without a split.
func (s Split) of(f puzzle.Fingerprint) string {
	if !s.IsSet() {
		return ""
	}
	return SplitNames[s.Side(f)]
}
