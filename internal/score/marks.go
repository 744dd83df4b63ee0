package score

import (
	"slices"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// marks are the ways to write 1 and 0 in one kind of answer, besides the digits.
type marks struct{ one, zero []string }

func marksOf(one, zero string) marks { return marks{strings.Fields(one), strings.Fields(zero)} }

// read takes 1 and 0, and what models write in spite of the prompt: marks, the
// clues copied into their cells, and dots or dashes where the grid has no other 0.
func (m marks) read(a *attempt, cells []string, p puzzle.Puzzle) {
	a.readNumbers(cells, p)
	a.asked = a.zerosAndOnes()
	if a.asked < len(cells) {
		m.readMarks(a, cells, p)
	}
	a.understood = a.zerosAndOnes()
	if !slices.Contains(a.values, 1) {
		a.understood = a.asked // dots and clues alone are a board, not an answer
	}
}

func (a *attempt) zerosAndOnes() (count int) {
	for cell, value := range a.values {
		if a.filled[cell] && (value == 0 || value == 1) {
			count++
		}
	}
	return count
}

func (m marks) readMarks(a *attempt, cells []string, p puzzle.Puzzle) {
	if p.Type == puzzle.LITS { // a shaded cell may name its shape
		m.one = append(strings.Fields("L I T S"), m.one...)
	}
	var offClues []string // the texts in cells without a clue
	for cell, text := range cells {
		if p.Clues[cell] == puzzle.Blank && !slices.Contains(offClues, text) && len(offClues) < len(m.one)+len(m.zero) {
			offClues = append(offClues, text)
		}
	}
	kind := p.Type.ClueKind()
	showsClue := func(cell int) bool {
		clue, text := p.Clues[cell], cells[cell]
		if clue == puzzle.Blank || text == kind.Text(clue) {
			return clue != puzzle.Blank
		}
		// Another sign for a black cell, unless the grid also uses it as a mark.
		shown, _ := kind.Parse(text)
		return kind == puzzle.BlackCellClues && shown == puzzle.Wild && !isOpen(text) && !slices.Contains(offClues, text)
	}
	hasMarks, showsEveryClue := false, true
	for cell, text := range cells {
		hasMarks = hasMarks || slices.Contains(m.one, text)
		showsEveryClue = showsEveryClue && (p.Clues[cell] == puzzle.Blank || showsClue(cell))
	}
	hasZero := slices.ContainsFunc(offClues, func(text string) bool { return text == "0" || slices.Contains(m.zero, text) })
	for cell, text := range cells {
		switch {
		case (hasMarks || showsEveryClue) && showsClue(cell),
			slices.Contains(m.zero, text),
			(text == "." || text == "·" || text == "-") && !hasZero:
			a.set(cell, 0)
		case slices.Contains(m.one, text):
			a.set(cell, 1)
		}
	}
}
