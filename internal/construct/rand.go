package construct

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

// Rand is a builder's only source of chance. It draws on nothing but the
// specified ChaCha8 stream, so a seed gives one puzzle on every machine.
type Rand struct {
	stream rand.ChaCha8
}

// Seed starts the stream that a text stands for.
func (r *Rand) Seed(text string) { r.stream.Seed(sha256.Sum256([]byte(text))) }

// IntN returns an integer from 0 to n-1. Its bias, below n/2^32, is of no account.
func (r *Rand) IntN(n int) int { return int(r.stream.Uint64() >> 32 * uint64(n) >> 32) }

// Percent returns true with the given chance in a hundred.
func (r *Rand) Percent(chance int) bool { return r.IntN(100) < chance }

// Accepts decides on a change by what it loses. The percents give its chance for each loss, and a greater loss has none.
func (r *Rand) Accepts(loss int, percents []int) bool {
	return loss <= 0 || loss < len(percents) && r.Percent(percents[loss])
}

// Cell returns any cell of a grid.
func (r *Rand) Cell(g *logic.Grid) logic.Cell { return logic.Cell(r.IntN(int(g.Cells))) }

// Weighted returns an index with a chance in proportion to its weight. At least
// one weight is positive.
func (r *Rand) Weighted(weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	left := r.IntN(total)
	return slices.IndexFunc(weights, func(weight int) bool {
		left -= weight
		return left < 0
	})
}

// Pick returns one of some items.
func Pick[T any](r *Rand, items []T) T { return items[r.IntN(len(items))] }

// Shuffle puts items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := range items {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// Take removes and returns one of some items, and leaves the rest in any order.
func Take[T any](r *Rand, items *[]T) T {
	all := *items
	i, last := r.IntN(len(all)), len(all)-1
	taken := all[i]
	all[i], *items = all[last], all[:last]
	return taken
}
