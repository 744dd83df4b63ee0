package logic

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Step is one hint of a solve path.
type Step struct {
	Reason
	// Decided lists the cells that the step fills in.
	Decided []Decision
	// Marks lists what else the step and its premises draw. No mark is drawn twice.
	Marks []PencilMark
	// Premises are what the step needs and the board does not show yet, in order of cause.
	Premises []Reason
	// Because lists the other cells that the step rests on, in reading order.
	Because []Cell

	links []link
}

// Reason is one use of a technique.
type Reason struct {
	Named
	// Why has a line for each deduction, and for each link of a chain.
	Why string
	// Draws lists the marks that it adds, and RestsOn the cells that it names or needs, in reading order.
	Draws   []PencilMark
	RestsOn []Cell
}

// Decision is a cell with what it holds in the solution.
type Decision struct {
	Cell  Cell
	Value int
	// Anchor, where solutions are regions, is the cell that stands for the region.
	Anchor Cell
}

// tell turns the deductions that have decided cells into steps, and reports
// whether more are wanted. The board must have nothing pending.
func (l *log) tell() bool {
	for _, u := range l.untold {
		if l.wantsMore {
			l.steps = append(l.steps, l.stepOf(u))
			l.wantsMore = l.isLast == nil || !l.isLast(l.steps[len(l.steps)-1])
		}
	}
	l.untold = l.untold[:0]
	return l.wantsMore
}

func (l *log) stepOf(u untoldStep) (step Step) {
	for _, f := range u.deciding.facts {
		if l.decides(f.narrowing) {
			step.Decided = append(step.Decided, l.decision(f.Var))
		}
	}
	slices.SortFunc(step.Decided, func(a, b Decision) int { return int(a.Cell - b.Cell) })
	key := u.key
	if key == nil {
		key = u.deciding
	}
	d := l.deriveWhole(slices.Concat(u.deciding.facts, key.facts), 0, everyLink)
	step.links = d.links()
	because := l.placesOf(slices.Concat(d.deduced, d.grounds), u.deciding)

	// The links before the key are premises, and the rest are the step's own.
	links := spoken(step.links)
	for len(links) > 1 && links[0].order < key.order {
		step.Premises = append(step.Premises, l.reason(links[0].Named, links[:1]))
		links = links[1:]
	}
	step.Reason = l.reason(key.Named, links)

	for _, reason := range append(slices.Clip(step.Premises), step.Reason) {
		step.Marks = append(step.Marks, reason.Draws...)
		because = append(because, l.cellsNamedIn(reason.Why)...)
	}
	step.Because = slices.DeleteFunc(sortedSet(because), func(cell Cell) bool {
		return slices.ContainsFunc(step.Decided, func(d Decision) bool { return d.Cell == cell })
	})
	// What a cell cannot be is not worth a mark once it is filled in.
	step.Marks = slices.DeleteFunc(step.Marks, func(mark PencilMark) bool { return mark.Kind == RuledOut && l.filled[mark.Cell] })
	return step
}

// decision gives the solver's own conclusion. The solution only numbers the regions.
func (l *log) decision(cell Cell) Decision {
	answer := l.model.Answer(cell)
	if l.Puzzle.Type.Labelled() {
		return Decision{cell, l.solution[answer], Cell(answer)}
	}
	return Decision{cell, answer, Outside}
}

// reason puts some links into words, and draws what they conclude.
func (l *log) reason(technique *Named, links []link) Reason {
	r := Reason{Named: *technique}
	var lines []string
	var cells []Cell
	for _, k := range links {
		lines = append(lines, l.sentence(k.deduction))
		d := l.deriveUnsaid(k)
		cells = append(cells, l.placesOf(slices.Concat(d.deduced, d.grounds), k.deduction)...)
		for _, f := range k.needed {
			r.Draws = append(r.Draws, l.draw(f)...)
		}
	}
	r.Why = strings.Join(lines, "\n")
	r.RestsOn = sortedSet(append(cells, l.cellsNamedIn(r.Why)...))
	return r
}

// deriveUnsaid traces a link back to the nearest facts that are drawn, or that another link states.
func (l *log) deriveUnsaid(k link) derivation {
	return l.deriveUntil(k.needed, func(f *fact) bool {
		return l.isDrawn(f) || f.from != k.deduction && !f.from.obvious && !f.from.summedUp
	})
}

var cellName = regexp.MustCompile(`\br\d+c\d+\b`)

func (l *log) cellsNamedIn(text string) (cells []Cell) {
	for _, name := range cellName.FindAllString(text, -1) {
		var row, col int
		_, _ = fmt.Sscanf(name, "r%dc%d", &row, &col) // it matches the pattern
		cells = append(cells, l.CellAt(row-1, col-1))
	}
	return cells
}

func sortedSet(cells []Cell) []Cell {
	slices.Sort(cells)
	return slices.Compact(cells)
}
