package logic

import (
	"cmp"
	"slices"
)

// drawnMargin is how much further than it must the search for causes looks, for
// drawn ones. More gives fewer premises, and takes longer.
const drawnMargin = 6

// causesOfFact returns the facts that one rests on. The board must have nothing pending.
func (l *log) causesOfFact(f *fact) []*fact {
	if !f.traced {
		f.causes, f.traced = l.causesOf(f.from, []*fact{f}, l.Place(f.Var)), true
	}
	return f.causes
}

// causesOf returns the facts that some of a deduction's conclusions rest on. With
// none given, the conclusion is the contradiction that it found, near a cell.
// The board must have nothing pending.
func (l *log) causesOf(d *deduction, conclusions []*fact, near Cell) []*fact {
	if d.look.agenda == nil {
		return d.causes
	}
	defer l.useScratchBoard()()
	cited := l.citedFacts(d)
	suffice := func(facts []*fact) bool { return l.follows(d.look, append(slices.Clip(facts), cited...), conclusions) }

	radius := 1
	facts := l.knownNear(near, radius, d.known)
	for !suffice(facts) {
		if radius >= max(l.Width, l.Height) {
			return facts // only if the technique is not pure
		}
		radius *= 2
		facts = l.knownNear(near, radius, d.known)
	}
	causes := minimal(l.inOrderOfDropping(facts, near), suffice)
	// What is drawn a little further off may spare a premise.
	if slices.ContainsFunc(causes, func(f *fact) bool { return !l.isDrawn(f) }) {
		wider := slices.DeleteFunc(l.knownNear(near, radius+drawnMargin, d.known), func(f *fact) bool {
			return !l.isDrawn(f) && !slices.Contains(causes, f)
		})
		if suffice(wider) {
			causes = minimal(l.inOrderOfDropping(wider, near), suffice)
		}
	}
	return append(causes, cited...)
}

// citedFacts returns what was known of the variables that a deduction's sentence cites.
func (l *log) citedFacts(d *deduction) (facts []*fact) {
	for _, v := range d.cited {
		facts = append(facts, l.knownOf(v, d.known)...)
	}
	return facts
}

// inOrderOfDropping sorts facts: first those that would need a premise, and then the farthest from a cell.
func (l *log) inOrderOfDropping(facts []*fact, near Cell) []*fact {
	rank := func(f *fact) int {
		if l.isDrawn(f) {
			return -l.Distance(near, l.Place(f.Var))
		}
		return -l.Width - l.Height - f.order
	}
	slices.SortStableFunc(facts, func(a, b *fact) int { return cmp.Compare(rank(a), rank(b)) })
	return facts
}

// useScratchBoard has the techniques run on a board without facts, until the function that it returns is called.
func (l *log) useScratchBoard() (restore func()) {
	l.rewindSummaries(0)
	board, current := l.Board, l.current
	l.current = look{agenda: &agenda{}}
	l.domains, l.next, l.pending, l.watched = l.scratch, l.scratchNext, nil, false
	return func() {
		board.epoch = l.epoch + 1
		l.Board, l.current = board, current
	}
}

// knownNear returns the facts, among the first few of the log, within a distance of a cell.
func (l *log) knownNear(centre Cell, distance, known int) (facts []*fact) {
	for cell := range l.Square(centre, distance) {
		facts = l.knownAt(facts, cell, known)
	}
	return facts
}

// follows reports whether a look at just some facts gives the conclusions, or
// without any, a contradiction.
func (l *log) follows(again look, facts, conclusions []*fact) bool {
	l.StopIfInterrupted()
	l.trail = l.trail[len(l.trail):]
	for _, f := range facts {
		l.trail = append(l.trail, change{f.Var, l.domains[f.Var]})
		l.domains[f.Var] &^= f.excluded()
		l.next[f.Var] = l.domains[f.Var]
	}
	l.epoch++
	again.Apply(again.subject)
	follows := l.broken || len(conclusions) > 0 &&
		!slices.ContainsFunc(conclusions, func(f *fact) bool { return l.next[f.Var]&f.excluded() != 0 })
	l.rewind(0)
	return follows
}

// minimal drops, from the front, as much of a sufficient set as it can. It
// tries long runs first, since most of the set is beside the point.
func minimal(facts []*fact, suffice func([]*fact) bool) []*fact {
	var kept, trial []*fact
	var drop func(first, end int)
	drop = func(first, end int) {
		trial = append(append(trial[:0], kept...), facts[end:]...)
		switch middle := (first + end) / 2; {
		case first == end || suffice(trial):
		case middle == first:
			kept = append(kept, facts[first])
		default:
			drop(first, middle)
			drop(middle, end)
		}
	}
	drop(0, len(facts))
	return kept
}
