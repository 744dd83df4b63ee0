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
	// exits are the open neighbours that may hold the number too, in no order.
	cells, exits []logic.Cell
}

func (g *group) lacks() int { return g.number - len(g.cells) }

// groups is a [logic.Summary] that keeps each group that has been asked for, until it grows or shrinks.
type groups struct {
	board *logic.Board
	epoch logic.Epoch
	// of holds each cell's group, or nil. A group lives in all, at the cell from which it was found.
	of  []*group
	all []group
	// changed holds the cell of each change to the board.
	changed []logic.Cell
}

func (k *groups) reset(board *logic.Board) {
	k.board, k.changed = board, k.changed[:0]
	k.of, k.all = logic.Filled(k.of, board.Cells, nil), slices.Grow(k.all[:0], int(board.Cells))[:board.Cells]
}

// Add implements [logic.Summary].
func (k *groups) Add(_ int, cell logic.Var) {
	k.changed = append(k.changed, cell)
	k.touch(cell)
}

// Forget implements [logic.Summary].
func (k *groups) Forget(change int) {
	for _, cell := range k.changed[change:] {
		k.drop(k.of[cell])
		k.touch(cell)
	}
	k.changed = k.changed[:change]
}

// touch brings the groups beside a cell up to date with it, or drops those that it has joined.
func (k *groups) touch(cell logic.Cell) {
	domain := k.board.Domain(cell)
	for _, next := range k.board.Adjacent[cell] {
		g := k.of[next]
		if g == nil {
			continue
		}
		switch exit := slices.Index(g.exits, cell); {
		case domain == logic.Only(g.value):
			k.drop(g)
		case domain.Has(g.value) && exit < 0:
			g.exits = append(g.exits, cell)
		case !domain.Has(g.value) && exit >= 0:
			last := len(g.exits) - 1
			g.exits[exit], g.exits = g.exits[last], g.exits[:last]
		}
	}
}

func (k *groups) drop(g *group) {
	if g != nil {
		for _, cell := range g.cells {
			k.of[cell] = nil
		}
	}
}

// groupAt returns the group of a numbered cell.
func (m *model) groupAt(start logic.Cell) *group {
	if k := &m.groups; k.epoch == m.Epoch() && k.of[start] != nil {
		return k.of[start]
	}
	return m.findGroup(start)
}

func (m *model) findGroup(start logic.Cell) *group {
	k := &m.groups
	if k.epoch != m.Epoch() {
		k.epoch = m.Epoch()
		m.CatchUp(k)
		if k.of[start] != nil {
			return k.of[start]
		}
	}
	g, own := &k.all[start], m.Domain(start)
	g.value, g.number, g.first = own.First(), m.numbers[own.First()], start
	k.of[start] = g
	cells, exits := g.cells[:0], g.exits[:0]
	cells = append(cells, start)
	for i := 0; i < len(cells); i++ {
		g.first = min(g.first, cells[i])
		for _, next := range m.Adjacent[cells[i]] {
			switch domain := m.Domain(next); {
			case domain&own == 0:
			case domain != own:
				if !slices.Contains(exits, next) {
					exits = append(exits, next)
				}
			case k.of[next] == nil:
				k.of[next] = g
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
