package logic

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// chainWords is the length from which a chain is abridged. A lower limit gives
// shorter hints, in which more links have only a technique's name for a reason.
const chainWords = 140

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
	Why string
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
	d := l.deriveWhole(slices.Concat(u.deciding.facts, key.facts), 0)
	step.links = d.links()
	step.Reason, step.Premises = l.reasons(spoken(step.links), key)
	step.Because = l.because(step, l.placesOf(slices.Concat(d.deduced, d.grounds), u.deciding))
	for _, k := range spoken(step.links) {
		for _, f := range k.needed {
			step.Marks = append(step.Marks, l.draw(f)...)
		}
	}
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

// reasons puts links into words: those before the key as premises, and the rest as the step's own.
func (l *log) reasons(links []link, key *deduction) (own Reason, premises []Reason) {
	var sentences []string
	for i, k := range links {
		why := l.sentence(k.deduction)
		if k.order < key.order && i < len(links)-1 {
			premises = append(premises, Reason{*k.Named, why})
		} else {
			sentences = append(sentences, why)
		}
	}
	return Reason{*key.Named, strings.Join(sentences, " ")}, premises
}

// sentence words a deduction. A long chain keeps the sentences of its contradiction and of the
// links on which that rests, and for the others gives the conclusion and the name of the technique.
func (l *log) sentence(d *deduction) string {
	a := d.argument
	if a == nil {
		return d.why
	}
	whole := l.chainText(a, func(link) bool { return true })
	if len(strings.Fields(whole)) <= chainWords {
		return whole
	}
	return l.chainText(a, func(k link) bool { return a.decisive[k.deduction] })
}

func (l *log) chainText(a *argument, inFull func(link) bool) string {
	sentences := []string{a.opening}
	var clauses []string // of the abridged links since the last sentence
	add := func(sentence string) {
		if len(clauses) > 0 {
			sentences, clauses = append(sentences, "Then "+strings.Join(clauses, "; ")+"."), nil
		}
		sentences = append(sentences, sentence)
	}
	for _, k := range spoken(a.links) {
		switch {
		case k.argument != nil:
			add("(" + l.sentence(k.deduction) + ")")
		case inFull(k):
			add(k.why)
		default:
			clauses = append(clauses, fmt.Sprintf("%s (%s)", l.conclusions(k), k.Name))
		}
	}
	add(a.contradiction)
	add(a.closing)
	return strings.Join(sentences, " ")
}

// conclusions lists what a link concludes, and says a thing once for all the cells of which it is true.
func (l *log) conclusions(k link) string {
	var predicates []string
	subjects := map[string][]string{}
	for _, f := range k.needed {
		subject, predicate := "", l.phrase(f.narrowing)
		if first, rest, _ := strings.Cut(predicate, " "); first == l.At[l.Place(f.Var)].String() {
			subject, predicate = first, " "+rest
		}
		if subjects[predicate] == nil {
			predicates = append(predicates, predicate)
		}
		if !slices.Contains(subjects[predicate], subject) {
			subjects[predicate] = append(subjects[predicate], subject)
		}
	}
	phrases := make([]string, len(predicates))
	for i, predicate := range predicates {
		phrases[i] = Join(subjects[predicate], "and") + predicate
		if len(subjects[predicate]) > 1 {
			phrases[i] = "each of " + phrases[i]
		}
	}
	return Join(phrases, "and")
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
