package diagnose

import (
	"slices"

	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
)

// mostSolutions is how many of a draft's solutions are kept. Each spares some
// proofs of clues that would not mend it, and costs a check for every clue tried.
const mostSolutions = 64

func (d *diagnosis) findOpenCells() error {
	_, err := d.openCells(d.draft, func(s puzzle.Solution, open []int) {
		d.remember(s)
		if len(open) > len(d.report.OpenCells) {
			d.report.OpenCells = open
			d.publish()
		}
	})
	return err
}

// remember keeps a solution of the draft.
func (d *diagnosis) remember(s puzzle.Solution) {
	isKnown := slices.ContainsFunc(d.solutions, func(known puzzle.Solution) bool { return slices.Equal(known, s) })
	if !isKnown && len(d.solutions) < mostSolutions {
		d.solutions = append(d.solutions, s)
	}
}

// openCells finds the cells in which a puzzle's solutions differ. It hands over each solution that it meets, with the open cells so far.
func (d *diagnosis) openCells(p puzzle.Puzzle, met func(s puzzle.Solution, open []int)) (open []int, err error) {
	var first puzzle.Solution
	isOpen := make([]bool, p.Area())
	err = prove.Explore(p, d.options, func(s puzzle.Solution) (settled []int) {
		if first == nil {
			first = s
		}
		for _, cell := range differences(p, first, s) {
			isOpen[cell] = true
		}
		open = nil
		for cell := range isOpen {
			if isOpen[cell] {
				open = append(open, cell)
			} else {
				settled = append(settled, cell)
			}
		}
		met(s, open)
		return settled
	})
	return open, err
}

// differences lists the cells in which two solutions differ: in their value or, for regions, in a border round them.
func differences(p puzzle.Puzzle, one, other puzzle.Solution) (cells []int) {
	labelled := p.Type.Labelled()
	for cell := range one {
		differs := !labelled && one[cell] != other[cell]
		for next := range p.Neighbours(cell) {
			differs = differs || labelled && (one[cell] == one[next]) != (other[cell] == other[next])
		}
		if differs {
			cells = append(cells, cell)
		}
	}
	return cells
}
