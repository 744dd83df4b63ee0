package book

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/gen"
)

const (
	smallPrintSize  = leastType
	longSeedSize    = 8.0
	longSeedLeading = 11.0
	longSeedsName   = "Seeds and recipes"
)

// canRebuild reports whether batch takes a recipe. It refuses those of removed versions, and of other programs.
func canRebuild(text string) bool {
	recipe, err := gen.ParseRecipe(text)
	return err == nil && len(gen.Types(recipe.Version)) > 0
}

var plainWord = regexp.MustCompile(`^[[:alnum:]_.,:=+/@#-]+$`)

// spell writes any text so that it can be typed back from paper: as it is if it
// is one plain word, and otherwise quoted in ASCII with Go's escapes.
func spell(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return strconv.QuoteToASCII(text)
}

// smallPrint returns the lines under a board, and whether they are whole. One
// that is too wide points to the list at the back instead.
func smallPrint(e *entry, width float64) (seed, recipe string, whole bool) {
	whole = true
	line := func(label, text string) string {
		if full := label + " " + spell(text); len(full) <= columns(width, smallPrintSize) {
			return full
		}
		whole = false
		return label + ": see the back"
	}
	seed, recipe = line("seed", e.Seed), line("recipe", e.Recipe)
	return seed, recipe, whole
}

func columns(width, size float64) int { return int(width / (monoAdvance * size)) }

func printSmallPrint(p *press, e *entry, captions box) {
	if !e.showsSeed {
		return
	}
	y := captions.bottom() + p.creditHeight(e, captions.width) + 10.5
	p.font(mono, smallPrintSize, grey)
	seed, recipe, _ := smallPrint(e, captions.width)
	p.text(captions.left, y, flushLeft, seed)
	if len(seed+"  "+recipe) <= columns(captions.width, smallPrintSize) {
		p.text(captions.right(), y, flushRight, recipe)
	} else {
		p.text(captions.left, y+1.25*smallPrintSize, flushLeft, recipe)
	}
}

func (v *volume) findLongSeeds(grids []grid) {
	for _, g := range grids {
		for i, e := range g.entries {
			_, captions := g.place(v.body(1), i)
			if _, _, whole := smallPrint(e, captions.width); e.showsSeed && !whole {
				v.longSeeds = append(v.longSeeds, e)
			}
		}
	}
}

// printsEscapes reports whether a backslash stands in the small print or at the back.
func (v *volume) printsEscapes(entries []*entry) bool {
	return slices.ContainsFunc(entries, func(e *entry) bool {
		spelt := spell(e.Seed) + spell(e.Recipe)
		return e.showsSeed && (strings.Contains(spelt, `\`) || strings.Contains(spelt, " ") && slices.Contains(v.longSeeds, e))
	})
}

func (v *volume) addLongSeeds() {
	if len(v.longSeeds) == 0 {
		return
	}
	v.listPart(longSeedsName, "")
	body := v.body(1)
	for lines := range slices.Chunk(longSeedLines(v.longSeeds, body.width), int(body.height/longSeedLeading)) {
		v.add(longSeedsName, func(p *press) { printLongSeeds(p, lines) })
	}
}

// longSeedLines lists seeds and recipes in full, wrapped to a width. Spaces are
// escaped, since one at the end of a line could not be seen.
func longSeedLines(entries []*entry, width float64) []string {
	const labelWidth = 10
	var lines []string
	add := func(label, text string) {
		spelt := strings.ReplaceAll(spell(text), " ", `\x20`)
		for part := range slices.Chunk([]byte(spelt), columns(width, longSeedSize)-labelWidth) {
			lines, label = append(lines, fmt.Sprintf("  %-*s%s", labelWidth-2, label, part)), ""
		}
	}
	for _, e := range entries {
		lines = append(lines, fmt.Sprintf("Puzzle %d, %v", e.number, e.Puzzle))
		add("seed", e.Seed)
		add("recipe", e.Recipe)
	}
	return lines
}

func printLongSeeds(p *press, lines []string) {
	p.font(mono, longSeedSize, black)
	for i, line := range lines {
		p.text(p.body.left, p.body.top+longSeedSize+longSeedLeading*float64(i), flushLeft, line)
	}
}
