package score

import (
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/puzzle"
)

// readZerosAndOnes takes 1 and 0, and what models write in spite of the prompt: marks, the
// clues copied into their cells, and dots or dashes where the grid has no other 0.
func (a *attempt) readZerosAndOnes(cells []string, p puzzle.Puzzle, m descriptor.Marks) {
	a.readNumbers(cells)
	a.asked = a.zerosAndOnes()
	if a.asked < len(cells) {
		a.readMarks(cells, p, m)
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

func (a *attempt) readMarks(cells []string, p puzzle.Puzzle, m descriptor.Marks) {
	if p.Type == puzzle.LITS { // a shaded cell may name its shape
		m.One = append(strings.Fields("L I T S"), m.One...)
	}
	var offClues []string // the texts in cells without a clue
	for cell, text := range cells {
		if p.Clues[cell] == puzzle.Blank && !slices.Contains(offClues, text) && len(offClues) < len(m.One)+len(m.Zero) {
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
		hasMarks = hasMarks || slices.Contains(m.One, text)
		showsEveryClue = showsEveryClue && (p.Clues[cell] == puzzle.Blank || showsClue(cell))
	}
	hasZero := slices.ContainsFunc(offClues, func(text string) bool { return text == "0" || slices.Contains(m.Zero, text) })
	for cell, text := range cells {
		switch {
		case (hasMarks || showsEveryClue) && showsClue(cell),
			slices.Contains(m.Zero, text),
			(text == "." || text == "·" || text == "-") && !hasZero:
			a.set(cell, 0)
		case slices.Contains(m.One, text):
			a.set(cell, 1)
		}
	}
}
