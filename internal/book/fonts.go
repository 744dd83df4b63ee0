package book

import (
	"fmt"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"

	"github.com/gridproof/gridproof/internal/draw"
)

var (
	serif  = draw.Font{Name: "LiberationSerif", TTF: liberationserifregular.TTF}
	italic = draw.Font{Name: "LiberationSerif-Italic", TTF: liberationserifitalic.TTF}
	// mono sets seeds, because it tells 0 from O and 1 from l.
	mono = draw.Font{Name: "GoMono", TTF: gomono.TTF}
)

// monoAdvance is the width of every character of mono, for each point of size.
const monoAdvance = 0.6

// checkPrintable refuses a title that would come out as boxes, or backwards:
// the font has Hebrew letters, but text is set only from left to right.
func checkPrintable(title []rune) error {
	font, err := sfnt.Parse(serif.TTF)
	if err != nil {
		return err
	}
	for _, r := range title {
		glyph, err := font.GlyphIndex(nil, r)
		if err != nil || glyph == 0 || !unicode.IsGraphic(r) || unicode.Is(unicode.Hebrew, r) {
			return fmt.Errorf("the title has %q (%U), which the book's font cannot print: it covers Latin, Greek and Cyrillic", r, r)
		}
	}
	return nil
}
