// Package heyawake reasons about Heyawake puzzles and builds them.
//
// The builder lays rooms one by one while the solver follows, so the techniques
// read the borders afresh at each look, and find a room when it is revealed.
package heyawake

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const shaded, unshaded = technique.Shaded, technique.Unshaded

type model struct {
	technique.Shading
	clues logic.Clues
	// laid is the first of a variable for each cell, given when a room is drawn from it.
	laid logic.Var
	// rooms holds the cells of each revealed room, by its first, and roomOf that cell for each.
	rooms  [][]logic.Cell
	roomOf []logic.Cell
	seen   logic.CellSet
	counts technique.Counts
	chains technique.Diagonals
	trial  trial
}

func newModel(s *logic.Solver) logic.Model {
	shading := technique.NewShading(s)
	m := &model{Shading: shading, chains: technique.Diagonals{Shading: shading}}
	m.counts = technique.Counts{Solver: s, Values: logic.Only(shaded), Bounds: m.bounds, Words: technique.CountWords{
		One: "shaded cell", Many: "shaded cells", Clause: technique.CellsAre(s, "shaded", "unshaded"),
		Name: func(first int) string { return m.name(logic.Cell(first)) },
	}}
	return m
}

func (m *model) Load() error {
	m.DeclareCells()
	m.clues, m.laid = m.DeclareClues(), m.DeclareLayer(logic.Below(2))
	m.rooms, m.roomOf = slices.Grow(m.rooms[:0], int(m.Cells))[:m.Cells], logic.Filled(m.roomOf, m.Cells, logic.Outside)
	m.counts.Reset()
	for cell := range m.Cells {
		m.counts.AddClued(nil, cell)
	}
	m.chains.Load()
	m.trial.load(m)
	return nil
}

// Reveal finds the room whose first cell is at a position, and gives its number or its borders.
func (m *model) Reveal(position int) {
	first := logic.Cell(position)
	m.counts.Replace(position, nil) // before the memory of the old room is used again
	room := m.rooms[first][:0]
	room = append(room, first)
	m.seen.Reset(m.Cells)
	m.seen.Add(first)
	for head := 0; head < len(room); head++ {
		m.roomOf[room[head]] = first
		for side, next := range m.Beside[room[head]] {
			if next != logic.Outside && !m.seen.Has(next) && !bordered(m.Puzzle.Borders, room[head], next, logic.Side(side)) {
				m.seen.Add(next)
				room = append(room, next)
			}
		}
	}
	m.rooms[first] = room
	m.counts.Replace(position, room)
	if m.Puzzle.Clues[first] == puzzle.Blank {
		m.Give(m.laid+first, 1)
	} else {
		m.clues.Reveal(first)
	}
}

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 5, MixedRounds: 3, Techniques: []logic.Technique{m.chains.ShadedApart(), m.counts.Counting(logic.Named{Name: "counting", Tier: puzzle.Easy,
		Tip: "A room that has its number of shaded cells has no more, and one with no cell to spare takes them all."}), {
		Named: logic.Named{Name: "two borders", Tier: puzzle.Easy,
			Tip: "Where one more unshaded cell would carry a straight run across a second border, shade it."},
		Wake:  func(v logic.Var, due *logic.Subjects) { m.runsThrough(v, func(cell logic.Cell) { due.Add(int(cell)) }) },
		Apply: m.breakRuns,
	}, m.chains.NoCut(), {
		Named: logic.Named{Name: "tight room", Tier: puzzle.Easy,
			Tip: "A large number in a small room leaves little choice, as with a 2 in a row of three."},
		Wake: m.wakeRoom, Apply: func(first int) { m.trial.try(logic.Cell(first), false) },
	}, {
		Named: logic.Named{Name: "trying the room", Tier: puzzle.Medium,
			Tip: "Try each way to shade a room, and drop those that cut off unshaded cells or let a run cross two borders."},
		Wake: m.wakeRoomsNear, Apply: func(first int) { m.trial.try(logic.Cell(first), true) },
	}}}
}

func (m *model) wakeRoom(v logic.Var, due *logic.Subjects) {
	if v < m.laid {
		due.AddCells(m.roomOf[m.Place(v)])
	}
}

// wakeRoomsNear also wakes the rooms that a cell's runs or chain lead to.
func (m *model) wakeRoomsNear(v logic.Var, due *logic.Subjects) {
	m.wakeRoom(v, due)
	m.chains.Near(v, func(cell logic.Cell) { due.AddCells(m.roomOf[cell]) })
	m.runsThrough(v, func(cell logic.Cell) {
		for side, next := range m.Beside[cell] {
			for m.Has(next, unshaded) {
				next = m.Beside[next][side]
			}
			if next != logic.Outside && m.Open(next) {
				due.AddCells(m.roomOf[next])
			}
		}
	})
}

func (m *model) name(first logic.Cell) string {
	number, _ := m.clues.At(first).Number()
	return fmt.Sprintf("the room with the %d in %v", number, m.At[first])
}

// bounds serves as [technique.Counts.Bounds]. The set of a room has the number of its first cell.
func (m *model) bounds(first int) (least, most int) {
	if number, numbered := m.clues.At(logic.Cell(first)).Number(); numbered {
		return number, number
	}
	return 0, int(m.Cells)
}

// tally returns how many more cells a numbered room must shade, and how many are open. For any other cell both are 0.
func (m *model) tally(first logic.Cell) (wanted, open int) {
	if _, numbered := m.clues.At(first).Number(); !numbered {
		return 0, 0
	}
	t := m.counts.Tally(int(first))
	return t.Needed, t.Open
}
