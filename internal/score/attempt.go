package score

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// attempt is a grid laid on the board, from the top left.
type attempt struct {
	values puzzle.Solution
	filled []bool
	// asked counts the cells that are written as the prompt asks, and understood
	// also those in another common notation.
	asked, understood int
	// misfit says how the grid's shape differs from the board's, if it does.
	misfit   string
	tooLarge bool
}

// marks are other ways to write 1 and 0, by the kind of answer.
var marks = map[puzzle.AnswerKind]struct{ one, zero []string }{
	puzzle.ShadingAnswer: {strings.Fields("# X x B █ ■ ⬛ true"), strings.Fields("O o W □ ⬜ false")},
	puzzle.BulbAnswer:    {strings.Fields("* B L O o ● 💡 true"), strings.Fields("# X x █ ■ false")},
	puzzle.LoopAnswer:    {strings.Fields("# X x I █ ■ true"), strings.Fields("O o □ false")},
}

func isOpen(cell string) bool {
	return cell == "." || cell == "_" || cell == "?" || cell == "·" || cell == "null" || cell == ""
}

func attemptOf(g grid, p puzzle.Puzzle) attempt {
	a := attempt{values: make(puzzle.Solution, p.Area()), filled: make([]bool, p.Area())}
	cells := make([]string, p.Area())
	if len(g) != p.Height {
		a.misfit = fmt.Sprintf("the grid's height is %d, not %d", len(g), p.Height)
	}
	a.tooLarge = len(g) > p.Height
	for row, written := range g[:min(len(g), p.Height)] {
		copy(cells[row*p.Width:][:p.Width], written)
		if len(written) != p.Width && a.misfit == "" {
			a.misfit = fmt.Sprintf("the width of row %d is %d, not %d", row+1, len(written), p.Width)
		}
		a.tooLarge = a.tooLarge || len(written) > p.Width
	}
	switch p.Type.AnswerKind() {
	case puzzle.RegionAnswer:
		a.readLabels(cells)
	case puzzle.NumberAnswer:
		a.readNumbers(cells, func(int) bool { return true })
	default:
		a.readNumbers(cells, func(value int) bool { return value == 0 || value == 1 })
		a.readMarks(cells, p)
	}
	return a
}

// readLabels numbers the labels in order of first appearance.
func (a *attempt) readLabels(cells []string) {
	numbers := map[string]int{}
	for cell, label := range cells {
		if isOpen(label) {
			continue
		}
		if _, known := numbers[label]; !known {
			numbers[label] = len(numbers)
		}
		a.values[cell], a.filled[cell] = numbers[label], true
		a.asked++
	}
	a.understood = a.asked
}

// readNumbers takes any number, and leaves it to the checker to object.
func (a *attempt) readNumbers(cells []string, isAsked func(int) bool) {
	for cell, text := range cells {
		if isOpen(text) {
			continue
		}
		// Data frames write whole numbers as 1.0.
		if value, err := strconv.Atoi(strings.TrimSuffix(text, ".0")); err == nil {
			a.values[cell], a.filled[cell] = value, true
			if isAsked(value) {
				a.asked++
			}
		}
	}
	a.understood = a.asked
}

// readMarks reads what models write for 1 and 0 in spite of the prompt: marks,
// the clues copied into their cells, and dots where the grid has no other 0.
func (a *attempt) readMarks(cells []string, p puzzle.Puzzle) {
	if a.asked == len(cells) {
		return
	}
	mark, kind := marks[p.Type.AnswerKind()], p.Type.ClueKind()
	isOne := func(cell int) bool { return slices.Contains(mark.one, cells[cell]) }
	showsClue := func(cell int) bool { return p.Clues[cell] != puzzle.Blank && cells[cell] == kind.Text(p.Clues[cell]) }
	hasMarks, showsEveryClue, hasZero := false, true, false
	for cell, text := range cells {
		hasMarks = hasMarks || isOne(cell)
		showsEveryClue = showsEveryClue && (p.Clues[cell] == puzzle.Blank || showsClue(cell))
		hasZero = hasZero || p.Clues[cell] == puzzle.Blank && (text == "0" || slices.Contains(mark.zero, text))
	}
	a.understood = 0
	for cell, text := range cells {
		switch {
		case (hasMarks || showsEveryClue) && showsClue(cell),
			slices.Contains(mark.zero, text),
			(text == "." || text == "·") && !hasZero:
			a.values[cell], a.filled[cell] = 0, true
		case isOne(cell):
			a.values[cell], a.filled[cell] = 1, true
		}
		if a.filled[cell] && (a.values[cell] == 0 || a.values[cell] == 1) {
			a.understood++
		}
	}
	if !slices.Contains(a.values, 1) {
		a.understood = a.asked // dots and clues alone are a board, not an answer
	}
}

// open lists the cells without a value.
func (a attempt) open(size puzzle.Size) (cells []puzzle.Cell) {
	for cell, filled := range a.filled {
		if !filled {
			cells = append(cells, size.Cell(cell))
		}
	}
	return cells
}

func (a attempt) isWhole() bool { return a.misfit == "" && !slices.Contains(a.filled, false) }
