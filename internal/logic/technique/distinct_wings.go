package technique

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// These techniques are slow, and a short assumption finds nearly all that they do.
// So thinning goes without them, and they serve to name the steps of a path.

// XWing is [Distinct.fish] with two lines.
func (d *Distinct) XWing() logic.Technique { return d.fish("X-wing", 2) }

// Swordfish is [Distinct.fish] with three lines.
func (d *Distinct) Swordfish() logic.Technique { return d.fish("swordfish", 3) }

// fish finds some rows that can have a digit only in as many columns, and rules
// it out of the rest of those columns; and the same the other way round.
func (d *Distinct) fish(name string, size int) logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: name, Tier: puzzle.Hard,
			Tip: fmt.Sprintf("If %s rows can have a digit only in the same %[1]s columns, no other row has it in those columns; "+
				"and likewise with rows and columns swapped.", sizeWords[size])},
		NotInSearches: true,
		Apply: func(int) {
			d.findLinePlaces()
			for digit := range d.digits.All() {
				d.findFish(digit, size, d.rows, &d.linePlaces.inRows[digit], "rows", "columns")
				d.findFish(digit, size, d.columns, &d.linePlaces.inColumns[digit], "columns", "rows")
			}
		},
	}
}

// linePlaces holds, for each digit, the places that it has in each row and column in an epoch.
type linePlaces struct {
	epoch             logic.Epoch
	inRows, inColumns [maxDigits + 1][maxDigits]uint16
}

func (d *Distinct) findLinePlaces() {
	p := &d.linePlaces
	if p.epoch == d.Epoch() {
		return
	}
	*p = linePlaces{epoch: d.Epoch()}
	for cell, at := range d.At {
		for digit := range d.Domain(logic.Cell(cell)).All() {
			p.inRows[digit][at.Row] |= 1 << at.Col
			p.inColumns[digit][at.Col] |= 1 << at.Row
		}
	}
}

func (d *Distinct) findFish(digit, size int, lines []house, placesIn *[maxDigits]uint16, linesNoun, crossingNoun string) {
	var places family
	for i := range lines {
		places.offer(i, logic.Values(placesIn[i]), size)
	}
	places.tightSubsets(size, func(chosen, crossing logic.Values) {
		for i := range lines {
			for place := range crossing.All() {
				if !chosen.Has(i) {
					d.Exclude(lines[i].cells[place], logic.Only(digit))
				}
			}
		}
		d.Conclude(func() string {
			// Lines are numbered from 1 in sentences.
			return fmt.Sprintf("In %s %s, %d can go only in %s %s. They use up the %[3]ds of those %[4]s, so %[6]s.",
				linesNoun, listNumbers(chosen<<1, "and"), digit, crossingNoun, listNumbers(crossing<<1, "and"), d.cannotBe(logic.Only(digit)))
		})
	})
}

// XYWing finds a cell that is x or y, with one peer that is x or z and another that
// is y or z. One of those two is z, so no peer of both can be.
func (d *Distinct) XYWing() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "XY-wing", Tier: puzzle.Hard,
			Tip: "If one of a cell's two digits makes a second cell z, and the other makes a third cell z, " +
				"no cell that shares a row, column or box with both of those is z."},
		NotInSearches: true,
		Apply: func(int) {
			for pivot := range d.Cells {
				if d.Domain(pivot).Count() == 2 {
					d.findWings(pivot)
				}
			}
		},
	}
}

func (d *Distinct) findWings(pivot logic.Cell) {
	x := logic.Only(d.Domain(pivot).First())
	y := d.Domain(pivot) &^ x
	for _, a := range d.peers[pivot] {
		z := d.Domain(a) &^ x
		if d.Domain(a)&x == 0 || z.Count() != 1 || z == y {
			continue
		}
		for _, b := range d.peers[pivot] {
			if d.Domain(b) != y|z {
				continue
			}
			d.excludeFromPeersOfBoth(a, b, z)
			d.Conclude(func() string {
				return fmt.Sprintf("Here %s, %s, and %s. If %v is %d then %v is %d, and if it is %d then %v is %[7]d. "+
					"So %[10]s, for sharing a row, column or box with both.",
					d.Describe(pivot, x|y, true), d.Describe(a, x|z, true), d.Describe(b, y|z, true),
					d.At[pivot], x.First(), d.At[a], z.First(), y.First(), d.At[b], d.cannotBe(z))
			})
		}
	}
}

// eitherOr is the only two cells that a house has for a digit.
type eitherOr struct {
	house *house
	cells [2]logic.Cell
}

// TurbotFish finds two houses with two places each for a digit, where a place of
// one is a peer of a place of the other. One of the two far places has the digit,
// so no peer of both can. Skyscrapers and two-string kites are of this kind.
func (d *Distinct) TurbotFish() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "turbot fish", Tier: puzzle.Hard,
			Tip: "If a digit has two places in each of two rows, columns or boxes, and one of each cannot both have it, " +
				"one of the other two does. Skyscrapers and two-string kites are of this kind."},
		NotInSearches: true,
		Apply: func(int) {
			for digit, pairs := range d.findEitherOrs() {
				for i, first := range pairs {
					for _, second := range pairs[:i] {
						d.joinEitherOrs(digit, second, first)
					}
				}
			}
		},
	}
}

// findEitherOrs lists them for each digit.
func (d *Distinct) findEitherOrs() *[maxDigits + 1][]eitherOr {
	for digit := range d.eitherOrs {
		d.eitherOrs[digit] = d.eitherOrs[digit][:0]
	}
	for i := range d.houses {
		h := &d.houses[i]
		for digit := range d.digitsWithFewPlaces(h, 2).All() {
			places := d.placesOf(h, digit)
			cells := [2]logic.Cell{h.cells[places.First()], h.cells[(places & (places - 1)).First()]}
			d.eitherOrs[digit] = append(d.eitherOrs[digit], eitherOr{h, cells})
		}
	}
	return &d.eitherOrs
}

func (d *Distinct) joinEitherOrs(digit int, a, b eitherOr) {
	for i, nearA := range a.cells {
		for j, nearB := range b.cells {
			farA, farB := a.cells[1-i], b.cells[1-j]
			if !d.arePeers(nearA, nearB) || farA == farB || farA == nearB || farB == nearA {
				continue
			}
			d.excludeFromPeersOfBoth(farA, farB, logic.Only(digit))
			d.Conclude(func() string {
				return fmt.Sprintf("The %d of %s is in %s, and that of %s in %s. Since %s cannot both be %[1]d, %[7]s is. "+
					"So %[8]s, for sharing a row, column or box with both.",
					digit, a.house.name, d.ListOr(a.cells[:]...), b.house.name, d.ListOr(b.cells[:]...),
					d.List(nearA, nearB), d.ListOr(farA, farB), d.cannotBe(logic.Only(digit)))
			})
		}
	}
}

func (d *Distinct) excludeFromPeersOfBoth(a, b logic.Cell, digits logic.Values) {
	for _, cell := range d.peers[a] {
		if d.Domain(cell)&digits != 0 && d.arePeers(cell, b) {
			d.Exclude(cell, digits)
		}
	}
}
