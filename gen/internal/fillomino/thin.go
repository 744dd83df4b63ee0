package fillomino

import (
	"slices"

	"github.com/gridproof/gridproof/gen/internal/craft"
	logic "github.com/gridproof/gridproof/internal/grade/fillomino"
	"github.com/gridproof/gridproof/puzzle"
)

// maxDeadEnds bounds the search that shows an expert puzzle not to need a clue.
var MaxDeadEnds = 100

// thinner takes from a puzzle the clues that follow from the others.
type thinner struct {
	puzzle   puzzle.Puzzle
	solution puzzle.Solution
	tier     puzzle.Difficulty
	board    *logic.Board
	// blockOf lists the cells of each cell's block, if every block must keep a clue.
	blockOf [][]int
}

// thin returns a puzzle for a solution, of at most the given tier, that loses
// that property with any of its clues.
func thin(spec craft.Spec, solution puzzle.Solution, aim puzzle.Difficulty, r *craft.Rand) puzzle.Puzzle {
	blank := puzzle.Puzzle{Type: puzzle.Fillomino, Size: spec.Size}
	t := thinner{puzzle: blank, solution: solution}
	t.puzzle.Clues = make([]puzzle.Clue, len(solution))
	for cell, number := range solution {
		t.puzzle.Clues[cell] = puzzle.Clue(number)
	}
	if spec.ClueEveryRegion {
		t.blockOf = make([][]int, len(solution))
		for _, block := range solution.Groups(spec.Size) {
			for _, cell := range block {
				t.blockOf[cell] = block
			}
		}
	}
	clues := shuffledCells(spec.Size, r)
	for t.tier = puzzle.Easy; t.tier <= aim; t.tier++ {
		t.board = logic.NewBoard(blank, solution)
		t.sift(clues)
		t.board.Release()
		clues = slices.DeleteFunc(clues, t.dropped)
	}
	return t.puzzle
}

func (t *thinner) dropped(cell int) bool { return t.puzzle.Clues[cell] == puzzle.Blank }

// sift drops each of some clues that follows from the rest, given a board that
// holds all the puzzle's other clues. Each half of the list is sifted with the
// other half placed, so the deductions that many trials share are made once.
func (t *thinner) sift(clues []int) {
	t.board.Deduce(t.tier)
	if len(clues) == 1 {
		if t.follows(clues[0]) {
			t.drop(clues[0])
		}
		return
	}
	if !slices.ContainsFunc(clues, func(cell int) bool { return t.board.Number(cell) == 0 }) {
		for _, cell := range clues {
			t.drop(cell)
		}
		return
	}
	first, second := clues[:len(clues)/2], clues[len(clues)/2:]
	before := t.board.Save()
	t.place(second)
	t.sift(first)
	t.board.Restore(before)
	t.place(first)
	t.sift(second)
}

func (t *thinner) place(clues []int) {
	for _, cell := range clues {
		if !t.dropped(cell) && t.board.Number(cell) == 0 {
			t.board.Place(cell, t.solution[cell])
		}
	}
}

// follows reports whether the tier's means find a cell's number on the board.
func (t *thinner) follows(cell int) bool {
	if t.board.Number(cell) == 0 {
		t.board.Exhaust(t.tier)
	}
	if t.board.Number(cell) > 0 || t.tier < puzzle.Expert {
		return t.board.Number(cell) > 0
	}
	t.board.Ban(cell, t.solution[cell])
	s := newSearch(t.board, t.puzzle.Size, 1, MaxDeadEnds)
	s.guide = t.solution
	s.blame[cell]++
	return s.run()
}

// drop removes a clue, unless it is the last of a block that must keep one.
func (t *thinner) drop(cell int) {
	if t.blockOf == nil || slices.ContainsFunc(t.blockOf[cell], func(other int) bool { return other != cell && !t.dropped(other) }) {
		t.puzzle.Clues[cell] = puzzle.Blank
	}
}
