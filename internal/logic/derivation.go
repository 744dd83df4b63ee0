package logic

import (
	"cmp"
	"slices"
)

// derivation is all that some facts rest on, back to what the reader already has.
type derivation struct {
	// deduced are the facts that have to be deduced, in order, and grounds those that they rest on.
	deduced, grounds []*fact
	// needsReason holds every fact met, and is false for one that is only summed up: see [Technique.SummedUp].
	needsReason map[*fact]bool
}

// deriveUntil traces facts back to those that pass a test.
func (l *log) deriveUntil(facts []*fact, isGround func(*fact) bool) derivation {
	d := derivation{needsReason: map[*fact]bool{}}
	var trace func(f *fact, needsReason bool)
	trace = func(f *fact, needsReason bool) {
		before, seen := d.needsReason[f]
		d.needsReason[f] = before || needsReason
		switch {
		case seen:
		case isGround(f):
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

// deriveWhole traces facts back to those that are drawn, or among the first few of the log.
// A link that is told in full states all that it concludes, so all of that is traced too.
func (l *log) deriveWhole(facts []*fact, known int, inFull func(link) bool) derivation {
	isGround := func(f *fact) bool { return l.isDrawn(f) || f.order < known }
	facts = slices.Clip(facts)
	for {
		d, count := l.deriveUntil(facts, isGround), len(facts)
		for _, k := range spoken(d.links()) {
			for _, f := range k.facts {
				if inFull(k) && !d.needsReason[f] {
					facts = append(facts, f)
				}
			}
		}
		if len(facts) == count {
			return d
		}
	}
}

func everyLink(link) bool { return true }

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
