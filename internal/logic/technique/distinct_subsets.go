package technique

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// subsetNames holds what a subset of each size is called, and sizeWords the size.
var subsetNames, sizeWords = [...]string{2: "pair", 3: "triple"}, [...]string{2: "two", 3: "three"}

// NakedSubset finds two or three cells of a house that have as many digits between
// them, and rules those digits out of its other cells.
func (d *Distinct) NakedSubset(size int) logic.Technique {
	named := logic.Named{Name: "naked " + subsetNames[size], Tier: puzzle.Medium,
		Tip: fmt.Sprintf("If %s cells of a row, column or box can hold only the same %[1]s digits, its other cells cannot hold them.", sizeWords[size])}
	return onEach(&d.houses, named, func(h *house) {
		// With fewer empty cells, the others are a smaller hidden subset, which is easier to see.
		if d.emptyCells(h) < 2*size {
			return
		}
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
	return onEach(&d.houses, named, func(h *house) {
		// With fewer empty cells, the others are a naked subset that is no larger.
		if d.emptyCells(h) <= 2*size {
			return
		}
		rare := d.digitsWithFewPlaces(h, size)
		if rare.Count() < size {
			return
		}
		var all family
		for digit := range rare.All() {
			all.offer(digit, d.placesOf(h, digit), size)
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

func (d *Distinct) emptyCells(h *house) (count int) {
	for _, cell := range h.cells {
		if d.Open(cell) {
			count++
		}
	}
	return count
}

// digitsWithFewPlaces returns the digits that have from two to most places in a house, where most is 2 or 3.
func (d *Distinct) digitsWithFewPlaces(h *house, most int) logic.Values {
	var once, twice, thrice, oftener logic.Values
	for _, cell := range h.cells {
		candidates := d.Domain(cell)
		oftener |= thrice & candidates
		thrice |= twice & candidates
		twice |= once & candidates
		once |= candidates
	}
	if most == 2 {
		return twice &^ thrice
	}
	return twice &^ oftener
}

// family is some numbered sets, each of which needs a value of its own: cells
// with their candidates, or digits with their places.
type family struct {
	members logic.Values
	sets    [maxDigits + 1]uint32
}

// offer adds a set if it could be part of a tight subset of a size. One with a
// single value is left to the easy techniques.
func (f *family) offer(member int, set logic.Values, size int) {
	if set.Several() && set.Count() <= size {
		f.members |= logic.Only(member)
		f.sets[member] = uint32(set)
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
		if more := values | logic.Values(f.sets[member]); more.Count() <= size {
			f.extend(chosen|logic.Only(member), more, rest, size, visit)
		}
	}
}
