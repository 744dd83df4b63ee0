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
	// The cells are shared by the two, or in the other alone.
	shared, beyond []logic.Cell
}

func (d *Distinct) findOverlaps() {
	for i := range d.boxes {
		d.boxes[i].splitBy(d.rows)
		d.boxes[i].splitBy(d.columns)
	}
	for i := range d.lines {
		d.lines[i].splitBy(d.boxes)
	}
}

func (h *house) splitBy(others []house) {
	var split []overlap
	for i := range others {
		o := overlap{other: &others[i]}
		for _, cell := range o.other.cells {
			if slices.Contains(h.cells, cell) {
				o.shared = append(o.shared, cell)
			} else {
				o.beyond = append(o.beyond, cell)
			}
		}
		if len(o.shared) > 0 {
			split = append(split, o)
		}
	}
	h.splits = append(h.splits, split)
}

// onEach returns a technique that looks at some houses in turn. Nearly every digit
// placed changes most houses, so waking them one by one would save nothing.
func onEach(houses *[]house, named logic.Named, look func(*house)) logic.Technique {
	return logic.Technique{Named: named, Apply: func(int) {
		for i := range *houses {
			look(&(*houses)[i])
		}
	}}
}

// Pointing rules a digit out of a line if a box can have it only in that line.
func (d *Distinct) Pointing() logic.Technique {
	named := logic.Named{Name: "pointing", Tier: puzzle.Medium,
		Tip: "If a box can have a digit only in one row or column, the rest of that line cannot have it."}
	return onEach(&d.boxes, named, d.confineToOverlaps)
}

// Claiming rules a digit out of a box if a line can have it only in that box.
func (d *Distinct) Claiming() logic.Technique {
	named := logic.Named{Name: "claiming", Tier: puzzle.Medium,
		Tip: "If a row or column can have a digit only in one box, the rest of that box cannot have it."}
	return onEach(&d.lines, named, d.confineToOverlaps)
}

func (d *Distinct) confineToOverlaps(h *house) {
	for _, split := range h.splits {
		var inPart [maxParts]logic.Values
		var once, twice, placed logic.Values
		for i := range split {
			for _, cell := range split[i].shared {
				candidates := d.Domain(cell)
				inPart[i] |= candidates
				placed |= ifSingle(candidates)
			}
			twice |= once & inPart[i]
			once |= inPart[i]
		}
		for i := range split {
			for digit := range (inPart[i] &^ twice &^ placed).All() {
				d.confine(h, digit, &split[i])
			}
		}
	}
}

func (d *Distinct) confine(h *house, digit int, o *overlap) {
	d.excludeFrom(o.beyond, logic.Only(digit))
	d.Conclude(func() string {
		return fmt.Sprintf("%s only %s for the %d of %s. Those cells are in %s, so %s.", d.whatLeaves(h, digit),
			d.List(h.cellsAt(d.placesOf(h, digit))...), digit, h.name, o.other.name, d.cannotBe(logic.Only(digit)))
	})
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
