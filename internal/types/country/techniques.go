// Package country reasons about Country Road puzzles and builds them.
//
// A crossing is a line over a border. Every room has two, unless it is the only one.
package country

import (
	"fmt"
	"math"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// smallRoom is the most cells through which the routes are seen at a glance.
const smallRoom = 4

type model struct {
	*technique.Loop
	rooms  technique.Rooms
	clues  logic.Clues
	routes technique.Routes
	apart  technique.Apart
	// Each room has a set of its cells in visits, and of its borders in crossings.
	visits, crossings *technique.Counts
	members           []logic.Var // scratch
}

func newModel(s *logic.Solver) logic.Model {
	m := &model{Loop: technique.NewLoop(s)}
	m.routes = technique.Routes{Loop: m.Loop, Rooms: &m.rooms, Bounds: m.visitBounds, Name: m.name}
	m.apart = technique.Apart{Loop: m.Loop, Across: func(cell logic.Cell) technique.Sides { return m.routes.Borders[cell] },
		Rule: "The loop visits one side or the other of every border"}
	m.visits = &technique.Counts{Solver: s, Values: logic.Only(technique.OnLoop), Bounds: m.visitBounds, Decide: m.decideVisit,
		Words: technique.CountWords{One: "cell on the loop", Many: "cells on the loop", Name: m.name, Clause: m.wordVisits}}
	m.crossings = &technique.Counts{Solver: s, Values: logic.Only(technique.Line), Bounds: m.crossingBounds,
		Words: technique.CountWords{One: "line over its border", Many: "lines over its border", Name: m.name, Clause: m.wordCrossings}}
	return m
}

func (m *model) Load() error {
	m.DeclareLoop()
	m.clues = m.DeclareClues()
	m.rooms.Find(m.Grid, m.Puzzle.Borders)
	borders := logic.Filled(m.routes.Borders, m.Cells, 0)
	for cell, border := range m.Puzzle.Borders {
		if border&puzzle.BorderRight != 0 {
			borders[cell] |= technique.Only(logic.Right)
			borders[cell+1] |= technique.Only(logic.Left)
		}
		if border&puzzle.BorderBelow != 0 {
			borders[cell] |= technique.Only(logic.Down)
			borders[cell+m.Width] |= technique.Only(logic.Up)
		}
	}
	m.routes.Borders = borders
	m.visits.Reset()
	m.crossings.Reset()
	for _, cells := range m.rooms.Cells {
		m.addRoom(cells)
	}
	return nil
}

// addRoom lists a border that ends inside the room twice, as the rules count it.
func (m *model) addRoom(cells []logic.Cell) {
	m.members = m.members[:0]
	for _, cell := range cells {
		m.members = append(m.members, m.VisitVar(cell))
	}
	m.visits.Add(m.members)
	m.members = m.members[:0]
	for _, cell := range cells {
		for sides := m.routes.Borders[cell]; sides != 0; sides = sides.Rest() {
			m.members = append(m.members, m.SideVar(cell, sides.First()))
		}
	}
	m.crossings.Add(m.members)
}

func (m *model) Reveal(position int) { m.clues.Reveal(logic.Cell(position)) }

func (m *model) visitBounds(room int) (least, most int) {
	cells := m.rooms.Cells[room]
	if number, _ := m.clues.At(cells[0]).Number(); number > 0 {
		return number, number
	}
	return 1, len(cells)
}

func (m *model) crossingBounds(int) (least, most int) {
	if m.rooms.Count() == 1 {
		return 0, 2
	}
	return 2, 2
}

func (m *model) name(room int) string {
	return fmt.Sprintf("the room at %v", m.At[m.rooms.Cells[room][0]])
}

func (m *model) decideVisit(visit logic.Var, visited bool) {
	if visited {
		m.Visit(m.Place(visit))
	} else {
		m.Leave(m.Place(visit))
	}
}

func (m *model) wordVisits(visits []logic.Var, visited bool) string {
	cells := make([]logic.Cell, len(visits))
	for i, visit := range visits {
		cells[i] = m.Place(visit)
	}
	if visited {
		return m.Are(cells, "on the loop")
	}
	return m.Are(cells, m.Off)
}

func (m *model) wordCrossings(sides []logic.Var, crossed bool) string {
	if !crossed {
		return "no other line crosses it"
	}
	return m.DescribeSides(sides, technique.Line)
}

func (m *model) Method() logic.Method {
	counting := m.visits.Counting(logic.Named{Name: "counting", Tier: puzzle.Easy,
		Tip: "A room that has its number of cells on the loop takes no more, and one with no cell to spare takes them all."})
	crossing := m.crossings.Counting(logic.Named{Name: "in and out once", Tier: puzzle.Easy,
		Tip: "Just two lines cross the border of a room: one going in and one going out."})
	counting.Wake, crossing.Wake = m.routes.WakeVisited, m.wakeBordered
	return logic.Method{Rounds: 4, Supposable: m.SupposeAll, Marks: m.Marks, Techniques: []logic.Technique{
		m.NoBranch(),
		m.apart.Neighbours(logic.Named{Name: "across a border", Tier: puzzle.Easy,
			Tip: "If a cell is off the loop, its neighbours across a border are on it."}),
		counting, crossing,
		m.OneWayOn(), m.DeadEnd(), m.NoEarlyLoop(),
		{Subjects: m.rooms.Count, Wake: m.wakeCrossed, Apply: m.neverReturn, Named: logic.Named{Name: "no way back", Tier: puzzle.Easy,
			Tip: "Two rooms are joined by one line at most, or the loop would visit no other."}},
		m.apart.TwoWays(logic.Named{Name: "corner cell", Tier: puzzle.Easy,
			Tip: "If a cell has just two open sides, as in a corner, a neighbour there that is across a border is on the loop."}),
		m.routes.Compare(0, smallRoom, logic.Named{Name: "small room", Tier: puzzle.Easy,
			Tip: "There are few ways in and out of a room of up to four cells, so see what they all share."}),
		m.routes.Compare(smallRoom+1, math.MaxInt, logic.Named{Name: "routes through a room", Tier: puzzle.Medium,
			Tip: "Try the routes by which the loop could come into a room from one neighbour and go on to another, and draw what they all share."}),
		m.BetweenEnds(), m.Parity(), m.CutOff(),
	}}
}

func (m *model) wakeBordered(v logic.Var, due *logic.Subjects) {
	if m.IsSide(v) {
		for _, room := range m.crossings.SetsOf(v) {
			due.Add(room)
		}
	}
}

func (m *model) wakeCrossed(v logic.Var, due *logic.Subjects) {
	if m.Is(v, technique.Line) {
		m.wakeBordered(v, due)
	}
}

// neverReturn allows no second crossing into a room that one already leads to.
func (m *model) neverReturn(room int) {
	roomsOf := func(side logic.Var) int {
		first, second := m.Parted(side)
		return m.rooms.Of[first] + m.rooms.Of[second]
	}
	for _, line := range m.crossings.Sets[room] {
		other := roomsOf(line) - room
		if !m.Is(line, technique.Line) || other <= room || m.rooms.Count() <= 2 {
			continue
		}
		for _, side := range m.crossings.Sets[room] {
			if side != line && roomsOf(side) == room+other {
				m.Set(side, technique.Gap)
			}
		}
		m.Conclude(func() string {
			return technique.Sentence("%s, so a second line between their rooms would close the loop too early", m.DescribeSides([]logic.Var{line}, technique.Line))
		})
	}
}
