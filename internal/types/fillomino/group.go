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
	all   []group
}

func (k *groups) reset(cells logic.Cell) {
	k.of, k.all = logic.Filled(k.of, cells, nil), slices.Grow(k.all[:0], int(cells))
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
		k.all = k.all[:0]
	}
	value := m.Value(start)
	k.all = k.all[:len(k.all)+1]
	g := &k.all[len(k.all)-1]
	g.value, g.number, g.first = value, m.numbers[value], start
	k.found.Add(start)
	// Each group keeps its lists' memory for the next that takes its place.
	cells, exits, own := g.cells[:0], g.exits[:0], logic.Only(value)
	cells = append(cells, start)
	for i := 0; i < len(cells); i++ {
		k.of[cells[i]], g.first = g, min(g.first, cells[i])
		for _, next := range m.Adjacent[cells[i]] {
			switch domain := m.Domain(next); {
			case domain&own == 0:
			case domain != own:
				if !slices.Contains(exits, next) {
					exits = append(exits, next)
				}
			case !k.found.Has(next):
				k.found.Add(next)
				cells = append(cells, next)
			}
		}
	}
	g.cells, g.exits = cells, exits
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
