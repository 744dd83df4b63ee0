package technique

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

// MaxCrowd is the most places that [Counts.Crowd] looks at together.
const MaxCrowd = 32

// placeSet is a set of the places of a crowd, one bit for each.
type placeSet uint32

// crowd is the open places of a set, and what each variable in or beside them would bar.
type crowd struct {
	places []logic.Var
	// clashes holds the places that each place bars, with itself.
	clashes [MaxCrowd]placeSet
	// bars holds the same by variable, for those in barring. It is all zero between looks.
	bars    []placeSet
	barring []logic.Var
}

// Crowding tries the ways to complete a set with no two that [Counts.Apart] parts.
// What is in every way counts, and what clashes with every way does not, in the
// set or beside it. It looks at a set with up to placesEach places, open or
// taken, for each that must count.
func (c *Counts) Crowding(named logic.Named, placesEach int) logic.Technique {
	return logic.Technique{Named: named, Subjects: c.Count, Wake: c.Wake, Apply: func(set int) {
		s := c.survey(set)
		if s.Needed > 0 && s.Found+s.Open <= min(placesEach*(s.Found+s.Needed), MaxCrowd) {
			c.Crowd(s.open, s.Needed, func() string { return c.Needs(set) })
		}
	}}
}

// Crowd is one look of [Counts.Crowding], at any variables of which some more
// must count, for a reason that needs gives. At most [MaxCrowd] may be open.
func (c *Counts) Crowd(vars []logic.Var, needed int, needs func() string) {
	w := &c.crowd
	c.gather(vars)
	all := placeSet(logic.Below(len(w.places)))
	way, fits := w.fit(all, needed)
	if fits {
		c.compareWays(all, way, needed)
		c.conclude(func() string { return c.whyCrowded(needs(), needed) })
	} else {
		c.Fail(func() string { return c.whyOvercrowded(needs()) })
	}
	for _, v := range w.barring {
		w.bars[v] = 0
	}
}

// gather lists the open places among some variables, and finds what bars each.
func (c *Counts) gather(vars []logic.Var) {
	w := &c.crowd
	w.places, w.barring = w.places[:0], w.barring[:0]
	for _, v := range vars {
		if !c.undecided(v) {
			continue
		}
		place := placeSet(1) << len(w.places)
		w.places = append(w.places, v)
		w.bar(v, place)
		for _, near := range c.Apart(v) {
			w.bar(near, place)
		}
	}
	for i, v := range w.places {
		w.clashes[i] = w.bars[v]
	}
}

func (w *crowd) bar(v logic.Var, place placeSet) {
	for len(w.bars) <= int(v) {
		w.bars = append(w.bars, 0)
	}
	if w.bars[v] == 0 {
		w.barring = append(w.barring, v)
	}
	w.bars[v] |= place
}

// compareWays decides what all the ways agree on, given one of them.
func (c *Counts) compareWays(all, way placeSet, needed int) {
	w := &c.crowd
	for rest := way; rest != 0; rest &= rest - 1 {
		first := bits.TrailingZeros32(uint32(rest))
		if _, fits := w.fit(all&^(1<<first), needed); !fits {
			c.decide(w.places[first], true)
		}
	}
	for _, v := range w.barring {
		if w.bars[v]&way == 0 || !c.undecided(v) {
			continue
		}
		free := all &^ w.bars[v]
		if _, fits := w.fit(free, needed); fits {
			continue
		}
		// A place of the set is itself one of those needed.
		if _, fits := w.fit(free, needed-1); !fits || !slices.Contains(w.places, v) {
			c.decide(v, false)
		}
	}
}

// fit returns so many of some places, of which no two clash, if there are any.
func (w *crowd) fit(free placeSet, count int) (way placeSet, fits bool) {
	switch count {
	case 0:
		return 0, true
	case 1:
		return free & -free, free != 0
	}
	for bits.OnesCount32(uint32(free)) >= count {
		first := bits.TrailingZeros32(uint32(free))
		if way, fits := w.fit(free&^w.clashes[first], count-1); fits {
			return way | 1<<first, true
		}
		// A place that clashes with only one other is as good as that other.
		if bits.OnesCount32(uint32(free&w.clashes[first])) <= 2 {
			break
		}
		free &= free - 1
	}
	return 0, false
}

func (c *Counts) whyCrowded(needs string, needed int) string {
	places := slices.Sorted(slices.Values(c.crowd.places))
	switch needed {
	case len(places):
		return fmt.Sprintf("%s and has only %s left. With no two %s %s,", needs, c.List(places...), c.Words.Many, c.Words.Apart)
	case 1:
		return fmt.Sprintf("%s, in %s. Wherever it goes, with no two %s %s,", needs, c.ListOr(places...), c.Words.Many, c.Words.Apart)
	}
	return fmt.Sprintf("%s, among %s. However they go, with no two %s,", needs, c.List(places...), c.Words.Apart)
}

func (c *Counts) whyOvercrowded(needs string) string {
	places := slices.Sorted(slices.Values(c.crowd.places))
	if len(places) == 0 {
		return Sentence("%s, but has no place left", needs)
	}
	return Sentence("%s, but %s cannot hold so many with no two %s", needs, c.List(places...), c.Words.Apart)
}
