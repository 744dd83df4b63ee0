package draw

import (
	"image"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// Place is the middle of a cell or of an edge, in half cells from the board's
// top left corner. Both numbers of a cell are odd, and just one of an edge.
type Place struct{ X, Y int }

// PlaceOf gives the place of a cell.
func PlaceOf(c puzzle.Cell) Place { return Between(c, c) }

// Between gives the place of the edge between two neighbours, of which one may lie past the rim.
func Between(a, b puzzle.Cell) Place { return Place{a.Col + b.Col + 1, a.Row + b.Row + 1} }

// IsCell reports whether the place is a cell, and not an edge.
func (p Place) IsCell() bool { return p.X%2 == 1 && p.Y%2 == 1 }

func (p Place) cell() puzzle.Cell { return puzzle.Cell{Row: p.Y / 2, Col: p.X / 2} }

// sides gives the edges of a cell.
func (p Place) sides() []Place {
	return []Place{{p.X, p.Y - 1}, {p.X - 1, p.Y}, {p.X + 1, p.Y}, {p.X, p.Y + 1}}
}

// beside gives the cells on the two sides of an edge.
func (p Place) beside() []Place {
	step := p.across()
	return []Place{{p.X - step.X, p.Y - step.Y}, {p.X + step.X, p.Y + step.Y}}
}

func (p Place) point() image.Point { return image.Pt(p.X, p.Y).Mul(Cell / 2) }

// along and across are steps of one unit, right or down, from the middle of an edge.
func (p Place) along() image.Point  { return image.Pt(p.X%2, p.Y%2) }
func (p Place) across() image.Point { return image.Pt(p.Y%2, p.X%2) }

// Mark is something that a solver writes at one place.
type Mark struct {
	Place
	// Value is [Line] or [Gap] on an edge. In a cell it is the value that a
	// solution has there or, if the answer is a path, [OnPath] or [OffPath].
	Value int
}

// The values of a mark on an edge.
const (
	// Gap is an edge without a line.
	Gap = 0
	// Line is a border or a piece of a loop along the edge, or a path across it.
	Line = 1
)

// The values of a mark in a cell, if the answer is a path.
const (
	OnPath  = 0
	OffPath = 1
)

// Solved gives the right mark for every place where a solver can write. The
// puzzle must be valid and the solution must fill it.
func Solved(p puzzle.Puzzle, solution puzzle.Solution) []Mark {
	b, _ := newBoard(p, solution)
	return b.solved()
}

func (b board) solved() (marks []Mark) {
	for cell := range b.answer {
		if b.open(cell) {
			marks = append(marks, b.cellMark(cell))
		}
	}
	for e := range b.edges() {
		if b.takesLine(e) {
			marks = append(marks, b.edgeMark(e))
		}
	}
	return marks
}

// takesLine reports whether it is left to the solver to find if an edge has a line.
func (b board) takesLine(e edge) bool {
	switch {
	case e.a == beyond || e.b == beyond:
		return b.style.loop
	case b.style.path:
		return b.open(e.a) && b.open(e.b)
	default:
		return b.style.lines != pen{}
	}
}

func (b board) cellMark(cell int) Mark {
	mark := Mark{Place: PlaceOf(b.Cell(cell)), Value: b.answer[cell]}
	if b.style.path {
		mark.Value = OnPath
		if b.answer.Exits(b.Size, cell) == 0 {
			mark.Value = OffPath
		}
	}
	return mark
}

func (b board) edgeMark(e edge) Mark {
	if b.lined(e.a, e.b) {
		return Mark{Place: e.middle(), Value: Line}
	}
	return Mark{Place: e.middle(), Value: Gap}
}

// OfMarks describes a puzzle with a solver's marks and notes. The marks must be
// at places that [Solved] lists, and the notes on the board.
func OfMarks(p puzzle.Puzzle, marks []Mark, notes []Note) (Drawing, error) {
	b, err := newBoard(p, nil)
	if err != nil {
		return Drawing{}, err
	}
	b.answer, b.partial = slices.Repeat(puzzle.Solution{Unknown}, p.Area()), true
	return compose(b, func(d *Drawing) {
		for _, mark := range marks {
			d.drawMark(b, mark)
		}
		d.drawNotes(b, notes)
	}), nil
}

func (d *Drawing) drawMark(b board, mark Mark) {
	switch cell := b.Index(mark.cell()); {
	case !mark.IsCell() && mark.Value == Line:
		d.drawLine(b, mark.Place)
	case !mark.IsCell():
		d.drawGap(b, mark.Place)
	case b.style.mark != nil:
		b.style.mark(d, b, cell, mark.Value)
	default:
		b.answer[cell] = mark.Value
		d.drawValue(b, cell)
	}
}
