package draw

import (
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
)

// Font is a TrueType font that is built into the program.
type Font struct {
	Name string
	TTF  []byte
}

// The fonts of the clues. They have the measures of Arial, so an SVG viewer
// that lacks them still sets the same picture.
var (
	Sans     = Font{"LiberationSans", liberationsansregular.TTF}
	SansBold = Font{"LiberationSans-Bold", liberationsansbold.TTF}
)

func (f face) font() Font {
	if f.bold {
		return SansBold
	}
	return Sans
}
