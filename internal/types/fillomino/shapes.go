package fillomino

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

const (
	// maxTried is the most cells that a group may lack for its shapes to be tried.
	maxTried = 6
	// shapeBudget bounds the partial shapes of one search. With more of either, the
	// medium tier would decide more, by searches that no person would make.
	shapeBudget = 400
)

// shapes is the memory of the searches for a block that suits its neighbours.
type shapes struct {
	// shape holds the cells of the block being tried, and inShape marks them.
	shape   []logic.Cell
	inShape logic.CellSet
	// offers holds the cells that have been beside the shape, and offered marks them.
	offers  []logic.Cell
	offered logic.CellSet
	// nearShape holds the cells in and beside a finished shape.
	nearShape []logic.Cell
	checked   logic.CellSet
	budget    int

	watchers watchers
}

func (m *model) wakeShapes(v logic.Var, due *logic.Subjects) {
	due.Add(int(v))
	if m.numbered(v) {
		due.Add(int(m.groupAt(v).first))
	}
	for _, subject := range m.shapes.watchers.of(v) {
		due.Add(subject)
	}
}

func (m *model) leaveRoom(subject int) {
	g := m.unfinished(subject, maxTried)
	if g == nil {
		return
	}
	m.shapes.watchers.begin(subject)
	if !m.claimCommon(g, func(avoided logic.Cell) []logic.Cell { return m.findShape(g.first, g.value, avoided) }) {
		m.Fail(func() string {
			return fmt.Sprintf("No way to finish %s leaves room for the numbers round it.", m.name(g))
		})
	}
	m.Conclude(func() string {
		return fmt.Sprintf("Every way to finish %s that leaves room for the numbers round it covers %s.",
			m.name(g), m.List(m.Concluded(logic.Only(g.value))...))
	})
}

// fitPocket rules out, for a cell in a small pocket, the numbers that no suitable block gives it.
func (m *model) fitPocket(subject int) {
	cell := logic.Cell(subject)
	if !m.Open(cell) || m.May(cell, unlisted) {
		return
	}
	m.shapes.watchers.begin(subject)
	var unfit logic.Values
	for value := range m.Domain(cell).All() {
		if m.findShape(cell, value, logic.Outside) == nil {
			unfit |= logic.Only(value)
		}
	}
	m.Exclude(cell, unfit)
	m.Conclude(func() string {
		return fmt.Sprintf("If %s, its block cannot be finished and leave room for the cells round it.", m.Describe(cell, unfit, true))
	})
}

// findShape returns a block over one cell that avoids another and suits its
// neighbours. If there are too many to try, it returns just the first cell.
func (m *model) findShape(start logic.Cell, value int, avoided logic.Cell) []logic.Cell {
	w := &m.shapes
	w.inShape.Reset(m.Cells)
	w.offered.Reset(m.Cells)
	w.shape, w.offers, w.budget = w.shape[:0], w.offers[:0], shapeBudget
	if avoided != logic.Outside {
		w.offered.Add(avoided)
	}
	m.include(start, value)
	switch found := m.extend(value, 0); {
	case w.budget < 0:
		return w.shape[:1]
	case found:
		return w.shape
	}
	return nil
}

// include adds a cell to the shape with the groups that it joins, and offers their open neighbours.
func (m *model) include(cell logic.Cell, value int) {
	w := &m.shapes
	w.inShape.Add(cell)
	w.watchers.rely(cell)
	w.shape = append(w.shape, cell)
	for _, next := range m.Adjacent[cell] {
		switch {
		case !m.May(next, value) || w.inShape.Has(next) || w.offered.Has(next):
		case m.Open(next):
			w.offered.Add(next)
			w.offers = append(w.offers, next)
		default:
			m.include(next, value)
		}
	}
}

// extend tries each shape once: an offer that is passed over is not made again.
func (m *model) extend(value, firstOffer int) bool {
	w := &m.shapes
	w.budget--
	if len(w.shape) >= m.numbers[value] || w.budget < 0 {
		return w.budget < 0 || len(w.shape) == m.numbers[value] && m.suitsNeighbours(value)
	}
	size, offers := len(w.shape), len(w.offers)
	for i := firstOffer; i < offers; i++ {
		m.include(w.offers[i], value)
		if m.extend(value, i+1) {
			return true
		}
		for _, cell := range w.shape[size:] {
			w.inShape.Remove(cell)
		}
		for _, cell := range w.offers[offers:] {
			w.offered.Remove(cell)
		}
		w.shape, w.offers = w.shape[:size], w.offers[:offers]
	}
	return false
}

// suitsNeighbours reports whether the cells beside the shape, and the groups
// beside those, all have the room for a block.
func (m *model) suitsNeighbours(value int) bool {
	w := &m.shapes
	w.checked.Reset(m.Cells)
	w.nearShape = append(w.nearShape[:0], w.shape...)
	for _, cell := range w.shape {
		w.nearShape = append(w.nearShape, m.Adjacent[cell]...)
	}
	for _, cell := range w.shape {
		for _, next := range m.Adjacent[cell] {
			if w.inShape.Has(next) || w.checked.Has(next) {
				continue
			}
			if !m.hasRoom(next, value) {
				return false
			}
			for _, beyond := range m.Adjacent[next] {
				if m.Open(next) && !w.inShape.Has(beyond) && !w.checked.Has(beyond) && !m.hasRoom(beyond, value) {
					return false
				}
			}
		}
	}
	return true
}

// hasRoom reports whether some block can cover a cell, with the shape in place
// as a block of its own value.
func (m *model) hasRoom(cell logic.Cell, own int) bool {
	w := &m.shapes
	w.checked.Add(cell)
	if !m.Open(cell) && (!m.numbered(cell) || m.groupAt(cell).lacks() == 0) {
		return true
	}
	// Of the two values for unlisted numbers only the last is tried, so that the small numbers go first.
	for value := range (m.Domain(cell) &^ logic.Only(unlisted)).All() {
		if value == own && !slices.Contains(w.nearShape, cell) && m.fits(cell, value, w.nearShape) ||
			value != own && (m.numbers[value] > maxCounted || m.fits(cell, value, w.shape)) {
			return true
		}
	}
	return false
}

func (m *model) fits(cell logic.Cell, value int, barred []logic.Cell) bool {
	if value == 1 {
		m.shapes.watchers.rely(cell)
		return true
	}
	flood := m.flood(cell, value, m.numbers[value], barred...)
	m.shapes.watchers.rely(flood...)
	return len(flood) >= m.numbers[value]
}
