package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

// Cuts try the shapes of a block one by one, which is slow where a clue is far
// from its size. If no other block can have its number, the cells with that
// label are the block, which is then stated in full like a Nurikabe island.
var (
	fillominoCounted = &cnf.Group{Says: "the only block of a high number has that many cells", Redundant: true}
	fillominoWalks   = &cnf.Group{Says: "each cell in the only block of a high number has a walk to its first clue", Redundant: true}
)

// manyMissing is how far from its size a group of clues must be for its block to
// be counted. Half as far will do on a crowded board. Tests lower it, to reach
// these clauses on small boards.
var manyMissing = 12

// crowded reports whether the numbers fill most of the board, so that blocks must wind round each other.
func (f *fillomino) crowded() bool { return 3*f.spare <= f.Area() }

// countHighNumbers takes the groups of clues, and how many each number has.
func (f *fillomino) countHighNumbers(clued []area, groups map[label]int) {
	many := manyMissing
	if f.crowded() {
		many /= 2
	}
	counted := map[label]bool{}
	for _, clues := range clued {
		number := f.clue(clues[0].cell)
		// A second block needs a second group of clues, and room.
		sole := groups[number] == 1 || f.crowded() && f.spare < int(number)
		if sole && number > 1 && int(number)-len(clues) >= many && !counted[number] {
			counted[number] = true
			f.countBlock(clues[0].cell, number)
		}
	}
}

func (f *fillomino) countBlock(home int, number label) {
	steps := int(number) - 1
	reach := f.flood(steps, func(s side) bool { return f.has(s.cell, number) != cnf.False }, home)
	for cell := range f.options {
		if !f.flooded(cell) {
			f.Add(fillominoWalks, -f.has(cell, number))
		}
	}
	block := f.regionOf(reach, func(cell int) Lit { return f.has(cell, number) })
	block.sized(fillominoCounted, int(number))
	block.tethered(fillominoWalks)
	if f.crowded() && steps <= longestWalk {
		block.connected(fillominoWalks, steps)
	}
}
