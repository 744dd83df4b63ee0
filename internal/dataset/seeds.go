package dataset

import (
	"math"
	"strconv"

	"github.com/gridproof/gridproof/store"
)

// seedClass is all that the card needs to know of a seed: one of the two
// constants, or else the seed itself, if it has the form of those that batch draws at random.
type seedClass int64

const (
	noSeed seedClass = iota
	chosenSeed
)

// Batch draws seeds of fifteen digits. Two or more that all lie within
// countedSpan were counted: drawn ones would be so close once in 450,000 times.
const (
	leastRandomSeed = 100_000_000_000_000
	countedSpan     = 1_000_000_000
)

func classOf(key store.Key) seedClass {
	number, err := strconv.ParseInt(key.Seed, 10, 64)
	switch {
	case key.Recipe == "":
		return noSeed
	case err != nil || number < leastRandomSeed || number >= 10*leastRandomSeed:
		return chosenSeed
	}
	return seedClass(number)
}

// seedTally counts the seeds that could be guessed.
type seedTally struct {
	chosen, long int
	// least and most are the extremes of the long ones.
	least, most seedClass
}

func (t *seedTally) add(seed seedClass) {
	switch seed {
	case noSeed:
	case chosenSeed:
		t.chosen++
	default:
		if t.long == 0 {
			t.least = math.MaxInt64
		}
		t.long++
		t.least, t.most = min(t.least, seed), max(t.most, seed)
	}
}

func (t *seedTally) guessable() int {
	if t.long > 1 && t.most-t.least < countedSpan {
		return t.chosen + t.long
	}
	return t.chosen
}
