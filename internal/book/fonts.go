package book

import (
	"errors"
	"fmt"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"

	"github.com/gridproof/gridproof/internal/draw"
)

var (
	serif  = draw.Font{Name: "LiberationSerif", TTF: liberationserifregular.TTF}
	italic = draw.Font{Name: "LiberationSerif-Italic", TTF: liberationserifitalic.TTF}
	bold   = draw.Font{Name: "LiberationSerif-Bold", TTF: liberationserifbold.TTF}
	// mono sets seeds, because it tells 0 from O and 1 from l.
	mono = draw.Font{Name: "GoMono", TTF: gomono.TTF}
)

// monoAdvance is the width of every character of mono, for each point of size.
const monoAdvance = 0.6

// textFonts are those in which the user's words may be set.
var textFonts = sync.OnceValues(func() ([]*sfnt.Font, error) {
	upright, errUpright := sfnt.Parse(serif.TTF)
	slanted, errSlanted := sfnt.Parse(italic.TTF)
	return []*sfnt.Font{upright, slanted}, errors.Join(errUpright, errSlanted)
})

// checkPrintable refuses text that would come out as boxes, or backwards: the
// fonts have Hebrew letters, but text is set only from left to right.
func checkPrintable(text string) error {
	fonts, err := textFonts()
	if err != nil {
		return err
	}
	for _, r := range text {
		if r == unicode.ReplacementChar {
			return fmt.Errorf("is not UTF-8 text (%U)", r)
		}
		for _, font := range fonts {
			glyph, err := font.GlyphIndex(nil, r)
			if err != nil || glyph == 0 || !unicode.IsGraphic(r) || unicode.Is(unicode.Hebrew, r) {
				return fmt.Errorf("has %q (%U), which the book's font cannot print: it covers Latin, Greek and Cyrillic", r, r)
			}
		}
	}
	return nil
}
