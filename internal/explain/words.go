package explain

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	sideNames    = [4]string{logic.Up: "top", logic.Right: "right", logic.Down: "bottom", logic.Left: "left"}
	prepositions = [4]string{logic.Up: "above", logic.Right: "right of", logic.Down: "below", logic.Left: "left of"}
	directions   = [4]string{logic.Up: "up", logic.Right: "right", logic.Down: "down", logic.Left: "left"}
	exits        = [4]puzzle.Exits{logic.Up: puzzle.ExitUp, logic.Right: puzzle.ExitRight, logic.Down: puzzle.ExitDown, logic.Left: puzzle.ExitLeft}
)

func (p solved) throughCentres() bool {
	return descriptor.OfAnswer(p.Type.AnswerKind()).Lines == descriptor.LoopThroughCells
}

// Key explains the words of a type's hints that its rules do not, such as the names of cells.
func Key(t puzzle.Type) string {
	return strings.TrimSpace("Cells are named by row and column from the top left: r3c4 is in row 3, column 4. " + descriptor.OfAnswer(t.AnswerKind()).Key)
}

// valueName puts a cell's value into words.
func (p solved) valueName(value int) string {
	if p.Type.AnswerKind() == puzzle.ShadingAnswer && p.Type.ClueKind() == puzzle.SizeClues {
		return [...]string{0: "island", puzzle.Wall: "wall"}[value] // the numbers are the sizes of islands
	}
	if name, named := descriptor.OfAnswer(p.Type.AnswerKind()).ValueNames[value]; named {
		return name
	}
	return strconv.Itoa(value)
}

// holds says what a step has put in a cell.
func (p solved) holds(d logic.Decision) string {
	switch {
	case d.Anchor == d.Cell:
		return "in a new region"
	case d.Anchor != logic.Outside:
		return fmt.Sprint("with ", p.Cell(int(d.Anchor)))
	case p.throughCentres() && d.Value != puzzle.PathShaded:
		return p.pieceOfLoop(d.Cell)
	}
	return p.valueName(d.Value)
}

func (p solved) pieceOfLoop(cell logic.Cell) string {
	var ways []string
	for side, exit := range exits {
		if p.solution.Exits(p.Size, int(cell))&exit != 0 {
			ways = append(ways, directions[side])
		}
	}
	if len(ways) == 0 {
		return "off the loop"
	}
	return "joined " + logic.Join(ways, "and")
}

// shows puts a mark into words.
func (p solved) shows(mark logic.PencilMark) string {
	at := p.Cell(int(mark.Cell))
	switch mark.Kind {
	case logic.Line, logic.Gap:
		return fmt.Sprintf("%s %s", mark.Kind, p.place(mark.Cell, mark.Side))
	case logic.Visited:
		return fmt.Sprintf("%v on the loop", at)
	case logic.Unvisited:
		return fmt.Sprintf("%v off the loop", at)
	case logic.Arm:
		return fmt.Sprintf("%v points %s to its bend", at, directions[mark.Side])
	case logic.Bend:
		return fmt.Sprintf("a bend in %v", at)
	}
	if p.Type.Labelled() {
		return fmt.Sprintf("%v not with %v", at, p.Cell(mark.Value))
	}
	return fmt.Sprintf("%v not %s", at, p.valueName(mark.Value))
}

// place says where a line on one side of a cell lies: "above r1c1", or "from r1c1 to r1c2".
func (p solved) place(cell logic.Cell, side logic.Side) string {
	at := p.Cell(int(cell))
	if !p.throughCentres() {
		return fmt.Sprintf("%s %v", prepositions[side], at)
	}
	if next := logic.GridOf(p.Size).Beside[cell][side]; next != logic.Outside {
		return fmt.Sprintf("from %v to %v", at, p.Cell(int(next)))
	}
	return fmt.Sprintf("%s from %v", directions[side], at)
}
