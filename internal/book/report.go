package book

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// What print-on-demand services ask for, besides lines of [draw.Hairline].
const (
	leastType  = 7.0
	leastPages = 24
)

// Report describes a finished book.
type Report struct {
	Pages int
	// Warnings say where the book falls short of what printers ask for.
	Warnings []string
}

func (v *volume) report() Report {
	r := Report{Pages: len(v.pages)}
	if len(v.cramped) > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf(
			"too large for %s paper: %s. The numbers there are as small as %.1f pt, and print-on-demand services ask for %g pt",
			v.Paper, listNumbers(v.cramped), float64(int(10*v.smallestType))/10, leastType))
	}
	if r.Pages < leastPages {
		r.Warnings = append(r.Warnings, fmt.Sprintf(
			"the book has %d pages, and print-on-demand services ask for %d: add puzzles, or put fewer on a page", r.Pages, leastPages))
	}
	if most := v.Paper.mostPages(); r.Pages > most {
		r.Warnings = append(r.Warnings, fmt.Sprintf(
			"the book has %d pages, and print-on-demand services bind at most %d of %s paper: make two volumes, or put more on a page", r.Pages, most, v.Paper))
	}
	return r
}

// noteCramped records the boards of a page whose text comes out too small.
func (v *volume) noteCramped(g grid) {
	for _, e := range g.entries {
		if cell, legible := g.cell(v.body(1), e), g.legibleCell(e); cell < legible {
			v.cramped = append(v.cramped, e.number)
			v.smallestType = min(v.smallestType, leastType*cell/legible)
		}
	}
}

// listNumbers names puzzles as "puzzles 3, 7–9".
func listNumbers(numbers []int) string {
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	var spans []string
	for i, number := range numbers {
		switch {
		case i == 0 || numbers[i-1] != number-1:
			spans = append(spans, strconv.Itoa(number))
		case i == len(numbers)-1 || numbers[i+1] != number+1:
			spans[len(spans)-1] += "–" + strconv.Itoa(number)
		}
	}
	if len(numbers) == 1 {
		return "puzzle " + spans[0]
	}
	return "puzzles " + strings.Join(spans, ", ")
}
