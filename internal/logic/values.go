package logic

import (
	"iter"
	"math/bits"
)

// MaxValues is the most values that a variable can have. They count from 0.
const MaxValues = 64

// Values is a set of values, one bit for each.
type Values uint64

// Only returns the set of one value. The mask spares a check of the shift's range.
func Only(value int) Values { return 1 << (value & (MaxValues - 1)) }

// Below returns the set of the values from 0 to count-1.
func Below(count int) Values { return 1<<uint(count) - 1 }

// Has reports whether a value is in the set.
func (v Values) Has(value int) bool { return v&Only(value) != 0 }

// Count is the number of values.
func (v Values) Count() int { return bits.OnesCount64(uint64(v)) }

// Several reports whether there is more than one value: whether any is left without the least.
func (v Values) Several() bool { return v&(v-1) != 0 }

// First returns the least value, or [MaxValues] if there is none.
func (v Values) First() int { return bits.TrailingZeros64(uint64(v)) }

// All yields the values in rising order.
func (v Values) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := v; rest != 0; rest &= rest - 1 { // clears the lowest bit
			if !yield(rest.First()) {
				return
			}
		}
	}
}
