package textgrid

import (
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

var notations = map[puzzle.ClueKind]string{
	puzzle.SizeClues:  `A number is a clue, "?" is a clue whose number is not given, and "." is an empty cell.`,
	puzzle.ShapeClues: `"+", "-" and "|" are the symbols, "?" is a symbol whose shape is not given, and "." is an empty cell.`,
	puzzle.DotClues: `The board shows cells, edges and corners, so W by H cells take 2H-1 lines of 2W-1 positions, with the cells at the odd positions of the odd lines, counting from 1. ` +
		`"O" and "@" are dots, alike in meaning, each in a cell, on an edge or on a corner. Without a dot, a cell is ".", an edge "|" or "-", and a corner "+".`,
	puzzle.CircleArrowClues: `"o" is a circle, a number is a circle with that number, and "^", "v", "<" and ">" are arrows up, down, left and right. ` +
		`"?" says nothing, and "." is an empty cell.`,
	puzzle.SideCountClues: `Each position is a cell. A number is a clue, "?" says nothing, and "." is an empty cell.`,
	puzzle.BlackCellClues: `"." is a white cell, "#" is a black cell, and a number is a black cell with that number.`,
	puzzle.LabelClues:     `Each cell shows its number. "." and "?" are cells without a number, which never count as repeats.`,
	puzzle.RoomCountClues: borderNotation + ` A number is the clue of the room that it stands in, "?" says nothing, and "." is any other cell.`,
	puzzle.RoomClues:      borderNotation + ` Each "." is a cell.`,
	puzzle.RunClues:       `Each digit of a clue is the length of one run, so "13" is a run of 1 and a run of 3, and "?" is a run of any length. "." is an empty cell.`,
}

const borderNotation = `"|" and "---" are borders, a gap between two cells means no border, and "+" marks every corner of a cell.`

// Notation tells a reader what the positions of a type's text grid mean.
func Notation(t puzzle.Type) string { return notations[t.ClueKind()] }

// emptyText is how a position without a clue is written.
func emptyText(kind puzzle.ClueKind, at puzzle.Cell) string {
	if kind == puzzle.DotClues {
		return [2][2]string{{".", "|"}, {"-", "+"}}[at.Row%2][at.Col%2]
	}
	return "."
}

// Format returns a puzzle as a person would type it, header line included.
func Format(p puzzle.Puzzle) string {
	lattice, kind := p.Lattice(), p.Type.ClueKind()
	tokens, width := make([]string, len(p.Clues)), 1
	for position, clue := range p.Clues {
		tokens[position] = kind.Text(clue)
		if clue == puzzle.Blank {
			tokens[position] = emptyText(kind, lattice.Cell(position))
		}
		width = max(width, len(tokens[position]))
	}
	for position, token := range tokens {
		tokens[position] = strings.Repeat(" ", width-len(token)) + token
	}
	if p.Type.HasBorders() {
		return p.String() + "\n" + drawBorders(p, tokens)
	}
	var text strings.Builder
	text.WriteString(p.String() + "\n")
	for row := range lattice.Height {
		text.WriteString(strings.Join(tokens[row*lattice.Width:][:lattice.Width], " ") + "\n")
	}
	return text.String()
}
