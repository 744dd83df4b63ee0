package lits

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 4, Techniques: []logic.Technique{{
		Named: logic.Named{Name: "fitting shapes", Tier: puzzle.Easy,
			Tip: "Try each piece (L, I, T or S) in a room: a cell that all of them cover is shaded, and one that none covers is not."},
		Subjects: m.rooms.Count, Apply: m.fitShapes,
		Wake: func(cell logic.Var, due *logic.Subjects) { due.Add(m.rooms.Of[cell]) },
	}, m.NoPool(), {
		Named: logic.Named{Name: "clashing shapes", Tier: puzzle.Easy,
			Tip: "A piece cannot lie where it would complete a 2×2 block, or touch a finished one of its own shape."},
		Subjects: m.rooms.Count, Apply: m.avoidClashes,
		Wake: func(cell logic.Var, due *logic.Subjects) { m.around(cell, due.Add) },
	}, m.wall.WayOut(), {
		Named: logic.Named{Name: "neighbouring rooms", Tier: puzzle.Medium,
			Tip: "A piece cannot lie where it would clash with every one that the room next door can hold."},
		Subjects: m.rooms.Count, Wake: m.wakeNextDoor, Apply: m.suitNeighbours,
	}, m.wall.Bottleneck(), {
		Named: logic.Named{Name: "joining up", Tier: puzzle.Medium,
			Tip: "A piece must touch another, and must reach any rooms that have no other way to the rest."},
		Apply: func(int) { m.joinUp() },
	}}}
}

// around visits a cell's room, and the unfinished ones whose allowed placements it can change.
func (m *model) around(cell logic.Cell, visit func(room int)) {
	room := m.rooms.Of[cell]
	visit(room)
	if !m.Is(cell, technique.Shaded) {
		return
	}
	for _, next := range &m.Ring[cell] {
		if next != logic.Outside && m.rooms.Of[next] != room && !m.finished(m.rooms.Of[next]) {
			visit(m.rooms.Of[next])
		}
	}
	if m.finished(room) {
		for _, other := range m.views[room].neighbours {
			if !m.finished(other) {
				visit(other)
			}
		}
	}
}

// wakeNextDoor wakes the rooms round a cell, and their neighbours.
func (m *model) wakeNextDoor(cell logic.Var, due *logic.Subjects) {
	m.around(cell, func(room int) {
		due.Add(room)
		for _, other := range m.views[room].neighbours {
			due.Add(other)
		}
	})
}

func (m *model) name(room int) string { return "the room at " + m.At[m.rooms.Cells[room][0]].String() }

// agree settles the cells on which some of a room's placements agree. The proviso says which were left out.
func (m *model) agree(room int, set func(*batch) logic.Values, proviso func() string) {
	v, count := &m.views[room], 0
	for i := range v.batches {
		count += set(&v.batches[i]).Count()
	}
	if count == 0 {
		m.Fail(func() string {
			return fmt.Sprintf("No piece fits %s%s.", m.name(room), strings.TrimSuffix(proviso(), ","))
		})
		return
	}
	for rank, cell := range m.rooms.Cells[room] {
		if !m.Open(cell) {
			continue
		}
		uses := 0
		for i := range v.batches {
			uses += (set(&v.batches[i]) & v.batches[i].covering[rank]).Count()
		}
		switch uses {
		case 0:
			m.Set(cell, technique.Unshaded)
		case count:
			m.Set(cell, technique.Shaded)
		}
	}
	m.Conclude(func() string {
		switch {
		case m.finished(room):
			return fmt.Sprintf("The piece in %s is finished, which %s.", m.name(room), m.Outcome())
		case count == 1:
			return fmt.Sprintf("The only piece that fits %s%s is the %c that %s.", m.name(room), proviso(), letters[v.letter(set)], m.Outcome())
		}
		return fmt.Sprintf("Every piece that fits %s%s %s.", m.name(room), proviso(), m.Outcome())
	})
}

func (m *model) fitShapes(room int) {
	m.fitted(room)
	m.agree(room, fitting, func() string { return "" })
}

func (m *model) avoidClashes(room int) {
	if v := m.checked(room); slices.ContainsFunc(v.batches, func(b batch) bool { return b.allowed != b.fitting }) {
		m.agree(room, allowed, func() string { return m.clashes(v) })
	}
}

// clashes words what has struck out some of a room's fitting placements.
func (m *model) clashes(v *view) string {
	var faults, twins []string
	var named []int
	for i := range v.batches {
		b := &v.batches[i]
		if b.pooling != 0 {
			faults = []string{"completing a 2×2 block"}
		}
		left := b.fitting &^ b.pooling
		for _, c := range v.contacts {
			other, struck := m.rooms.Of[c.other], left&m.twins(b, c)
			left &^= struck
			if struck != 0 && !slices.Contains(named, other) {
				named, twins = append(named, other), append(twins, fmt.Sprintf("the %c at %v", letters[m.views[other].letter(fitting)], m.At[c.other]))
			}
		}
	}
	if len(twins) > 0 {
		faults = append(faults, "touching the same shape ("+logic.Join(twins, "or")+")")
	}
	if len(faults) == 0 {
		return ""
	}
	return " without " + logic.Join(faults, "or")
}

// conflict says that none of some placements can stand with any of some in another room.
type conflict struct {
	own, theirs logic.Values
}

// unsuited returns the kept placements of a batch that clash with all that another allows.
func (m *model) unsuited(own, theirs *batch) (set logic.Values) {
	m.conflicts = m.conflicts[:0]
	for _, c := range m.views[own.room].contacts {
		if m.rooms.Of[c.other] != theirs.room {
			continue
		}
		near, far := own.kept&own.covering[m.rank[c.own]], theirs.allowed&theirs.covering[m.rank[c.other]]
		if near == 0 || far == 0 {
			continue
		}
		for letter := range letters {
			m.conflicts = append(m.conflicts, conflict{near & own.lettered[letter], far & theirs.lettered[letter]})
		}
		a, b := m.pools(own, c, theirs.room), m.pools(theirs, contact{c.other, c.own, c.side.Opposite()}, own.room)
		m.conflicts = append(m.conflicts, conflict{a[0], b[0]}, conflict{a[1], b[1]})
	}
	for placement := range own.kept.All() {
		left := theirs.allowed
		for _, c := range m.conflicts {
			if c.own.Has(placement) {
				left &^= c.theirs
			}
		}
		if left == 0 {
			set |= logic.Only(placement)
		}
	}
	return set
}

func (m *model) suitNeighbours(room int) {
	if m.finished(room) {
		return // the neighbours' own looks find any clash
	}
	v := m.checked(room)
	m.partners = m.partners[:0]
	for i := range v.batches {
		b := &v.batches[i]
		b.kept = b.allowed
		for _, other := range v.neighbours {
			if m.finished(other) {
				continue
			}
			struck, theirs := b.kept, m.checked(other).batches
			for j := 0; j < len(theirs) && struck != 0; j++ {
				struck &= m.unsuited(b, &theirs[j])
			}
			b.kept &^= struck
			if struck != 0 && !slices.Contains(m.partners, other) {
				m.partners = append(m.partners, other)
			}
		}
	}
	if len(m.partners) > 0 {
		m.agree(room, kept, func() string {
			return " without completing a 2×2 block, touching the same shape or leaving " + m.names(m.partners) + " with no piece"
		})
	}
}

func (m *model) names(rooms []int) string {
	var names []string
	for _, room := range rooms {
		names = append(names, m.name(room))
	}
	return logic.Join(names, "and")
}

func (m *model) joinUp() {
	m.links.reset(m.rooms.Count())
	for room := range m.views {
		for _, c := range m.views[room].contacts {
			if c.own < c.other && m.May(c.own, technique.Shaded) && m.May(c.other, technique.Shaded) {
				m.links.add(room, m.rooms.Of[c.other])
			}
		}
	}
	if !m.links.search() {
		apart := slices.IndexFunc(m.links.visits, func(v visit) bool { return v.found == 0 })
		m.Fail(func() string { return fmt.Sprintf("No shading can join %s to %s.", m.name(apart), m.name(0)) })
		return
	}
	for room := range m.views {
		if m.fitted(room).open > 0 {
			m.reachSides(room)
		}
	}
}

// reachSides keeps the placements that can touch the rooms on every side of theirs.
func (m *model) reachSides(room int) {
	v, all := m.checked(room), m.links.visits[room].all
	m.partners = m.partners[:0]
	for i := range v.batches {
		b := &v.batches[i]
		b.kept = b.allowed
		for side := range all.All() {
			reaching, partner := logic.Values(0), none
			for _, c := range v.contacts {
				other := m.rooms.Of[c.other]
				if m.May(c.own, technique.Shaded) && m.May(c.other, technique.Shaded) && m.links.sideOf(room, other).Has(side) {
					reaching, partner = reaching|b.covering[m.rank[c.own]], other
				}
			}
			b.kept &= reaching
			if b.allowed&^reaching != 0 && !slices.Contains(m.partners, partner) {
				m.partners = append(m.partners, partner)
			}
		}
	}
	if len(m.partners) == 0 {
		return
	}
	m.agree(room, kept, func() string {
		if !all.Several() {
			return m.clashes(v) + ", and can touch the piece of another room,"
		}
		return m.clashes(v) + ", and keeps " + m.names(m.partners) + " joined to the rest,"
	})
}
