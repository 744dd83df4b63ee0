package technique

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Diagonals is the rule that shaded cells share no side and leave the rest
// connected. They then touch only at corners, in chains, and the rest are
// connected unless a chain closes on itself or meets the edge of the grid twice.
type Diagonals struct {
	Shading

	// found holds the cells whose chains are known in the epoch.
	epoch logic.Epoch
	found logic.CellSet
	of    []*chain
	store []chain
	cells []logic.Cell
}

// chain is shaded cells that touch at corners.
type chain struct {
	cells []logic.Cell
	// id is one of its cells, or the number of cells if it meets the edge of the grid.
	id logic.Cell
	// cuts is set if it closes on itself or meets the edge of the grid twice.
	cuts bool
}

// Load makes room for the solver's puzzle.
func (d *Diagonals) Load() {
	d.of, d.store, d.cells = logic.Filled(d.of, d.Cells, nil), logic.Filled(d.store, d.Cells, chain{}), logic.Filled(d.cells, d.Cells, 0)
}

// ShadedApart leaves the cells beside a shaded one unshaded.
func (d *Diagonals) ShadedApart() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "shaded apart", Tier: puzzle.Easy,
			Tip: "Shaded cells never share a side, so the cells beside one are unshaded."},
		Wake: d.WakeShaded,
		Apply: func(subject int) {
			cell := logic.Cell(subject)
			if !d.Is(cell, Shaded) {
				return
			}
			for _, next := range d.Adjacent[cell] {
				d.Set(next, Unshaded)
			}
			d.Conclude(func() string {
				return fmt.Sprintf("Shaded cells never share a side, so %v %s.", d.At[cell], d.Outcome())
			})
		},
	}
}

// NoCut leaves a cell unshaded if shading it would cut the unshaded cells in two.
func (d *Diagonals) NoCut() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "no cut", Tier: puzzle.Easy,
			Tip: "A diagonal chain of shaded cells may not touch the edge of the grid twice, or close into a ring: either cuts the unshaded cells in two."},
		Wake: func(v logic.Var, due *logic.Subjects) {
			d.Near(v, func(cell logic.Cell) { due.Add(int(cell)) })
		},
		Apply: func(subject int) { d.avoidCut(logic.Cell(subject)) },
	}
}

func (d *Diagonals) avoidCut(cell logic.Cell) {
	if d.Is(cell, Shaded) && d.through(cell).cuts {
		d.Fail(func() string {
			return fmt.Sprintf("The shaded cells through %v cut the unshaded ones in two.", d.At[cell])
		})
	}
	if !d.Open(cell) {
		return
	}
	ids := d.Contacts(cell, make([]logic.Cell, 0, 4))
	for i, id := range ids {
		for _, earlier := range ids[:i] {
			if id != earlier {
				continue
			}
			d.Set(cell, Unshaded)
			d.Conclude(func() string {
				shape := "closes into a ring"
				if id == d.Cells {
					shape = "touches the edge of the grid twice"
				}
				return fmt.Sprintf("Shading %v would cut the unshaded cells in two, with a diagonal chain that %s, so it is unshaded.", d.At[cell], shape)
			})
		}
	}
}

// Near visits a variable if it is a shaded cell, and the open cells at the corners of its chain.
func (d *Diagonals) Near(v logic.Var, visit func(logic.Cell)) {
	if v >= d.Cells || !d.Is(v, Shaded) {
		return
	}
	visit(v)
	for _, cell := range d.through(v).cells {
		for corner := 1; corner < 8; corner += 2 {
			if next := d.Ring[cell][corner]; next != logic.Outside && d.Open(next) {
				visit(next)
			}
		}
	}
}

// Contacts appends what a cell would touch if it were shaded: a cell of each
// chain, or the number of cells for the edge of the grid and the chains that meet it.
func (d *Diagonals) Contacts(cell logic.Cell, ids []logic.Cell) []logic.Cell {
	for range d.edgeContacts(cell) {
		ids = append(ids, d.Cells)
	}
	for corner := 1; corner < 8; corner += 2 {
		if next := d.Ring[cell][corner]; d.Has(next, Shaded) {
			ids = append(ids, d.through(next).id)
		}
	}
	return ids
}

// edgeContacts counts the separate places where a cell meets the edge of the grid.
func (d *Diagonals) edgeContacts(cell logic.Cell) int {
	neighbours := len(d.Adjacent[cell])
	if neighbours == 2 && min(d.Width, d.Height) == 1 {
		return 2
	}
	return min(4-neighbours, 1)
}

// through returns the chain of a shaded cell.
func (d *Diagonals) through(start logic.Cell) *chain {
	if d.epoch != d.Epoch() {
		d.epoch, d.cells = d.Epoch(), d.cells[:0]
		d.found.Reset(d.Cells)
	}
	if d.found.Has(start) {
		return d.of[start]
	}
	k, first, touches, edgeContacts := &d.store[start], len(d.cells), 0, 0
	d.found.Add(start)
	d.cells = append(d.cells, start)
	for head := first; head < len(d.cells); head++ {
		cell := d.cells[head]
		d.of[cell], edgeContacts = k, edgeContacts+d.edgeContacts(cell)
		for corner := 1; corner < 8; corner += 2 {
			if next := d.Ring[cell][corner]; d.Has(next, Shaded) {
				touches++
				if !d.found.Has(next) {
					d.found.Add(next)
					d.cells = append(d.cells, next)
				}
			}
		}
	}
	// Without a ring, a chain has fewer touching pairs than cells.
	*k = chain{d.cells[first:], start, edgeContacts > 1 || touches/2 >= len(d.cells)-first}
	if edgeContacts > 0 {
		k.id = d.Cells
	}
	return k
}
