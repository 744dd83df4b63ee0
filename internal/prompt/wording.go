package prompt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/puzzle"
)

// legend explains the signs on a board.
func legend(p puzzle.Puzzle) string {
	kind := p.Type.ClueKind()
	text := descriptor.OfClue(kind).Legend.Always
	for _, rare := range descriptor.OfClue(kind).Legend.Rare {
		shows := func(clue puzzle.Clue) bool {
			return strings.Contains(kind.Text(clue), rare.Sign) || clue == puzzle.Blank && rare.Sign == "."
		}
		if slices.ContainsFunc(p.Clues, shows) {
			text += fmt.Sprintf(` "%s" %s.`, rare.Sign, rare.Meaning)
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
