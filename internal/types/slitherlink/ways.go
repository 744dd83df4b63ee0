package slitherlink

import (
	"math/bits"

	"github.com/gridproof/gridproof/internal/logic"
)

// ways is a set of the 16 ways to draw lines on four sides: those of a cell, or those at a point.
type ways uint16

// drawing holds the ways in which each side is a line.
var drawing = [4]ways{0xAAAA, 0xCCCC, 0xF0F0, 0xFF00}

// counting holds the ways with each number of lines, and agreeing those that
// suit four domains, at two bits for each.
var counting, agreeing = tabulateWays()

func tabulateWays() (counting [5]ways, agreeing [256]ways) {
	for way := range uint(16) {
		counting[bits.OnesCount(way)] |= 1 << way
		var values int
		for side := range 4 {
			values |= int(logic.Only(int(way>>side&1))) << (2 * side)
		}
		for domains := range agreeing {
			if domains&values == values {
				agreeing[domains] |= 1 << way
			}
		}
	}
	return counting, agreeing
}

// single reports whether there is at most one way.
func (w ways) single() bool { return w&(w-1) == 0 }

// drawn returns a bit for each side that is a line in the first way. Of the ways
// that agree with the board, that is the one with only the known lines.
func (w ways) drawn() uint { return uint(bits.TrailingZeros16(uint16(w))) }

// waysOf returns the ways that agree with what is known of four sides.
func (m *model) waysOf(sides *[4]logic.Var) ways {
	return agreeing[uint8(m.Domain(sides[0])|m.Domain(sides[1])<<2|m.Domain(sides[2])<<4|m.Domain(sides[3])<<6)]
}

// agree marks the sides that are the same in all of some ways.
func (m *model) agree(sides *[4]logic.Var, w ways) {
	for side, v := range sides {
		if w&drawing[side] == 0 {
			m.mark(v, gap)
		} else if w&^drawing[side] == 0 {
			m.mark(v, line)
		}
	}
}

// tally is a set of counts, from 0 to 2, of the lines on two sides that meet.
type tally uint8

const (
	neither tally = 1 << iota
	either
	both
)

// completions holds, for the tally of two sides at a point, that of the other two.
var completions = [8]tally{
	neither: neither | both, either: either, both: neither,
	neither | either: neither | either | both, neither | both: neither | both, either | both: neither | either,
	neither | either | both: neither | either | both,
}

// tallying holds, by corner and tally, the ways that have it on the side before the corner and the side after.
var tallying = func() (table [4][8]ways) {
	for corner := range table {
		before, after := drawing[(corner+3)%4], drawing[corner]
		for t := range table[corner] {
			for count, w := range [...]ways{^(before | after), before ^ after, before & after} {
				if t>>count&1 == 1 {
					table[corner][t] |= w
				}
			}
		}
	}
	return table
}()

// at returns the tally that the ways have at a corner.
func (w ways) at(corner int) (t tally) {
	table := &tallying[corner&3]
	if w&table[neither] != 0 {
		t = neither
	}
	if w&table[either] != 0 {
		t |= either
	}
	if w&table[both] != 0 {
		t |= both
	}
	return t
}
