package territory

import (
	"fmt"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// Limits holds back some of the grader's techniques.
type Limits struct {
	// Ceiling is the strongest tier to use.
	Ceiling puzzle.Difficulty
	// Undecided is the most cells that may be undecided for assumptions to be
	// tried. Trying them all over a large board is the grader's main expense.
	Undecided int
	// Backwards takes the last of equal snags and not the first. Always repairing
	// the first would crowd clues into the top of the board.
	Backwards bool
}

// Ascent is what a generator learns from [Board.Climb].
type Ascent struct {
	// Snags lists the cells that were taken from the solution. It is valid
	// until the next climb.
	Snags []int
	// Strain counts each step by the number of tiers that it lies above easy.
	Strain int
	// Crux is the cell of the last assumption, or None.
	Crux int
}

// Grade is a [grade.Grader].
func (b *Board) Grade(p puzzle.Puzzle, solution puzzle.Solution, log *grade.Log) {
	b.Climb(p, solution, Limits{Ceiling: puzzle.Hard, Undecided: p.Area()}, log)
}

// Climb works through a puzzle, always with the weakest technique that applies.
// Where those within the limits stall, it takes a cell from the solution and
// goes on. So a climb without a snag proves that the solution is the only one,
// and its log is the puzzle's grade.
func (b *Board) Climb(p puzzle.Puzzle, solution puzzle.Solution, limits Limits, log *grade.Log) Ascent {
	b.Load(p)
	b.solution, b.log, b.given = solution, log, b.given[:0]
	b.ascent = Ascent{Snags: b.ascent.Snags[:0], Crux: None}
	b.agenda.active = b.upTo[min(limits.Ceiling, puzzle.Medium)]
	b.trial.promising = limits.Ceiling >= puzzle.Hard
	for b.Deduce() {
		cell, undecided := b.leastContested(limits.Backwards)
		if undecided == 0 {
			break
		}
		// A chain can pass far from its clue, so until the first snag, any progress
		// earns all the assumptions another try.
		if b.trial.promising && len(b.ascent.Snags) == 0 && undecided <= limits.Undecided {
			b.listAssumptions()
		} else {
			b.search(cell)
		}
	}
	return b.ascent
}

// leastContested returns the first or last undecided cell with the fewest
// rivals, and the number of undecided cells.
func (b *Board) leastContested(last bool) (best, undecided int) {
	for cell, owner := range b.Owner {
		if owner != None {
			continue
		}
		if undecided++; undecided == 1 || b.rivals[cell] < b.rivals[best] || last && b.rivals[cell] == b.rivals[best] {
			best = cell
		}
	}
	return best, undecided
}

// search decides a cell as the solution has it.
func (b *Board) search(cell int) {
	b.ascent.Snags = append(b.ascent.Snags, cell)
	owner := b.trueOwner(cell)
	b.rules.Claim(owner, cell)
	b.Step(grade.Search, func() string {
		return fmt.Sprintf("No short argument applies, but a search of all cases gives %v to %s%s.",
			b.Cell(cell), b.rules.Name(owner), b.besides(cell))
	})
}

// trueOwner returns the clue that owns a cell in the solution.
func (b *Board) trueOwner(cell int) int {
	owner := None
	for clue := range b.Claimants(cell) {
		if owner == None || b.solution[b.homes[clue]] == b.solution[cell] {
			owner = clue
		}
	}
	return owner
}
