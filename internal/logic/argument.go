package logic

import (
	"fmt"
	"slices"
)

// argument is the refutation of a supposition.
type argument struct {
	supposed narrowing
	// opening states the supposition, contradiction is the sentence or two in which a rule is broken, and closing draws the conclusion.
	opening, contradiction, closing string
	// closingName is that of [Method.LastValue], if the closing is its sentence.
	closingName string
	// links lead to the last deduction, which breaks the rule.
	links      []link
	last       *deduction
	lastCauses []*fact
	// decisive holds the spoken deductions on which the last one rests directly.
	decisive map[*deduction]bool
	abridged bool
	derivation
	// places are the cells that it passes through.
	places []Cell
}

// argue follows a supposition that is known to be refuted, and keeps what leads to the contradiction.
func (l *log) argue(x supposition, kind chain) *argument {
	before, known := l.Checkpoint(), len(l.facts)
	a := &argument{supposed: narrowing{x.Var, l.Domain(x.Var), x.values, !x.values.Several()}}
	a.opening = fmt.Sprintf("Suppose that %s.", l.phrase(a.supposed))
	l.assumptions.depth++
	l.Exclude(x.Var, ^x.values)
	l.narrowings = l.narrowings[:0]
	l.add(&deduction{Named: &assumption, obvious: true}, a.supposed)
	supposing := l.latest
	l.follow(kind, l.longest(kind))
	l.discard()

	a.last = l.latest
	a.contradiction = l.sentence(a.last)
	var needed []*fact
	if len(a.last.facts) == 0 {
		a.lastCauses = l.causesOf(a.last, nil, l.Place(x.Var))
		needed = a.lastCauses
	} else {
		clash := a.last.facts[len(a.last.facts)-1]
		a.lastCauses = append(l.earlier(clash), l.causesOfFact(clash)...)
		a.contradiction += fmt.Sprintf(" But %s.", l.model.Describe(clash.Var, clash.was, true))
		needed = append(l.earlier(clash), clash)
	}
	derive := func() {
		a.derivation = l.deriveWhole(needed, known, a.tellsInFull)
		a.links = slices.DeleteFunc(a.derivation.links(), func(k link) bool { return k.deduction == a.last || k.deduction == supposing })
	}
	derive()
	if l.isTooLong(a) {
		a.abridged, a.decisive = true, map[*deduction]bool{}
		a.markDecisive(a.lastCauses)
		derive()
	}
	a.places = append(l.placesOf(a.deduced, nil), l.placesOfVars(a.last.cited)...)

	l.forget(known)
	l.assumptions.depth--
	l.Restore(before)
	return a
}

// markDecisive notes the deductions of some causes, looking past those that are not spoken.
func (a *argument) markDecisive(causes []*fact) {
	for _, cause := range causes {
		i := slices.IndexFunc(a.links, func(k link) bool { return k.deduction == cause.from })
		if i < 0 || a.decisive[cause.from] {
			continue
		}
		a.decisive[cause.from] = true
		if !a.links[i].spoken {
			a.markDecisive(cause.causes)
		}
	}
}
