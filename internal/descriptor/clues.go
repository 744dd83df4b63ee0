package descriptor

import (
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

var clues = map[puzzle.ClueKind]*Clue{
	puzzle.SizeClues: {
		Unmarked: true,
		Areas:    true,
		URL:      URLSpelling{Code: HexFrom1, Letters: ".", Clues: []puzzle.Clue{puzzle.Wild}},
		Picture:  CluePicture{Shape: PlainNumber},
		Legend:   Legend{Always: numberLegend, Rare: []RareSign{{"?", "is a clue whose number is not given"}}},
		Editing:  Editing{Droppable: true, Dropped: puzzle.Wild, Choices: sizes},
	},
	puzzle.ShapeClues: {
		URL:     URLSpelling{Code: HexFrom1, Letters: ".", Clues: []puzzle.Clue{puzzle.Wild}},
		Saved:   map[string]puzzle.Clue{"a": puzzle.Tall, "b": puzzle.Wide, "c": puzzle.Square},
		Picture: CluePicture{Shape: BarOrCross},
		Legend: Legend{
			Always: `"+", "-" and "|" are the symbols, and "." is an empty cell.`,
			Rare:   []RareSign{{"?", "is a symbol whose shape is not given"}},
		},
		Editing: Editing{Droppable: true, Dropped: puzzle.Wild, Choices: always(puzzle.Tall, puzzle.Wide, puzzle.Square)},
	},
	puzzle.DotClues: {
		URL:     URLSpelling{Code: DotsWithBlanks},
		Saved:   map[string]puzzle.Clue{"1": puzzle.Dot, "2": puzzle.BlackDot},
		Picture: CluePicture{Shape: Dot, Darkening: puzzle.BlackDot, Symbols: map[puzzle.Clue]string{puzzle.Dot: "○", puzzle.BlackDot: "●"}},
		Legend: Legend{
			Always: `The board shows cells, edges and corners, so W by H cells take 2H-1 lines of 2W-1 positions, with the cells at the odd positions of the odd lines, counting from 1. ` +
				`"O" is a dot, in a cell, on an edge or on a corner. Without a dot, a cell is ".", an edge "|" or "-", and a corner "+".`,
			Rare: []RareSign{{"@", `is a black dot, which means the same as "O"`}},
		},
		Editing: Editing{Choices: always(puzzle.Dot), Names: map[puzzle.Clue]string{puzzle.Dot: "a dot"}}, // a dot has nothing but its place
	},
	puzzle.CircleArrowClues: {
		Areas: true,
		URL: URLSpelling{Code: HexWithShortSkips, Letters: ".ghij@%", Clues: []puzzle.Clue{
			puzzle.Circle, puzzle.ArrowUp, puzzle.ArrowDown, puzzle.ArrowLeft, puzzle.ArrowRight, puzzle.Wild, puzzle.Wild,
		}},
		Saved: map[string]puzzle.Clue{"o": puzzle.Circle, "1": puzzle.ArrowUp, "2": puzzle.ArrowDown, "3": puzzle.ArrowLeft, "4": puzzle.ArrowRight},
		Picture: CluePicture{Shape: CircleOrArrow, Respell: circled, Symbols: map[puzzle.Clue]string{
			puzzle.Circle: "○", puzzle.ArrowUp: "↑", puzzle.ArrowDown: "↓", puzzle.ArrowLeft: "←", puzzle.ArrowRight: "→",
		}},
		Legend: Legend{
			Always: `"o" is a circle, a number is a circle with that number, "^", "v", "<" and ">" are arrows up, down, left and right, and "." is an empty cell.`,
			Rare:   []RareSign{{"?", "says nothing"}},
		},
		Editing: Editing{Droppable: true, Choices: circlesAndArrows, Names: map[puzzle.Clue]string{puzzle.Circle: "a circle"}},
	},
	puzzle.SideCountClues: {
		Undecided: true,
		URL:       URLSpelling{Code: UpTo4WithBlanks, Letters: ".", Clues: []puzzle.Clue{puzzle.Wild}},
		Picture:   CluePicture{Shape: PlainNumber},
		Legend:    Legend{Always: `Each position is a cell. ` + numberLegend, Rare: []RareSign{{"?", "says nothing"}}},
		Editing:   Editing{Droppable: true, Choices: always(numbers(0, 4)...)},
	},
	puzzle.BlackCellClues: {
		Unmarked: true,
		URL:      URLSpelling{Code: UpTo4WithBlanks, Letters: ".", Clues: []puzzle.Clue{puzzle.Wild}},
		Picture:  CluePicture{Shape: BlackCell, Symbols: map[puzzle.Clue]string{puzzle.Wild: ""}},
		Legend:   Legend{Always: `"." is a white cell, "#" is a black cell, and a number is a black cell with that number.`},
		Editing: Editing{
			Droppable: true, Dropped: puzzle.Wild, Choices: always(append(numbers(0, 4), puzzle.Wild)...),
			Names: map[puzzle.Clue]string{puzzle.Wild: "a black cell"},
		},
	},
	puzzle.LabelClues: {
		Undecided: true,
		URL:       URLSpelling{Code: Base36, Letters: ".@%", Clues: []puzzle.Clue{puzzle.Blank, puzzle.Wild, puzzle.Wild}},
		Picture:   CluePicture{Shape: PlainNumber},
		Legend: Legend{Always: `Each cell shows its number.`, Rare: []RareSign{
			{"?", "is a cell without a number, which never counts as a repeat"}, {".", "is an empty cell, which never counts as a repeat"},
		}},
		Editing: Editing{Droppable: true, Choices: labelsInLine},
	},
	puzzle.RoomCountClues: {
		Undecided: true,
		URL:       URLSpelling{Code: HexFrom0, Letters: ".", Clues: []puzzle.Clue{puzzle.Wild}},
		Picture:   CluePicture{Shape: PlainNumber, Cornered: true},
		Legend: Legend{
			Always: borderLegend + ` A number is the clue of the room that it stands in, and "." is any other cell.`,
			Rare:   []RareSign{{"?", "says nothing"}},
		},
		Editing: Editing{Droppable: true, Choices: roomCounts},
	},
	puzzle.RoomClues: {
		Undecided: true,
		URL:       URLSpelling{Code: NothingButBorders},
		Picture:   CluePicture{Shape: PlainNumber},
		Legend:    Legend{Always: borderLegend + ` Each "." is a cell.`},
		Editing:   Editing{}, // moving a border would make another puzzle
	},
	puzzle.RunClues: {
		Unmarked: true,
		URL:      URLSpelling{Code: PackedRuns, Letters: ".9", Clues: []puzzle.Clue{puzzle.Wild, puzzle.RunsClue(1, 1, 1, 1)}},
		Picture:  CluePicture{Shape: SmallNumbers, Respell: spacedOut},
		Legend: Legend{
			Always: `Each digit of a clue is the length of one run, so "13" is a run of 1 and a run of 3. "." is an empty cell.`,
			Rare:   []RareSign{{"?", "is a run of any length, which may be 0 only if it is the whole clue"}},
		},
		Editing: Editing{Droppable: true, Choices: runs},
	},
	puzzle.DigitClues: {
		Boxed:   true,
		URL:     URLSpelling{Code: HexFrom0, Letters: ".", Clues: []puzzle.Clue{puzzle.Wild}},
		Picture: CluePicture{Shape: PlainNumber},
		Legend:  Legend{Always: `A number is given, and "." is an empty cell.`, Rare: []RareSign{{"?", "is an empty cell too"}}},
		Editing: Editing{Droppable: true, Choices: digits},
	},
	puzzle.SightClues: {
		Unmarked: true,
		URL:      URLSpelling{Code: HexFrom0, Letters: ".", Clues: []puzzle.Clue{puzzle.Wild}},
		Picture:  CluePicture{Shape: CircledNumber},
		Legend:   Legend{Always: numberLegend, Rare: []RareSign{{"?", "is an unshaded cell whose number is not given"}}},
		Editing:  Editing{Droppable: true, Choices: cellsInSight},
	},
	puzzle.CircleClues: {
		Unmarked: true,
		URL:      URLSpelling{Code: HexFrom0, Letters: ".", Clues: []puzzle.Clue{puzzle.Circle}},
		Picture:  CluePicture{Shape: CircledNumber, Respell: circled, Symbols: map[puzzle.Clue]string{puzzle.Circle: "○"}},
		Legend:   Legend{Always: `"o" is a circle, a number is a circle with that number, and "." is an empty cell.`},
		Editing:  Editing{Droppable: true, Dropped: puzzle.Circle, Choices: circlesWithLengths, Names: map[puzzle.Clue]string{puzzle.Circle: "a circle"}},
	},
	puzzle.PearlClues: {
		Undecided: true,
		URL:       URLSpelling{Code: ThreeCellsInADigit},
		Saved:     map[string]puzzle.Clue{"1": puzzle.WhitePearl, "2": puzzle.BlackPearl},
		Picture:   CluePicture{Shape: Pearl, Symbols: map[puzzle.Clue]string{puzzle.WhitePearl: "○", puzzle.BlackPearl: "●"}},
		Legend:    Legend{Always: `"W" is a white pearl, "B" is a black pearl, and "." is an empty cell.`},
		Editing: Editing{
			Droppable: true, Choices: always(puzzle.WhitePearl, puzzle.BlackPearl),
			Names: map[puzzle.Clue]string{puzzle.WhitePearl: "a white pearl", puzzle.BlackPearl: "a black pearl"},
		},
	},
	puzzle.ArrowCountClues: {
		Unmarked: true,
		URL:      URLSpelling{Code: ArrowThenCount, Letters: "+", Clues: []puzzle.Clue{puzzle.EmptyBlock}},
		Saved:    map[string]puzzle.Clue{"#": puzzle.EmptyBlock, "+": puzzle.EmptyBlock},
		Picture:  CluePicture{Shape: CountWithArrow, Respell: arrowSymbols.Replace},
		Legend: Legend{
			Always: `A clue is a number and then its arrow: "^" up, "v" down, "<" left or ">" right. "." is an empty cell.`,
			Rare:   []RareSign{{"?", "stands for a number that is not given"}, {"x", "is a clue cell with nothing in it"}},
		},
		Editing: Editing{Droppable: true, Dropped: puzzle.Wild, Choices: arrowCounts},
	},
}

const (
	borderLegend = `"|" and "---" are borders, a gap between two cells means no border, and "+" marks every corner of a cell.`
	numberLegend = `A number is a clue, and "." is an empty cell.`
)

var arrowSymbols = strings.NewReplacer("^", "↑", "v", "↓", "<", "←", ">", "→")

func circled(text string) string { return "(" + text + ")" }

func spacedOut(text string) string { return strings.Join(strings.Split(text, ""), " ") }
