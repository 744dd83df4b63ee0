package norinori

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
)

const (
	// mostTried is the most cells that may be shaded in a room, if a person is to try every way.
	mostTried = 5
	// mostListed is the most pairs of cells that a hint spells out.
	mostListed = 6
)

// patch is a set of the cells in a trial, one bit for each.
type patch uint32

// domino is the cells that one covers, and those that it leaves unshaded.
type domino struct{ covers, borders patch }

// trial is the cells in a room and beside it that may be shaded, and the dominoes among them.
type trial struct {
	cells []logic.Cell
	// bit holds the patch of each cell. It is all empty between looks.
	bit      []patch
	dominoes []domino
}

func (m *model) tryRoom(room int) {
	tally := m.counts.Tally(room)
	if tally.Needed <= 0 || tally.Found+tally.Open > mostTried {
		return
	}
	inside, known := m.listDominoes(room)
	always, never := ^patch(0), ^patch(0)
	// The room's own cells have the lowest bits, so each pair that it can shade is a value.
	var pairs logic.Values
	for i, first := range m.trial.dominoes {
		// A domino goes with itself, for the ways that have only one.
		for _, second := range m.trial.dominoes[i:] {
			covers, borders := first.covers|second.covers, first.borders|second.borders
			if covers&borders == 0 && known&^covers == 0 && bits.OnesCount32(uint32(covers&inside)) == perRoom {
				always, never = always&covers, never&(borders|inside&^covers)
				pairs |= logic.Only(int(covers & inside))
			}
		}
	}
	if pairs == 0 {
		m.Fail(func() string { return technique.Sentence("no dominoes can give %s its two shaded cells", m.name(room)) })
		return
	}
	for i, cell := range m.trial.cells {
		if always>>i&1 != 0 {
			m.Set(cell, shaded)
		} else if never>>i&1 != 0 {
			m.Set(cell, unshaded)
		}
	}
	m.Conclude(func() string { return m.whyTried(room, pairs) })
}

func (m *model) whyTried(room int, pairs logic.Values) string {
	if pairs.Count() > mostListed {
		return fmt.Sprintf("Every way to give %s its two shaded cells, with dominoes that share no edge, %s.", m.name(room), m.Outcome())
	}
	var ways []string
	for pair := range pairs.All() {
		a, b := m.trial.cells[bits.TrailingZeros(uint(pair))], m.trial.cells[bits.Len(uint(pair))-1]
		ways = append(ways, m.List(min(a, b), max(a, b)))
	}
	return fmt.Sprintf("With dominoes that share no edge, the two shaded cells of %s can only be %s. Every way to finish their dominoes %s.",
		m.name(room), strings.Join(ways, ", or "), m.Outcome())
}

// listDominoes sets up the trial of a room. It returns the room's cells, and those of them that are shaded.
func (m *model) listDominoes(room int) (inside, known patch) {
	t := &m.trial
	t.cells, t.dominoes = t.cells[:0], t.dominoes[:0]
	enter := func(cell logic.Cell) {
		if t.bit[cell] == 0 && m.May(cell, shaded) {
			t.bit[cell], t.cells = 1<<len(t.cells), append(t.cells, cell)
		}
	}
	for _, cell := range m.counts.Sets[room] {
		enter(cell)
		inside |= t.bit[cell]
		if m.Is(cell, shaded) {
			known |= t.bit[cell]
		}
	}
	own := t.cells
	for _, cell := range own {
		for _, next := range m.Adjacent[cell] {
			enter(next)
		}
	}
	for _, cell := range own {
		for _, next := range m.Adjacent[cell] {
			if t.bit[next] > t.bit[cell] {
				m.addDomino(cell, next)
			}
		}
	}
	for _, cell := range t.cells {
		t.bit[cell] = 0
	}
	return inside, known
}

// addDomino lists a domino unless a shaded cell lies beside it.
func (m *model) addDomino(a, b logic.Cell) {
	t := &m.trial
	d := domino{covers: t.bit[a] | t.bit[b]}
	for _, half := range [2]logic.Cell{a, b} {
		for _, next := range m.Adjacent[half] {
			if next == a || next == b {
				continue
			}
			if m.Is(next, shaded) {
				return
			}
			d.borders |= t.bit[next]
		}
	}
	t.dominoes = append(t.dominoes, d)
}
