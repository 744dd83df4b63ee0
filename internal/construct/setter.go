package construct

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// A new clue is the best of a few choices, found in up to setterTries within setterRadius of the first open cell.
	setterTries, setterRadius = 20, 3
	// A choice is worth the cells that it settles, and firstCellWorth more if the first open one is among them.
	firstCellWorth = 5
	// A board is given up after setterPatience dead ends in a row. Every retreatPace of them may
	// take one more clue back, and every lenientPace let a choice be worth one less.
	setterPatience, retreatPace, lenientPace = 60, 2, 6
	// With a fourfold symmetry a cell has fourfoldProposals, or few moves would have all their clues.
	fourfoldProposals = 6
	// settingCost is about how many times as much setting costs as solving.
	settingCost = 20
)

// Setter builds a puzzle as a person sets one, for a type in which the clues of a
// planted solution are hardly ever enough. It solves from one corner, adds a clue
// wherever it is stuck, and takes clues back at a dead end. The model must read
// its clues from the puzzle as it stands.
type Setter struct {
	*Draft
	// MayHold reports whether a clue in a cell would leave true all that the solver has deduced.
	MayHold func(logic.Cell) bool
	// Propose returns a random clue for a cell, or a blank, and how much it adds to the worth of a choice.
	Propose func(logic.Cell) (clue puzzle.Clue, worth int)
	// A move is the best of some Choices, and must have LeastWorth. More of either gives fewer clues, and takes longer.
	Choices, LeastWorth int

	// order holds the cells in the order in which they are to be settled, and first is the place of the first open one.
	order []logic.Cell
	first int
	moves []move
}

// move is an orbit of clues, with the state to go back to if it is taken back.
type move struct {
	orbit  Orbit
	clues  [len(Orbit{})]puzzle.Clue
	worth  int
	before logic.Checkpoint
	first  int
}

// Set fills in the draft's clues and solution, unless it meets too many dead ends.
func (s *Setter) Set() bool {
	s.chooseOrder()
	s.moves = s.moves[:0]
	if !s.Spend(settingCost) || !s.Load() || !s.deduce() {
		return false
	}
	for fewest, deadEnds := s.Area(), 0; s.Solver.OpenCells() > 0; {
		if s.playBest(max(s.LeastWorth-deadEnds/lenientPace, 1)) {
			if s.Solver.OpenCells() < fewest {
				fewest, deadEnds = s.Solver.OpenCells(), 0
			}
			continue
		}
		deadEnds++
		if deadEnds > setterPatience {
			return false
		}
		for range min(1+s.Rand.IntN(1+deadEnds/retreatPace), len(s.moves)) {
			s.takeBack()
		}
	}
	for cell := range s.Grid.Cells {
		s.Solution[cell] = s.Solver.Model().Answer(cell)
	}
	return true
}

// chooseOrder sweeps the board from a corner and its images, so that the last open cells lie together.
func (s *Setter) chooseOrder() {
	corner := puzzle.Cell{Row: s.Rand.IntN(2) * (s.Height - 1), Col: s.Rand.IntN(2) * (s.Width - 1)}
	s.order, s.first = s.order[:0], 0
	for cell := range s.Grid.Cells {
		steps := s.Area()
		for _, image := range s.OrbitOf(cell) {
			rows, cols := s.Grid.At[image].Row-corner.Row, s.Grid.At[image].Col-corner.Col
			steps = min(steps, max(rows, -rows)+max(cols, -cols))
		}
		s.order = append(s.order, logic.Cell(steps)*s.Grid.Cells+cell) // sorts by the steps, and then by the cell
	}
	slices.Sort(s.order)
	for i := range s.order {
		s.order[i] %= s.Grid.Cells
	}
}

func (s *Setter) deduce() bool { return s.Solver.Exhaust(min(s.Ceiling, puzzle.Medium)) }

// play prints a move's clues, and reports whether all that follows keeps to the rules.
func (s *Setter) play(m move) bool {
	m.before, m.first = s.Solver.Checkpoint(), s.first
	s.moves = append(s.moves, m)
	for i, position := range m.orbit[:m.orbit.Len()] {
		s.Puzzle.Clues[position] = m.clues[i]
		s.Solver.Reveal(position)
	}
	return s.deduce()
}

func (s *Setter) takeBack() {
	m := s.moves[len(s.moves)-1]
	for _, position := range m.orbit {
		s.Puzzle.Clues[position] = puzzle.Blank
	}
	s.Solver.Restore(m.before)
	s.moves, s.first = s.moves[:len(s.moves)-1], m.first
}

// playBest tries some moves near the first open cell, and keeps the best if it is worth enough.
func (s *Setter) playBest(leastWorth int) bool {
	for !s.Solver.Open(s.order[s.first]) {
		s.first++
	}
	target, open := s.order[s.first], s.Solver.OpenCells()
	var best move
	for try, left := 0, s.Choices; try < setterTries && left > 0; try++ {
		m, ok := s.propose(target)
		if !ok {
			continue
		}
		if s.play(m) {
			m.worth += open - s.Solver.OpenCells()
			if !s.Solver.Open(target) {
				m.worth += firstCellWorth
			}
			if m.worth > best.worth {
				best = m
			}
			left--
		}
		s.takeBack()
	}
	return best.worth >= min(leastWorth, open) && s.play(best)
}

func (s *Setter) propose(target logic.Cell) (m move, ok bool) {
	cell := s.FindNear(target, setterRadius, func(cell logic.Cell) bool { return s.OrbitOf(cell).All(s.MayHold) })
	if cell == logic.Outside {
		return m, false
	}
	m.orbit = s.OrbitOf(cell)
	for i, position := range m.orbit[:m.orbit.Len()] {
		clue, worth := s.Propose(logic.Cell(position))
		for try := 1; clue == puzzle.Blank && try < fourfoldProposals && s.Symmetry.IsFourfold(); try++ {
			clue, worth = s.Propose(logic.Cell(position))
		}
		if clue == puzzle.Blank {
			return m, false
		}
		m.clues[i] = clue
		m.worth += worth
	}
	return m, true
}
