package book

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	smallPrintSize  = 6.0
	longSeedSize    = 8.0
	longSeedLeading = 11.0
	longSeedsName   = "Seeds and recipes"
)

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
	p.font(mono, smallPrintSize, grey)
	y := captions.bottom() + 11
	seed, recipe, _ := smallPrint(e, captions.width)
	p.text(captions.left, y, flushLeft, seed)
	if len(seed+"  "+recipe) <= columns(captions.width, smallPrintSize) {
		p.text(captions.right(), y, flushRight, recipe)
	} else {
		p.text(captions.left, y+1.25*smallPrintSize, flushLeft, recipe)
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
