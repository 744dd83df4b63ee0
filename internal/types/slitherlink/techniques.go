package slitherlink

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// dominoSum is the most that the numbers add up to if the loop circles two cells.
const dominoSum = 12

func (m *model) Method() logic.Method {
	variables, points := func() int { return int(m.beyond) }, func() int { return len(m.spokes) }
	return logic.Method{Rounds: 4, Marks: m.marks, Spent: m.spent, Supposable: func() (first, end logic.Var) { return m.Cells, m.beyond }, Techniques: []logic.Technique{{
		Named: logic.Named{Name: "inside and outside", Tier: puzzle.Easy,
			Tip: "A line has the inside of the loop on one hand and the outside on the other; a gap has the same on both."},
		Subjects: variables, Wake: m.wakeSides, Apply: m.compareCells,
	}, {
		Named: logic.Named{Name: "dead end", Tier: puzzle.Easy,
			Tip: "A side is a gap if a line there could not go on, or would make a branch."},
		Subjects: points, Wake: m.wakePoints, Apply: m.closePoint,
	}, {
		Named: logic.Named{Name: "counting sides", Tier: puzzle.Easy,
			Tip: "A number that has its lines, as a 0 does, has gaps for the rest; one with no side to spare takes them all."},
		Wake: m.wakeCellsOfSide, Apply: m.countSides,
	}, {
		Named: logic.Named{Name: "one way on", Tier: puzzle.Easy,
			Tip: "The loop has no ends, so a line with one way to go on takes it."},
		Subjects: points, Wake: m.wakePoints, Apply: m.goOn,
	}, {
		Named: logic.Named{Name: "adjacent 3s", Tier: puzzle.Easy,
			Tip: "Two 3s side by side have a line between them and one beyond each."},
		Wake: m.wakeThrees, Apply: m.adjacentThrees,
	}, {
		Named: logic.Named{Name: "diagonal 3s", Tier: puzzle.Easy,
			Tip: "Two 3s that touch at a point each have two lines at the far corner."},
		Wake: m.wakeThrees, Apply: m.diagonalThrees,
	}, {
		Named: logic.Named{Name: "number in a corner", Tier: puzzle.Easy,
			Tip: "At a corner that no other line can reach, a cell has both sides or neither: both for a 3, neither for a 1."},
		Subjects: points, Wake: m.wakeClosed, Apply: m.cornerNumber,
	}, {
		Named: logic.Named{Name: "no early loop", Tier: puzzle.Easy,
			Tip: "Do not join the two ends of a line while there is more for the loop to take in."},
		Subjects: variables, Wake: m.wakeLine, Apply: (&closer{model: m}).keepOpen,
	}, {
		Named: logic.Named{Name: "line at a corner", Tier: puzzle.Medium,
			Tip: "A line that reaches a corner of a number leaves it at most one side there; a number with just one side at a corner sends a line out."},
		Wake: m.wakeTouching, Apply: func(cell int) { m.fitCorners(logic.Cell(cell), sidesOnly) },
	}, {
		Named: logic.Named{Name: "diagonal numbers", Tier: puzzle.Medium,
			Tip: "Numbers that touch at a point share its two lines, and a 2 passes what it meets on to its far corner."},
		Wake: m.wakeDiagonals, Apply: func(cell int) { m.fitCorners(logic.Cell(cell), withDiagonals) },
	}, {
		Named: logic.Named{Name: "colouring", Tier: puzzle.Medium,
			Tip: "A number counts the neighbours that are across the loop from it, so try it inside and outside."},
		Wake: m.wakeNeighbours, Apply: m.colour,
	}}}
}

// spent reports whether a cell's sides are decided and, since 3s tell about their neighbours, those round a 3.
func (m *model) spent(position int) bool {
	cell, distance := logic.Cell(position), 0
	if m.Puzzle.Clues[cell] == 3 {
		distance = 1
	}
	for near := range m.Square(cell, distance) {
		if !m.waysOf(&m.sides[near]).single() {
			return false
		}
	}
	return true
}

func (m *model) wakeSides(v logic.Var, due *logic.Subjects) {
	switch {
	case v < m.Cells:
		for _, side := range &m.sides[v] {
			if m.needsComparing(side) {
				due.Add(int(side))
			}
		}
	case v < m.beyond && m.needsComparing(v):
		due.Add(int(v))
	}
}

// needsComparing reports whether two of a side and its cells are known, and the third does not follow them.
func (m *model) needsComparing(v logic.Var) bool {
	// Each bit stands for three domains, at two bits each.
	const cases = 1<<0b010111 | 1<<0b011011 | 1<<0b100111 | 1<<0b101011 | 1<<0b011101 | 1<<0b011110 | 1<<0b101101 | 1<<0b101110 |
		1<<0b110101 | 1<<0b110110 | 1<<0b111001 | 1<<0b111010 | 1<<0b010110 | 1<<0b011001 | 1<<0b100101 | 1<<0b101010
	cells := &m.edges[v].cells
	return logic.Values(cases).Has(int(m.Domain(v)<<4 | m.Domain(cells[0])<<2 | m.Domain(cells[1])))
}

func (m *model) wakePoints(v logic.Var, due *logic.Subjects) {
	if m.isSide(v) {
		due.Add(m.edges[v].points[0])
		due.Add(m.edges[v].points[1])
	}
}

// wakeCellsOfSide wakes a new number, or the cells that a side parts.
func (m *model) wakeCellsOfSide(v logic.Var, due *logic.Subjects) {
	if v >= m.Cells {
		due.Add(int(m.Place(v)))
	}
	if m.isSide(v) && m.edges[v].cells[1] != m.beyond {
		due.Add(int(m.edges[v].cells[1]))
	}
}

func (m *model) wakeNeighbours(v logic.Var, due *logic.Subjects) {
	m.wakeCellsOfSide(v, due)
	if v < m.Cells {
		due.AddCells(m.Adjacent[v]...)
	}
}

func (m *model) wakeThrees(v logic.Var, due *logic.Subjects) {
	if v > m.beyond && m.isThree(m.Place(v)) {
		due.AddSquare(m.Grid, m.Place(v), 1)
	}
}

func (m *model) compareCells(subject int) {
	v := logic.Var(subject)
	if v < m.Cells || !m.needsComparing(v) {
		return
	}
	cell, known := m.edges[v].cells[0], m.edges[v].cells[1]
	if m.Open(known) {
		cell, known = known, cell
	}
	other := func() string {
		if known == m.beyond {
			return "the edge of the grid"
		}
		return fmt.Sprintf("%v, which %s", m.At[known], [...]string{outside: "is outside", inside: "is inside"}[m.Value(known)])
	}
	if !m.Open(cell) {
		m.Set(v, m.Value(cell)^m.Value(known))
		m.Conclude(func() string {
			value := logic.Only(m.Value(cell) ^ m.Value(known))
			return fmt.Sprintf("As %v %s and borders %s, %s.", m.At[cell], m.States[m.Value(cell)], other(), m.Describe(v, value, true))
		})
		return
	}
	m.Set(cell, m.Value(known)^m.Value(v))
	m.Conclude(func() string {
		return fmt.Sprintf("There is a %s between %v and %s, so %[2]v %[4]s.", [...]string{gap: "gap", line: "line"}[m.Value(v)],
			m.At[cell], other(), m.States[m.Value(known)^m.Value(v)])
	})
}

// closePoint makes gaps at a point that has two lines, or cannot have two.
func (m *model) closePoint(point int) {
	spokes := &m.spokes[point]
	known := m.waysOf(spokes)
	if known&(counting[0]|counting[1]|counting[2]) == 0 {
		m.Fail(func() string { return fmt.Sprintf("The loop branches at %s.", m.pointName(point)) })
		return
	}
	// The first way has a line only where one is known.
	w := known & (counting[0] | counting[2])
	if known.single() || w != known&-known {
		return
	}
	m.agree(spokes, w)
	m.conclude(func() string {
		if w == counting[0] {
			return fmt.Sprintf("A line on %s would be a dead end.", m.sideName(m.marked[gap][0]))
		}
		return fmt.Sprintf("The loop cannot branch at %s, so %s.", m.pointName(point), m.outcome(logic.Outside))
	})
}

func (m *model) goOn(point int) {
	spokes := &m.spokes[point]
	known := m.waysOf(spokes)
	if known&-known&counting[1] == 0 {
		return
	}
	from := func() string { return m.sideName(spokes[bits.TrailingZeros(known.drawn())]) }
	switch w := known & counting[2]; {
	case w == 0:
		m.Fail(func() string { return fmt.Sprintf("The line on %s cannot go on.", from()) })
	case w.single():
		m.agree(spokes, w)
		m.conclude(func() string {
			return fmt.Sprintf("The line on %s can go on only along %s.", from(), m.sideName(m.marked[line][0]))
		})
	}
}

func (m *model) pointName(point int) string {
	corner := slices.IndexFunc(m.around[point][:], func(cell logic.Cell) bool { return cell != m.beyond })
	cell := m.around[point][corner]
	return fmt.Sprintf("%v's %s corner", m.At[cell], cornerNames[corner])
}

func (m *model) countSides(subject int) {
	cell := logic.Cell(subject)
	number, printed := m.number(cell)
	if !printed {
		return
	}
	known := m.waysOf(&m.sides[cell])
	switch w := known & counting[number]; {
	case w == 0:
		m.Fail(func() string {
			for _, more := range counting[number:] {
				if known&more != 0 {
					return fmt.Sprintf("The %s has too many lines.", m.name(cell))
				}
			}
			return fmt.Sprintf("The %s has too few sides left.", m.name(cell))
		})
	case w != known && w.single():
		m.agree(&m.sides[cell], w)
		m.conclude(func() string {
			switch {
			case number == 0:
				return fmt.Sprintf("The %s has a gap on every side.", m.name(cell))
			case len(m.marked[line]) > 0:
				return fmt.Sprintf("The %s has no side to spare, so %s.", m.name(cell), m.outcome(cell))
			}
			return fmt.Sprintf("The %s needs no more lines, so %s.", m.name(cell), m.outcome(cell))
		})
	}
}

func (m *model) isThree(cell logic.Cell) bool { return cell != logic.Outside && m.clues.At(cell) == 3 }

func (m *model) adjacentThrees(subject int) {
	cell := logic.Cell(subject)
	for side := logic.Right; side <= logic.Down && m.isThree(cell); side++ {
		other, between := m.Beside[cell][side], m.sides[cell][side]
		if !m.isThree(other) {
			continue
		}
		m.mark(m.sides[cell][side.Opposite()], line)
		if m.numberSum > dominoSum {
			m.mark(between, line)
		}
		m.mark(m.sides[other][side], line)
		m.mark(m.spokes[m.corners[cell][side]][side-1], gap)
		m.mark(m.spokes[m.corners[cell][side+1]][side+1], gap)
		m.conclude(func() string {
			return fmt.Sprintf("The 3s in %s are side by side, so %s.", m.List(cell, other), m.outcome(logic.Outside))
		})
	}
}

func (m *model) diagonalThrees(subject int) {
	cell := logic.Cell(subject)
	for corner := 2; corner < 4 && m.isThree(cell); corner++ {
		other := m.diagonal(cell, corner)
		if !m.isThree(other) {
			continue
		}
		m.agree(&m.sides[cell], tallying[corner-2][both])
		m.agree(&m.sides[other], tallying[corner][both])
		m.conclude(func() string {
			return fmt.Sprintf("The 3s in %s touch at a point, so each has two lines at its far corner: %s.", m.List(cell, other), m.outcome(logic.Outside))
		})
	}
}

// colour tries a number inside and outside, against the neighbours that are settled.
func (m *model) colour(subject int) {
	cell := logic.Cell(subject)
	number, printed := m.number(cell)
	if !printed || !m.Open(cell) {
		return
	}
	known := m.waysOf(&m.sides[cell]) & counting[number]
	fits := [2]ways{known, known}
	for side, next := range m.Beside[cell] {
		if next == logic.Outside || !m.Open(next) {
			value := outside
			if m.Has(next, inside) {
				value = inside
			}
			fits[value] &^= drawing[side]
			fits[1-value] &= drawing[side]
		}
	}
	for value, w := range fits {
		if w == 0 {
			m.Set(cell, 1-value)
			m.Conclude(func() string {
				return fmt.Sprintf("The %s %s, or its neighbours would give it the wrong number of lines.", m.name(cell), m.States[1-value])
			})
			return
		}
	}
	for side, next := range m.Beside[cell] {
		for value := range fits {
			if next != logic.Outside && fits[value]&drawing[side] == 0 && fits[1-value]&^drawing[side] == 0 {
				m.Set(next, value)
			}
		}
	}
	m.agree(&m.sides[cell], fits[outside]|fits[inside])
	m.conclude(func() string {
		if outcome := m.outcome(cell); outcome != "" {
			return fmt.Sprintf("Whether the %s is inside or outside, %s.", m.name(cell), outcome)
		}
		return fmt.Sprintf("The %s needs %s.", m.name(cell), neighbourSplits[min(number, 4-number)])
	})
}

// neighbourSplits says how a number's neighbours lie, by how many of them are in the minority.
var neighbourSplits = [...]string{
	"all its neighbours on one side of the loop",
	"three neighbours on one side of the loop and one on the other",
	"two neighbours inside the loop and two outside",
}
