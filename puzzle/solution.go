package puzzle

import (
	"fmt"
	"slices"
)

// AnswerKind says what the values in a solution mean.
type AnswerKind uint8

// The kinds of answer.
const (
	// RegionAnswer numbers the regions from 0, in order of first appearance.
	RegionAnswer AnswerKind = iota + 1
	// NumberAnswer is the number written in each cell.
	NumberAnswer
	// ShadingAnswer is 1 for a shaded cell, and else 0.
	ShadingAnswer
	// BulbAnswer is 1 for a cell with a bulb, and else 0.
	BulbAnswer
	// LoopAnswer is 1 for a cell inside the loop, and else 0.
	LoopAnswer
	// DigitAnswer is the digit in each cell, given or not.
	DigitAnswer
	// StarAnswer is 1 for a cell with a star, and else 0.
	StarAnswer
	// PathAnswer is a loop through the centres of cells: the sum of [PathRight] and [PathDown].
	PathAnswer
	// ShadedPathAnswer is a [PathAnswer] in which a cell may be [PathShaded].
	ShadedPathAnswer
)

// Solution gives each cell a value, in reading order. Its type's [AnswerKind]
// says what they mean.
type Solution []int

// Rows cuts the solution into rows, which share its memory.
func (s Solution) Rows(size Size) [][]int { return slices.Collect(slices.Chunk([]int(s), size.Width)) }

// Renumbered returns the same regions, numbered from 0 in order of first appearance.
func (s Solution) Renumbered() Solution {
	numbers := make(map[int]int, len(s)/3)
	renumbered := make(Solution, len(s))
	for cell, label := range s {
		number, seen := numbers[label]
		if !seen {
			number = len(numbers)
			numbers[label] = number
		}
		renumbered[cell] = number
	}
	return renumbered
}

// Groups returns the connected groups of equal values, in order of first
// appearance. Each starts with its first cell in reading order.
func (s Solution) Groups(size Size) [][]int {
	return size.groups(func(a, b int) bool { return s[a] == s[b] })
}

// SolutionFromRows joins rows into a solution, if they fill a board of the size.
func SolutionFromRows(size Size, rows [][]int) (Solution, error) {
	if len(rows) != size.Height {
		return nil, fmt.Errorf("has %d rows on a board of size %v", len(rows), size)
	}
	for i, row := range rows {
		if len(row) != size.Width {
			return nil, fmt.Errorf("has %d cells in row %d on a board of size %v", len(row), i+1, size)
		}
	}
	return slices.Concat(rows...), nil
}
