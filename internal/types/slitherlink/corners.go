package slitherlink

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
)

var cornerNames = [4]string{"top left", "top right", "bottom right", "bottom left"}

// tallyNames words the lines on the two sides beyond a corner.
var tallyNames = [8]string{
	0: "no possible number of lines", neither: "no line", either: "just one line", both: "two lines",
	either | both: "at least one line", neither | both: "two lines or none",
}

// scope is how much a look at a number takes in of what meets its corners.
type scope bool

// sidesOnly takes the two sides beyond each corner. withDiagonals adds the
// number that they belong to, and those beyond it if it is a 2.
const sidesOnly, withDiagonals scope = false, true

// diagonal returns the cell across a corner.
func (m *model) diagonal(cell logic.Cell, corner int) logic.Cell { return m.Ring[cell][(2*corner+7)&7] }

// unfinished returns the ways left to a cell's number, or none unless there are several.
func (m *model) unfinished(cell logic.Cell) ways {
	if number, printed := m.number(cell); printed {
		if w := m.waysOf(&m.sides[cell]) & counting[number]; !w.single() {
			return w
		}
	}
	return 0
}

func (m *model) wakeTouching(v logic.Var, due *logic.Subjects) {
	if v > m.beyond {
		due.Add(int(m.Place(v)))
	} else if v >= m.Cells {
		due.AddSquare(m.Grid, m.Place(v), 1)
	}
}

// wakeDiagonals wakes the numbers that touch a change, and those that they pass it on to.
func (m *model) wakeDiagonals(v logic.Var, due *logic.Subjects) {
	if m.wokenEpoch != m.Epoch() {
		m.wokenEpoch = m.Epoch()
		m.woken.Reset(m.beyond + 1)
	}
	if v > m.beyond {
		m.wakeAlongDiagonals(m.Place(v), due)
	} else if v >= m.Cells {
		for _, point := range m.edges[v].points {
			for _, cell := range m.around[point] {
				m.wakeAlongDiagonals(cell, due)
			}
		}
	}
}

func (m *model) wakeAlongDiagonals(cell logic.Cell, due *logic.Subjects) {
	if m.woken.Has(cell) {
		return
	}
	m.woken.Add(cell)
	if m.unfinished(cell) == 0 {
		return
	}
	due.Add(int(cell))
	for corner := range 4 {
		for next := m.diagonal(cell, corner); m.unfinished(next) != 0; next = m.diagonal(next, corner) {
			due.Add(int(next))
			if m.clues.At(next) != 2 {
				break
			}
		}
	}
}

// wakeClosed wakes the ends of a gap, or the corners of a new number.
func (m *model) wakeClosed(v logic.Var, due *logic.Subjects) {
	if v > m.beyond {
		for _, point := range m.corners[m.Place(v)] {
			due.Add(point)
		}
	} else if m.Is(v, gap) {
		m.wakePoints(v, due)
	}
}

// cornerNumber settles the two sides of a 1 or a 3 at a point that no other line can reach.
func (m *model) cornerNumber(point int) {
	spokes := &m.spokes[point]
	known := m.waysOf(spokes)
	for corner, cell := range m.around[point] {
		if known != tallying[corner][neither] {
			continue
		}
		if number, _ := m.number(cell); number%2 == 1 {
			m.agree(spokes, known&counting[number-1])
			m.conclude(func() string {
				return fmt.Sprintf("The %s meets no other line at its %s corner, so %s.", m.name(cell), cornerNames[corner], m.outcome(cell))
			})
		}
	}
}

// meeting returns the tally of the lines that meet a cell's corner from beyond it.
func (m *model) meeting(cell logic.Cell, corner int, within scope) tally {
	spokes := &m.spokes[m.corners[cell][corner]]
	a, b := m.Domain(spokes[corner]), m.Domain(spokes[(corner+3)&3])
	t := tally(a*(b&1) | a*(b&2)) // b shifts the counts of a, or not
	if within == sidesOnly || a != logic.Below(2) || b != a {
		return t
	}
	other := m.diagonal(cell, corner)
	number, printed := m.number(other)
	if !printed {
		return t
	}
	w := m.waysOf(&m.sides[other]) & counting[number]
	if number == 2 {
		w &= m.allowedAt(other, corner, withDiagonals) & m.allowedAt(other, (corner+1)&3, sidesOnly) & m.allowedAt(other, (corner+3)&3, sidesOnly)
	}
	return w.at(corner + 2)
}

// allowedAt returns the ways to draw a cell's sides that suit what meets one corner.
func (m *model) allowedAt(cell logic.Cell, corner int, within scope) ways {
	return tallying[corner][completions[m.meeting(cell, corner, within)]]
}

// fitCorners tries the ways to draw a number's sides against what meets its corners.
func (m *model) fitCorners(cell logic.Cell, within scope) {
	known := m.unfinished(cell)
	if known == 0 {
		return
	}
	var met [4]tally
	w := known
	for corner := range met {
		met[corner] = m.meeting(cell, corner, within)
		w &= tallying[corner][completions[met[corner]]]
	}
	if w == 0 {
		m.Fail(func() string { return m.meetings(cell, known, met) + ", so its sides cannot be drawn." })
		return
	}
	m.agree(&m.sides[cell], w)
	for corner := range met {
		spokes := &m.spokes[m.corners[cell][corner]]
		if beyond := m.waysOf(spokes) & tallying[corner][completions[w.at(corner)]]; beyond != 0 {
			m.agree(spokes, beyond)
		}
	}
	m.conclude(func() string {
		if w == known {
			return fmt.Sprintf("Whichever way the %s gets its lines, %s.", m.name(cell), m.outcome(cell))
		}
		return fmt.Sprintf("%s. Whichever way it then gets its lines, %s.", m.meetings(cell, known, met), m.outcome(cell))
	})
}

// meetings says what a number meets at the corners that rule out any of its
// ways, after a sentence for each number that passes lines on to it.
func (m *model) meetings(cell logic.Cell, w ways, met [4]tally) string {
	var passed string
	var parts []string
	for corner, t := range met {
		allowed := tallying[corner][completions[t]]
		if w&^allowed == 0 {
			continue
		}
		w &= allowed
		if t != m.meeting(cell, corner, sidesOnly) {
			passed += m.passedOn(m.diagonal(cell, corner), corner, t) + " "
		}
		parts = append(parts, fmt.Sprintf("%s at its %s corner", tallyNames[t], cornerNames[corner]))
	}
	return fmt.Sprintf("%sThe %s meets %s", passed, m.name(cell), logic.Join(parts, "and"))
}

// passedOn says why a number has a tally at the corner opposite a far one.
func (m *model) passedOn(cell logic.Cell, far int, t tally) string {
	near := (far + 2) & 3
	has := fmt.Sprintf("%s at its %s corner", tallyNames[t], cornerNames[near])
	number, _ := m.number(cell)
	w := m.waysOf(&m.sides[cell]) & counting[number]
	if w.at(near) == t {
		return fmt.Sprintf("The %s must have %s.", m.name(cell), has)
	}
	var met [4]tally
	for corner := range met {
		met[corner] = m.meeting(cell, corner, sidesOnly)
	}
	met[far], met[near] = m.meeting(cell, far, withDiagonals), neither|either|both
	return fmt.Sprintf("%s, so it has %s.", m.meetings(cell, w, met), has)
}
