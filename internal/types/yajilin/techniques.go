// Package yajilin reasons about Yajilin puzzles and builds them.
//
// The loop keeps out of the clues, so any other cell that is off it is shaded.
// The model reads the clues as they stand, so that the builder can add one to a
// half-solved board.
package yajilin

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

type model struct {
	*technique.Loop
	// reach holds, by lane, how many cells from its last one take in all the arrows that it has had.
	reach []int
	cells []logic.Cell // scratch
}

func newModel(s *logic.Solver) logic.Model {
	m := &model{Loop: technique.NewLoop(s)}
	m.Off = "shaded"
	return m
}

func (m *model) Load() error {
	m.DeclareLoop()
	m.reach = logic.Filled(m.reach, m.lanes(), 0)
	for _, clue := range m.Puzzle.Clues {
		if _, bare := clue.Number(); bare {
			m.Declare(0, 0) // no answer meets a number without an arrow
		}
	}
	return nil
}

func (m *model) Reveal(position int) {
	cell := logic.Cell(position)
	m.Leave(cell)
	m.Give(cell, 0)
	arrow, _ := m.Puzzle.Clues[cell].ArrowCount()
	for side := range logic.Side(4) {
		if arrow == arrows[side] {
			lane, depth := m.laneOf(cell, side)
			m.reach[lane] = max(m.reach[lane], depth+1)
		}
	}
}

func (m *model) Answer(cell logic.Cell) int {
	if m.Value(cell) == 0 && m.isEmpty(cell) {
		return puzzle.PathShaded
	}
	return m.Loop.Answer(cell)
}

func (m *model) isEmpty(cell logic.Cell) bool {
	return cell != logic.Outside && m.Puzzle.Clues[cell] == puzzle.Blank
}

// emptySides returns the sides at which a cell without a clue meets another.
func (m *model) emptySides(cell logic.Cell) (sides technique.Sides) {
	for side, next := range &m.Beside[cell] {
		if m.isEmpty(cell) && m.isEmpty(next) {
			sides |= technique.Only(logic.Side(side))
		}
	}
	return sides
}

func (m *model) Method() logic.Method {
	apart := &technique.Apart{Loop: m.Loop, Across: m.emptySides, Rule: "Shaded cells never share a side"}
	return logic.Method{Rounds: 4, Supposable: m.SupposeAll, Marks: m.Marks, Techniques: []logic.Technique{
		m.NoBranch(),
		apart.Neighbours(logic.Named{Name: "beside a shaded cell", Tier: puzzle.Easy,
			Tip: "The empty cells beside a shaded cell are on the loop."}),
		m.alongLanes(toRim, m.count, logic.Named{Name: "counting", Tier: puzzle.Easy,
			Tip: "Once an arrow has its shaded cells, as a 0 does, the rest of its cells are on the loop; one with no cell to spare shades them all."}),
		m.OneWayOn(), m.DeadEnd(), m.NoEarlyLoop(),
		m.alongLanes(toRim, m.space, logic.Named{Name: "spacing", Tier: puzzle.Easy,
			Tip: "Shaded cells need a cell between them, so two in three cells, or three in five, fit in just one way."}),
		apart.TwoWays(logic.Named{Name: "corner cell", Tier: puzzle.Medium,
			Tip: "If a cell has just two open sides, as in a corner, neither of the cells at those sides is shaded."}),
		m.alongLanes(toNextArrow, m.countAndSpace, logic.Named{Name: "arrows in a line", Tier: puzzle.Medium,
			Tip: "Where one arrow points at another that points the same way, the difference of their numbers lies between them."}),
		m.BetweenEnds(), m.Parity(), m.CutOff(),
	}}
}
