package fillomino

import (
	"fmt"
	"slices"
	"strings"
)

// maxListed is the most cells that a sentence names one by one.
const maxListed = 12

// group names the group of a cell, as in "5 at r3c4".
func (b *Board) group(cell int) string {
	return fmt.Sprintf("%d at %v", b.Number(cell), b.size.Cell(cell))
}

// list names cells in reading order.
func (b *Board) list(cells ...int) string {
	var names []string
	for _, cell := range slices.Sorted(slices.Values(cells))[:min(len(cells), maxListed)] {
		names = append(names, b.size.Cell(cell).String())
	}
	if len(cells) > maxListed {
		names = append(names, fmt.Sprintf("%d more", len(cells)-maxListed))
	}
	return series(names)
}

// series joins phrases as in "a, b and c".
func series(phrases []string) string {
	last := len(phrases) - 1
	if last == 0 {
		return phrases[0]
	}
	return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
}

// outcome tells what the open chain led to: the cells that it filled, in order,
// and the flaw.
func (b *Board) outcome() string {
	var phrases []string
	for _, link := range b.chain.links {
		phrases = append(phrases, fmt.Sprintf("%v would be %d", b.size.Cell(link.Cell), link.Value))
	}
	switch cell := b.flaw.cell; b.flaw.kind {
	case overgrown:
		phrases = append(phrases, fmt.Sprintf("the %s would have too many cells", b.group(cell)))
	case cramped:
		phrases = append(phrases, fmt.Sprintf("the %s would have too little room", b.group(cell)))
	case clashing:
		phrases = append(phrases, fmt.Sprintf("%s would need a %d that no longer fits", b.list(cell), b.flaw.number))
	default:
		phrases = append(phrases, fmt.Sprintf("no number would be left for %s", b.list(cell)))
	}
	return series(phrases)
}
