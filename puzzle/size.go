package puzzle

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// MaxSide is the most cells a board may have along one side.
const MaxSide = 100

// Size is the extent of a board in cells.
type Size struct {
	Width, Height int
}

var tidySize = strings.NewReplacer("X", "x", "×", "x", " ", "")

// ParseSize reads "10" or "6x9" (width by height).
func ParseSize(text string) (Size, error) {
	across, down, found := strings.Cut(tidySize.Replace(text), "x")
	if !found {
		down = across
	}
	width, errWidth := strconv.Atoi(across)
	height, errHeight := strconv.Atoi(down)
	if errWidth != nil || errHeight != nil {
		return Size{}, fmt.Errorf("%.40q is not a size: write N or WxH, such as 10 or 6x9", text)
	}
	size := Size{width, height}
	return size, size.validate()
}

func (s Size) validate() error {
	if min(s.Width, s.Height) < 1 || max(s.Width, s.Height) > MaxSide {
		return fmt.Errorf("size %v is outside the limit of 1 to %d cells a side", s, MaxSide)
	}
	return nil
}

// String gives the size as "WxH".
func (s Size) String() string { return strconv.Itoa(s.Width) + "x" + strconv.Itoa(s.Height) }

// Area is the number of cells.
func (s Size) Area() int { return s.Width * s.Height }

// Cell locates the cell with the given index.
func (s Size) Cell(index int) Cell { return Cell{index / s.Width, index % s.Width} }

// Index is the place of a cell in reading order.
func (s Size) Index(c Cell) int { return c.Row*s.Width + c.Col }

// Contains reports whether the cell lies on the board.
func (s Size) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < s.Height && c.Col >= 0 && c.Col < s.Width
}

// Neighbours yields, in reading order, the cells that share an edge with a cell.
func (s Size) Neighbours(index int) iter.Seq[int] {
	return func(yield func(int) bool) {
		col := index % s.Width
		for side, next := range [...]int{index - s.Width, index - 1, index + 1, index + s.Width} {
			offBoard := next < 0 || next >= s.Area() || side == 1 && col == 0 || side == 2 && col == s.Width-1
			if !offBoard && !yield(next) {
				return
			}
		}
	}
}

// groups cuts the board into the areas that joined neighbours form, in order of
// first appearance. Each starts with its first cell in reading order.
func (s Size) groups(joined func(a, b int) bool) [][]int {
	groups := make([][]int, 0, s.Area()/3)
	seen := make([]bool, s.Area())
	queue := make([]int, 0, s.Area())
	for first := range seen {
		if seen[first] {
			continue
		}
		start := len(queue)
		queue, seen[first] = append(queue, first), true
		for head := start; head < len(queue); head++ {
			for next := range s.Neighbours(queue[head]) {
				if !seen[next] && joined(queue[head], next) {
					queue, seen[next] = append(queue, next), true
				}
			}
		}
		groups = append(groups, slices.Clip(queue[start:]))
	}
	return groups
}

// lines yields each row and then each column, as cells in order. The slice is reused.
func (s Size) lines() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		cells := make([]int, max(s.Width, s.Height))
		line := func(first, step, length int) []int {
			for i := range length {
				cells[i] = first + i*step
			}
			return cells[:length]
		}
		for row := range s.Height {
			if !yield(line(row*s.Width, 1, s.Width)) {
				return
			}
		}
		for col := range s.Width {
			if !yield(line(col, s.Width, s.Height)) {
				return
			}
		}
	}
}

// Cell is a place on a board, counted from 0 at the top left.
type Cell struct {
	Row, Col int
}

// String names the cell as solvers do, counting from 1: "r1c1" is the top left.
func (c Cell) String() string { return fmt.Sprintf("r%dc%d", c.Row+1, c.Col+1) }
