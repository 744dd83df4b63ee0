package descriptor

import (
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

var answers = map[puzzle.AnswerKind]*Answer{
	puzzle.RegionAnswer: {
		Cells: Labels, Lines: Borders, Picture: DarkRegions, Input: "regions",
		Prompt: "write a label for its region: the same for all the cells of a region, and another for every other region. " +
			"Any numbers or letters will do as labels.",
		WorkHelp: "a label",
	},
	puzzle.NumberAnswer: {
		Cells: Numbers, Lines: Borders, Picture: NumbersAmongTints, Input: "numbers",
		Prompt:   numberPrompt,
		WorkHelp: "a number",
	},
	puzzle.DigitAnswer: {
		Cells: Numbers, Picture: PencilNumbers, Input: "digits",
		Prompt:   numberPrompt,
		WorkHelp: "a number",
	},
	puzzle.ShadingAnswer: {
		Cells: ZeroOrOne, Picture: Shading, Input: "shading",
		Prompt:     "write 1 if it is shaded and 0 if it is not. Do not copy the clues.",
		Reply:      marks("O o W □ ⬜ false", "# X x B █ ■ ⬛ true"),
		Work:       marks("0 o O", "1 # x X"),
		WorkHelp:   `"#" for shaded, "o" for unshaded`,
		ValueNames: map[int]string{0: "unshaded", 1: "shaded"},
	},
	puzzle.BulbAnswer: {
		Cells: ZeroOrOne, Picture: Bulbs, Input: "bulbs",
		Prompt:     "write 1 if it holds a bulb and 0 if it does not. A black cell is 0. Do not copy the clues.",
		Reply:      marks("# X x W █ ■ ⬛ ⬜ false", "* B L O o ● 💡 true"),
		Work:       marks("0 x X", "1 * l L"),
		WorkHelp:   `"*" for a bulb, "x" for none`,
		ValueNames: map[int]string{0: "empty", 1: "a bulb"},
	},
	puzzle.StarAnswer: {
		Cells: ZeroOrOne, Picture: Stars, Input: "stars",
		Prompt:     "write 1 if it holds a star and 0 if it does not.",
		Reply:      marks("X x O o □ ⬜ false", "* S s ★ ☆ ⭐ true"),
		Work:       marks("0 x X", "1 * ★ ☆ s S"),
		WorkHelp:   `"*" for a star, "x" for none`,
		ValueNames: map[int]string{0: "empty", 1: "a star"},
	},
	puzzle.LoopAnswer: {
		Cells: ZeroOrOne, Lines: LoopBetweenCells, Picture: InsideTinted, Input: "loop",
		Prompt:     "write 1 if it lies inside the loop and 0 if it lies outside. Do not copy the clues.",
		Reply:      marks("O o □ ⬜ false", "# X x I █ ■ ⬛ true"),
		Work:       marks("0 o O", "1 # i I"),
		WorkHelp:   `"i" for inside the loop, "o" for outside`,
		ValueNames: map[int]string{0: "outside the loop", 1: "inside the loop"},
		Key:        "A gap is a side that the loop does not use. A line has the inside of the loop on one hand and the outside on the other; a gap has the same on both. Beyond the grid is outside.",
	},
	puzzle.PathAnswer: {
		Cells: PiecesOfLoop, Lines: LoopThroughCells, Picture: Visits, Input: "path",
		Prompt:   pathPrompt + `Write "." if the loop does not visit it. Do not copy the clues.`,
		Reply:    marks(". · 0 x □ ⬜", "# █ ■ ⬛"),
		WorkHelp: pathHelp,
		Key:      pathKey,
	},
	puzzle.ShadedPathAnswer: {
		Cells: PiecesOfLoop, Lines: LoopThroughCells, Picture: VisitsAndShading, Input: "shadedPath",
		Prompt:     pathPrompt + `Write "#" if it is shaded, and "." if it holds a clue.`,
		Reply:      marks(". · 0 x □ ⬜", "# █ ■ ⬛"),
		Work:       marks("o O", "#"),
		WorkHelp:   pathHelp + `, "#" for shaded, "o" for unshaded`,
		ValueNames: map[int]string{0: "unshaded", puzzle.PathShaded: "shaded"},
		Key:        pathKey,
	},
}

const (
	numberPrompt = "write its number, whether it was given or not."
	pathPrompt   = `draw the piece of the loop that crosses it: "─", "│", "┌", "┐", "└" or "┘". `
	pathHelp     = `a piece of the loop (─ │ ┌ ┐ └ ┘, or - | F 7 L J), "x" for off the loop`
	pathKey      = "A line joins two neighbouring cells on the loop. A gap is where there is none. A cell that gets its second line has gaps on its other sides, whether or not a hint says so."
)

func marks(zero, one string) Marks { return Marks{strings.Fields(zero), strings.Fields(one)} }
