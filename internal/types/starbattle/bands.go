package starbattle

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
)

// axis is the rows or the columns.
type axis struct {
	name string
	// Its lines are the sets of the counts from firstSet on.
	firstSet, lines int
	// needs holds how many more stars each line needs, and upTo how many all the lines before it do.
	needs, upTo []int
	// rooms lists those that have open cells.
	rooms []openRoom
}

// openRoom is a room with the stars that it needs, and the lines in which it has open cells.
type openRoom struct {
	room, needs int
	lines       logic.Values
}

// band is some neighbouring lines of an axis.
type band struct {
	*axis
	first, last int
	lines       logic.Values
	// The stars that are needed by the lines, by the rooms that are open only within
	// them, and by the rooms that are open both within and without.
	needed, within, across int
}

// survey works out, once for a position, what the lines and rooms need.
func (m *model) survey() {
	if m.surveyed == m.Epoch() {
		return
	}
	m.surveyed = m.Epoch()
	rows, columns := &m.axes[0], &m.axes[1]
	rows.needs, columns.needs = logic.Filled(rows.needs, m.Height, m.Puzzle.Stars), logic.Filled(columns.needs, m.Width, m.Puzzle.Stars)
	rows.rooms, columns.rooms = rows.rooms[:0], columns.rooms[:0]
	for room, cells := range m.rooms.Cells {
		var inRows, inColumns logic.Values
		needs := m.Puzzle.Stars
		for _, cell := range cells {
			at := m.At[cell]
			if m.Open(cell) {
				inRows, inColumns = inRows|logic.Only(at.Row), inColumns|logic.Only(at.Col)
			} else if m.Is(cell, star) {
				needs--
				rows.needs[at.Row]--
				columns.needs[at.Col]--
			}
		}
		if inRows != 0 {
			rows.rooms, columns.rooms = append(rows.rooms, openRoom{room, needs, inRows}), append(columns.rooms, openRoom{room, needs, inColumns})
		}
	}
	for _, a := range [2]*axis{rows, columns} {
		a.upTo = append(a.upTo[:0], 0)
		for line, needs := range a.needs {
			a.upTo = append(a.upTo, a.upTo[line]+needs)
		}
	}
}

// eachBand looks at the bands, the narrowest first.
func (m *model) eachBand(look func(band)) {
	m.survey()
	for width := 1; width <= max(m.Width, m.Height); width++ {
		for i := range m.axes {
			a := &m.axes[i]
			for first := 0; first+width <= a.lines; first++ {
				if a.isWorthCounting(first, first+width) {
					look(a.band(first, width))
				}
			}
		}
	}
}

// isWorthCounting reports whether no smaller band says the same as that of some
// lines: one without a finished line at its edge, or all the lines on its one open side.
func (a *axis) isWorthCounting(first, end int) bool {
	before, inside, after := a.upTo[first], a.upTo[end]-a.upTo[first], a.upTo[a.lines]-a.upTo[end]
	return a.needs[first] > 0 && a.needs[end-1] > 0 && (before > 0 && after > 0 || inside <= before+after)
}

func (a *axis) band(first, width int) band {
	b := band{axis: a, first: first, last: first + width - 1, lines: logic.Below(width) << first}
	b.needed = a.upTo[first+width] - a.upTo[first]
	for _, r := range a.rooms {
		if r.lines&^b.lines == 0 {
			b.within += r.needs
		} else if r.lines&b.lines != 0 {
			b.across += r.needs
		}
	}
	return b
}

// undercount empties the rest of a band whose stars all go to the rooms within it.
func (m *model) undercount(b band) {
	if b.within < b.needed {
		return
	}
	why := func() string {
		rooms := m.nameRooms(b, func(r openRoom) bool { return r.lines&^b.lines == 0 })
		return fmt.Sprintf("%s must still put %s in %s", rooms, m.counts.Words.Amount(b.within), b.String())
	}
	if b.within > b.needed {
		m.Fail(func() string { return technique.Sentence("%s, where there is space for only %d", why(), b.needed) })
		return
	}
	m.emptyAcross(b, true)
	m.Conclude(func() string {
		return technique.Sentence("%s, where there is space for no more, so %s", why(), m.emptied())
	})
}

// overcount empties the rest of the rooms whose stars a band takes all of.
func (m *model) overcount(b band) {
	offered := b.within + b.across
	if offered > b.needed {
		return
	}
	why := func() string {
		rooms := m.nameRooms(b, func(r openRoom) bool { return r.lines&b.lines != 0 })
		return fmt.Sprintf("%s must still get %s, and only %s can give any", b.String(), m.counts.Words.Amount(b.needed), rooms)
	}
	if offered < b.needed {
		m.Fail(func() string { return technique.Sentence("%s, but no more than %d", why(), offered) })
		return
	}
	m.emptyAcross(b, false)
	m.Conclude(func() string {
		return technique.Sentence("%s. That leaves none for elsewhere, so %s", why(), m.emptied())
	})
}

// emptyAcross empties the rooms that lie across the edge of a band, within it or without.
func (m *model) emptyAcross(b band, within bool) {
	for _, r := range b.rooms {
		if r.lines&b.lines == 0 || r.lines&^b.lines == 0 {
			continue
		}
		for _, cell := range m.rooms.Cells[r.room] {
			if m.Open(cell) && m.covers(b, cell) == within {
				m.Set(cell, empty)
			}
		}
	}
}

func (m *model) covers(b band, cell logic.Cell) bool {
	if b.axis == &m.axes[0] {
		return b.lines.Has(m.At[cell].Row)
	}
	return b.lines.Has(m.At[cell].Col)
}

func (b band) String() string {
	switch b.last - b.first {
	case 0:
		return fmt.Sprintf("%s %d", b.name, b.first+1)
	case 1:
		return fmt.Sprintf("%ss %d and %d", b.name, b.first+1, b.last+1)
	}
	return fmt.Sprintf("%ss %d to %d", b.name, b.first+1, b.last+1)
}

// nameRooms names some of the rooms that have open cells.
func (m *model) nameRooms(b band, wanted func(openRoom) bool) string {
	var firsts []logic.Cell
	for _, r := range b.rooms {
		if wanted(r) {
			firsts = append(firsts, m.rooms.Cells[r.room][0])
		}
	}
	switch len(firsts) {
	case 0:
		return "finished rooms"
	case 1:
		return "the room at " + m.List(firsts...)
	}
	return "the rooms at " + m.List(firsts...)
}

// wakePairs wakes a cell's lines, and those before them.
func (m *model) wakePairs(cell logic.Var, due *logic.Subjects) {
	for _, set := range m.counts.SetsOf(cell) {
		due.Add(set)
		due.Add(max(set-1, 0))
	}
}

// squeeze fits the stars of a line and the next into the two together.
func (m *model) squeeze(set int) {
	for i := range m.axes {
		a := &m.axes[i]
		first := set - a.firstSet
		if first < 0 || first+1 >= a.lines {
			continue
		}
		one, other := m.counts.Tally(set), m.counts.Tally(set+1)
		needed, places := one.Needed+other.Needed, one.Found+one.Open+other.Found+other.Open
		if needed > 0 && places <= min(2*placesPerStar*m.Puzzle.Stars, technique.MaxCrowd) {
			m.line = append(append(m.line[:0], m.counts.Sets[set]...), m.counts.Sets[set+1]...)
			m.counts.Crowd(m.line, needed, func() string {
				return fmt.Sprintf("%v must still get %s", band{axis: a, first: first, last: first + 1}, m.counts.Words.Amount(needed))
			})
		}
	}
}
