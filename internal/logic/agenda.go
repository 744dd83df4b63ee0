package logic

import (
	"math/bits"

	"github.com/gridproof/gridproof/puzzle"
)

// agenda holds what a technique has yet to look at. It follows the trail only
// when the technique's turn comes, so one that is not reached costs nothing.
type agenda struct {
	Technique
	index    int // in the method
	subjects int
	due      Subjects
	bookmark
}

// bookmark is all that is needed to make an agenda again from the trail.
type bookmark struct {
	seen    int // how much of the trail is reflected in due, or none
	waiting int // the subject that any change makes due, or none
}

const none = -1

// LookAgain makes the subject that is being looked at due after the next change, wherever that
// is. It serves one subject of a technique at a time.
func (s *Solver) LookAgain() { s.current.waiting = s.current.subject }

func (a *agenda) reset(cells Cell) {
	a.bookmark = bookmark{none, none}
	switch {
	case a.Wake == nil:
		a.subjects = 1
	case a.Subjects == nil:
		a.subjects = int(cells)
	default:
		a.subjects = a.Subjects()
	}
}

func (a *agenda) follow(trail []change) {
	if a.seen == none || a.Wake == nil && a.seen < len(trail) {
		a.due.fill(a.subjects)
	} else {
		for _, c := range trail[a.seen:] {
			a.due.Before = c.was
			a.Wake(c.Var, &a.due)
		}
	}
	if a.waiting != none && a.seen < len(trail) {
		a.due.Add(a.waiting)
		a.waiting = none
	}
	a.seen = len(trail)
}

func (a *agenda) suspend() bookmark {
	if !a.due.empty() {
		return bookmark{none, none}
	}
	return a.bookmark
}

func (a *agenda) resume(b bookmark) {
	a.bookmark = b
	a.due.clear()
}

// sweep applies a technique to all the subjects that are due, or up to the first with a result.
func (s *Solver) sweep(a *agenda, all bool) {
	if a.seen != len(s.trail) {
		a.follow(s.trail)
	}
	s.current.agenda = a
	// Most looks find nothing at once, so the set is read a word at a time.
	due := &a.due
	for ; !due.empty(); due.first++ {
		s.StopIfInterrupted()
		first := due.first
		for word := due.words[first]; word != 0; word &= word - 1 {
			if s.broken || !all && len(s.pending) > 0 {
				due.words[first] = word
				return
			}
			s.current.subject = first<<6 + bits.TrailingZeros64(word)
			a.Apply(s.current.subject)
			if len(s.narrowings) > 0 {
				panic("logic: " + a.Name + " did not conclude its deduction")
			}
			if s.closed { // it may have had more to say
				due.words[first] = word
				return
			}
		}
		due.words[first] = 0
	}
	due.clear()
}

// allows reports whether a technique may be used now, under a ceiling.
func (s *Solver) allows(a *agenda, ceiling puzzle.Difficulty) bool {
	return a.Tier <= ceiling && (!a.NotInSearches || s.walk.active) && (!a.NotInChains || s.assumptions.depth == 0)
}

// advance applies the first technique, up to a tier, that concludes anything.
// It returns false if there is none, or on a contradiction.
func (s *Solver) advance(tier puzzle.Difficulty) bool {
	for i := range s.agendas {
		a := &s.agendas[i]
		if !s.allows(a, tier) {
			continue
		}
		// After one medium step, easy ones may follow.
		s.sweep(a, a.Tier == puzzle.Easy)
		if s.broken || len(s.pending) > 0 {
			return s.commit()
		}
	}
	return false
}

// round applies all the techniques up to a tier to one position, and reports as advance does.
func (s *Solver) round(tier puzzle.Difficulty) bool {
	for i := range s.agendas {
		if s.allows(&s.agendas[i], tier) {
			s.sweep(&s.agendas[i], true)
		}
	}
	return s.commit()
}

// Propagate applies the model's techniques, up to a tier, until they stall or
// every cell is decided. It returns false on a contradiction.
func (s *Solver) Propagate(tier puzzle.Difficulty) bool {
	s.commit()
	for progress := true; progress && s.open > 0; {
		progress = s.advance(tier)
	}
	return !s.broken
}

// Exhaust is [Solver.Propagate], but goes on when the board is full, to find a
// broken rule. It is for when there is no solution to trust.
func (s *Solver) Exhaust(tier puzzle.Difficulty) bool {
	s.commit()
	for progress := true; progress; {
		progress = s.advance(tier)
	}
	return !s.broken
}
