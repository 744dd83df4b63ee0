package hitori

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// With numbers at random, one easy step leads to several more until the board is
// full. So the harder steps are planted first, in clusters: a few shaded cells whose
// twins stay open when all the other shaded cells are known. Each cluster is solved
// without those that were planted before it, so none waits for another in a circle.

// A plan says how many clusters a board gets, and how each is looked for.
type plan struct {
	clusters int
	// radius is how many steps from its centre a cluster may reach.
	radius int
	// choices is how many ways to give its cells twins are tried.
	choices int
}

const (
	// A medium or hard board has a cluster for every cellsPerCluster cells. That is more
	// than its grade asks for, since one cluster may undo another.
	cellsPerCluster = 32
	// placesPerCluster places are tried for each cluster that is wanted. More keeps more shadings, and takes longer on a poor one.
	placesPerCluster = 12
	// A board that aims at no grade has a cluster for every sidesPerCluster cells of its width and height.
	sidesPerCluster = 10
	// A small cluster is quick to try and gives a short chain. An expert puzzle needs one large one, and more tries at it.
	smallRadius, smallChoices = 2, 15
	largeRadius, largeChoices = 5, 40
)

// cluster is the memory of [builder.plantCluster].
type cluster struct {
	// shaded holds the cells that it may take, and open the undecided cells in and round them.
	shaded, open []logic.Cell
	// hidden holds those of shaded that the tier below the ceiling leaves open, and
	// left those that the ceiling did in the best choice so far.
	hidden, left []logic.Cell
}

func (b *builder) plan() plan {
	switch {
	case b.Ceiling == puzzle.Easy:
		return plan{}
	case b.Difficulty == puzzle.Expert:
		return plan{clusters: 1, radius: largeRadius, choices: largeChoices}
	case b.Difficulty == 0:
		return plan{clusters: max((b.Width+b.Height)/sidesPerCluster, 1), radius: smallRadius, choices: smallChoices}
	}
	return plan{clusters: max(b.Area()/cellsPerCluster, 1), radius: smallRadius, choices: smallChoices}
}

// plantClusters reports false if it plants none, where the grade needs some.
func (b *builder) plantClusters() bool {
	p, planted := b.plan(), 0
	for places := p.clusters * placesPerCluster; planted < p.clusters && places > 0; places-- {
		if b.openCluster(b.Rand.Cell(b.Grid), p.radius) && b.plantCluster(p.choices) {
			planted++
		}
	}
	return planted > 0 || b.Difficulty <= puzzle.Easy
}

// openCluster has the solver know every shaded cell but those of the clusters and those
// near a centre. Until the board is numbered, a cell's place stands for its number.
func (b *builder) openCluster(centre logic.Cell, radius int) bool {
	s, k := b.Solver, &b.cluster
	if s.LoadUnrevealed(b.Puzzle) != nil {
		return false
	}
	k.shaded, k.open = k.shaded[:0], k.open[:0]
	for cell := range b.Grid.Cells {
		switch {
		case b.Solution[cell] == unshaded || b.twinOf[cell] != logic.Outside:
		case steps(b.Grid, cell, centre) <= radius:
			k.shaded = append(k.shaded, cell)
		default:
			s.Give(cell, shaded)
		}
	}
	s.Propagate(puzzle.Medium)
	for cell := range b.Grid.Square(centre, radius+1) {
		if s.Open(cell) {
			k.open = append(k.open, cell)
		}
		if s.Open(cell) && b.Solution[cell] == unshaded {
			b.Puzzle.Clues[cell] = puzzle.Clue(cell + 1)
			s.Reveal(int(cell))
		}
	}
	return s.Propagate(puzzle.Medium) && len(k.shaded) > 1
}

// plantCluster looks for twins with which the ceiling, but not the tier below, finds
// the cluster's cells. Once it finds some of them, one twin is changed at a time.
func (b *builder) plantCluster(choices int) bool {
	s, k := b.Solver, &b.cluster
	k.left = k.left[:0]
	for range choices {
		changed, was := logic.Outside, puzzle.Blank
		if len(k.left) == 0 {
			for _, cell := range k.shaded {
				b.pickTwin(cell)
			}
		} else {
			changed = construct.Pick(&b.Rand, k.left)
			was = b.Puzzle.Clues[changed]
			b.pickTwin(changed)
		}
		before := s.Checkpoint()
		for _, cell := range k.shaded {
			if b.Puzzle.Clues[cell] == puzzle.Blank {
				s.Give(cell, shaded)
			}
			s.Reveal(int(cell))
		}
		b.solveCluster(b.Ceiling - 1)
		k.hidden = b.undecided(k.hidden)
		if len(k.hidden) > 0 && b.solveCluster(b.Ceiling) {
			for _, cell := range k.hidden {
				b.twinOf[cell] = logic.Cell(b.Puzzle.Clues[cell] - 1)
			}
			return true
		}
		b.cells = b.undecided(b.cells)
		switch {
		case len(b.cells) < len(k.hidden) && (changed == logic.Outside || len(b.cells) <= len(k.left)):
			k.left = append(k.left[:0], b.cells...)
		case changed != logic.Outside:
			b.Puzzle.Clues[changed] = was
		}
		s.Restore(before)
	}
	return false
}

// pickTwin gives a shaded cell the number of an open unshaded one in line with it, or a blank.
func (b *builder) pickTwin(cell logic.Cell) {
	b.cells, b.Puzzle.Clues[cell] = b.cells[:0], puzzle.Blank
	for _, other := range b.cluster.open {
		if at, there := b.Grid.At[cell], b.Grid.At[other]; b.Solution[other] == unshaded && (at.Row == there.Row || at.Col == there.Col) {
			b.cells = append(b.cells, other)
		}
	}
	if len(b.cells) > 0 {
		b.Puzzle.Clues[cell] = b.Puzzle.Clues[construct.Pick(&b.Rand, b.cells)]
	}
}

// undecided lists the cluster's cells that are open, in the memory of an old list.
func (b *builder) undecided(old []logic.Cell) []logic.Cell {
	return slices.DeleteFunc(append(old[:0], b.cluster.shaded...), func(cell logic.Cell) bool { return !b.Solver.Open(cell) })
}

// solveCluster reports whether a tier finds the cluster's cells.
func (b *builder) solveCluster(tier puzzle.Difficulty) bool {
	s, k := b.Solver, &b.cluster
	if b.Ceiling == puzzle.Expert {
		return s.Settle(tier, b.Solution) // it is the only cluster
	}
	s.Propagate(tier)
	for progress := tier == puzzle.Hard; progress; {
		progress = false
		for _, cell := range k.open {
			if s.Open(cell) && s.Refutes(cell, 1-b.Solution[cell]) {
				s.Fill(cell, b.Solution)
				progress = s.Propagate(tier)
			}
		}
	}
	return !slices.ContainsFunc(k.shaded, s.Open)
}
