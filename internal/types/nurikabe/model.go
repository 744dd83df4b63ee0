// Package nurikabe reasons about Nurikabe puzzles and builds them.
//
// Besides its shade, each cell has a variable for the island that it is in. Its
// values are the clues that can still reach the cell, and one for the wall.
package nurikabe

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	land = technique.Unshaded
	wall = technique.Shaded
	// noIsland is the owner of a wall cell.
	noIsland = logic.MaxValues - 1
)

type model struct {
	technique.Shading
	wall      technique.Connection
	leastWall int

	islands  []island
	reaches  []logic.Cell              // the memory of the islands' reach
	claims   []logic.Values            // by cell: the values in use in and beside it
	owners   []logic.Values            // by cell: its owners on the empty board
	islandOf [][logic.MaxValues]uint16 // by cell and value

	pieces           pieces
	seen, reached    logic.CellSet
	queue, near, far []logic.Cell
	listing          listing
}

// island is a clue, and what follows from the clues alone.
type island struct {
	home logic.Cell
	// It has from least to most cells, which differ only for a "?".
	least, most int
	// value stands for it as an owner. Islands that cannot meet may share one.
	value int
	reach []logic.Cell
}

func newModel(s *logic.Solver) logic.Model {
	m := &model{Shading: technique.NewShading(s)}
	m.wall = technique.Connection{Shading: m.Shading, Value: wall, Noun: "wall", Least: func() int { return m.leastWall }}
	return m
}

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 6, MixedRounds: 5, Techniques: []logic.Technique{
		m.finishedIsland(), m.betweenIslands(), m.islandExit(), m.NoPool(), m.wall.WayOut(),
		m.room(), m.outOfReach(), m.onlyIsland(),
		m.islandShapes(), m.wall.Bottleneck(), m.uncutWall(),
	}}
}

func (m *model) Load() error {
	m.islands, m.reaches, m.leastWall = m.islands[:0], m.reaches[:0], m.Area()
	m.claims, m.owners = logic.Filled(m.claims, m.Cells, 0), logic.Filled(m.owners, m.Cells, logic.Only(noIsland))
	m.islandOf = slices.Grow(m.islandOf[:0], m.Area())[:m.Cells]
	for cell, clue := range m.Puzzle.Clues {
		if clue != puzzle.Blank && !m.addIsland(logic.Cell(cell), clue) {
			return fmt.Errorf("the clue in %v competes for cells with over %d others", m.At[cell], noIsland-1)
		}
	}
	m.DeclareCells()
	m.wall.Load()
	for cell, owners := range m.owners {
		m.Declare(logic.Cell(cell), owners)
	}
	return nil
}

// addIsland finds where an island can reach on the empty board, and a value for it if one is left.
func (m *model) addIsland(home logic.Cell, clue puzzle.Clue) bool {
	is := island{home: home, least: 1, most: m.Area()}
	if clue != puzzle.Wild {
		is.least = min(int(clue), m.Area()+1)
		is.most = is.least
	}
	m.leastWall = max(m.leastWall-is.most, 0)
	first := len(m.reaches)
	m.reaches = append(m.reaches, home)
	m.seen.Reset(m.Cells)
	m.seen.Add(home)
	isOtherClue := func(cell logic.Cell) bool { return cell != home && m.Puzzle.Clues[cell] != puzzle.Blank }
	for head, cells := first, 1; cells < is.most && head < len(m.reaches); cells++ {
		for end := len(m.reaches); head < end; head++ {
			for _, next := range m.Adjacent[m.reaches[head]] {
				if !m.seen.Has(next) && !isOtherClue(next) && !slices.ContainsFunc(m.Adjacent[next], isOtherClue) {
					m.reaches = append(m.reaches, next)
				}
				m.seen.Add(next)
			}
		}
	}
	is.reach = m.reaches[first:]
	var taken logic.Values
	for _, cell := range is.reach {
		taken |= m.claims[cell]
	}
	is.value = (^taken).First()
	if is.value == noIsland {
		return false
	}
	for _, cell := range is.reach {
		m.owners[cell] |= logic.Only(is.value)
		m.islandOf[cell][is.value] = uint16(len(m.islands))
		m.claims[cell] |= logic.Only(is.value)
		for _, next := range m.Adjacent[cell] {
			m.claims[next] |= logic.Only(is.value)
		}
	}
	m.owners[home], m.islands = logic.Only(is.value), append(m.islands, is)
	return true
}

func (m *model) Reveal(position int) { m.Give(logic.Cell(position), land) }

func (m *model) Describe(v logic.Var, values logic.Values, holds bool) string {
	if v < m.Cells {
		return m.Shading.Describe(v, values, holds)
	}
	cell := m.Place(v)
	var names []string
	for value := range (values & m.owners[cell] &^ logic.Only(noIsland)).All() {
		names = append(names, m.name(m.islandAt(cell, value).home))
	}
	switch {
	case len(names) == 0 && holds:
		return fmt.Sprintf("no island can reach %v", m.At[cell])
	case len(names) == 0:
		return fmt.Sprintf("%v is in an island", m.At[cell])
	case holds && values.Has(noIsland):
		return fmt.Sprintf("only %s can reach %v", logic.Join(names, "or"), m.At[cell])
	case holds:
		return fmt.Sprintf("%v belongs to %s", m.At[cell], logic.Join(names, "or"))
	}
	return fmt.Sprintf("%v does not belong to %s", m.At[cell], logic.Join(names, "or"))
}

// name names the clue in a cell: "the 6 in r1c2".
func (m *model) name(home logic.Cell) string {
	return fmt.Sprintf("the %s in %v", puzzle.SizeClues.Text(m.Puzzle.Clues[home]), m.At[home])
}

// owner returns the variable for the island that a cell is in.
func (m *model) owner(cell logic.Cell) logic.Var { return m.Cells + cell }

// candidates returns the values of the islands that may have a cell.
func (m *model) candidates(cell logic.Cell) logic.Values {
	return m.Domain(m.owner(cell)) &^ logic.Only(noIsland)
}

// mayTake reports whether an island may have a cell in or beside its reach.
func (m *model) mayTake(is *island, cell logic.Cell) bool {
	return m.May(m.owner(cell), is.value) && m.May(cell, land)
}

// islandAt returns the island that a value stands for in a cell.
func (m *model) islandAt(cell logic.Cell, value int) *island {
	return &m.islands[m.islandOf[cell][value]]
}

func (m *model) countIslands() int { return len(m.islands) }

// wakeIslands wakes the islands that some values stand for in a cell.
func (m *model) wakeIslands(cell logic.Cell, values logic.Values, due *logic.Subjects) {
	for values &^= logic.Only(noIsland); values != 0; values &= values - 1 {
		due.Add(int(m.islandOf[cell][values.First()%logic.MaxValues]))
	}
}
