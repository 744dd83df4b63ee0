package logic

import (
	"cmp"
	"fmt"
	"slices"
)

// slice is all that some facts rest on, back to what the reader already has.
type slice struct {
	// links are the facts that have to be deduced, and grounds those that they rest on.
	links, grounds []*fact
}

// sliceOf traces facts back to those that are told, or among the first few of the log.
func (l *log) sliceOf(facts []*fact, known int) (s slice) {
	seen := map[*fact]bool{}
	var trace func(*fact)
	trace = func(f *fact) {
		if seen[f] {
			return
		}
		seen[f] = true
		if f.told || f.order < known {
			s.grounds = append(s.grounds, f)
			return
		}
		if !f.traced {
			f.causes, f.traced = l.causesOf(f.from, []*fact{f}, l.Place(f.Var)), true
		}
		for _, cause := range f.causes {
			trace(cause)
		}
		s.links = append(s.links, f)
	}
	for _, f := range facts {
		trace(f)
	}
	slices.SortFunc(s.links, func(a, b *fact) int { return cmp.Compare(a.order, b.order) })
	return s
}

// spoken groups the slice's links by deduction, in order of cause, without the obvious.
func (s slice) spoken() (links []link) {
	for _, f := range s.links {
		switch last := len(links) - 1; {
		case f.from.obvious:
		case last >= 0 && links[last].deduction == f.from:
			links[last].needed = append(links[last].needed, f)
		default:
			links = append(links, link{f.from, []*fact{f}})
		}
	}
	return links
}

// link is a deduction in an argument, with those of its facts that the argument needs.
type link struct {
	*deduction
	needed []*fact
}

// argument is the refutation of a supposition.
type argument struct {
	supposed string
	links    []link
	// contradiction is the sentence, or two, in which a rule is broken.
	contradiction string
	// grounds are the facts from before the supposition that it all rests on,
	// and places the cells that it passes through.
	grounds []*fact
	places  []Cell
}

// argue follows a supposition that is known to be refuted, and keeps what leads to the contradiction.
func (l *log) argue(x supposition, kind chain) *argument {
	before, known, domain := l.Checkpoint(), len(l.facts), l.Domain(x.Var)
	supposed := narrowing{x.Var, domain, x.values, !x.values.Several()}
	l.assumptions.depth++
	l.Exclude(x.Var, ^x.values)
	l.narrowings = l.narrowings[:0]
	l.add(&deduction{obvious: true}, supposed)
	l.follow(kind, l.longest(kind))
	l.discard()

	last := l.latest
	a := &argument{supposed: l.phrase(supposed), contradiction: l.sentence(link{last, last.facts}, brief)}
	var causes []*fact
	if len(last.facts) == 0 {
		causes = l.causesOf(last, nil, l.Place(x.Var))
	} else {
		clash := last.facts[len(last.facts)-1]
		causes = append(l.earlier(clash), clash)
		a.contradiction += fmt.Sprintf(" But %s.", l.model.Describe(clash.Var, clash.was, true))
	}
	s := l.sliceOf(causes, known)
	a.links = slices.DeleteFunc(s.spoken(), func(k link) bool { return k.deduction == last })
	a.grounds, a.places = s.grounds, l.placesOf(s.links)

	l.forget(known)
	l.assumptions.depth--
	l.Restore(before)
	return a
}

// placesOf returns the cells that facts lie in, or were argued through.
func (l *log) placesOf(facts []*fact) (cells []Cell) {
	for _, f := range facts {
		cells = append(cells, l.Place(f.Var))
		if !f.told && f.from.argument != nil {
			cells = append(cells, f.from.argument.places...)
		}
	}
	return cells
}
