package puzzle

import (
	"fmt"
	"slices"
)

// Solution gives each cell a value, in reading order: [Wall] or [Island] in
// Nurikabe, the numbers in Fillomino, and in Galaxies and Tatamibari region
// numbers from 0, in order of first appearance.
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
	groups := make([][]int, 0, len(s)/3)
	seen := make([]bool, len(s))
	queue := make([]int, 0, len(s))
	for first := range s {
		if seen[first] {
			continue
		}
		start := len(queue)
		queue, seen[first] = append(queue, first), true
		for head := start; head < len(queue); head++ {
			for next := range size.Neighbours(queue[head]) {
				if !seen[next] && s[next] == s[first] {
					queue, seen[next] = append(queue, next), true
				}
			}
		}
		groups = append(groups, slices.Clip(queue[start:]))
	}
	return groups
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
