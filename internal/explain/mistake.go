package explain

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Mistake is a cell that was filled in wrongly. It does not give the answer away.
type Mistake struct {
	Name string `json:"name"`
	Row  int    `json:"row"`
	Col  int    `json:"col"`
	Why  string `json:"why"`
}

// FirstMistake returns the first wrong cell or line in reading order, or nil.
func (p Position) FirstMistake() *Mistake {
	inCell, inLine := p.firstWrongCell(), p.firstWrongLine()
	if inCell == nil || inLine != nil && cmp.Or(inLine.Row-inCell.Row, inLine.Col-inCell.Col) < 0 {
		return inLine
	}
	return inCell
}

func mistakeAt(at puzzle.Cell, why string) *Mistake {
	return &Mistake{at.String(), at.Row, at.Col, why}
}

func (p Position) firstWrongCell() *Mistake {
	judge := p.judgeValue
	if p.Puzzle.Type.Labelled() {
		judge = p.judgeLabels()
	}
	for cell := range p.Solution {
		if _, filled := p.Work.Cells[cell]; !filled {
			continue
		}
		if why := judge(cell); why != "" {
			return mistakeAt(p.Puzzle.Cell(cell), why)
		}
	}
	return nil
}

func (p Position) judgeValue(cell int) string {
	want := p.Solution[cell]
	if p.solved().throughCentres() {
		want &= puzzle.PathShaded // the rest of the value is lines
	}
	if p.Work.Cells[cell] == want {
		return ""
	}
	return fmt.Sprintf("%v cannot be %s.", p.Puzzle.Cell(cell), p.solved().valueName(p.Work.Cells[cell]))
}

func (p Position) firstWrongLine() *Mistake {
	for _, line := range p.Work.Lines {
		mark := p.markOf(line)
		if line.Drawn == p.solved().hasLine(mark.Cell, mark.Side) {
			continue
		}
		format := "There must be a line %s."
		if line.Drawn {
			format = "There cannot be a line %s."
		}
		return mistakeAt(p.Puzzle.Cell(int(mark.Cell)), fmt.Sprintf(format, p.solved().place(mark.Cell, mark.Side)))
	}
	return nil
}

// hasLine reports whether the solution's loop runs along a side of a cell, or crosses it.
func (p solved) hasLine(cell logic.Cell, side logic.Side) bool {
	if p.throughCentres() {
		return p.solution.Exits(p.Size, int(cell))&exits[side] != 0
	}
	if next := logic.GridOf(p.Size).Beside[cell][side]; next != logic.Outside {
		return p.solution[cell] != p.solution[next]
	}
	return p.solution[cell] == 1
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
