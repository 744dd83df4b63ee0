package puzzle

import "fmt"

// Puzzle is a board with its printed clues.
type Puzzle struct {
	Type Type
	Size
	// Clues has one entry for each position of the [Puzzle.Lattice], in reading order.
	// A room's number stands in the room's first cell.
	Clues []Clue
	// Borders has one entry for each cell if [Type.HasBorders], and else none.
	Borders []Border
	// Stars is how many stars each row, column and room of a Star Battle holds.
	// It is 0 in the other types.
	Stars int
}

// New returns a board without clues, or an error for an unknown type or a size
// that the type cannot have. A Star Battle gets the usual number of stars for its size.
func New(t Type, size Size) (Puzzle, error) {
	p := Puzzle{Type: t, Size: size}
	if err := p.validateBoard(); err != nil {
		return Puzzle{}, err
	}
	p.Clues = make([]Clue, p.Lattice().Area())
	if t.HasBorders() {
		p.Borders = make([]Border, size.Area())
	}
	if t.AnswerKind() == StarAnswer {
		p.Stars = usualStars(size)
	}
	if err := p.validateOwn(); err != nil {
		return Puzzle{}, err
	}
	return p, nil
}

// Lattice is the grid of positions that can hold a clue. It is the board itself
// except in Galaxies, whose (2W-1)x(2H-1) lattice has the cell centres at its
// even rows and columns, with edges and corners between them.
func (p Puzzle) Lattice() Size {
	if p.Type.ClueKind() == DotClues {
		return p.halfSteps()
	}
	return p.Size
}

func (s Size) halfSteps() Size { return Size{2*s.Width - 1, 2*s.Height - 1} }

// Touched returns the cells under a lattice position: one for a centre, two for
// an edge and four for a corner.
func (p Puzzle) Touched(position int) []int {
	if p.Type.ClueKind() != DotClues {
		return []int{position}
	}
	at := p.Lattice().Cell(position)
	cells := make([]int, 0, 4)
	for row := at.Row / 2; row <= (at.Row+1)/2; row++ {
		for col := at.Col / 2; col <= (at.Col+1)/2; col++ {
			cells = append(cells, row*p.Width+col)
		}
	}
	return cells
}

// ClueCount is the number of printed numbers and symbols, or of rooms in a type
// that has only borders.
func (p Puzzle) ClueCount() int {
	if p.Type.ClueKind() == RoomClues {
		return len(p.Rooms())
	}
	count := 0
	for _, clue := range p.Clues {
		if clue != Blank {
			count++
		}
	}
	return count
}

// Validate reports whether the puzzle is well formed, whatever its solutions.
// Other methods may assume that it is.
func (p Puzzle) Validate() error {
	if err := p.validateBoard(); err != nil {
		return err
	}
	lattice, notation := p.Lattice(), p.Type.ClueKind().notation()
	if len(p.Clues) != lattice.Area() {
		return fmt.Errorf("a %v %s has %d clue positions, not %d", p.Size, p.Type, lattice.Area(), len(p.Clues))
	}
	for position, clue := range p.Clues {
		if clue != Blank && !notation.allows(clue) {
			shown := int(clue)
			if clue == Zero {
				shown = 0
			}
			return fmt.Errorf("%d at %v is not a %s clue", shown, p.Cell(p.Touched(position)[0]), p.Type)
		}
	}
	if p.Stars != 0 && p.Type.AnswerKind() != StarAnswer {
		return fmt.Errorf("%s has no number of stars", p.Type)
	}
	if err := p.validateOwn(); err != nil {
		return err
	}
	return p.validateBorders()
}

// validateOwn applies the limits that are the type's own.
func (p Puzzle) validateOwn() error {
	if validate := p.Type.definition().validate; validate != nil {
		return validate(p)
	}
	return nil
}

func (p Puzzle) validateBoard() error {
	if p.Type.definition().name == "" {
		return fmt.Errorf("unknown puzzle type %.40q", p.Type)
	}
	return p.validate()
}

// String describes the puzzle briefly, as "nurikabe 10x10".
func (p Puzzle) String() string { return string(p.Type) + " " + p.Size.String() }
