package nurikabe

import "math/bits"

// patchSide is the most rows and columns in a [patch].
const patchSide = 11

// area is a set of the cells of a patch, with a bit for each in reading order.
type area struct{ low, high uint64 }

// The bits of the first and last columns, in the two words of an area.
const (
	firstColumn         = (1<<(patchSide*patchSide) - 1) / (1<<patchSide - 1)
	lastColumn          = firstColumn << (patchSide - 1)
	firstLow, firstHigh = firstColumn % (1 << 64), firstColumn >> 64
	lastLow, lastHigh   = lastColumn % (1 << 64), lastColumn >> 64
)

func areaOf(place int) area { return area{1 << uint(place), 1 << uint(place-64)} }

func (a area) and(b area) area     { return area{a.low & b.low, a.high & b.high} }
func (a area) or(b area) area      { return area{a.low | b.low, a.high | b.high} }
func (a area) without(b area) area { return area{a.low &^ b.low, a.high &^ b.high} }
func (a area) meets(b area) bool   { return a.low&b.low|a.high&b.high != 0 }
func (a area) empty() bool         { return a.low|a.high == 0 }
func (a area) count() int          { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }

// first returns the area's first cell, as an area.
func (a area) first() area {
	if a.low != 0 {
		return area{a.low & -a.low, 0}
	}
	return area{0, a.high & -a.high}
}

// rest returns the area without its first cell.
func (a area) rest() area { return a.without(a.first()) }

// place returns the bit of the first cell.
func (a area) place() int {
	if a.low != 0 {
		return bits.TrailingZeros64(a.low)
	}
	return 64 + bits.TrailingZeros64(a.high)
}

func (a area) movedLeft() area {
	return area{a.low&^firstLow>>1 | a.high<<63, a.high &^ firstHigh >> 1}
}

func (a area) movedRight() area {
	return area{a.low &^ lastLow << 1, a.high&^lastHigh<<1 | a.low>>63}
}

func (a area) movedUp() area {
	return area{a.low>>patchSide | a.high<<(64-patchSide), a.high >> patchSide}
}

func (a area) movedDown() area {
	return area{a.low << patchSide, a.high<<patchSide | a.low>>(64-patchSide)}
}

// grown adds the cells beside the area, which may lie off the board. It spells
// out the four moves so that it is inlined.
func (a area) grown() area {
	low, high := a.low, a.high
	return area{
		low | low&^lastLow<<1 | low&^firstLow>>1 | low<<patchSide | low>>patchSide | high<<63 | high<<(64-patchSide),
		high | high&^lastHigh<<1 | high&^firstHigh>>1 | high<<patchSide | high>>patchSide | low>>63 | low>>(64-patchSide),
	}
}

// flooded adds the cells that are joined to the area through some others.
func (a area) flooded(through area) area {
	for {
		more := a.grown().and(through).without(a)
		if more.empty() {
			return a
		}
		a = a.or(more)
	}
}

// blocks returns the top left cells of the area's 2x2 blocks.
func (a area) blocks() area {
	pairs := a.and(a.movedLeft())
	return pairs.and(pairs.movedUp())
}
