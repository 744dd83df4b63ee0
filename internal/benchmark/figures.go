package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

func median[T cmp.Ordered](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func millis(d time.Duration) string { return significant(d.Seconds()*1000) + " ms" }

// significant rounds to two digits, or to a whole number.
func significant(x float64) string {
	if x >= 10 {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.2g", x)
}

func ratio(ours, yardstick time.Duration, unit string) string {
	return significant(ours.Seconds()/yardstick.Seconds()) + " " + unit
}

// header begins a Markdown table.
func header(titles ...string) {
	row(titles...)
	row(slices.Repeat([]string{"---"}, len(titles))...)
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }
