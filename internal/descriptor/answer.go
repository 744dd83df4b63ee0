package descriptor

import (
	"cmp"

	"github.com/gridproof/gridproof/puzzle"
)

// Answer describes one kind of answer.
type Answer struct {
	Cells Cells
	Lines Lines
	// Picture is what package draw makes of a cell's value.
	Picture AnswerPicture
	// Input names the entry in the page's script/kinds.js by which it is entered.
	Input string
	// Prompt completes "For each cell, …" in a task for a model.
	Prompt string
	// Reply holds the marks that models write, whatever the prompt says.
	Reply Marks
	// Work holds the marks of a solver's partial work, and WorkHelp completes "write …" in a complaint about it.
	Work     Marks
	WorkHelp string
	// ValueNames are the words of hints for what a cell holds, unless that is a
	// number, a region or a piece of the loop. Key explains their other words.
	ValueNames map[int]string
	Key        string
}

// OfAnswer returns the descriptor of a kind of answer, which must not be changed.
func OfAnswer(kind puzzle.AnswerKind) *Answer { return cmp.Or(answers[kind], &noAnswer) }

// noAnswer stands for the kind of an unknown type.
var noAnswer Answer

// Marks are ways to write 0 and 1, or in a loop through cells unshaded and shaded.
type Marks struct{ Zero, One []string }

// Cells is what is written for each cell of an answer.
type Cells int

// What cells hold.
const (
	Labels Cells = iota + 1
	Numbers
	ZeroOrOne
	PiecesOfLoop
)

// Lines is where an answer has lines.
type Lines int

// The places of lines.
const (
	NoLines Lines = iota
	// Borders part cells with unequal values.
	Borders
	// LoopBetweenCells does too, and takes what is beyond the rim for 0.
	LoopBetweenCells
	LoopThroughCells
)

// IsLoop is true of both kinds of loop.
func (l Lines) IsLoop() bool { return l == LoopBetweenCells || l == LoopThroughCells }

// AnswerPicture is a way to show a cell's value.
type AnswerPicture int

// The pictures of values.
const (
	DarkRegions AnswerPicture = iota + 1
	NumbersAmongTints
	PencilNumbers
	Shading
	Bulbs
	Stars
	InsideTinted
	Visits
	VisitsAndShading
)

// GivesValue reports whether a cell's value can be read off its clue.
func GivesValue(p puzzle.Puzzle, cell int) bool {
	switch OfAnswer(p.Type.AnswerKind()).Cells {
	case Labels:
		return false
	case Numbers:
		return p.Clues[cell] > 0
	default:
		return p.Clues[cell] != puzzle.Blank && OfClue(p.Type.ClueKind()).Unmarked
	}
}
