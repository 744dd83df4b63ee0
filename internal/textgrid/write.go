package textgrid

import (
	"fmt"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// headerOf gives the line above a puzzle's rows.
func headerOf(p puzzle.Puzzle) string {
	switch p.Stars {
	case 0:
		return fmt.Sprint(p.Type, " ", p.Size)
	case 1:
		return fmt.Sprint(p.Type, " ", p.Size, " 1 star")
	}
	return fmt.Sprint(p.Type, " ", p.Size, " ", p.Stars, " stars")
}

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
		return headerOf(p) + "\n" + drawBorders(p, tokens)
	}
	var text strings.Builder
	text.WriteString(headerOf(p) + "\n")
	for row := range lattice.Height {
		text.WriteString(strings.Join(tokens[row*lattice.Width:][:lattice.Width], " ") + "\n")
	}
	return text.String()
}
