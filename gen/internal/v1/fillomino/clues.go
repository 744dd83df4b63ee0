package fillomino

import (
	"cmp"
	"slices"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	logic "github.com/gridproof/gridproof/gen/internal/v1/grade/fillomino"
	"github.com/gridproof/gridproof/puzzle"
)

// rivalWork bounds the search for a second solution to a puzzle that lacks one
// clue. It gets a choice for each empty cell, and this many divided by the area.
const rivalWork = 100_000

// setter chooses the clues for a solution.
type setter struct {
	puzzle   puzzle.Puzzle
	solution puzzle.Solution
	tier     puzzle.Difficulty
	r        *craft.Rand
	board    *logic.Board
	// blockOf lists the cells of each cell's block, if every block must keep a clue.
	blockOf [][]int
}

// setClues returns a puzzle for a solution that a tier's means can solve, but
// not without any one of its clues.
func setClues(spec craft.Spec, solution puzzle.Solution, tier puzzle.Difficulty, r *craft.Rand) puzzle.Puzzle {
	p := puzzle.Puzzle{Type: puzzle.Fillomino, Size: spec.Size, Clues: make([]puzzle.Clue, len(solution))}
	s := setter{puzzle: p, solution: solution, tier: tier, r: r, board: logic.NewBoard(p, tier)}
	defer s.board.Release()
	if spec.ClueEveryRegion {
		s.blockOf = make([][]int, len(solution))
		for _, block := range solution.Groups(spec.Size) {
			for _, cell := range block {
				s.blockOf[cell] = block
			}
		}
	}
	s.board.Deduce()
	blank := s.board.Save()
	clues := s.sow()
	s.board.Restore(blank)
	s.sift(clues)
	return p
}

func (s *setter) clued(cell int) bool { return s.puzzle.Clues[cell] != puzzle.Blank }

// sow prints the number of one undecided cell after another until the rules
// fill the board, and returns those cells. The tips of blocks come first: they
// say the most, and leave fewer clues in the end.
func (s *setter) sow() (clues []int) {
	cells := shuffledCells(s.puzzle.Size, s.r)
	tips := slices.DeleteFunc(slices.Clone(cells), s.inner)
	for _, cell := range append(tips, cells...) {
		if s.board.Number(cell) == 0 || s.blockOf != nil && !slices.ContainsFunc(s.blockOf[cell], s.clued) {
			s.puzzle.Clues[cell] = puzzle.Clue(s.solution[cell])
			clues = append(clues, cell)
			s.place(clues[len(clues)-1:])
		}
	}
	return clues
}

// inner reports whether a cell has two or more neighbours in its block.
func (s *setter) inner(cell int) bool {
	alike := 0
	for next := range s.puzzle.Neighbours(cell) {
		if s.solution[next] == s.solution[cell] {
			alike++
		}
	}
	return alike > 1
}

// place puts on the board those of some cells that are clues, with all that follows.
func (s *setter) place(cells []int) {
	for _, cell := range cells {
		if s.clued(cell) && s.board.Number(cell) == 0 {
			s.board.Place(cell, s.solution[cell])
		}
	}
	s.board.Deduce()
}

// sift drops each of some clues that follows from the rest, given a board that
// holds all the puzzle's other clues. Each half is sifted with the other half
// placed, so the deductions that many trials share are made once; and the halves
// are compact, so that what is left undecided is small.
func (s *setter) sift(clues []int) {
	open := 0 // the clues that the board has not decided go to the front
	for i, cell := range clues {
		if s.board.Number(cell) > 0 {
			s.drop(cell)
		} else {
			clues[i], clues[open] = clues[open], cell
			open++
		}
	}
	if clues = clues[:open]; open < 2 {
		if open == 1 && s.tier >= puzzle.Hard && s.follows(clues[0]) {
			s.drop(clues[0])
		}
		return
	}
	first, second := s.halve(clues)
	before := s.board.Save()
	s.place(second)
	s.sift(first)
	s.board.Restore(before)
	s.place(first)
	s.sift(second)
}

// halve splits cells across their longer extent, and gives the sides in a random order.
func (s *setter) halve(cells []int) (first, second []int) {
	width := s.puzzle.Width
	byColumn := func(a, b int) int { return cmp.Or(a%width-b%width, a-b) }
	rows := slices.Max(cells)/width - slices.Min(cells)/width
	if slices.MaxFunc(cells, byColumn)%width-slices.MinFunc(cells, byColumn)%width > rows {
		slices.SortFunc(cells, byColumn)
	} else {
		slices.Sort(cells)
	}
	if s.r.Percent(50) {
		slices.Reverse(cells)
	}
	return cells[:len(cells)/2], cells[len(cells)/2:]
}

// follows reports whether the hard or expert tier finds the number of a cell. Most
// clues are needed because there is a second solution without them, and finding
// one is much quicker than testing every assumption in vain.
func (s *setter) follows(cell int) bool {
	rivals := newSearch(s.board, s.puzzle.Size)
	rivals.guide = s.solution
	none := rivals.refutes(s.board.Ban, cell, s.solution[cell], s.board.Blanks()+rivalWork/s.puzzle.Area())
	if s.tier == puzzle.Expert || len(rivals.found) > 0 {
		return none
	}
	s.board.Exhaust(s.solution)
	return s.board.Number(cell) > 0
}

// drop removes a clue, unless it is the last of a block that must keep one.
func (s *setter) drop(cell int) {
	clue := s.puzzle.Clues[cell]
	s.puzzle.Clues[cell] = puzzle.Blank
	if s.blockOf != nil && !slices.ContainsFunc(s.blockOf[cell], s.clued) {
		s.puzzle.Clues[cell] = clue
	}
}
