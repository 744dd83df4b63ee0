package score

import (
	"slices"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/puzzle"
)

// A cell of a loop is held as its [puzzle.Exits], or as shadedPiece. Unlike a
// solution's value, that is all that the cell shows, and it may disagree with its neighbours.
const shadedPiece = 16

// ruleLinesMeet is broken only by an answer in pieces of line: no solution's numbers can say it.
const ruleLinesMeet puzzle.Rule = "a line goes on in the next cell"

// readPath takes pieces of line, or the numbers of a whole solution.
func (a *attempt) readPath(cells []string, p puzzle.Puzzle, m descriptor.Marks) {
	a.readNumbers(cells)
	if a.asked == len(cells) {
		a.values = pathPieces(p.Size, a.values)
		return
	}
	clear(a.values)
	clear(a.filled)
	a.asked = 0
	for cell, text := range cells {
		clue, isClue := p.Type.ClueKind().Parse(text)
		switch exits, isLine := textgrid.ParsePathCell(text); {
		case isLine:
			a.set(cell, int(exits))
		case slices.Contains(m.One, text):
			a.set(cell, shadedPiece)
		case slices.Contains(m.Zero, text), isClue && clue == p.Clues[cell] && descriptor.GivesValue(p, cell):
			a.set(cell, 0)
		default:
			continue
		}
		a.asked++
	}
	a.understood = a.asked
	if slices.Max(a.values) == 0 {
		a.asked = 0 // it may be a copy of a board
	}
}

// pathPieces turns a solution into what its cells show.
func pathPieces(size puzzle.Size, s puzzle.Solution) []int {
	pieces := make([]int, len(s))
	for cell, value := range s {
		pieces[cell] = int(s.Exits(size, cell))
		switch {
		case value < 0 || value > puzzle.PathShaded:
			pieces[cell] = int(puzzle.ExitUp | puzzle.ExitDown | puzzle.ExitLeft | puzzle.ExitRight) // no loop has this
		case value == puzzle.PathShaded:
			pieces[cell] += shadedPiece
		}
	}
	return pieces
}

// violations lists the rules that a whole attempt breaks.
func (a attempt) violations(p puzzle.Puzzle) ([]puzzle.Violation, error) {
	if !shapeOf(p).holdsLines {
		return p.Violations(a.values)
	}
	exits := make([]puzzle.Exits, len(a.values))
	for cell, piece := range a.values {
		exits[cell] = puzzle.Exits(piece % shadedPiece)
	}
	solution, unmet := puzzle.PathFromExits(p.Size, exits)
	if len(unmet) > 0 {
		broken := puzzle.Violation{Rule: ruleLinesMeet}
		for _, cell := range unmet {
			broken.Cells = append(broken.Cells, p.Cell(cell))
		}
		return []puzzle.Violation{broken}, nil
	}
	for cell, piece := range a.values {
		solution[cell] += piece / shadedPiece * puzzle.PathShaded
	}
	return p.Violations(solution)
}
