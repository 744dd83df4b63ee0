package fillomino

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// group is connected cells that hold one number.
type group struct {
	value, number int
	// first is the first of its cells in reading order, and its subject.
	first logic.Cell
	// exits are the open neighbours that may hold the number too.
	cells, exits []logic.Cell
}

func (g *group) lacks() int { return g.number - len(g.cells) }

// groups holds those that have been asked for in one position.
type groups struct {
	epoch logic.Epoch
	found logic.Marks
	of    []*group
	// all and cells are the memory of the groups and of their lists.
	all   []group
	cells []logic.Cell
}

// groupAt returns the group of a numbered cell.
func (m *model) groupAt(start logic.Cell) *group {
	if k := &m.groups; k.epoch == m.Epoch() && k.found.Has(start) {
		return k.of[start]
	}
	return m.findGroup(start)
}

func (m *model) findGroup(start logic.Cell) *group {
	k := &m.groups
	if k.epoch != m.Epoch() {
		k.epoch = m.Epoch()
		k.found.Reset(m.Cells)
		k.of, k.all, k.cells = slices.Grow(k.of[:0], int(m.Cells))[:m.Cells], slices.Grow(k.all[:0], int(m.Cells)), k.cells[:0]
	}
	value, first := m.Value(start), len(k.cells)
	k.all = append(k.all, group{value: value, number: m.numbers[value]})
	g := &k.all[len(k.all)-1]
	k.found.Add(start)
	k.cells = append(k.cells, start)
	for i := first; i < len(k.cells); i++ {
		k.of[k.cells[i]] = g
		for _, next := range m.Adjacent[k.cells[i]] {
			if m.Is(next, value) && !k.found.Has(next) {
				k.found.Add(next)
				k.cells = append(k.cells, next)
			}
		}
	}
	end := len(k.cells)
	for _, cell := range k.cells[first:end] {
		for _, next := range m.Adjacent[cell] {
			if m.May(next, value) && m.Open(next) && !slices.Contains(k.cells[end:], next) {
				k.cells = append(k.cells, next)
			}
		}
	}
	g.cells, g.exits = k.cells[first:end], k.cells[end:]
	g.first = slices.Min(g.cells)
	return g
}

// name calls a group by a clue in it, or else by its first cell.
func (m *model) name(g *group) string {
	cell := g.first
	if clues := slices.DeleteFunc(slices.Clone(g.cells), func(c logic.Cell) bool { return m.Puzzle.Clues[c] <= puzzle.Blank }); len(clues) > 0 {
		cell = slices.Min(clues)
	}
	return fmt.Sprintf("the %d at %v", g.number, m.At[cell])
}

// unfinished returns the group that a subject stands for, if it lacks from 1 to some cells.
func (m *model) unfinished(subject, most int) *group {
	if cell := logic.Cell(subject); m.numbered(cell) {
		if g := m.groupAt(cell); g.first == cell && g.lacks() > 0 && g.lacks() <= most {
			return g
		}
	}
	return nil
}
