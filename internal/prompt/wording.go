package prompt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// clueLegend tells a reader what the positions of a text grid mean.
type clueLegend struct {
	always string
	// rare clues are explained only where a board shows them.
	rare []rareClue
}

type rareClue struct {
	// sign is found in the clue's text.
	sign, meaning string
}

const (
	borderLegend = `"|" and "---" are borders, a gap between two cells means no border, and "+" marks every corner of a cell.`
	numberLegend = `A number is a clue, and "." is an empty cell.`
)

func questionMark(meaning string) []rareClue { return []rareClue{{"?", meaning}} }

var clueLegends = map[puzzle.ClueKind]clueLegend{
	puzzle.SizeClues:  {numberLegend, questionMark("is a clue whose number is not given")},
	puzzle.ShapeClues: {`"+", "-" and "|" are the symbols, and "." is an empty cell.`, questionMark("is a symbol whose shape is not given")},
	puzzle.DotClues: {`The board shows cells, edges and corners, so W by H cells take 2H-1 lines of 2W-1 positions, with the cells at the odd positions of the odd lines, counting from 1. ` +
		`"O" is a dot, in a cell, on an edge or on a corner. Without a dot, a cell is ".", an edge "|" or "-", and a corner "+".`,
		[]rareClue{{"@", `is a black dot, which means the same as "O"`}}},
	puzzle.CircleArrowClues: {`"o" is a circle, a number is a circle with that number, "^", "v", "<" and ">" are arrows up, down, left and right, and "." is an empty cell.`,
		questionMark("says nothing")},
	puzzle.SideCountClues: {`Each position is a cell. ` + numberLegend, questionMark("says nothing")},
	puzzle.BlackCellClues: {always: `"." is a white cell, "#" is a black cell, and a number is a black cell with that number.`},
	puzzle.LabelClues: {`Each cell shows its number.`, []rareClue{
		{"?", "is a cell without a number, which never counts as a repeat"}, {".", "is an empty cell, which never counts as a repeat"},
	}},
	puzzle.RoomCountClues: {borderLegend + ` A number is the clue of the room that it stands in, and "." is any other cell.`, questionMark("says nothing")},
	puzzle.RoomClues:      {always: borderLegend + ` Each "." is a cell.`},
	puzzle.RunClues: {`Each digit of a clue is the length of one run, so "13" is a run of 1 and a run of 3. "." is an empty cell.`,
		questionMark("is a run of any length, which may be 0 only if it is the whole clue")},
	puzzle.DigitClues:  {`A number is given, and "." is an empty cell.`, questionMark("is an empty cell too")},
	puzzle.SightClues:  {numberLegend, questionMark("is an unshaded cell whose number is not given")},
	puzzle.CircleClues: {always: `"o" is a circle, a number is a circle with that number, and "." is an empty cell.`},
	puzzle.PearlClues:  {always: `"W" is a white pearl, "B" is a black pearl, and "." is an empty cell.`},
	puzzle.ArrowCountClues: {`A clue is a number and then its arrow: "^" up, "v" down, "<" left or ">" right. "." is an empty cell.`, []rareClue{
		{"?", "stands for a number that is not given"}, {"x", "is a clue cell with nothing in it"},
	}},
}

// legend explains the signs on a board.
func legend(p puzzle.Puzzle) string {
	kind := p.Type.ClueKind()
	text := clueLegends[kind].always
	for _, rare := range clueLegends[kind].rare {
		shows := func(clue puzzle.Clue) bool {
			return strings.Contains(kind.Text(clue), rare.sign) || clue == puzzle.Blank && rare.sign == "."
		}
		if slices.ContainsFunc(p.Clues, shows) {
			text += fmt.Sprintf(` "%s" %s.`, rare.sign, rare.meaning)
		}
	}
	return text
}

// particulars says in words what a board's text leaves out or makes hard to see. It is whole lines.
func particulars(p puzzle.Puzzle) string {
	switch box := p.Box(); {
	case box.Area() > 0:
		return fmt.Sprintf("Its numbers go from 1 to %d. Its boxes, which are not drawn, are %d cells wide and %d high.\n", p.Width, box.Width, box.Height)
	case p.Stars > 0:
		return fmt.Sprintf("The number of stars in each of its rows, columns and rooms is %d.\n", p.Stars)
	case p.Type.ClueKind() == puzzle.DotClues:
		return dotPlaces(p)
	}
	return ""
}

// dotPlaces names the cells under each dot.
func dotPlaces(p puzzle.Puzzle) string {
	var text strings.Builder
	text.WriteString("Its dots, where r2c3 is the cell in row 2 and column 3, counted from 1 at the top left:\n")
	for position, clue := range p.Clues {
		if clue == puzzle.Blank {
			continue
		}
		var names []any
		for _, cell := range p.Touched(position) {
			names = append(names, p.Cell(cell))
		}
		wording := map[int]string{1: "in %v", 2: "on the edge between %v and %v", 4: "on the corner between %v, %v, %v and %v"}
		fmt.Fprintf(&text, "- "+wording[len(names)]+"\n", names...)
	}
	return text.String()
}

const pathForm = `draw the piece of the loop that crosses it: "─", "│", "┌", "┐", "└" or "┘". `

// cellForms says what an answer holds for each cell.
var cellForms = map[puzzle.AnswerKind]string{
	puzzle.RegionAnswer: "write a label for its region: the same for all the cells of a region, and another for every other region. " +
		"Any numbers or letters will do as labels.",
	puzzle.NumberAnswer:     "write its number, whether it was given or not.",
	puzzle.DigitAnswer:      "write its number, whether it was given or not.",
	puzzle.ShadingAnswer:    "write 1 if it is shaded and 0 if it is not. Do not copy the clues.",
	puzzle.BulbAnswer:       "write 1 if it holds a bulb and 0 if it does not. A black cell is 0. Do not copy the clues.",
	puzzle.StarAnswer:       "write 1 if it holds a star and 0 if it does not.",
	puzzle.LoopAnswer:       "write 1 if it lies inside the loop and 0 if it lies outside. Do not copy the clues.",
	puzzle.PathAnswer:       pathForm + `Write "." if the loop does not visit it. Do not copy the clues.`,
	puzzle.ShadedPathAnswer: pathForm + `Write "#" if it is shaded, and "." if it holds a clue.`,
}
