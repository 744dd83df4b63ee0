package encode

import "github.com/gridproof/gridproof/puzzle"

// heading is one of four ways to point.
type heading int

const (
	north heading = iota
	south
	west
	east
	headings
)

func (h heading) opposite() heading {
	return [headings]heading{north: south, south: north, west: east, east: west}[h]
}

var (
	headingSteps = [headings]puzzle.Cell{north: {Row: -1}, south: {Row: 1}, west: {Col: -1}, east: {Col: 1}}
	arrows       = [headings]puzzle.Clue{puzzle.ArrowUp, puzzle.ArrowDown, puzzle.ArrowLeft, puzzle.ArrowRight}
)

// beyond returns the cell at some distance from another.
func (b *board) beyond(cell int, h heading, distance int) (other int, onBoard bool) {
	at := b.Cell(cell)
	at = puzzle.Cell{Row: at.Row + distance*headingSteps[h].Row, Col: at.Col + distance*headingSteps[h].Col}
	return b.Index(at), b.Contains(at)
}

// ray lists the cells from the one next to a cell as far as the rim.
func (b *board) ray(cell int, h heading) []int {
	cells := make([]int, 0, max(b.Width, b.Height))
	for {
		next, onBoard := b.beyond(cell, h, len(cells)+1)
		if !onBoard {
			return cells
		}
		cells = append(cells, next)
	}
}
