// Package shikaku reasons about Shikaku puzzles and builds them.
//
// All that is particular to the type is that a number gives its rectangle's area.
package shikaku

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

type model struct {
	*technique.Rectangles
}

func newModel(s *logic.Solver) logic.Model {
	return &model{technique.NewRectangles(s, "number", widths)}
}

func widths(clue puzzle.Clue, height int) (least, most int) {
	if clue == puzzle.Wild {
		return 1, puzzle.MaxSide
	}
	area, _ := clue.Number()
	// Where the height does not divide the area, these cross.
	return max((area+height-1)/height, 1), area / height
}

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 3, LastValue: m.OnlyInReach(), WhyLast: m.WhyOnlyInReach, Marks: m.Marks, Techniques: []logic.Technique{
		m.OnlyFit(), m.LoneReach(), m.Reach(), m.SquaringOff(), m.CommonCells(),
	}}
}
