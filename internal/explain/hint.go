package explain

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/format"
	"github.com/gridproof/gridproof/internal/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// Mistake is a cell that was filled in wrongly. It does not give the answer away.
type Mistake struct {
	Name string `json:"name"`
	Row  int    `json:"row"`
	Col  int    `json:"col"`
	Why  string `json:"why"`
}

// FirstMistake returns the first wrong cell in reading order, or nil.
func (p Path) FirstMistake(work format.Partial) *Mistake {
	judge := p.judgeValues(work)
	if p.Puzzle.Type.Labelled() {
		judge = p.judgeLabels(work)
	}
	for cell := range p.Solution {
		if _, filled := work[cell]; !filled {
			continue
		}
		if why := judge(cell); why != "" {
			at := p.Puzzle.Cell(cell)
			return &Mistake{at.String(), at.Row, at.Col, why}
		}
	}
	return nil
}

func (p Path) judgeValues(work format.Partial) func(cell int) string {
	return func(cell int) string {
		if work[cell] == p.Solution[cell] {
			return ""
		}
		return fmt.Sprintf("%v cannot be %s.", p.Puzzle.Cell(cell), p.Describe(work[cell]))
	}
}

// judgeLabels takes each label to mean the region of its anchor: the first clue
// that carries it or, failing that, its first cell.
func (p Path) judgeLabels(work format.Partial) func(cell int) string {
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
		if label, filled := work[cell]; filled {
			ofLabel[label], ofRegion[p.Solution[cell]] = cell, cell
		}
	}
	return func(cell int) string {
		if anchor := ofLabel[work[cell]]; p.Solution[anchor] != p.Solution[cell] {
			return fmt.Sprintf("%v is not in the same region as %v.", p.Puzzle.Cell(cell), p.Puzzle.Cell(anchor))
		}
		// Blame for a region with two labels lies here only if the other label is really its own.
		if anchor := ofRegion[p.Solution[cell]]; work[anchor] != work[cell] && p.Solution[ofLabel[work[anchor]]] == p.Solution[cell] {
			return fmt.Sprintf("%v is in the same region as %v.", p.Puzzle.Cell(cell), p.Puzzle.Cell(anchor))
		}
		return ""
	}
}

// NextHint returns the first step that decides a cell still open, or nil if
// there is none. All that the step rests on is filled in already.
func (p Path) NextHint(work format.Partial) *Step {
	for _, step := range p.Log {
		step.Marks = slices.DeleteFunc(slices.Clone(step.Marks), func(m grade.Mark) bool {
			_, filled := work[m.Cell]
			return filled
		})
		if len(step.Marks) > 0 {
			hint := p.step(step)
			return &hint
		}
	}
	return nil
}

// valueNames holds the words for types whose values are not just numbers.
var valueNames = map[puzzle.Type]map[int]string{
	puzzle.Nurikabe: {puzzle.Wall: "wall", puzzle.Island: "island"},
}

// Describe puts a cell's value into words.
func (p Path) Describe(value int) string {
	if name, ok := valueNames[p.Puzzle.Type][value]; ok {
		return name
	}
	if p.Puzzle.Type.Labelled() {
		for position, clue := range p.Puzzle.Clues {
			if clue != puzzle.Blank && p.Solution[p.Puzzle.Touched(position)[0]] == value {
				return fmt.Sprint("with ", p.Puzzle.Cell(p.Puzzle.Touched(position)[0]))
			}
		}
	}
	return fmt.Sprint(value)
}
