package fillomino

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

// maxPocket is the most open cells in a pocket whose numbers a solver would list.
// Those over smallPocket seldom spare a clue, so building passes them over.
const smallPocket, maxPocket = 5, 16

// places is a set of a pocket's cells, by their order in it.
type places uint32

// pocket is connected open cells.
type pocket struct {
	cells  []logic.Cell
	beside [maxPocket]places
	// groups are the unfinished ones round it, and exits theirs within it.
	groups []*group
	exits  []places

	// place holds the order of each cell in seen, which holds the cells of every
	// pocket that has been looked at in one position.
	place []uint8
	seen  logic.CellSet
	epoch logic.Epoch
	limit int
}

// findPocket reports whether a cell lies in a small pocket that has not had its look.
func (m *model) findPocket(start logic.Cell, limit int) bool {
	p := &m.pocket
	if !m.Open(start) {
		return false
	}
	if p.epoch != m.Epoch() || p.limit != limit {
		p.epoch, p.limit = m.Epoch(), limit
		p.seen.Reset(m.Cells)
		p.place = slices.Grow(p.place[:0], int(m.Cells))[:m.Cells]
	}
	if p.seen.Has(start) {
		return false
	}
	p.seen.Add(start)
	p.cells, p.place[start] = append(p.cells[:0], start), 0
	for i := 0; i < len(p.cells); i++ {
		p.beside[i] = 0
		for _, next := range m.Adjacent[p.cells[i]] {
			switch place := int(p.place[next]); {
			case m.numbered(next):
				continue
			case !m.Open(next):
				return false // a block of an unlisted number may go on into it
			case !p.seen.Has(next) && len(p.cells) < limit:
				p.seen.Add(next)
				p.cells, p.place[next] = append(p.cells, next), uint8(len(p.cells))
			case place >= len(p.cells) || p.cells[place] != next:
				return false // it goes on past the limit, or into a pocket that did
			}
			p.beside[i] |= 1 << p.place[next]
		}
	}
	return true
}

func (m *model) findGroupsRound(p *pocket) {
	p.groups, p.exits = p.groups[:0], p.exits[:0]
	for i, cell := range p.cells {
		for _, next := range m.Adjacent[cell] {
			if m.Domain(next)&m.Domain(cell) == 0 || m.Open(next) {
				continue
			}
			g := m.groupAt(next)
			if known := slices.Index(p.groups, g); known >= 0 {
				p.exits[known] |= 1 << i
			} else {
				p.groups, p.exits = append(p.groups, g), append(p.exits, 1<<i)
			}
		}
	}
}

// may returns the pocket's cells that may hold a value.
func (m *model) may(value int) (set places) {
	for i, cell := range m.pocket.cells {
		set |= places(m.Domain(cell)>>(value&63)&1) << (i & 31)
	}
	return set
}

// spread returns the cells that lie at most some steps from a set, within another.
func (p *pocket) spread(set, within places, steps int) places {
	for rim := set; rim != 0 && steps > 0; steps-- {
		var next places
		for ; rim != 0; rim &= rim - 1 {
			next |= p.beside[bits.TrailingZeros32(uint32(rim))]
		}
		rim = next & within &^ set
		set |= rim
	}
	return set
}

func (s places) count() int { return bits.OnesCount32(uint32(s)) }

// possible returns the numbers that each of the pocket's cells could hold: by
// joining a group that can reach it, or in a new block that touches none.
func (m *model) possible() (values [maxPocket]logic.Values) {
	p := &m.pocket
	var joinable, somewhere logic.Values
	for _, g := range p.groups {
		joinable |= logic.Only(g.value)
	}
	wanted := logic.Below(len(p.cells)+1)&^logic.Only(unlisted) | joinable
	everywhere := wanted &^ joinable // the new blocks that have the whole pocket to choose from
	for i, cell := range p.cells {
		values[i] = m.Domain(cell) & wanted
		somewhere, everywhere = somewhere|values[i], everywhere&values[i]
	}
	for value := range (somewhere &^ everywhere).All() {
		within := m.may(value)
		fits, free := places(0), within
		for i, g := range p.groups {
			if g.value == value {
				free &^= p.exits[i]
				if g.lacks() > 0 {
					fits |= p.spread(p.exits[i], within, g.lacks()-1)
				}
			}
		}
		for free&^fits != 0 && free.count() >= m.numbers[value] {
			part := p.spread(free&-free, free, maxPocket) // from the first free cell
			free &^= part
			if part.count() >= m.numbers[value] {
				fits |= part
			}
		}
		for unfit := within &^ fits; unfit != 0; unfit &= unfit - 1 {
			values[bits.TrailingZeros32(uint32(unfit))] &^= logic.Only(value)
		}
	}
	return values
}

// narrowPockets looks at the pockets that have from least to most cells.
func (m *model) narrowPockets(least, most int) func(int) {
	return func(subject int) {
		if m.findPocket(logic.Cell(subject), most) && len(m.pocket.cells) >= least {
			m.findGroupsRound(&m.pocket)
			m.narrowPocket()
		}
	}
}

func (m *model) narrowPocket() {
	possible := m.possible()
	for i, cell := range m.pocket.cells {
		if possible[i] == 0 {
			m.Fail(func() string { return fmt.Sprintf("No number can reach %v, and no new block fits there.", m.At[cell]) })
			return
		}
	}
	for i, cell := range m.pocket.cells {
		m.Exclude(cell, ^possible[i])
		m.Conclude(func() string {
			return fmt.Sprintf("A number must reach %v or fit there as a new block, which leaves %s.", m.At[cell], m.list(possible[i]))
		})
	}
}
