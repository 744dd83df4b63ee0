package diagnose

import (
	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/puzzle"
)

// clueKind takes the clues of one kind away and puts them in.
type clueKind descriptor.Editing

func kindOf(p puzzle.Puzzle) clueKind {
	kind := clueKind(descriptor.OfClue(p.Type.ClueKind()).Editing)
	if p.Type.AnswerKind() == puzzle.NumberAnswer {
		kind.Dropped = puzzle.Blank // such a clue is only a part of the answer
	}
	return kind
}

// droppableCells lists the cells whose clue says more than a dropped one.
func (k clueKind) droppableCells(p puzzle.Puzzle) (cells []int) {
	for cell, clue := range p.Clues {
		// An arrow says nothing without its count. Any other clue comes back as it is.
		if _, said := clue.ArrowCount(); said != puzzle.Blank && said != k.Dropped && said != puzzle.EmptyBlock {
			cells = append(cells, cell)
		}
	}
	return cells
}

// without returns a copy of a puzzle with the clues of some cells dropped.
func (k clueKind) without(p puzzle.Puzzle, cells ...int) puzzle.Puzzle {
	p = edited(p)
	for _, cell := range cells {
		p.Clues[cell] = k.Dropped
	}
	return p
}

// additions lists the edits at a site that keep what is there: a clue in a blank, or a number or shape for a clue without one.
func (k clueKind) additions(s descriptor.Site) (edits []Edit) {
	present := s.Clues[s.Position]
	if present != puzzle.Blank && present != k.Dropped && present != puzzle.Wild {
		return nil
	}
	for _, clue := range k.Choices(s) {
		if clue != present {
			edits = append(edits, Edit{s.Position, clue})
		}
	}
	return edits
}

// groupSizes gives each cell the size of its connected group of equal values.
func groupSizes(size puzzle.Size, s puzzle.Solution) []int {
	sizes := make([]int, len(s))
	for _, group := range s.Groups(size) {
		for _, cell := range group {
			sizes[cell] = len(group)
		}
	}
	return sizes
}
