package logic

import (
	"cmp"
	"fmt"
	"slices"
)

// derivation is all that some facts rest on, back to what the reader already has.
type derivation struct {
	// deduced are the facts that have to be deduced, in order, and grounds those that they rest on.
	deduced, grounds []*fact
	// needsReason holds every fact met, and is false for one that is only summed up: see [Technique.SummedUp].
	needsReason map[*fact]bool
}

// derive traces facts back to those that are drawn, or among the first few of the log.
func (l *log) derive(facts []*fact, known int) derivation {
	d := derivation{needsReason: map[*fact]bool{}}
	var trace func(f *fact, needsReason bool)
	trace = func(f *fact, needsReason bool) {
		before, seen := d.needsReason[f]
		d.needsReason[f] = before || needsReason
		switch {
		case seen:
		case l.isDrawn(f) || f.order < known:
			d.grounds = append(d.grounds, f)
		default:
			d.deduced = append(d.deduced, f)
			for _, cause := range l.causesOfFact(f) {
				trace(cause, !f.sumsUp(cause))
			}
		}
	}
	for _, f := range facts {
		trace(f, true)
	}
	slices.SortFunc(d.deduced, func(a, b *fact) int { return cmp.Compare(a.order, b.order) })
	return d
}

// deriveWhole is [log.derive], with all else that the sentences on the way conclude.
func (l *log) deriveWhole(facts []*fact, known int) derivation {
	facts = slices.Clip(facts)
	for {
		d, count := l.derive(facts, known), len(facts)
		for _, k := range spoken(d.links()) {
			for _, f := range k.facts {
				if !d.needsReason[f] {
					facts = append(facts, f)
				}
			}
		}
		if len(facts) == count {
			return d
		}
	}
}

// sumsUp reports whether the sentence for a fact gives the reason for one of its causes.
func (f *fact) sumsUp(cause *fact) bool {
	name := f.from.Name
	if a := f.from.argument; a != nil {
		if needed, used := a.needsReason[cause]; used {
			return !needed
		}
		name = a.closingName
	}
	return cause.Var == f.Var && cause.from != nil && cause.from.summedUp && cause.from.Name == name
}

// link is a deduction in a derivation, with those of its facts that are needed.
type link struct {
	*deduction
	needed []*fact
	// spoken is set if its sentence is part of the hint.
	spoken bool
}

// links groups the deduced facts by deduction, in order of cause.
func (d derivation) links() (links []link) {
	for _, f := range d.deduced {
		if len(links) == 0 || links[len(links)-1].deduction != f.from {
			links = append(links, link{deduction: f.from})
		}
		last := &links[len(links)-1]
		last.needed = append(last.needed, f)
		last.spoken = last.spoken || !f.from.obvious && d.needsReason[f]
	}
	return links
}

func spoken(links []link) []link {
	return slices.DeleteFunc(slices.Clone(links), func(k link) bool { return !k.spoken })
}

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
	if len(a.last.facts) == 0 {
		a.lastCauses = l.causesOf(a.last, nil, l.Place(x.Var))
		a.derivation = l.deriveWhole(a.lastCauses, known)
	} else {
		clash := a.last.facts[len(a.last.facts)-1]
		a.lastCauses = append(l.earlier(clash), l.causesOfFact(clash)...)
		a.contradiction += fmt.Sprintf(" But %s.", l.model.Describe(clash.Var, clash.was, true))
		a.derivation = l.deriveWhole(append(l.earlier(clash), clash), known)
	}
	a.links = slices.DeleteFunc(a.derivation.links(), func(k link) bool { return k.deduction == a.last || k.deduction == supposing })
	a.decisive = map[*deduction]bool{}
	a.markDecisive(a.lastCauses)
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

// placesOf returns the cells that facts lie in, but for those of a conclusion, and the cells that they were argued through.
func (l *log) placesOf(facts []*fact, conclusion *deduction) (cells []Cell) {
	for _, f := range facts {
		if conclusion == nil || f.from != conclusion {
			cells = append(cells, l.Place(f.Var))
		}
		if l.isDrawn(f) {
			continue
		}
		cells = append(cells, l.placesOfVars(f.from.cited)...)
		if f.from.argument != nil {
			cells = append(cells, f.from.argument.places...)
		}
	}
	return cells
}

func (l *log) placesOfVars(vars []Var) (cells []Cell) {
	for _, v := range vars {
		cells = append(cells, l.Place(v))
	}
	return cells
}
