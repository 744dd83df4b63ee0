package galaxies

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 4, LastValue: m.OnlyInReach(), WhyLast: m.WhyOnlyInReach, Marks: m.Marks, Techniques: []logic.Technique{{
		Named: logic.Named{Name: "mirror image", Tier: puzzle.Easy,
			Tip: "When a galaxy gains a cell, it gains the one straight across its dot too."},
		Subjects: m.CountClues, Wake: m.WakeOwner, Apply: m.mirrorCells,
	}, m.Reach(m.WakeLosers, m.narrowReach), {
		Named: logic.Named{Name: "cut cell", Tier: puzzle.Medium,
			Tip: "Trace the paths from a dot to an outlying cell of its galaxy: it needs any cell that they all cross."},
		Subjects: m.CountClues, Apply: m.findCutCell,
		Wake: func(cell logic.Var, due *logic.Subjects) {
			m.WakeLosers(cell, due)
			m.WakeOwner(cell, due)
		},
	}}}
}

func (m *model) mirrorCells(clue int) {
	g, value := &m.galaxies[clue], m.Clues[clue].Value
	for _, cell := range g.pairs {
		if image := g.mirror(cell); m.Is(cell, value) {
			m.Set(image, value)
		} else if m.Is(image, value) {
			m.Set(cell, value)
		}
	}
	m.Conclude(func() string {
		cells := m.Concluded(logic.Only(value))
		for i, cell := range cells {
			cells[i] = g.mirror(cell)
		}
		format := "As %s belongs to %s, so does its mirror image %s."
		if len(cells) > 1 {
			format = "As %s belong to %s, so do their mirror images %s."
		}
		return fmt.Sprintf(format, m.List(cells...), m.name(clue), m.Gained(clue))
	})
}

// search follows the paths from a dot that avoid one pair, which may be
// [logic.Outside]. It leaves the cells that it could enter but did not reach in m.free.
func (m *model) search(clue int, avoided logic.Cell) {
	g, value, unreached := &m.galaxies[clue], m.Clues[clue].Value, 0
	m.free.Reset(m.Cells)
	for _, cell := range g.pairs {
		if image := g.mirror(cell); m.May(cell, value) && m.May(image, value) && cell != avoided {
			m.free.Add(cell)
			m.free.Add(image)
			unreached++
		}
	}
	// One cell of each pair will do, since the paths of the others are their images.
	queue := m.queue[:0]
	queue = append(queue, g.first, g.second)
	for i := 0; i < len(queue) && unreached > 0; i++ {
		for _, next := range m.Adjacent[queue[i]] {
			if image := g.mirror(next); m.free.Has(next) {
				m.free.Remove(next)
				m.free.Remove(image)
				m.from[next], m.from[image] = queue[i], queue[i]
				queue = append(queue, next)
				unreached--
			}
		}
	}
	m.queue = queue
}

func (m *model) narrowReach(clue int) {
	g, value := &m.galaxies[clue], m.Clues[clue].Value
	m.search(clue, logic.Outside)
	for _, cell := range g.pairs {
		image := g.mirror(cell)
		mayCell, mayImage := m.May(cell, value), m.May(image, value)
		if mayCell && mayImage && !m.free.Has(cell) {
			continue
		}
		if mayCell {
			m.loseCell(clue, cell)
		}
		if mayImage {
			m.loseCell(clue, image)
		}
	}
}

func (m *model) loseCell(clue int, cell logic.Cell) {
	m.OutOfReach(clue, cell, func() string {
		if image := m.galaxies[clue].mirror(cell); !m.May(image, m.Clues[clue].Value) {
			return "its mirror image " + m.WhyNot(clue, image)
		}
		return "every path to it crosses a cell that the dot cannot have, or the mirror image of one"
	})
}

// owned returns a cell of a pair that is known to belong to a dot, or [logic.Outside].
func (m *model) owned(clue int, cell logic.Cell) logic.Cell {
	for _, c := range [...]logic.Cell{cell, m.galaxies[clue].mirror(cell)} {
		if m.Is(c, m.Clues[clue].Value) {
			return c
		}
	}
	return logic.Outside
}

// markPaths marks one path from a dot to each of its cells, and so all its cut cells.
func (m *model) markPaths(clue int) {
	g := &m.galaxies[clue]
	m.search(clue, logic.Outside)
	m.onPath.Reset(m.Cells)
	for _, cell := range slices.Backward(m.queue[2:]) {
		if from := m.from[cell]; m.onPath.Has(cell) || m.owned(clue, cell) != logic.Outside {
			m.onPath.Add(from)
			m.onPath.Add(g.mirror(from))
		}
	}
}

func (m *model) findCutCell(clue int) {
	g, value := &m.galaxies[clue], m.Clues[clue].Value
	m.markPaths(clue)
	for _, cell := range g.pairs {
		image := g.mirror(cell)
		if !m.onPath.Has(cell) || !m.Open(cell) && !m.Open(image) {
			continue
		}
		m.search(clue, cell)
		behind := slices.IndexFunc(g.pairs, func(c logic.Cell) bool { return m.free.Has(c) && m.owned(clue, c) != logic.Outside })
		if behind >= 0 {
			m.Set(cell, value)
			m.Set(image, value)
			m.Conclude(func() string {
				return fmt.Sprintf("Every path from %s to its cell %v crosses %v or its mirror image %v, so both belong to it.",
					m.name(clue), m.At[m.owned(clue, g.pairs[behind])], m.At[cell], m.At[image])
			})
		}
	}
}
