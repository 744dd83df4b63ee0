package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var (
	fillominoTooSmall = &cnf.Group{Says: "cut: a group of too few cells has a neighbour in its block"}
	fillominoTooBig   = &cnf.Group{Says: "cut: a connected group of over n cells is not all n"}
)

// A clue's group with at most fewExits ways to grow is explored this many cells ahead.
const (
	fewExits  = 5
	lookahead = 4
)

// group is some connected cells that may have one number, with every clue of that number that they touch.
type group struct {
	number label
	key    groupKey
	cells  []int
	exits  []exit
}

// exit is a cell next to a group, with the literal for its having the group's number.
type exit struct {
	cell int
	lit  Lit
}

// groupKey is a hash of a group's number and blank cells, which fix its clues. A collision
// only skips a cut that was anticipated: those against a model are always made.
type groupKey uint64

// keyOf scrambles a cell, by the constants of SplitMix64. A group's key adds up those of its blank cells.
func keyOf(cell int) groupKey {
	mixed := groupKey(cell+1) * 0x9e3779b97f4a7c15
	return (mixed ^ mixed>>29) * 0xbf58476d1ce4e5b9
}

// explorer remembers the groups that have had their cuts, and lends memory to the next.
type explorer struct {
	explored  map[groupKey]bool
	cells     []int
	exitStack []exit
	places    []int // of each cell, in the last group that took it in
}

func newExplorer(area int) explorer {
	return explorer{make(map[groupKey]bool, 9*area), make([]int, 0, 64), make([]exit, 0, 256), make([]int, area)}
}

func (x *explorer) enlist(g *group, cell int) {
	x.places[cell], g.cells = len(g.cells), append(g.cells, cell)
}

func (x *explorer) inGroup(g group, cell int) bool {
	return x.places[cell] < len(g.cells) && g.cells[x.places[cell]] == cell
}

// explore cuts off a connected group of cells with one number, if it has the
// wrong size. Where a clue's group has few ways to grow, the next model would
// only take one of them, so those groups are explored at once, to some depth.
func (f *fillomino) explore(cells area, number label) {
	g := f.groupOf(cells, number)
	depth := lookahead
	if f.clue(cells[0].cell) == 0 {
		depth = 0
	}
	f.explored[g.key] = true
	f.cutGroup(g, depth)
}

func (f *fillomino) groupOf(cells area, number label) group {
	g := group{number: number, key: groupKey(number), cells: f.cells[:0], exits: f.exitStack[:0]}
	for _, v := range cells {
		if !f.inGroup(g, v.cell) {
			g = f.with(g, v.cell)
		}
	}
	return g
}

// cutGroup adds a group's cut, and those of the groups that so many more cells make of it.
func (f *fillomino) cutGroup(g group, depth int) {
	clause := make([]Lit, 0, 16)
	switch {
	case len(g.cells) > int(g.number):
		for _, cell := range g.cells {
			clause = append(clause, -f.has(cell, g.number))
		}
		f.Add(fillominoTooBig, clause...)
		return
	case len(g.cells) < int(g.number):
		for _, exit := range g.exits {
			clause = append(clause, exit.lit)
		}
		f.Add(fillominoTooSmall, append(clause, -f.has(g.cells[0], g.number))...)
	}
	if depth == 0 || len(g.exits) > fewExits && len(g.cells) < int(g.number) {
		return
	}
	for _, exit := range g.exits {
		if key := g.key + keyOf(exit.cell); !f.explored[key] {
			f.explored[key] = true
			f.cutGroup(f.with(g, exit.cell), depth-1)
		}
	}
}

// with returns a group with one more cell, and the clues that then touch it. It
// overwrites the last group that was made from the same one.
func (f *fillomino) with(g group, cell int) group {
	before, exits := len(g.cells), g.exits[len(g.exits):]
	for _, x := range g.exits {
		if x.cell != cell {
			exits = append(exits, x)
		}
	}
	f.enlist(&g, cell)
	if f.clue(cell) == 0 {
		g.key += keyOf(cell)
	}
	for i := before; i < len(g.cells); i++ {
		for _, s := range f.sides[g.cells[i]] {
			switch next := (exit{s.cell, f.has(s.cell, g.number)}); {
			case next.lit == cnf.False || f.inGroup(g, s.cell):
			case next.lit == cnf.True:
				f.enlist(&g, s.cell)
			case !slices.Contains(exits, next):
				exits = append(exits, next)
			}
		}
	}
	g.exits = exits
	return g
}

// cutNearMisses cuts off each block of a solution with one cell more, and with one fewer.
func (f *fillomino) cutNearMisses(solution Model) {
	labels := f.read(solution)
	for _, block := range f.blocks(solution, labels).areas {
		number := labels[block[0].cell]
		if number <= lookahead { // such a block is mostly explored already
			continue
		}
		g := f.groupOf(block, number)
		f.cutGroup(g, 1)
		clause := make([]Lit, 0, 16)
		for _, exit := range g.exits {
			clause = append(clause, exit.lit)
		}
		for _, cell := range g.cells {
			f.Add(fillominoTooSmall, append(clause, f.has(cell, number))...)
		}
	}
}
