package logic

import (
	"math/bits"

	"github.com/gridproof/gridproof/puzzle"
)

// Subjects is a set of a technique's subjects.
type Subjects struct {
	words []uint64
	// Members lie only in the words from first up to end.
	first, end int
	// Before is, during a call of [Technique.Wake], the variable's domain before the change.
	Before Values
}

// Add puts a subject in the set.
func (s *Subjects) Add(subject int) {
	word := subject >> 6
	s.words[word] |= 1 << (subject & 63)
	s.first, s.end = min(s.first, word), max(s.end, word+1)
}

// AddCells puts cells in the set, except for [Outside].
func (s *Subjects) AddCells(cells ...Cell) {
	for _, cell := range cells {
		if cell != Outside {
			s.Add(int(cell))
		}
	}
}

// AddSquare puts the cells within a distance of one in the set.
func (s *Subjects) AddSquare(g *Grid, centre Cell, distance int) {
	at := g.At[centre]
	left := max(at.Col-distance, 0)
	width := min(at.Col+distance+1, g.Width) - left
	for row := max(at.Row-distance, 0); row <= min(at.Row+distance, g.Height-1); row++ {
		s.addRun(row*g.Width+left, width)
	}
}

// addRun adds up to 64 subjects in a row.
func (s *Subjects) addRun(first, count int) {
	run, word, last := uint64(Below(count)), first>>6, (first+count-1)>>6
	if s.words[word] |= run << (first & 63); last > word {
		s.words[last] |= run >> (64 - first&63)
	}
	s.first, s.end = min(s.first, word), max(s.end, last+1)
}

// take removes and returns the least member.
func (s *Subjects) take() (subject int, found bool) {
	for ; s.first < s.end; s.first++ {
		if word := s.words[s.first]; word != 0 {
			s.words[s.first] &= word - 1
			return s.first<<6 + bits.TrailingZeros64(word), true
		}
	}
	s.first, s.end = len(s.words), 0
	return 0, false
}

func (s *Subjects) empty() bool { return s.first >= s.end }

func (s *Subjects) clear() {
	if !s.empty() {
		clear(s.words[s.first:s.end])
	}
	s.first, s.end = len(s.words), 0
}

// fill makes the set hold the subjects below a count.
func (s *Subjects) fill(count int) {
	s.words = Filled(s.words, count/64+1, ^uint64(0))
	s.words[count/64] = uint64(Below(count % 64))
	s.first, s.end = 0, len(s.words)
}

// agenda holds what a technique has yet to look at. It follows the trail only
// when the technique's turn comes, so one that is not reached costs nothing.
type agenda struct {
	Technique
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

// LookAgain makes the subject in hand due after the next change, wherever that
// is. It serves one subject of a technique at a time.
func (s *Solver) LookAgain() { s.inHand.waiting = s.inHand.subject }

func (a *agenda) reset(cells Cell) {
	switch a.bookmark = (bookmark{none, none}); {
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
	if a.seen == len(s.trail) && a.due.empty() {
		return
	}
	a.follow(s.trail)
	for !s.broken && (all || len(s.pending) == 0) {
		subject, found := a.due.take()
		if !found {
			return
		}
		s.inHand = look{a, subject}
		if a.Apply(subject); s.closed {
			a.due.Add(subject) // it may have had more to say
		}
		if len(s.narrowings) > 0 {
			panic("logic: " + a.Name + " did not conclude its deduction")
		}
	}
}

// allows reports whether a technique may be used now, under a ceiling.
func (s *Solver) allows(a *agenda, ceiling puzzle.Difficulty) bool {
	return a.Tier <= ceiling && (a.Use == Always || s.walk.active && (a.Use == InWalks || s.assumptions.depth == 0))
}

// advance applies the first technique, up to a tier, that concludes anything.
// It returns false if there is none, or on a contradiction.
func (s *Solver) advance(tier puzzle.Difficulty) bool {
	for i := range s.agendas {
		if !s.allows(&s.agendas[i], tier) {
			continue
		}
		// After one medium step, easy ones may follow.
		if s.sweep(&s.agendas[i], s.agendas[i].Tier == puzzle.Easy); s.broken || len(s.pending) > 0 {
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
