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
