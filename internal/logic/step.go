package logic

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// hintWords is the length from which a step's sentences are shortened.
const hintWords = 140

// Step is one hint of a solve path.
type Step struct {
	Reason
	// Decided lists the cells that the step fills in.
	Decided []Decision
	// Premises are what had to be ruled out first, in order of cause.
	Premises []Reason
	// Because lists the other cells that the step rests on, in reading order.
	Because []Cell
}

// Reason is one use of a technique.
type Reason struct {
	Named
	Why string
}

// Decision is a cell with what it holds in the solution.
type Decision struct {
	Cell  Cell
	Value int
	// Anchor, where solutions are regions, is the cell that stands for the region.
	Anchor Cell
}

// detail is how fully deductions are put into words.
type detail int

const (
	// full gives every deduction its sentence.
	full detail = iota
	// brief lists just the conclusions within a chain.
	brief
	// briefest does the same for all but a step's own deduction.
	briefest
)

// tell turns the deductions that have decided cells into steps, and reports
// whether more are wanted. The board must have nothing pending.
func (l *log) tell() bool {
	for _, u := range l.untold {
		if len(l.steps) < l.limit {
			l.steps = append(l.steps, l.stepOf(u))
		}
	}
	l.untold = l.untold[:0]
	return len(l.steps) < l.limit
}

func (l *log) stepOf(u untoldStep) (step Step) {
	var decided []*fact
	for _, f := range u.deciding.facts {
		if f.chosen && f.Var < l.Cells {
			decided = append(decided, f)
			step.Decided = append(step.Decided, l.decision(f.Var))
		}
	}
	slices.SortFunc(step.Decided, func(a, b Decision) int { return int(a.Cell - b.Cell) })
	s, key := l.sliceOf(decided, 0), u.key
	if key == nil {
		key = u.deciding
	} else if !slices.ContainsFunc(s.links, func(f *fact) bool { return f.from == key }) {
		s = l.sliceOf(append(decided, key.facts...), 0)
	}
	links := s.spoken()
	for level := full; level == full || level <= briefest && step.Words() > hintWords; level++ {
		step.Reason, step.Premises = l.reasons(links, key, level)
	}
	step.Because = l.because(step, append(l.placesOf(s.links), l.placesOf(s.grounds)...))
	for _, k := range append(links, link{needed: u.deciding.facts}) {
		for _, f := range k.needed {
			f.told = true
		}
	}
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

// reasons puts links into words: those before the key as premises, and the rest as the step's own.
func (l *log) reasons(links []link, key *deduction, level detail) (own Reason, premises []Reason) {
	var sentences []string
	for i, k := range links {
		why := l.sentence(k, level)
		if level == briefest && k.deduction != key && i < len(links)-1 {
			why = l.conclusions(k) + "."
		}
		if k.order < key.order {
			premises = append(premises, Reason{*k.Named, why})
		} else {
			sentences = append(sentences, why)
		}
	}
	return Reason{*key.Named, strings.Join(sentences, " ")}, premises
}

func (l *log) sentence(k link, level detail) string {
	a := k.argument
	if a == nil {
		return k.why
	}
	text := fmt.Sprintf("Suppose that %s.", a.supposed)
	if level == full || slices.ContainsFunc(a.links, func(inner link) bool { return inner.argument != nil }) {
		for _, inner := range a.links {
			text += " " + l.innerSentence(inner, level)
		}
	} else if len(a.links) > 0 {
		var clauses []string
		for _, inner := range a.links {
			clauses = append(clauses, fmt.Sprintf("%s (%s)", l.conclusions(inner), inner.Name))
		}
		text += " Then " + strings.Join(clauses, "; ") + "."
	}
	return fmt.Sprintf("%s %s That cannot be, so %s.", text, a.contradiction, l.phrase(k.facts[0].narrowing))
}

// innerSentence brackets a chain within a chain.
func (l *log) innerSentence(k link, level detail) string {
	if k.argument != nil {
		return "(" + l.sentence(k, level) + ")"
	}
	return k.why
}

func (l *log) conclusions(k link) string {
	phrases := make([]string, len(k.needed))
	for i, f := range k.needed {
		phrases[i] = l.phrase(f.narrowing)
	}
	return Join(phrases, "and")
}

// Words counts the words of the step, premises included.
func (s Step) Words() int {
	count := len(strings.Fields(s.Why))
	for _, premise := range s.Premises {
		count += len(strings.Fields(premise.Why))
	}
	return count
}

var cellName = regexp.MustCompile(`\br\d+c\d+\b`)

// because adds the cells that a step's sentences name, such as its clues, to
// those of its causes, and leaves out the cells that it decides.
func (l *log) because(step Step, cells []Cell) []Cell {
	for _, reason := range append(slices.Clip(step.Premises), step.Reason) {
		for _, name := range cellName.FindAllString(reason.Why, -1) {
			var row, col int
			_, _ = fmt.Sscanf(name, "r%dc%d", &row, &col) // the pattern has seen to that
			cells = append(cells, l.CellAt(row-1, col-1))
		}
	}
	slices.Sort(cells)
	return slices.DeleteFunc(slices.Compact(cells), func(cell Cell) bool {
		return slices.ContainsFunc(step.Decided, func(d Decision) bool { return d.Cell == cell })
	})
}
