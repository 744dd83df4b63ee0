package technique

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Lengths is how far a number's view may end on each side.
type Lengths struct {
	View
	// Lacking counts the cells that the number has yet to see.
	Lacking int
	// Gains holds, for each side, how many cells the view may gain there: it must
	// end at the edge, or at a cell that may be shaded.
	Gains [4]logic.Values
}

// LengthsOf fills in the lengths of a number's view. It reports false if the view
// lacks no cell, or more than a set of values can count.
func (s *SightLines) LengthsOf(cell logic.Cell, number int, l *Lengths) bool {
	s.Look(cell, &l.View)
	l.Lacking = number - l.Total
	for side, rest := range &l.Rest {
		l.Gains[side] = ^logic.Values(rest.Unshaded) & (logic.Only(min(rest.Room(), l.Lacking))<<1 - 1)
	}
	return l.Lacking > 0 && l.Lacking < logic.MaxValues
}

// Fitting returns the gains of each side that the other three can make up to the number.
func (l *Lengths) Fitting() (fitting [4]logic.Values) {
	for side := range logic.Side(2) {
		opposite := side.Opposite()
		// side^1 and opposite^1 are the two sides across.
		left := remainders(remainders(logic.Only(l.Lacking), l.Gains[side^1]), l.Gains[opposite^1])
		fitting[side] = l.Gains[side] & remainders(left, l.Gains[opposite])
		fitting[opposite] = l.Gains[opposite] & remainders(left, l.Gains[side])
	}
	return fitting
}

// remainders returns all that can be left of one of some numbers when one of some others is taken away.
func remainders(numbers, taken logic.Values) (left logic.Values) {
	for amount := range taken.All() {
		left |= numbers >> (amount & 63)
	}
	return left
}

// longest returns the most cells that the view may have on a side.
func (l *Lengths) longest(side logic.Side) int {
	return l.Seen[side] + bits.Len64(uint64(l.Gains[side])) - 1
}

// words lists the lengths on each side: "0 or 2 upwards; 1–4 to the left".
func (l *Lengths) words() string {
	var parts []string
	for side, gains := range l.Gains {
		if gains != logic.Only(0) || l.Seen[side] > 0 {
			parts = append(parts, listRuns(gains, l.Seen[side])+" "+Towards[side])
		}
	}
	return strings.Join(parts, "; ")
}

// listRuns words a set of numbers, each with an offset added: "0, 2–5 or 7".
func listRuns(numbers logic.Values, offset int) string {
	var words []string
	for numbers != 0 {
		first := numbers.First()
		length := bits.TrailingZeros64(^uint64(numbers >> first))
		if length > 2 {
			words = append(words, fmt.Sprintf("%d–%d", first+offset, first+offset+length-1))
		} else {
			length = 1
			words = append(words, strconv.Itoa(first+offset))
		}
		numbers &^= logic.Below(first + length)
	}
	return logic.Join(words, "or")
}

// ExactCount settles the cells on which all the ways to make up a number agree.
func (s *SightLines) ExactCount() logic.Technique {
	named := logic.Named{Name: "exact count", Tier: puzzle.Medium,
		Tip: "A view cannot end just before an unshaded cell. List the lengths that it can have each way, and see which add up to the number."}
	return s.OnNumbers(named, logic.Below(2), InLine, func(cell logic.Cell, number int) {
		var lengths Lengths
		if s.LengthsOf(cell, number, &lengths) {
			s.addUp(cell, &lengths, func() string { return "" })
		}
	})
}

// addUp concludes what the fitting lengths agree on. Its sentences start with a preamble.
func (s *SightLines) addUp(cell logic.Cell, l *Lengths, preamble func() string) {
	options := func() string {
		return fmt.Sprintf("%sBesides its own cell, %s needs %d, and can see: %s.", preamble(), s.Name(cell), l.Total+l.Lacking-1, l.words())
	}
	all := l.Fitting()
	for side := range logic.Side(4) {
		fitting := all[side]
		if fitting == 0 {
			s.Fail(func() string { return options() + " No choice of those adds up." })
			return
		}
		if fitting.Has(0) && fitting.Several() {
			continue
		}
		least := l.Seen[side] + fitting.First()
		s.extend(cell, side, least)
		if !fitting.Several() && fitting.First() < l.Rest[side].Room() {
			s.Set(s.Along(cell, side, least), Shaded)
		}
		s.Conclude(func() string {
			return fmt.Sprintf("%s That adds up only with %s %s, which %s.", options(), listRuns(fitting, l.Seen[side]), Towards[side], s.Outcome())
		})
	}
}

// SmallerNumber is [SightLines.ExactCount] without the lengths at which a view
// would make a smaller number in its line see too many.
func (s *SightLines) SmallerNumber() logic.Technique {
	named := logic.Named{Name: "smaller number", Tier: puzzle.Medium,
		Tip: "Two numbers that see each other see the same cells of their line, so the smaller one limits the larger."}
	t := s.OnNumbers(named, logic.Below(2), InLine, s.yieldToSmaller)
	t.Wake = func(v logic.Var, due *logic.Subjects) {
		due.Add(int(s.Place(v)))
		s.wakeWithin(InLine, s.Place(v), due)
	}
	return t
}

func (s *SightLines) yieldToSmaller(cell logic.Cell, number int) {
	var lengths Lengths
	if !s.LengthsOf(cell, number, &lengths) {
		return
	}
	var limiters [4]logic.Cell
	limited := false
	for side := range logic.Side(4) {
		limit, limiter := s.limitOn(cell, side, &lengths)
		limiters[side] = limiter
		if limiter != logic.Outside {
			lengths.Gains[side] &= logic.Below(max(limit-lengths.Seen[side]+1, 0))
			limited = true
		}
	}
	if !limited {
		return
	}
	s.addUp(cell, &lengths, func() (text string) {
		for side, limiter := range limiters {
			if limiter != logic.Outside {
				text += fmt.Sprintf("If %s saw more than %d %s, %s would see too many. ", s.Name(cell), lengths.longest(logic.Side(side)), Towards[side], s.Name(limiter))
			}
		}
		return text
	})
}

// limitOn returns the most cells that a number can see on a side without
// overfilling the view of another there, and that other, or [logic.Outside].
func (s *SightLines) limitOn(cell logic.Cell, side logic.Side, l *Lengths) (limit int, limiter logic.Cell) {
	limit, limiter = l.longest(side), logic.Outside
	behind := 1 + l.Seen[side.Opposite()]
	for index := range s.CluesAlong(cell, side, limit).All() {
		other := s.Along(cell, side, index)
		// A view that stops short of the other number is none of its concern.
		if number, printed := s.Number(other); printed && max(number-behind, index) < limit {
			limit, limiter = max(number-behind, index), other
		}
	}
	return limit, limiter
}
