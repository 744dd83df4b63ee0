package textgrid

import "github.com/gridproof/gridproof/puzzle"

// clueForm is what is particular to the text of one kind of clue.
type clueForm struct {
	// unmarked is set if a cell with a clue is never shaded, and never holds a bulb.
	unmarked bool
	// boxed is set if people rule the grid into boxes, which say nothing.
	boxed bool
}

var clueForms = map[puzzle.ClueKind]clueForm{
	puzzle.SizeClues:        {unmarked: true},
	puzzle.ShapeClues:       {},
	puzzle.DotClues:         {},
	puzzle.CircleArrowClues: {},
	puzzle.SideCountClues:   {},
	puzzle.BlackCellClues:   {unmarked: true},
	puzzle.LabelClues:       {},
	puzzle.RoomCountClues:   {},
	puzzle.RoomClues:        {},
	puzzle.RunClues:         {unmarked: true},
	puzzle.DigitClues:       {boxed: true},
	puzzle.SightClues:       {unmarked: true},
	puzzle.CircleClues:      {unmarked: true},
	puzzle.PearlClues:       {},
	puzzle.ArrowCountClues:  {unmarked: true},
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
