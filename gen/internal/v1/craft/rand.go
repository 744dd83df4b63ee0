package craft

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// Rand is the only source of chance in a generator. It draws on nothing but the
// specified PCG stream, so a seed gives one puzzle on every machine and Go version.
type Rand struct {
	pcg rand.PCG
}

// NewRand returns the stream that a text stands for.
func NewRand(text string) *Rand {
	sum := sha256.Sum256([]byte(text))
	r := &Rand{}
	r.pcg.Seed(binary.BigEndian.Uint64(sum[:8]), binary.BigEndian.Uint64(sum[8:16]))
	return r
}

// IntN returns an integer from 0 to n-1. Its bias, below n/2^64, is of no account.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(high)
}

// Percent returns true with the given chance in a hundred.
func (r *Rand) Percent(chance int) bool { return r.IntN(100) < chance }

// Weighted returns an index with a chance in proportion to its weight. At least
// one weight is positive.
func (r *Rand) Weighted(weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	index := 0
	for left := r.IntN(total); left >= weights[index]; index++ {
		left -= weights[index]
	}
	return index
}

// Shuffle puts the items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
