package logic

import (
	"fmt"
	"slices"
	"strings"
)

// chainWords is the length from which a chain is abridged. A lower limit gives
// shorter hints, in which more links have only a technique's name for a reason.
const chainWords = 140

// sentence words a deduction. A chain has a line for each link.
func (l *log) sentence(d *deduction) string {
	if d.argument == nil {
		return d.why
	}
	return l.chainText(d.argument) + "\n" + d.argument.closing
}

// chainText words a chain up to its contradiction.
func (l *log) chainText(a *argument) string {
	lines := []string{a.opening}
	for _, k := range spoken(a.links) {
		switch {
		case k.argument != nil:
			lines = append(lines, "("+l.sentence(k.deduction)+")")
		case a.tellsInFull(k):
			lines = append(lines, k.why)
		default:
			if text := l.conclusions(k, a.supposed); text != "" {
				lines = append(lines, fmt.Sprintf("Then %s (%s).", text, k.Name))
			}
		}
	}
	return strings.Join(append(lines, a.contradiction), "\n")
}

func (l *log) isTooLong(a *argument) bool { return len(strings.Fields(l.chainText(a))) > chainWords }

// tellsInFull reports whether a link keeps its sentence. In an abridged chain only the contradiction and the
// links on which it rests do, and the others give the conclusions that are needed and the name of the technique.
func (a *argument) tellsInFull(k link) bool {
	return !a.abridged || k.deduction == a.last || a.decisive[k.deduction]
}

// conclusions lists what a link adds to a supposition, and says a thing once for all the cells of which it is true.
func (l *log) conclusions(k link, supposed narrowing) string {
	var predicates []string
	subjects := map[string][]string{}
	for _, f := range l.withoutImplied(k.needed) {
		subject, predicate := "", l.phrase(f.narrowing)
		if predicate == l.phrase(supposed) {
			continue
		}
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

// withoutImplied leaves out the facts that a decided cell among them shows, such as the lines of a cell of a loop.
func (l *log) withoutImplied(facts []*fact) []*fact {
	shown := map[PencilMark]bool{}
	for _, f := range facts {
		if l.decides(f.narrowing) {
			for _, mark := range l.marksOf(f.narrowing) {
				shown[l.canonical(mark)] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(facts), func(f *fact) bool {
		marks := l.marksOf(f.narrowing)
		isNew := func(mark PencilMark) bool { return !shown[l.canonical(mark)] }
		return !l.decides(f.narrowing) && len(marks) > 0 && !slices.ContainsFunc(marks, isNew)
	})
}
