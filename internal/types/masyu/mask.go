package masyu

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/puzzle"
)

// newMaskBuilder chooses colours, since few detours leave every marked cell a pearl.
func newMaskBuilder(d *construct.Draft) func() bool {
	return construct.Masked{Clues: []puzzle.Clue{white, black}, Heat: 10}.Builder(d)
}
