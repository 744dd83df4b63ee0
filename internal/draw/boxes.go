package draw

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridproof/gridproof/internal/descriptor"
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
	pathBoxes  = []rune(" ║║║═╝╗╣═╚╔╠═╩╦╬")
)

// Boxes draws a puzzle in plain text for a terminal, with its answer as in [Of],
// and a "*" in each marked cell. Every line starts with a box-drawing character
// and ends in a newline. A malformed puzzle, or an answer of the wrong length,
// has no picture.
func Boxes(p puzzle.Puzzle, answer puzzle.Solution, marked []int) string {
	b, err := newBoard(p, answer)
	if err != nil {
		return ""
	}
	cells := textCells(b, marked)
	s := newScreen(b, cells)
	hasRooms := p.Type.HasBorders() || p.Box() != (puzzle.Size{})
	hasRegions := answer != nil && !b.partial && b.style.lines != (pen{})
	if b.style.loop || hasRooms || hasRegions {
		s.rule(heavyBoxes, func(one, other int) bool {
			return b.framed(one, other) || b.bordered(one, other) || b.parted(one, other)
		})
	} else {
		s.rule(lightBoxes, func(one, other int) bool { return one != other })
		s.thicken(b.parted)
	}
	s.fill(cells)
	if p.Stars > 0 {
		copy(s.rows[0][1:len(s.rows[0])-1], []rune(strconv.Itoa(p.Stars)+"★"))
	}
	for position, clue := range p.Clues {
		if clue != puzzle.Blank && len(p.Touched(position)) > 1 {
			s.put(b.cluePoint(position), []rune(b.clueText(clue)))
		}
	}
	if b.style.loop {
		s.surround()
	}
	var out strings.Builder
	for _, row := range s.rows {
		out.WriteString(string(row) + "\n")
	}
	return out.String()
}

func (b board) clueText(clue puzzle.Clue) string {
	if symbol, found := b.clue.Picture.Symbols[clue]; found {
		return symbol
	}
	text := b.Type.ClueKind().Text(clue)
	if b.clue.Picture.Respell != nil && clue != puzzle.Wild {
		return b.clue.Picture.Respell(text)
	}
	return text
}

type textCell struct {
	text   string
	pad    rune
	marked bool
}

func textCells(b board, marked []int) []textCell {
	cells := slices.Repeat([]textCell{{pad: ' '}}, b.Area())
	for position, clue := range b.Clues {
		if under := b.Touched(position); clue != puzzle.Blank && len(under) == 1 {
			cells[under[0]].text = b.clueText(clue)
			if b.clue.Picture.Shape == descriptor.BlackCell {
				cells[under[0]].pad = '█'
			}
		}
	}
	for index, value := range b.answer {
		if value != Unknown && b.style.text != nil {
			b.style.text(&cells[index], b, value)
		}
		if b.dotted(index) {
			cells[index].text += "•"
		}
	}
	for _, index := range marked {
		if index >= 0 && index < len(cells) {
			cells[index].marked = true
		}
	}
	return cells
}

// width leaves room on both sides for a mark or for shading, to keep the text centred.
func (c textCell) width() int {
	if c.marked || c.pad != ' ' {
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
	board
	// cellWidth is odd, so that a cell has a middle.
	cellWidth int
	rows      [][]rune
}

func newScreen(b board, cells []textCell) screen {
	s := screen{board: b, cellWidth: 3}
	for _, cell := range cells {
		s.cellWidth = max(s.cellWidth, cell.width()|1)
	}
	for range 2*b.Height + 1 {
		s.rows = append(s.rows, slices.Repeat([]rune{' '}, b.Width*(s.cellWidth+1)+1))
	}
	return s
}

// put centres text on a point of the drawing.
func (s screen) put(at image.Point, text []rune) {
	copy(s.rows[2*at.Y/Cell][at.X*(s.cellWidth+1)/Cell-len(text)/2:], text)
}

// rule draws the chosen edges.
func (s screen) rule(boxes []rune, between func(a, b int) bool) {
	arm := func(arm, a, b int) int {
		if between(a, b) {
			return arm
		}
		return 0
	}
	across := slices.Repeat([]rune{boxes[armLeft|armRight]}, s.cellWidth)
	for row := range s.Height + 1 {
		for col := range s.Width + 1 {
			nw, ne := s.cellAt(row-1, col-1), s.cellAt(row-1, col)
			sw, se := s.cellAt(row, col-1), s.cellAt(row, col)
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

// thicken makes the chosen edges of a light grid heavy, between their corners.
func (s screen) thicken(between func(a, b int) bool) {
	for e := range s.edges() {
		if !between(e.a, e.b) {
			continue
		}
		if e.from.X == e.to.X {
			s.put(e.middle().point(), []rune{heavyBoxes[armUp|armDown]})
		} else {
			s.put(e.middle().point(), slices.Repeat([]rune{heavyBoxes[armLeft|armRight]}, s.cellWidth))
		}
	}
}

// fill writes the cells. A path crosses the grid, and runs through a cell wherever that has no text.
func (s screen) fill(cells []textCell) {
	arms := make([]int, len(cells))
	for e := range s.edges() {
		if !s.linked(e.a, e.b) {
			continue
		}
		leaving, entering := armDown, armUp
		if e.from.X == e.to.X {
			leaving, entering = armRight, armLeft
		}
		arms[e.a] |= leaving
		arms[e.b] |= entering
		s.put(e.middle().point(), []rune{pathBoxes[leaving|entering]})
	}
	for index, cell := range cells {
		text, middle := cell.padded(s.cellWidth), s.cellWidth/2
		for x := range text {
			switch {
			case text[x] != ' ':
			case x == middle:
				text[x] = pathBoxes[arms[index]]
			case x < middle && arms[index]&armLeft != 0, x > middle && arms[index]&armRight != 0:
				text[x] = pathBoxes[armLeft|armRight]
			}
		}
		s.put(centre(s.Cell(index)), text)
	}
}

// surround puts a board without a frame in a box, by which a reader of our
// output knows the lines for a picture.
func (s *screen) surround() {
	across := strings.Repeat("─", len(s.rows[0])+2)
	for i, row := range s.rows {
		s.rows[i] = []rune("│ " + string(row) + " │")
	}
	s.rows = slices.Concat([][]rune{[]rune("╭" + across + "╮")}, s.rows, [][]rune{[]rune("╰" + across + "╯")})
}
