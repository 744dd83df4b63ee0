package draw

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridproof/gridproof/puzzle"
)

// A set of box-drawing characters is indexed by the arms that meet at a point.
const (
	armUp = 1 << iota
	armDown
	armLeft
	armRight
)

var (
	lightBoxes = []rune("·╵╷│╴┘┐┤╶└┌├─┴┬┼")
	heavyBoxes = []rune("·╹╻┃╸┛┓┫╺┗┏┣━┻┳╋")
)

// Boxes draws a puzzle in plain text for a terminal, with its answer unless
// that is nil, and a "*" in each marked cell. Every line starts with a
// box-drawing character and ends in a newline. A malformed puzzle, or an answer
// of the wrong length, has no picture.
func Boxes(p puzzle.Puzzle, answer puzzle.Solution, marked []int) string {
	if validate(p, answer) != nil {
		return ""
	}
	cells := textCells(p, answer, marked)
	s := newScreen(p.Size, cells)
	if answer != nil && styles[p.Type].bordered {
		s.rule(heavyBoxes, func(a, b int) bool { return answer[a] != answer[b] })
	} else {
		s.rule(lightBoxes, func(int, int) bool { return true })
	}
	for index, cell := range cells {
		s.put(centre(p.Cell(index)), cell.padded(s.cellWidth))
	}
	lattice := p.Lattice()
	for position, clue := range p.Clues {
		if clue != puzzle.Blank && len(p.Touched(position)) > 1 {
			s.put(latticePoint(p.Size, lattice, position), []rune(styles[p.Type].clueText(clue)))
		}
	}
	var out strings.Builder
	for _, row := range s.rows {
		out.WriteString(string(row) + "\n")
	}
	return out.String()
}

type textCell struct {
	text   string
	pad    rune
	marked bool
}

func textCells(p puzzle.Puzzle, answer puzzle.Solution, marked []int) []textCell {
	look := styles[p.Type]
	cells := slices.Repeat([]textCell{{pad: ' '}}, p.Area())
	for position, clue := range p.Clues {
		if under := p.Touched(position); clue != puzzle.Blank && len(under) == 1 {
			cells[under[0]].text = look.clueText(clue)
		}
	}
	for index, value := range answer {
		cell := &cells[index]
		cell.text, cell.pad = look.valueText(cell.text, value)
	}
	for _, index := range marked {
		if index >= 0 && index < len(cells) {
			cells[index].marked = true
		}
	}
	return cells
}

// width leaves room for a mark, and as much again to keep the text centred.
func (c textCell) width() int {
	if c.marked {
		return utf8.RuneCountInString(c.text) + 2
	}
	return utf8.RuneCountInString(c.text)
}

func (c textCell) padded(width int) []rune {
	text, padded := []rune(c.text), slices.Repeat([]rune{c.pad}, width)
	start := (width - len(text)) / 2
	copy(padded[start:], text)
	if c.marked {
		padded[start+len(text)] = '*'
	}
	return padded
}

// screen is a board in characters: rows of cells alternate with rows of edges.
type screen struct {
	size puzzle.Size
	// cellWidth is odd, so that a cell has a middle.
	cellWidth int
	rows      [][]rune
}

func newScreen(size puzzle.Size, cells []textCell) screen {
	s := screen{size: size, cellWidth: 3}
	for _, cell := range cells {
		s.cellWidth = max(s.cellWidth, cell.width()|1)
	}
	for range 2*size.Height + 1 {
		s.rows = append(s.rows, slices.Repeat([]rune{' '}, size.Width*(s.cellWidth+1)+1))
	}
	return s
}

// put centres text on a point of the drawing.
func (s screen) put(at image.Point, text []rune) {
	copy(s.rows[2*at.Y/Cell][at.X*(s.cellWidth+1)/Cell-len(text)/2:], text)
}

// rule draws the frame and the chosen edges between cells.
func (s screen) rule(boxes []rune, between func(a, b int) bool) {
	arm := func(arm int, a, b puzzle.Cell) int {
		onA, onB := s.size.Contains(a), s.size.Contains(b)
		if onA != onB || onA && between(s.size.Index(a), s.size.Index(b)) {
			return arm
		}
		return 0
	}
	across := slices.Repeat([]rune{boxes[armLeft|armRight]}, s.cellWidth)
	for row := range s.size.Height + 1 {
		for col := range s.size.Width + 1 {
			nw, ne := puzzle.Cell{Row: row - 1, Col: col - 1}, puzzle.Cell{Row: row - 1, Col: col}
			sw, se := puzzle.Cell{Row: row, Col: col - 1}, puzzle.Cell{Row: row, Col: col}
			arms := arm(armUp, nw, ne) | arm(armDown, sw, se) | arm(armLeft, nw, sw) | arm(armRight, ne, se)
			x := col * (s.cellWidth + 1)
			s.rows[2*row][x] = boxes[arms]
			if arms&armRight != 0 {
				copy(s.rows[2*row][x+1:], across)
			}
			if arms&armDown != 0 {
				s.rows[2*row+1][x] = boxes[armUp|armDown]
			}
		}
	}
}
