package cli

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/kong"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// List is a flag that takes values separated by commas, and may be repeated.
type List[T comparable] []T

func (l *List[T]) add(text []byte, all []T, parse func(string) (T, error)) error {
	for item := range strings.SplitSeq(string(text), ",") {
		values := all
		if all == nil || !isAll(item) {
			value, err := parse(item)
			if err != nil {
				return err
			}
			values = []T{value}
		}
		for _, value := range values {
			*l = l.with(value)
		}
	}
	return nil
}

func (l List[T]) with(value T) List[T] {
	if slices.Contains(l, value) {
		return l
	}
	return append(l, value)
}

// Or returns the list, or the fallback if it is empty.
func (l List[T]) Or(fallback ...T) []T {
	if len(l) == 0 {
		return fallback
	}
	return l
}

// Types is the value of --type.
type Types struct {
	// List holds the types that were named.
	List[puzzle.Type]
	// All is set by the word "all".
	All bool
}

// UnmarshalText adds to the list.
func (t *Types) UnmarshalText(text []byte) error {
	for item := range strings.SplitSeq(string(text), ",") {
		if isAll(item) {
			t.All = true
		} else if err := t.add([]byte(item), nil, puzzle.ParseType); err != nil {
			return err
		}
	}
	return nil
}

func isAll(item string) bool { return strings.EqualFold(strings.TrimSpace(item), "all") }

// Sizes is the value of --size.
type Sizes struct{ List[puzzle.Size] }

// UnmarshalText adds to the list.
func (s *Sizes) UnmarshalText(text []byte) error { return s.add(text, nil, puzzle.ParseSize) }

// Difficulties is the value of --difficulty.
type Difficulties struct {
	List[puzzle.Difficulty]
	// All is set by the word "all", which also fills the list.
	All bool
}

// UnmarshalText adds to the list.
func (d *Difficulties) UnmarshalText(text []byte) error {
	d.All = d.All || slices.ContainsFunc(strings.Split(string(text), ","), isAll)
	return d.add(text, puzzle.Difficulties(), puzzle.ParseDifficulty)
}

// Texts is a flag that may be repeated and takes any text, commas and all.
type Texts []string

// Decode takes the next argument as it was typed.
func (t *Texts) Decode(ctx *kong.DecodeContext) error {
	token, err := ctx.Scan.PopValue("text")
	if err != nil {
		return err
	}
	if !utf8.ValidString(token.String()) {
		return fmt.Errorf("%q is not UTF-8 text", token.String())
	}
	*t = append(*t, token.String())
	return nil
}

// Span is a flag that takes "A..B", "A..", "..B" or one number. It is nil until set.
type Span struct{ *store.Range }

// Decode reads the next argument.
func (s *Span) Decode(ctx *kong.DecodeContext) error {
	token, err := ctx.Scan.PopValue("range")
	if err != nil {
		return err
	}
	first, last, isRange := strings.Cut(token.String(), "..")
	if !isRange {
		last = first
	}
	valid := first+last != ""
	end := func(text string, open int64) int64 {
		text = strings.TrimSpace(text)
		if text == "" {
			return open
		}
		number, err := strconv.ParseUint(text, 10, 63)
		valid = valid && err == nil
		return int64(number)
	}
	s.Range = &store.Range{Min: end(first, 0), Max: end(last, math.MaxInt64)}
	if !valid || s.Min > s.Max {
		return fmt.Errorf("%.60q is not a range: write A..B, A.. or ..B, with whole numbers 0 ≤ A ≤ B < 2^63", token.String())
	}
	return nil
}

// Positive is a flag that takes a whole number above zero. It is 0 until set.
type Positive int

// UnmarshalText reads the number.
func (p *Positive) UnmarshalText(text []byte) error {
	number, err := strconv.Atoi(string(text))
	if err != nil || number < 1 {
		return fmt.Errorf("%.40q is not a whole number of 1 or more", text)
	}
	*p = Positive(number)
	return nil
}
