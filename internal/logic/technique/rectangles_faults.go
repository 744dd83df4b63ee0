package technique

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
)

func (r *Rectangles) whyNoFit(clue int) string {
	if len(r.placements[clue].batches) == 0 {
		return fmt.Sprintf("No rectangle fits %s between the other %ss.", r.Name(clue), r.Noun)
	}
	return fmt.Sprintf("Now no rectangle fits %s: each %s.", r.Name(clue), r.faults(clue, nil))
}

// fault is a way in which a rectangle can disagree with the board in one variable.
type fault struct {
	kind faultKind
	logic.Var
	// strikes holds the placements that have it, for each batch.
	strikes []logic.Values
}

type faultKind int

const (
	coversLostCell faultKind = iota
	missesOwnCell
	hasBarredCorner
)

// faults words what is wrong with a clue's placements, or with those over one cell, by a few cells:
// "would run into r1c2 or r2c1, or would leave out r3c3".
func (r *Rectangles) faults(clue int, over *spot) string {
	p := &r.placements[clue]
	left := make([]logic.Values, len(p.batches))
	for i := range p.batches {
		left[i] = logic.Below(len(p.batches[i].boxes))
		if over != nil {
			left[i] = p.batches[i].over(*over)
		}
	}
	struck := func(f fault) (count int) {
		for i, strikes := range f.strikes {
			count += (left[i] & strikes).Count()
		}
		return count
	}
	var cells [hasBarredCorner + 1][]logic.Cell
	for _, faults := range r.listFaults(clue) {
		for len(faults) > 0 {
			worst := slices.MaxFunc(faults, func(a, b fault) int { return struck(a) - struck(b) })
			if struck(worst) == 0 {
				break
			}
			r.Cite(worst.Var)
			cells[worst.kind] = append(cells[worst.kind], r.Place(worst.Var))
			for i, strikes := range worst.strikes {
				left[i] &^= strikes
			}
		}
	}
	var parts []string
	for kind, format := range [...]string{
		coversLostCell:  "would take %s, which it cannot have",
		missesOwnCell:   "would leave out %s, which it must have",
		hasBarredCorner: "would meet three others at a corner of %s",
	} {
		if len(cells[kind]) > 0 {
			slices.Sort(cells[kind])
			parts = append(parts, fmt.Sprintf(format, r.ListOr(slices.Compact(cells[kind])...)))
		}
	}
	return strings.Join(parts, ", or ")
}

// listFaults returns those at decided cells, which a reader sees at once, and then the others.
func (r *Rectangles) listFaults(clue int) (lists [2][]fault) {
	p, own := &r.placements[clue], logic.Only(r.Clues[clue].Value)
	for _, s := range p.reach {
		cell := logic.Cell(s.cell)
		add := func(kind faultKind, v logic.Var, strikes func(*batch) logic.Values) {
			f := fault{kind: kind, Var: v}
			for i := range p.batches {
				f.strikes = append(f.strikes, strikes(&p.batches[i]))
			}
			if r.Open(v) {
				lists[1] = append(lists[1], f)
			} else {
				lists[0] = append(lists[0], f)
			}
		}
		if r.Domain(cell)&own == 0 {
			add(coversLostCell, cell, func(b *batch) logic.Values { return b.over(s) })
		} else if r.Domain(cell) == own {
			add(missesOwnCell, cell, func(b *batch) logic.Values { return ^b.over(s) })
		}
		if r.Corners == 0 {
			continue
		}
		for barred := range (AnyCorner &^ r.Domain(r.Corners+cell)).All() {
			add(hasBarredCorner, r.Corners+cell, func(b *batch) logic.Values { return b.cornered(s, Corner(barred)) })
		}
	}
	return lists
}
