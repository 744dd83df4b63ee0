package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

// Mistake is a cell that was filled in wrongly. It does not give the answer away.
type Mistake struct {
	Name string `json:"name"`
	Row  int    `json:"row"`
	Col  int    `json:"col"`
	Why  string `json:"why"`
}

// Position is a solver's work on a puzzle that has just one solution.
type Position struct {
	Puzzle   puzzle.Puzzle
	Solution puzzle.Solution
	Work     textgrid.Partial
}

// FirstMistake returns the first wrong cell in reading order, or nil.
func (p Position) FirstMistake() *Mistake {
	judge := p.judgeValue
	if p.Puzzle.Type.Labelled() {
		judge = p.judgeLabels()
	}
	for cell := range p.Solution {
		if _, filled := p.Work.Cells[cell]; !filled {
			continue
		}
		if why := judge(cell); why != "" {
			at := p.Puzzle.Cell(cell)
			return &Mistake{at.String(), at.Row, at.Col, why}
		}
	}
	return nil
}

func (p Position) judgeValue(cell int) string {
	if p.Work.Cells[cell] == p.Solution[cell] {
		return ""
	}
	return fmt.Sprintf("%v cannot be %s.", p.Puzzle.Cell(cell), describe(p.Puzzle.Type, p.Work.Cells[cell]))
}

// judgeLabels takes each label to mean the region of its anchor: the first clue
// that carries it or, failing that, its first cell.
func (p Position) judgeLabels() func(cell int) string {
	var candidates []int
	for position, clue := range p.Puzzle.Clues {
		if clue != puzzle.Blank {
			candidates = append(candidates, p.Puzzle.Touched(position)...)
		}
	}
	for cell := range p.Solution {
		candidates = append(candidates, cell)
	}
	ofLabel, ofRegion := map[int]int{}, map[int]int{}
	for _, cell := range slices.Backward(candidates) {
		if label, filled := p.Work.Cells[cell]; filled {
			ofLabel[label], ofRegion[p.Solution[cell]] = cell, cell
		}
	}
	return func(cell int) string {
		if anchor := ofLabel[p.Work.Cells[cell]]; p.Solution[anchor] != p.Solution[cell] {
			return fmt.Sprintf("%v is not in the same region as %v.", p.Puzzle.Cell(cell), p.Puzzle.Cell(anchor))
		}
		// Blame for a region with two labels lies here only if the other label is really its own.
		if anchor := ofRegion[p.Solution[cell]]; p.Work.Cells[anchor] != p.Work.Cells[cell] && p.Solution[ofLabel[p.Work.Cells[anchor]]] == p.Solution[cell] {
			return fmt.Sprintf("%v is in the same region as %v.", p.Puzzle.Cell(cell), p.Puzzle.Cell(anchor))
		}
		return ""
	}
}

// NextHint returns the easiest step from a position without mistakes, or none if it is solved.
func (p Position) NextHint(ctx context.Context) (hint []Step, err error) {
	err = types.Of(p.Puzzle.Type).Solve(p.Puzzle, func(s *logic.Solver) error {
		for cell := range p.Work.Cells {
			s.Fill(logic.Cell(cell), p.Solution)
		}
		steps, _, err := s.Explain(ctx, p.Solution, 1)
		hint = present(p.Puzzle, steps)
		return err
	})
	return hint, err
}
