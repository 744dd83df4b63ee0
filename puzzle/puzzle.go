package puzzle

import "fmt"

// Clue is what is printed at one position: a number from 1 to [MaxNumber] in
// Fillomino and Nurikabe, or one of the constants of its type.
type Clue int16

const (
	// Blank is a position without a clue.
	Blank Clue = 0
	// Wild is the "?" clue: an island of any size in Nurikabe, a rectangle of
	// any shape in Tatamibari, and no constraint in Fillomino.
	Wild Clue = -1
	// MaxNumber is the largest numeric clue, the most that a URL can spell.
	MaxNumber Clue = 8191
)

// Puzzle is a board with its printed clues.
type Puzzle struct {
	Type Type
	Size
	// Clues has one entry for each position of the [Puzzle.Lattice], in reading order.
	Clues []Clue
}

// New returns a board without clues, or an error for an unknown type or a size
// past [MaxSide].
func New(t Type, size Size) (Puzzle, error) {
	p := Puzzle{Type: t, Size: size}
	if err := p.validateBoard(); err != nil {
		return Puzzle{}, err
	}
	p.Clues = make([]Clue, p.Lattice().Area())
	return p, nil
}

// Lattice is the grid of positions that can hold a clue. It is the board itself
// except in Galaxies, whose (2W-1)x(2H-1) lattice has the cell centres at its
// even rows and columns, with edges and corners between them.
func (p Puzzle) Lattice() Size {
	if p.Type.rules().halfSteps {
		return Size{2*p.Width - 1, 2*p.Height - 1}
	}
	return p.Size
}

// Touched returns the cells under a lattice position: one for a centre, two for
// an edge and four for a corner.
func (p Puzzle) Touched(position int) []int {
	if !p.Type.rules().halfSteps {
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

// ClueCount is the number of printed clues.
func (p Puzzle) ClueCount() int {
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
	lattice, rules := p.Lattice(), p.Type.rules()
	if len(p.Clues) != lattice.Area() {
		return fmt.Errorf("a %v %s has %d clue positions, not %d", p.Size, p.Type, lattice.Area(), len(p.Clues))
	}
	for position, clue := range p.Clues {
		if clue != Blank && !rules.allows(clue) {
			return fmt.Errorf("%d at %v is not a %s clue", clue, p.Cell(p.Touched(position)[0]), p.Type)
		}
	}
	return nil
}

func (p Puzzle) validateBoard() error {
	if p.Type.rules().name == "" {
		return fmt.Errorf("unknown puzzle type %.40q", p.Type)
	}
	return p.validate()
}

// String describes the puzzle briefly, as "nurikabe 10x10".
func (p Puzzle) String() string { return string(p.Type) + " " + p.Size.String() }

func isNumberOrWild(clue Clue) bool { return clue == Wild || clue >= 1 && clue <= MaxNumber }

func unchanged(clue Clue, _ bool) Clue { return clue }
