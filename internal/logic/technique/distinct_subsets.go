package technique

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// overlap is where a house crosses another: a box and a row or column.
type overlap struct {
	other *house
	// The cells are shared by the two, in the house alone, or in the other alone.
	shared, own, others []logic.Cell
}

func (d *Distinct) findOverlaps() {
	without := func(cells, unwanted []logic.Cell) []logic.Cell {
		return slices.DeleteFunc(slices.Clone(cells), func(cell logic.Cell) bool { return slices.Contains(unwanted, cell) })
	}
	for b := range d.Width {
		for l := d.Width; l < len(d.houses); l++ {
			box, line := &d.houses[b], &d.houses[l]
			ofBox, ofLine := without(box.cells, line.cells), without(line.cells, box.cells)
			if shared := without(box.cells, ofBox); len(shared) > 0 {
				box.overlaps = append(box.overlaps, overlap{line, shared, ofBox, ofLine})
				line.overlaps = append(line.overlaps, overlap{box, shared, ofLine, ofBox})
			}
		}
	}
}

// Pointing rules a digit out of a line if a box can have it only in that line.
func (d *Distinct) Pointing() logic.Technique {
	return d.onHouses(logic.Named{Name: "pointing", Tier: puzzle.Medium,
		Tip: "If a box can have a digit only in one row or column, the rest of that line cannot have it."},
		func(h *house) {
			if d.isBox(h) {
				d.confineToOverlaps(h)
			}
		})
}

// Claiming rules a digit out of a box if a line can have it only in that box.
func (d *Distinct) Claiming() logic.Technique {
	return d.onHouses(logic.Named{Name: "claiming", Tier: puzzle.Medium,
		Tip: "If a row or column can have a digit only in one box, the rest of that box cannot have it."},
		func(h *house) {
			if !d.isBox(h) {
				d.confineToOverlaps(h)
			}
		})
}

func (d *Distinct) isBox(h *house) bool {
	first, last := d.At[h.cells[0]], d.At[h.cells[len(h.cells)-1]]
	return first.Row != last.Row && first.Col != last.Col
}

func (d *Distinct) confineToOverlaps(h *house) {
	for i := range h.overlaps {
		o := &h.overlaps[i]
		confined := d.candidatesOf(o.shared) &^ d.candidatesOf(o.own) & d.candidatesOf(o.others)
		for digit := range confined.All() {
			d.excludeFrom(o.others, logic.Only(digit))
			d.Conclude(func() string {
				return fmt.Sprintf("%s only %s for the %d of %s. Those cells are in %s, so %s.", d.whatLeaves(h, digit),
					d.List(h.cellsAt(d.placesOf(h, digit))...), digit, h.name, o.other.name, d.cannotBe(logic.Only(digit)))
			})
		}
	}
}

// candidatesOf returns the digits that any of some cells may hold.
func (d *Distinct) candidatesOf(cells []logic.Cell) (digits logic.Values) {
	for _, cell := range cells {
		digits |= d.Domain(cell)
	}
	return digits
}

// cannotBe words the deduction in progress, which has ruled some digits out of cells.
func (d *Distinct) cannotBe(digits logic.Values) string {
	return fmt.Sprintf("%s cannot be %s", d.List(d.Concluded(d.digits)...), listNumbers(digits, "or"))
}

// subsetNames holds what a subset of each size is called, and sizeWords the size.
var subsetNames, sizeWords = [...]string{2: "pair", 3: "triple"}, [...]string{2: "two", 3: "three"}

// NakedSubset finds two or three cells of a house that have as many digits between
// them, and rules those digits out of its other cells.
func (d *Distinct) NakedSubset(size int) logic.Technique {
	named := logic.Named{Name: "naked " + subsetNames[size], Tier: puzzle.Medium,
		Tip: fmt.Sprintf("If %s cells of a row, column or box can hold only the same %[1]s digits, its other cells cannot hold them.", sizeWords[size])}
	return d.onHouses(named, func(h *house) {
		var candidates family
		for i, cell := range h.cells {
			candidates.offer(i, d.Domain(cell), size)
		}
		candidates.tightSubsets(size, func(places, digits logic.Values) {
			for i, cell := range h.cells {
				if !places.Has(i) {
					d.Exclude(cell, digits)
				}
			}
			d.Conclude(func() string {
				return fmt.Sprintf("In %s, %s can only be %s. They use those digits up, so %s.",
					h.name, d.List(h.cellsAt(places)...), listNumbers(digits, "or"), d.cannotBe(digits))
			})
		})
	})
}

// HiddenSubset finds two or three digits that have as many cells of a house between
// them, and rules the other digits out of those cells.
func (d *Distinct) HiddenSubset(size int) logic.Technique {
	named := logic.Named{Name: "hidden " + subsetNames[size], Tier: puzzle.Medium,
		Tip: fmt.Sprintf("If %s digits can go only in the same %[1]s cells of a row, column or box, those cells hold no other digit.", sizeWords[size])}
	return d.onHouses(named, func(h *house) {
		var placesOf [maxDigits + 1]logic.Values
		for i, cell := range h.cells {
			for digit := range d.Domain(cell).All() {
				placesOf[digit] |= logic.Only(i)
			}
		}
		var all family
		for digit := range d.digits.All() {
			all.offer(digit, placesOf[digit], size)
		}
		all.tightSubsets(size, func(digits, places logic.Values) {
			for i := range places.All() {
				d.Exclude(h.cells[i], ^digits)
			}
			d.Conclude(func() string {
				return fmt.Sprintf("In %s, %s can go only in %s, so those cells hold no other digit.",
					h.name, listNumbers(digits, "and"), d.List(h.cellsAt(places)...))
			})
		})
	})
}

// family is some numbered sets, each of which needs a value of its own: cells
// with their candidates, or digits with their places.
type family struct {
	members logic.Values
	sets    [maxDigits + 1]logic.Values
}

// offer adds a set if it could be part of a tight subset of a size. One with a
// single value is left to the easy techniques.
func (f *family) offer(member int, set logic.Values, size int) {
	if set.Several() && set.Count() <= size {
		f.members |= logic.Only(member)
		f.sets[member] = set
	}
}

// tightSubsets visits each choice of some members that have only as many values between them.
func (f *family) tightSubsets(size int, visit func(members, values logic.Values)) {
	if f.members.Count() >= size {
		f.extend(0, 0, f.members, size, visit)
	}
}

func (f *family) extend(chosen, values, rest logic.Values, size int, visit func(members, values logic.Values)) {
	if chosen.Count() == size {
		visit(chosen, values)
		return
	}
	for member := range rest.All() {
		rest &^= logic.Only(member)
		if more := values | f.sets[member]; more.Count() <= size {
			f.extend(chosen|logic.Only(member), more, rest, size, visit)
		}
	}
}
