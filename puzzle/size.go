package puzzle

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// MaxSide is the most cells a board may have along one side.
const MaxSide = 100

// Size is the extent of a board in cells.
type Size struct {
	Width, Height int
}

// ParseSize reads "10" or "6x9" (width by height).
func ParseSize(text string) (Size, error) {
	tidy := strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(text)
	across, down, found := strings.Cut(tidy, "x")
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

// Cell is a place on a board, counted from 0 at the top left.
type Cell struct {
	Row, Col int
}

// String names the cell as solvers do, counting from 1: "r1c1" is the top left.
func (c Cell) String() string { return fmt.Sprintf("r%dc%d", c.Row+1, c.Col+1) }
