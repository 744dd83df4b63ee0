package pipeline

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridproof/gridproof/store"
)

// Shard is one of Count disjoint shares of the seeds. The zero value is all of them.
type Shard struct {
	Index, Count int64
}

// UnmarshalText reads "I/N".
func (s *Shard) UnmarshalText(text []byte) error {
	index, count, _ := strings.Cut(string(text), "/")
	var badIndex, badCount error
	s.Index, badIndex = strconv.ParseInt(index, 10, 32)
	s.Count, badCount = strconv.ParseInt(count, 10, 32)
	if badIndex != nil || badCount != nil || s.Index < 0 || s.Index >= s.Count {
		return fmt.Errorf("%.40q is not a shard: write I/N with I from 0 to N-1, such as 0/4", text)
	}
	return nil
}

// owns deals out numbers in turn, and other seeds by their hash.
func (s Shard) owns(seed string) bool {
	number, err := strconv.ParseUint(seed, 10, 63)
	if err != nil {
		sum := sha256.Sum256([]byte(seed))
		number = binary.BigEndian.Uint64(sum[:])
	}
	return s.Count == 0 || number%uint64(s.Count) == uint64(s.Index)
}

// Seeds is a sequence of seeds: a list of texts, or numbers in equal steps. It
// is a value, so each job can use up a copy of its own.
type Seeds struct {
	texts      []string
	next, step uint64
	numbers    uint64 // how many are left
	endless    bool
	// random draws from the numbers, instead of counting through them.
	random bool
}

// SeedList returns a shard's share of the texts, each once.
func SeedList(texts []string, shard Shard) Seeds {
	var own []string
	for _, text := range texts {
		if seed := norm.NFC.String(text); shard.owns(seed) {
			own = append(own, seed)
		}
	}
	slices.Sort(own)
	return Seeds{texts: slices.Compact(own)}
}

// SeedRange returns a shard's share of a range of numbers that are not negative.
func SeedRange(r store.Range, shard Shard) Seeds {
	step, first, last := uint64(max(shard.Count, 1)), uint64(r.Min), uint64(r.Max)
	first += (uint64(shard.Index) + step - first%step) % step
	if first > last {
		return Seeds{}
	}
	return Seeds{next: first, step: step, numbers: (last-first)/step + 1, endless: r.Max == math.MaxInt64}
}

// RandomSeeds is a shard's share of endless random seeds. Each is drawn on its
// own, by each job, so that a published seed tells nothing of any other.
func RandomSeeds(shard Shard) Seeds {
	s := SeedRange(store.Range{Min: 1e14, Max: 1e15 - 1}, shard) // a spreadsheet keeps fifteen digits
	s.random, s.endless = true, true
	return s
}

func (s *Seeds) len() uint64 { return uint64(len(s.texts)) + s.numbers }

// take removes and returns up to count seeds.
func (s *Seeds) take(count int) []string {
	taken := slices.Clone(s.texts[:min(count, len(s.texts))])
	s.texts = s.texts[len(taken):]
	for s.random && len(taken) < count {
		place, _ := rand.Int(rand.Reader, new(big.Int).SetUint64(s.numbers)) // the system's generator does not fail
		taken = append(taken, strconv.FormatUint(s.next+place.Uint64()*s.step, 10))
	}
	for ; len(taken) < count && s.numbers > 0; s.numbers-- {
		taken = append(taken, strconv.FormatUint(s.next, 10))
		s.next += s.step
	}
	return taken
}
