package fillomino

import (
	"slices"
	"sync"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// MaxBan is the largest number that a cell can be marked as not holding.
// Larger ones are found out when they are placed.
const MaxBan = 63

// numberSet holds numbers up to MaxBan. A larger number's bit is shifted out.
type numberSet uint64

func only(number int) numberSet { return 1 << uint(number) }

// role says which rules look at a cell.
type role uint8

const (
	empty   role = iota
	leader       // stands for its group, which is not finished
	retired      // a number that is in a finished block or has a leader
)

// square is what is known of one cell.
type square struct {
	banned numberSet
	number int32 // 0 while the cell is empty
	role   role
}

// change is a cell as it was before a deduction.
type change struct {
	cell int
	was  square
}

// Board is a partly solved puzzle, which can go back to an earlier state.
//
// A group is a connected set of equal numbers, and a block is a group that has
// all its cells. An exit of a group is an empty neighbour that may hold its number.
type Board struct {
	size puzzle.Size
	// squares ends with one for everything off the board.
	squares    []square
	neighbours [][4]int32
	trail      []change
	blanks     int
	flaw       flaw

	agenda agenda
	shape  shape
	chain  chain
	log    *grade.Log // nil unless the board is being graded

	picked, numbers []int // scratch space of the rules
}

var boards = sync.Pool{New: func() any { return new(Board) }}

// NewBoard returns a board that holds a puzzle's clues, with the rules up to a
// tier in play.
func NewBoard(p puzzle.Puzzle, tier puzzle.Difficulty) *Board {
	b := boards.Get().(*Board)
	area := p.Area()
	if b.size != p.Size {
		b.layOut(p.Size)
	}
	clear(b.squares[:area])
	b.trail, b.blanks, b.flaw = b.trail[:0], area, flaw{}
	b.log = nil
	b.agenda.reset(area, upTo[tier])
	for cell, clue := range p.Clues {
		if clue > 0 {
			b.write(cell, int(clue))
		}
	}
	for cell := range area {
		b.settle(cell)
		b.schedule(cell, upTo[puzzle.Medium])
	}
	return b
}

// Release hands the board's memory on to a later [NewBoard].
func (b *Board) Release() { boards.Put(b) }

func (b *Board) layOut(size puzzle.Size) {
	outside := size.Area()
	b.size = size
	b.squares = make([]square, outside+1)
	b.squares[outside] = square{number: -1, role: retired}
	b.neighbours = make([][4]int32, outside)
	for cell := range b.neighbours {
		b.neighbours[cell] = [4]int32{int32(outside), int32(outside), int32(outside), int32(outside)}
		for side, next := range slices.Collect(size.Neighbours(cell)) {
			b.neighbours[cell][side] = int32(next)
		}
	}
	b.shape = shape{squares: b.squares, neighbours: b.neighbours, met: make([]uint64, outside+1)}
}

// Number is the number in a cell, or 0 if it is empty.
func (b *Board) Number(cell int) int { return int(b.squares[cell].number) }

// Numbers returns the number in each cell.
func (b *Board) Numbers() puzzle.Solution {
	numbers := make(puzzle.Solution, b.size.Area())
	for cell := range numbers {
		numbers[cell] = b.Number(cell)
	}
	return numbers
}

// Blanks is the number of empty cells.
func (b *Board) Blanks() int { return b.blanks }

// Allows reports whether a number has yet to be ruled out for an empty cell.
func (b *Board) Allows(cell, number int) bool { return b.squares[cell].banned&only(number) == 0 }

// Exits returns the exits of the unfinished group that a cell stands for. Each
// such group has one such cell. The result lasts until the next call of a method.
func (b *Board) Exits(cell int) []int {
	if b.squares[cell].role != leader {
		return nil
	}
	b.shape.start(cell, b.Number(cell))
	return b.shape.rim
}

// Place puts a number in an empty cell.
func (b *Board) Place(cell, number int) {
	b.write(cell, number)
	b.settle(cell)
}

// Ban rules a number up to [MaxBan] out of an empty cell.
func (b *Board) Ban(cell, number int) {
	b.edit(cell).banned |= only(number)
	b.agenda.wake(cell, about(number))
}

func (b *Board) edit(cell int) *square {
	b.trail = append(b.trail, change{cell, b.squares[cell]})
	return &b.squares[cell]
}

// write fills a cell, which must then be settled.
func (b *Board) write(cell, number int) {
	s := b.edit(cell)
	s.number, s.role = int32(number), leader
	b.blanks--
	b.agenda.wakeAll(cell)
}

// settle makes a newly written cell the leader of its group, and closes each
// exit that would make the group too large. That walls in a finished block.
func (b *Board) settle(cell int) {
	if b.squares[cell].role != leader {
		return
	}
	s, number := &b.shape, b.Number(cell)
	s.start(cell, number)
	if s.missing() < 0 {
		b.fail(overgrown, cell)
	}
	for _, member := range s.cells {
		if b.squares[member].role == leader && (member != cell || s.missing() <= 0) {
			b.edit(member).role = retired
		}
	}
	for _, exit := range s.rim {
		if s.missing() > 0 && s.canTake(exit) {
			b.agenda.wake(exit, about(number))
		} else {
			b.Ban(exit, number)
		}
	}
	b.schedule(cell, upTo[puzzle.Medium])
}

// Checkpoint is a state that a board can go back to.
type Checkpoint struct {
	changes, watches, blanks int
}

// Save returns the present state, in which [Board.Deduce] has nothing left to do.
func (b *Board) Save() Checkpoint { return Checkpoint{len(b.trail), len(b.agenda.watches), b.blanks} }

// Restore takes back all that has happened since a checkpoint.
func (b *Board) Restore(to Checkpoint) {
	for i := len(b.trail) - 1; i >= to.changes; i-- {
		b.squares[b.trail[i].cell] = b.trail[i].was
	}
	b.trail, b.blanks, b.flaw = b.trail[:to.changes], to.blanks, flaw{}
	b.agenda.rewind(to.watches)
}
