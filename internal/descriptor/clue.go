// Package descriptor has one entry for each kind of clue and of answer. An entry
// says how that kind is spelt in URLs and files, drawn, prompted, read back and
// entered on the page, so that those packages need know no type and no kind.
//
// Package puzzle has the values that a kind takes, and their plain text. Nothing
// here is a rule: the checker, the clauses and the techniques do not use it.
package descriptor

import (
	"cmp"

	"github.com/gridproof/gridproof/puzzle"
)

// Clue describes one kind of clue.
type Clue struct {
	// Unmarked is set if a cell with a clue is never shaded, and never holds a bulb or a line.
	Unmarked bool
	// Undecided is set if a cell with a clue is as open as any other.
	Undecided bool
	// Areas is set if a number is the area of its region.
	Areas bool
	// Boxed is set if people rule the grid into boxes when they type it.
	Boxed bool

	URL URLSpelling
	// Saved holds the clues that puzz.link's files write in their own way.
	Saved   map[string]puzzle.Clue
	Picture CluePicture
	Legend  Legend
	Editing Editing
}

// OfClue returns the descriptor of a kind of clue, which must not be changed.
func OfClue(kind puzzle.ClueKind) *Clue { return cmp.Or(clues[kind], &noClue) }

// noClue stands for the kind of an unknown type.
var noClue Clue

// URLSpelling is how clues are written in the body of a puzz.link URL.
type URLSpelling struct {
	Code Code
	// Each of the Letters stands for the clue at its place in Clues, whatever the
	// code. If a clue has several, the first is written.
	Letters string
	Clues   []puzzle.Clue
}

// Code is one of puzz.link's ways to write clues and the blanks between them.
type Code int

// The codes.
const (
	HexFrom1 Code = iota + 1
	HexFrom0
	HexWithShortSkips
	UpTo4WithBlanks
	DotsWithBlanks
	Base36
	PackedRuns
	ThreeCellsInADigit
	ArrowThenCount
	NothingButBorders
)

// CluePicture is how clues are drawn, on paper and in a terminal.
type CluePicture struct {
	Shape Shape
	// Symbols are what a terminal shows in place of a clue's text.
	Symbols map[puzzle.Clue]string
	// Respell, unless nil, changes the text of any other clue but a lone "?" for a terminal.
	Respell func(text string) string
	// Cornered is set if a clue makes way for a line through the centre of its cell.
	Cornered bool
	// Darkening is the clue, if any, whose region is shaded in an answer.
	Darkening puzzle.Clue
}

// Shape is what package draw makes of a clue.
type Shape int

// The shapes.
const (
	PlainNumber Shape = iota + 1
	CircledNumber
	CircleOrArrow
	BarOrCross
	Dot
	BlackCell
	SmallNumbers
	Pearl
	CountWithArrow
)

// Legend tells a reader what the positions of a text grid mean.
type Legend struct {
	Always string
	// Rare signs are explained only where a board shows them.
	Rare []RareSign
}

// RareSign is found in the text of a position, and has a meaning that completes a sentence about it.
type RareSign struct{ Sign, Meaning string }

// Editing is how a diagnosis takes clues away and puts them in.
type Editing struct {
	// Droppable clues are dropped by making them the clue Dropped, which loses no solution.
	// That is a blank, unless the place of a clue is itself a rule.
	Droppable bool
	Dropped   puzzle.Clue
	// Choices lists the clues worth trying at a site, the likeliest first. It is nil if none can be added.
	Choices func(Site) []puzzle.Clue
	// Names are for the clues whose text alone would puzzle a reader.
	Names map[puzzle.Clue]string
}
