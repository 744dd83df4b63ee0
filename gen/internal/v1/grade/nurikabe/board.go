package nurikabe

import "github.com/gridproof/gridproof/puzzle"

// Shade is what is known of a cell.
type Shade uint8

// The shades. Their values are bits, so one test can ask for several.
const (
	Outside Shade = 0
	Open    Shade = 1
	Wall    Shade = 2
	Land    Shade = 4
)

// Opposite swaps wall and land.
func (s Shade) Opposite() Shade { return s ^ (Wall | Land) }

// Board is a puzzle with its answer, as far as that is known. A frame of
// [Outside] cells surrounds it, so that stepping to a neighbour needs no test.
// Cells are indexes into the framed slices unless they are called plain.
type Board struct {
	puzzle.Size
	// Stride is the step from a cell to the one below.
	Stride int
	Clues  []puzzle.Clue
	Shades []Shade
	// Cells lists the cells inside the frame, in reading order.
	Cells []int
}

// NewBoard returns a board of open cells without clues.
func NewBoard(size puzzle.Size) *Board {
	stride := size.Width + 1 // one column is the frame of both sides
	framed := (size.Height+2)*stride + 1
	b := &Board{size, stride, make([]puzzle.Clue, framed), make([]Shade, framed), make([]int, 0, size.Area())}
	for row := range size.Height {
		for col := range size.Width {
			cell := b.At(puzzle.Cell{Row: row, Col: col})
			b.Shades[cell] = Open
			b.Cells = append(b.Cells, cell)
		}
	}
	return b
}

// BoardOf frames a puzzle and its solution, which may be nil.
func BoardOf(p puzzle.Puzzle, solution puzzle.Solution) *Board {
	b := NewBoard(p.Size)
	for plain, cell := range b.Cells {
		b.Clues[cell] = p.Clues[plain]
	}
	for plain, value := range solution {
		b.Shades[b.Cells[plain]] = Land
		if value == puzzle.Wall {
			b.Shades[b.Cells[plain]] = Wall
		}
	}
	return b
}

// Puzzle returns the board's clues.
func (b *Board) Puzzle() puzzle.Puzzle {
	p := puzzle.Puzzle{Type: puzzle.Nurikabe, Size: b.Size, Clues: make([]puzzle.Clue, b.Area())}
	for plain, cell := range b.Cells {
		p.Clues[plain] = b.Clues[cell]
	}
	return p
}

// Solution returns the shades of a board that has no open cell.
func (b *Board) Solution() puzzle.Solution {
	solution := make(puzzle.Solution, b.Area())
	for plain, cell := range b.Cells {
		solution[plain] = b.Shades[cell].value()
	}
	return solution
}

func (s Shade) value() int {
	if s == Wall {
		return puzzle.Wall
	}
	return puzzle.Island
}

// At returns the cell at a place.
func (b *Board) At(place puzzle.Cell) int { return (place.Row+1)*b.Stride + place.Col + 1 }

// Place locates a cell.
func (b *Board) Place(cell int) puzzle.Cell {
	return puzzle.Cell{Row: cell/b.Stride - 1, Col: cell%b.Stride - 1}
}

// Sides returns the four cells that share an edge with a cell.
func (b *Board) Sides(cell int) [4]int {
	return [4]int{cell - b.Stride, cell - 1, cell + 1, cell + b.Stride}
}

// shadesBeside returns the union of the shades beside a cell.
func (b *Board) shadesBeside(cell int) Shade {
	return b.Shades[cell-b.Stride] | b.Shades[cell-1] | b.Shades[cell+1] | b.Shades[cell+b.Stride]
}

// Blocks returns the top left cells of the four 2x2 blocks that hold a cell.
func (b *Board) Blocks(cell int) [4]int {
	return [4]int{cell - b.Stride - 1, cell - b.Stride, cell - 1, cell}
}

// Block returns the cells of the 2x2 block with the given top left cell.
func (b *Board) Block(corner int) [4]int {
	return [4]int{corner, corner + 1, corner + b.Stride, corner + b.Stride + 1}
}

// Around appends the cells at most radius rows and columns from a cell.
func (b *Board) Around(cells []int, centre, radius int) []int {
	at := b.Place(centre)
	left, right := max(at.Col-radius, 0), min(at.Col+radius+1, b.Width)
	for row := max(at.Row-radius, 0); row < min(at.Row+radius+1, b.Height); row++ {
		cells = append(cells, b.Cells[row*b.Width+left:row*b.Width+right]...)
	}
	return cells
}

// Visits is a set of cells that is emptied in constant time, for flood fills.
type Visits struct {
	stamps []uint64
	now    uint64
}

// Clear empties the set and makes room for the cells of a board.
func (v *Visits) Clear(b *Board) {
	if len(v.stamps) < len(b.Shades) {
		v.stamps = make([]uint64, len(b.Shades))
	}
	v.now++
}

// Has reports whether a cell is in the set.
func (v *Visits) Has(cell int) bool { return v.stamps[cell] == v.now }

// Add puts a cell in the set and reports whether it is new there.
func (v *Visits) Add(cell int) bool {
	fresh := v.stamps[cell] != v.now
	v.stamps[cell] = v.now
	return fresh
}

// Flood appends the unvisited cells that connect to start through its own
// shade, and visits them.
func (b *Board) Flood(cells []int, start int, visited *Visits) []int {
	if !visited.Add(start) {
		return cells
	}
	head, shade := len(cells), b.Shades[start]
	for cells = append(cells, start); head < len(cells); head++ {
		for _, next := range b.Sides(cells[head]) {
			if b.Shades[next] == shade && visited.Add(next) {
				cells = append(cells, next)
			}
		}
	}
	return cells
}
