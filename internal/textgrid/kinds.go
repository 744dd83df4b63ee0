package textgrid

import "github.com/gridproof/gridproof/puzzle"

// clueForm is what is particular to the text of one kind of clue.
type clueForm struct {
	// notation tells a reader what the positions of a grid mean.
	notation string
	// unmarked is set if a cell with a clue is never shaded, and never holds a bulb.
	unmarked bool
	// boxed is set if people rule the grid into boxes, which say nothing.
	boxed bool
}

const borderNotation = `"|" and "---" are borders, a gap between two cells means no border, and "+" marks every corner of a cell.`

var clueForms = map[puzzle.ClueKind]clueForm{
	puzzle.SizeClues:  {unmarked: true, notation: `A number is a clue, "?" is a clue whose number is not given, and "." is an empty cell.`},
	puzzle.ShapeClues: {notation: `"+", "-" and "|" are the symbols, "?" is a symbol whose shape is not given, and "." is an empty cell.`},
	puzzle.DotClues: {notation: `The board shows cells, edges and corners, so W by H cells take 2H-1 lines of 2W-1 positions, with the cells at the odd positions of the odd lines, counting from 1. ` +
		`"O" and "@" are dots, alike in meaning, each in a cell, on an edge or on a corner. Without a dot, a cell is ".", an edge "|" or "-", and a corner "+".`},
	puzzle.CircleArrowClues: {notation: `"o" is a circle, a number is a circle with that number, and "^", "v", "<" and ">" are arrows up, down, left and right. ` +
		`"?" says nothing, and "." is an empty cell.`},
	puzzle.SideCountClues: {notation: `Each position is a cell. A number is a clue, "?" says nothing, and "." is an empty cell.`},
	puzzle.BlackCellClues: {unmarked: true, notation: `"." is a white cell, "#" is a black cell, and a number is a black cell with that number.`},
	puzzle.LabelClues:     {notation: `Each cell shows its number. "." and "?" are cells without a number, which never count as repeats.`},
	puzzle.RoomCountClues: {notation: borderNotation + ` A number is the clue of the room that it stands in, "?" says nothing, and "." is any other cell.`},
	puzzle.RoomClues:      {notation: borderNotation + ` Each "." is a cell.`},
	puzzle.RunClues: {unmarked: true, notation: `Each digit of a clue is the length of one run, so "13" is a run of 1 and a run of 3, and "?" is a run of any length. ` +
		`"." is an empty cell.`},
	puzzle.DigitClues:  {boxed: true, notation: `A number is given, and "." and "?" are empty cells. The boxes are not drawn.`},
	puzzle.SightClues:  {unmarked: true, notation: `A number is a clue, "?" is a clue whose number is not given, and "." is an empty cell.`},
	puzzle.CircleClues: {unmarked: true, notation: `"o" is a circle, a number is a circle with that number, and "." is an empty cell.`},
	puzzle.PearlClues:  {notation: `"W" is a white pearl, "B" is a black pearl, and "." is an empty cell.`},
	puzzle.ArrowCountClues: {notation: `A clue is a number and then its arrow: "^" up, "v" down, "<" left or ">" right. ` +
		`"?" stands for a number that is not given, "x" is a clue cell with nothing in it, and "." is an empty cell.`},
}

// linePlace is where the lines of an answer run.
type linePlace int

const (
	noLines linePlace = iota
	betweenCells
	throughCells
)

// answerForm is how a solver writes one kind of answer.
type answerForm struct {
	// zero and one hold the marks for those values. In a loop through cells they
	// are the marks for unshaded and shaded.
	zero, one string
	// numbered is set if a cell holds a number from 1.
	numbered bool
	lines    linePlace
	// help completes "write …" in a complaint.
	help string
}

const pathHelp = `a piece of the loop (─ │ ┌ ┐ └ ┘, or - | F 7 L J), "x" for off the loop`

var answerForms = map[puzzle.AnswerKind]answerForm{
	puzzle.RegionAnswer:     {help: "a label"},
	puzzle.NumberAnswer:     {numbered: true, help: "a number"},
	puzzle.DigitAnswer:      {numbered: true, help: "a number"},
	puzzle.ShadingAnswer:    {zero: "0oO", one: "1#xX", help: `"#" for shaded, "o" for unshaded`},
	puzzle.BulbAnswer:       {zero: "0xX", one: "1*lL", help: `"*" for a bulb, "x" for none`},
	puzzle.StarAnswer:       {zero: "0xX", one: "1*★☆sS", help: `"*" for a star, "x" for none`},
	puzzle.LoopAnswer:       {zero: "0oO", one: "1#iI", lines: betweenCells, help: `"i" for inside the loop, "o" for outside`},
	puzzle.PathAnswer:       {lines: throughCells, help: pathHelp},
	puzzle.ShadedPathAnswer: {zero: "oO", one: Shaded, lines: throughCells, help: pathHelp + `, "#" for shaded, "o" for unshaded`},
}
