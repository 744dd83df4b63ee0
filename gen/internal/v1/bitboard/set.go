// Package bitboard holds sets of cells, or of candidates, as bits.
package bitboard

import (
	"iter"
	"math/bits"
)

// Set is a set of small integers. Sets that meet in one operation have one length.
type Set []uint64

// Words is the length of a set that can hold the integers below n.
func Words(n int) int { return (n + 63) / 64 }

// Has reports whether i is in the set.
func (s Set) Has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }

// Add puts i in the set.
func (s Set) Add(i int) { s[i>>6] |= 1 << (i & 63) }

// Remove takes i out of the set.
func (s Set) Remove(i int) { s[i>>6] &^= 1 << (i & 63) }

// Count is the number of members.
func (s Set) Count() int {
	count := 0
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// First returns the least member, or -1 if the set is empty.
func (s Set) First() int {
	for w, word := range s {
		if word != 0 {
			return w<<6 + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// All yields the members in rising order. It reads each word once, so the loop
// may remove the member it was given.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(w<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
