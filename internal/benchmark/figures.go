package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

func median[T cmp.Ordered](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func (b *benchmark) median(round func() (time.Duration, error)) (time.Duration, error) {
	times := make([]time.Duration, max(b.Rounds, 1))
	for i := range times {
		var err error
		if times[i], err = round(); err != nil {
			return 0, err
		}
	}
	return median(times), nil
}

func millis(d time.Duration) string { return significant(d.Seconds()*1000) + " ms" }

// significant rounds to three digits, without an exponent.
func significant(x float64) string {
	if x >= 100 {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.3g", x)
}

// judged gives the cells "ratio | target | met".
func judged(ours, yardstick time.Duration, name string, target float64) string {
	ratio := ours.Seconds() / yardstick.Seconds()
	return fmt.Sprintf("%s %s | ≤ %g | %s", significant(ratio), name, target, verdict(ratio <= target))
}

func verdict(met bool) string {
	if met {
		return "yes"
	}
	return "**no**"
}
